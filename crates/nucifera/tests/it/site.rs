//! `nucifera build` and `nucifera run --web`. `tests/web` in the repository plays the sites.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use crate::support::{Scratch, command};

const BUILD: [&str; 5] = ["build", "--target", "web", "--out", "web"];

fn files(project: &Scratch) -> Vec<String> {
    let entries = fs::read_dir(project.path.join("web")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn text_of(project: &Scratch, prefix: &str) -> String {
    let name = files(project).into_iter().find(|name| name.starts_with(prefix)).unwrap();
    fs::read_to_string(project.path.join("web").join(name)).unwrap()
}

#[test]
fn a_site_holds_only_what_can_be_reached_and_a_title_stays_text() {
    let project = Scratch::with(&[
        ("assets/resources/level.json", "{}"),
        ("assets/private/notes.txt", "secret"),
        ("project.json", r#"{ "name": "<script>{script}\"&" }"#),
    ]);
    project.run(&BUILD).expect(0, &["Wrote"]);
    let manifest = text_of(&project, "game.");
    assert!(manifest.contains("assets/resources/level.json") && !manifest.contains("notes"));
    assert!(text_of(&project, "index.html").contains("<title>&lt;script&gt;&#123;script}&quot;&amp;</title>"));
    let pack = files(&project).into_iter().find(|name| name.ends_with(".pack")).unwrap();
    assert_eq!(fs::read(project.path.join("web").join(pack)).unwrap()[..12], *b"NUCIPACK\x01\0\0\0");
}

#[test]
fn only_a_game_that_names_particles_downloads_them() {
    let size_with = |script| {
        let project = Scratch::with(&[("assets/A.js", script)]);
        project.run(&BUILD).expect(0, &[]);
        let wasm = files(&project).into_iter().find(|name| name.ends_with(".wasm")).unwrap();
        fs::metadata(project.path.join("web").join(wasm)).unwrap().len()
    };
    assert!(size_with("cc.Sprite;") + 50_000 < size_with("cc.ParticleSystem;"));
}

#[test]
fn a_build_removes_its_own_old_files_and_no_others() {
    let project = Scratch::with(&[
        ("assets/A.js", "// one"),
        ("web/CNAME", "mine"),
        ("web/game.0123456789abcdef.json", "mine too"),
    ]);
    project.run(&BUILD).expect(0, &[]);
    let first = files(&project);
    project.write("assets/A.js", "console.log('two');");
    project.run(&BUILD).expect(0, &[]);
    let second = files(&project);
    let gone: Vec<_> = first.iter().filter(|name| !second.contains(name)).collect();
    assert!(matches!(&gone[..], [old] if old.starts_with("game.") && !old.contains("0123456789abcdef")), "{gone:?}");
    assert_eq!(first.len(), second.len());
    project.write("web/index.html", "my own page");
    project.run(&BUILD).expect(1, &["index.html", "move it"]);
    assert_eq!(text_of(&project, "index.html"), "my own page");
}

#[test]
fn the_server_gives_the_site_to_this_machine_and_nothing_else() {
    let project = Scratch::with(&[]);
    let mut command = command();
    let mut server = command
        .current_dir(&project.path)
        .args(["run", "--web", "--port", "0"])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(server.stderr.take().unwrap()).lines().map(Result::unwrap);
    let address = lines.find_map(|line| Some(line.split_once("http://")?.1.split_once('/')?.0.to_owned())).unwrap();
    let get = |path: &str, host: &str| {
        let (mut stream, mut answer) = (TcpStream::connect(&address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    let page = get("/?level=2", &address);
    let refused = [get("/project.json", &address), get("/../project.json", &address), get("/", "other.test")];
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(
        address.starts_with("127.0.0.1:") && page.contains("<canvas") && page.contains("Cross-Origin-Opener-Policy")
    );
    assert!(refused.iter().all(|answer| answer.starts_with("HTTP/1.1 404")), "{refused:?}");
}
