//! Scripts' connections, to servers of the test's own on loopback.

use std::cell::RefCell;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::rc::Rc;
use std::time::Duration;

use nucifera::{CompiledProject, Game, Player, Project};

use crate::support::Scratch;

/// Gives the address of a server that takes one connection.
fn serve(answer: impl FnOnce(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || answer(listener.accept().unwrap().0));
    address
}

/// What a script prints, up to the line `end`.
fn printed_by(script: &str, is_online: bool) -> Vec<String> {
    let (project, lines) = (Scratch::with(&[("assets/Online.js", script)]), Rc::new(RefCell::new(Vec::new())));
    let compiled = CompiledProject::new(Project::open(&project.path).unwrap()).unwrap();
    let (mut game, log) = (Game::with_config(Player::config_of(compiled.project())), lines.clone());
    game.platform.log = Box::new(move |_, text: &str| log.borrow_mut().push(text.to_owned()));
    let mut player = compiled.player(game, None).unwrap();
    if is_online {
        player.use_network();
    }
    player.start().unwrap();
    for _ in (0..6000).take_while(|_| lines.borrow().last().is_none_or(|line| line != "end")) {
        player.tick().unwrap();
        std::thread::sleep(Duration::from_millis(5));
    }
    lines.take()
}

fn post_to(address: &str) -> String {
    format!(
        "const request = new XMLHttpRequest();
        request.open('post', 'http://{address}/score');
        request.responseType = 'json';
        request.onload = () => console.log(request.status, request.response.rank, request.getResponseHeader('X-Mode'));
        request.onerror = () => console.log('failed', request.status, request.readyState);
        request.onloadend = () => console.log('end');
        request.send('椰子.');"
    )
}

/// A server that refuses the score that it is sent.
fn serve_scores() -> String {
    serve(|mut stream| {
        let (mut asked, mut byte) = (Vec::new(), [0]);
        while !asked.ends_with("椰子.".as_bytes()) {
            stream.read_exact(&mut byte).unwrap();
            asked.extend(byte);
        }
        assert!(asked.starts_with(b"POST /score "));
        stream.write_all(b"HTTP/1.1 409 Conflict\r\nX-Mode: easy\r\nContent-Length: 10\r\n\r\n{\"rank\":3}").unwrap();
    })
}

#[test]
fn a_request_gets_its_answer_whatever_the_status() {
    assert_eq!(printed_by(&post_to(&serve_scores()), true), ["409 3 easy", "end"]);
}

#[test]
fn fetch_resolves_with_any_answer_and_rejects_with_none() {
    let script = |address: String| {
        format!(
            "fetch('http://{address}/score', {{ method: 'POST', headers: {{ 'X-Try': 1 }}, body: '椰子.' }})
                .then(it => it.json().then(({{ rank }}) => console.log(it.ok, it.status, rank, it.headers.get('x-mode'))))
                .catch(failure => console.log(failure.name)).then(() => console.log('end'));"
        )
    };
    assert_eq!(printed_by(&script(serve_scores()), true), ["false 409 3 easy", "end"]);
    assert_eq!(printed_by(&script(serve(drop)), true), ["TypeError", "end"]);
}

#[test]
fn a_failure_is_an_event_and_the_network_is_off_unless_it_is_given() {
    assert_eq!(printed_by(&post_to(&serve(drop)), true), ["failed 0 4", "end"]);
    assert_eq!(printed_by(&post_to(&serve(drop)).replace("http", "https"), true), ["failed 0 4", "end"]);
    let offline = printed_by(&post_to(&serve(drop)), false);
    assert_eq!(offline, ["the network is not supported", "failed 0 4", "end"]);
}

#[test]
fn a_socket_carries_text_and_bytes_and_closes() {
    let script = |address: String| {
        format!(
            "const socket = new WebSocket('ws://{address}/');
            socket.onopen = () => ['椰子', new Uint8Array([1, 2, 3]).subarray(1)].forEach(data => socket.send(data));
            socket.onerror = () => console.log('error');
            socket.onmessage = ({{ data }}) => data.byteLength ? socket.close(4000, new Uint8Array(data).join()) : console.log(data);
            socket.onclose = event => [[event.code, event.reason, event.wasClean].join(' '), 'end'].forEach(line => console.log(line));"
        )
    };
    let echo = serve(|stream| {
        let mut socket = tungstenite::accept(stream).unwrap();
        while let Ok(message) = socket.read() {
            _ = if message.is_close() { socket.flush() } else { socket.send(message) };
        }
    });
    assert_eq!(printed_by(&script(echo), true), ["椰子", "4000 2,3 true", "end"]);
    assert_eq!(printed_by(&script(serve(drop)), true), ["error", "1006  false", "end"]);
}
