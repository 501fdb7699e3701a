//! `XMLHttpRequest`, `fetch` and `WebSocket` for scripts on the desktop. Each connection has a thread, and `page.js`
//! collects what they have to tell between frames.

mod connections;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use nucifera_scene::Game;
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_script::Plugin;
use tungstenite::Message;
use tungstenite::protocol::CloseFrame;

use self::connections::{News, Request};
use crate::Player;

struct Network {
    teller: Sender<(u32, News)>,
    news: Receiver<(u32, News)>,
    sockets: HashMap<u32, Sender<Message>>,
}

impl Default for Network {
    fn default() -> Self {
        let (teller, news) = channel();
        Self { teller, news, sockets: HashMap::new() }
    }
}

/// Runs a connection. Its last news is what `work` returns, or its failure.
fn connect(game: &mut Game, id: u32, work: impl FnOnce(&dyn Fn(News)) -> connections::Outcome + Send + 'static) {
    let teller = game.service::<Network>().teller.clone();
    let run = move || {
        let tell = |news| _ = teller.send((id, news));
        tell(work(&tell).unwrap_or_else(|cause| News::Failed(cause.to_string())));
    };
    if let Err(cause) = std::thread::Builder::new().spawn(run) {
        _ = game.service::<Network>().teller.send((id, News::Failed(cause.to_string())));
    }
}

fn decode(bytes: &[u8]) -> Value {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').into_value()
}

/// Each piece of news as its connection, its kind and its details.
fn take_news(game: &mut Game) -> Vec<Vec<Value>> {
    let Network { news, sockets, .. } = game.service();
    let data = |bytes: &[u8], is_text| match is_text {
        true => decode(bytes),
        false => Value::Bytes(bytes.into()),
    };
    let describe = |(id, news): (u32, News)| {
        if matches!(news, News::Closed(..) | News::Failed(_)) {
            sockets.remove(&id);
        }
        let (kind, details) = match news {
            News::Answered { status, headers, body, is_text } => {
                let (number, reason) = (u32::from(status.as_u16()), status.canonical_reason().unwrap_or_default());
                ("load", vec![number.into_value(), reason.into_value(), headers.into_value(), data(&body, is_text)])
            }
            News::Opened(protocol) => ("open", vec![protocol.into_value()]),
            News::Heard(message) => ("message", vec![data(&message.clone().into_data(), message.is_text())]),
            News::Closed(code, reason) => ("close", vec![u32::from(code).into_value(), reason.into_value()]),
            News::TimedOut => ("timeout", Vec::new()),
            News::Failed(cause) => ("error", vec![cause.into_value()]),
        };
        [vec![id.into_value(), kind.into_value()], details].concat()
    };
    news.try_iter().map(describe).collect()
}

fn send(game: &mut Game, id: u32, message: Message) {
    _ = game.service::<Network>().sockets.get(&id).map(|socket| socket.send(message));
}

/// What scripts need to reach the network, if they may.
pub(super) fn plugin(game: &mut Game) -> Option<Plugin<'static>> {
    game.classes().find(CLASS).map(|_| Plugin { file: "nucifera:prelude/network.js", code: include_str!("page.js") })
}

const CLASS: &str = "nucifera.Network";

impl Player {
    /// Lets scripts use `XMLHttpRequest`, `fetch` and `WebSocket`, as a game in a window may. Call it before the game
    /// starts. Without it, every request fails.
    pub fn use_network(&mut self) {
        #[expect(
            deprecated,
            reason = "ring has no post-quantum ciphers, but the other provider takes minutes to build"
        )]
        let provider = rustls::crypto::ring::default_provider();
        _ = provider.install_default();
        type Bytes = Option<Rc<[u8]>>;
        // A request's words are its method, its URL, its body if that is text, and then its headers' names and values.
        let request = |game: &mut Game, id: u32, words: Vec<String>, bytes: Bytes, milliseconds: u64, is_text: bool| {
            let [method, url, text, headers @ ..] = &words[..] else { return };
            let request = Request {
                method: method.clone(),
                url: url.clone(),
                headers: headers.as_chunks().0.to_vec(),
                body: bytes.as_deref().unwrap_or(text.as_bytes()).into(),
                timeout: (milliseconds > 0).then(|| Duration::from_millis(milliseconds)),
                is_text,
            };
            connect(game, id, move |_| request.send());
        };
        let open = |game: &mut Game, id: u32, url: String, protocols: Vec<String>| {
            let (sender, outgoing) = channel();
            game.service::<Network>().sockets.insert(id, sender);
            connect(game, id, move |tell| connections::converse(&url, protocols, &outgoing, tell));
        };
        self.game.declare(
            ClassBuilder::service(CLASS)
                .method("request", request)
                .method("open", open)
                .method("sendText", |game: &mut Game, id: u32, text: String| send(game, id, Message::text(text)))
                .method("sendBytes", |game: &mut Game, id: u32, bytes: Rc<[u8]>| {
                    send(game, id, Message::binary(bytes.to_vec()))
                })
                .method("close", |game: &mut Game, id: u32, code: u32, reason: String| {
                    send(
                        game,
                        id,
                        Message::Close(Some(CloseFrame { code: (code as u16).into(), reason: reason.into() })),
                    );
                })
                .method("decode", |_: &mut Game, bytes: Rc<[u8]>| decode(&bytes))
                .method("takeNews", take_news),
        );
    }
}
