//! What every subcommand shares: help, completions, colour, progress bars and the cache.

use std::fs::{File, FileTimes};
use std::time::{Duration, SystemTime};

use crate::support::{Scratch, command, finish, nucifera};

#[test]
fn every_subcommand_has_examples_and_is_completed() {
    let help = nucifera(&[&"--help"]).stdout;
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> = lines.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    assert!(names.contains(&"build"), "{help}");
    let scripts = ["bash", "zsh", "fish", "powershell"].map(|shell| nucifera(&[&"completions", &shell]).stdout);
    assert!(scripts.iter().all(|script| script.contains("headless") && names.iter().all(|name| script.contains(name))));
    for name in names {
        let help = nucifera(&[&name, &"--help"]).stdout;
        assert!(
            help.split_once("Examples:").is_some_and(|(_, rest)| rest.contains(&format!("nucifera {name}"))),
            "{help}"
        );
    }
    nucifera(&[&"completions", &"dos"]).expect(2, &["bash"]);
}

#[cfg(target_os = "linux")]
#[test]
fn colour_and_progress_bars_are_for_terminals_only() {
    let project = Scratch::with(&[("assets/Broken.js", "let = ;"), ("assets/resources/level.json", "{}")]);
    let piped = project.run(&["check"]);
    assert!(piped.stdout.contains("assets/Broken.js:1: error:"), "{piped:?}");
    assert!(!(piped.stdout + &piped.stderr).contains(['\x1b', '\r']));

    let on_terminal = |words: &str| {
        let mut terminal = std::process::Command::new("script");
        terminal.args(["--quiet", "--command", words, "/dev/null"]).current_dir(&project.path);
        terminal.env("N", env!("CARGO_BIN_EXE_nucifera")).env("TERM", "xterm").env_remove("NO_COLOR");
        finish(terminal.stdin(std::process::Stdio::null())).stdout
    };
    let (shown, red) = (on_terminal("\"$N\" check"), "\x1b[1m\x1b[31merror:\x1b[0m");
    for text in ["Compiling scripts [", "Checking assets [", &format!("assets/Broken.js:1: {red}")] {
        assert!(shown.contains(text), "{text}: {shown:?}");
    }
    assert!(on_terminal("\"$N\" check nowhere").starts_with(red));
    assert!(on_terminal("NO_COLOR=1 \"$N\" check nowhere").starts_with("error:"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_cache_loses_only_what_has_long_been_unused() {
    let project = Scratch::with(&[]);
    let cached = |name: &str, days_written: u64, days_read: u64| {
        let (path, ago) =
            (format!("cache/nucifera/{name}"), |days| SystemTime::now() - Duration::from_hours(24 * days));
        project.write(&path, "");
        let times = FileTimes::new().set_modified(ago(days_written)).set_accessed(ago(days_read));
        File::open(project.path.join(&path)).unwrap().set_times(times).unwrap();
        project.path.join(path)
    };
    let run =
        || finish(command().current_dir(&project.path).env("XDG_CACHE_HOME", project.path.join("cache")).arg("check"));
    let gone = ["scripts/old", "web/runtime-old.wasm", "web/workspace/Cargo.toml"].map(|name| cached(name, 40, 40));
    let kept = [cached("scripts/read", 40, 2), cached("web/runtime-new.js", 2, 2), cached("web/lock", 40, 40)];
    run().expect(0, &[]);
    assert_eq!((gone.map(|it| it.exists()), kept.map(|it| it.exists())), ([false; 3], [true; 3]));
    let until_tomorrow = cached("scripts/old", 40, 40);
    run().expect(0, &[]);
    assert!(until_tomorrow.exists());
}
