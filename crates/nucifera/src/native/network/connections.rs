//! One HTTP request, or one WebSocket, from its start to its end.

use std::error::Error;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use tungstenite::stream::MaybeTlsStream;
use tungstenite::{ClientRequestBuilder, Message};
use ureq::http::StatusCode;

const LARGEST_BODY: u64 = 256 << 20;
/// How long a socket listens before it looks for something to send.
const LISTENING: Duration = Duration::from_millis(4);
/// The close code that stands for none.
const NO_CODE: u16 = 1005;

pub(super) enum News {
    Answered {
        status: StatusCode,
        headers: String,
        body: Vec<u8>,
        is_text: bool,
    },
    /// With the protocol that the server chose.
    Opened(String),
    Heard(Message),
    Closed(u16, String),
    TimedOut,
    Failed(String),
}

pub(super) type Outcome = Result<News, Box<dyn Error>>;

pub(super) struct Request {
    pub method: String,
    pub url: String,
    pub headers: Vec<[String; 2]>,
    pub body: Vec<u8>,
    pub timeout: Option<Duration>,
    pub is_text: bool,
}

impl Request {
    pub fn send(self) -> Outcome {
        let config = ureq::Agent::config_builder().http_status_as_error(false).timeout_global(self.timeout);
        let agent = config.build().new_agent();
        let request = ureq::http::Request::builder().method(&*self.method).uri(&self.url);
        let request = self.headers.iter().fold(request, |request, [name, value]| request.header(name, value));
        let response = match &*self.method {
            "GET" | "HEAD" => agent.run(request.body(())?),
            _ => agent.run(request.body(self.body)?),
        };
        let answer = response.and_then(|mut response| {
            let lines = response.headers().iter();
            let lines = lines.map(|(name, value)| format!("{name}: {}\r\n", String::from_utf8_lossy(value.as_bytes())));
            let (status, headers) = (response.status(), lines.collect());
            let body = response.body_mut().with_config().limit(LARGEST_BODY).read_to_vec()?;
            Ok(News::Answered { status, headers, body, is_text: self.is_text })
        });
        if matches!(answer, Err(ureq::Error::Timeout(_))) { Ok(News::TimedOut) } else { Ok(answer?) }
    }
}

fn tcp_of(stream: &MaybeTlsStream<TcpStream>) -> Option<&TcpStream> {
    match stream {
        MaybeTlsStream::Plain(stream) => Some(stream),
        MaybeTlsStream::Rustls(stream) => Some(&stream.sock),
        _ => None,
    }
}

pub(super) fn converse(
    url: &str,
    protocols: Vec<String>,
    outgoing: &Receiver<Message>,
    tell: &dyn Fn(News),
) -> Outcome {
    let request =
        protocols.into_iter().fold(ClientRequestBuilder::new(url.parse()?), ClientRequestBuilder::with_sub_protocol);
    let (mut socket, response) = tungstenite::connect(request)?;
    tcp_of(socket.get_ref()).map(|stream| stream.set_read_timeout(Some(LISTENING))).transpose()?;
    let protocol = response.headers().get("sec-websocket-protocol").and_then(|protocol| protocol.to_str().ok());
    tell(News::Opened(protocol.unwrap_or_default().into()));
    loop {
        loop {
            match outgoing.try_recv() {
                Ok(message) => socket.send(message)?,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Err("the game has ended".into()),
            }
        }
        match socket.read() {
            Ok(Message::Close(frame)) => {
                // This sends the answering frame, if the server is still there for it.
                _ = socket.flush();
                let (code, reason) =
                    frame.map_or((NO_CODE, String::new()), |it| (it.code.into(), it.reason.to_string()));
                return Ok(News::Closed(code, reason));
            }
            Ok(message) if message.is_text() || message.is_binary() => tell(News::Heard(message)),
            Ok(_) => {}
            Err(tungstenite::Error::Io(cause))
                if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Err(cause) => return Err(cause.into()),
        }
    }
}
