//! Headless Chromium, and the DevTools protocol that drives it.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use nucifera_scene::{Error, Result};
use serde_json::{Value as Json, json};
use tempfile::TempDir;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

/// Names the browser's program, where it is not on `PATH`.
const SETTING: &str = "CHROMIUM";
const NAMES: [&str; 5] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
/// How long the browser may take to start, or to answer a command that runs no script.
const PATIENCE: Duration = Duration::from_secs(60);

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--mute-audio",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-extensions",
    "--disable-dev-shm-usage",
    "--disable-background-timer-throttling",
    "--disable-renderer-backgrounding",
    // With the proxy, these keep a game from every other host and port.
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    // These make pictures the same on every machine.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
    "--disable-lcd-text",
    "--font-render-hinting=none",
    "--force-color-profile=srgb",
];

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Chromium {
    socket: WebSocket<TcpStream>,
    last_id: u64,
    /// Events that came while an answer was awaited.
    events: VecDeque<Json>,
    process: Process,
    _profile: TempDir,
}

fn failure(cause: impl std::fmt::Display) -> Error {
    Error::Platform(format!("Chromium failed: {cause}"))
}

fn program() -> Result<PathBuf> {
    let found =
        std::env::var_os(SETTING).map(PathBuf::from).or_else(|| NAMES.iter().find_map(|name| which::which(name).ok()));
    found.ok_or_else(|| {
        Error::Platform(format!("tests on the web need Chromium: put it on PATH, or name it in {SETTING}"))
    })
}

impl Chromium {
    /// Starts a browser whose every request goes to `proxy`.
    pub fn start(proxy: &str) -> Result<Self> {
        let (program, profile) = (program()?, TempDir::new().map_err(failure)?);
        let mut command = Command::new(&program);
        command
            .args(FLAGS)
            .arg(format!("--proxy-server={proxy}"))
            .arg(format!("--user-data-dir={}", profile.path().display()));
        // Chromium will not start as root with its sandbox. The folder that we have just made tells who we are.
        #[cfg(unix)]
        if profile.path().metadata().is_ok_and(|folder| std::os::unix::fs::MetadataExt::uid(&folder) == 0) {
            command.arg("--no-sandbox");
        }
        let child =
            command.arg("about:blank").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
        let mut process = Process(child.map_err(crate::at(&program))?);
        let (sender, lines) = mpsc::channel();
        let output =
            process.0.stderr.take().map(BufReader::new).into_iter().flat_map(BufRead::lines).map_while(Result::ok);
        // It is read to its end, or the browser would stall on a full pipe.
        std::thread::spawn(move || output.for_each(|line| _ = sender.send(line)));
        let mut said = String::new();
        let url = loop {
            let line = lines.recv_timeout(PATIENCE).map_err(|_| failure(format_args!("it did not start{said}")))?;
            match line.strip_prefix("DevTools listening on ") {
                Some(url) => break url.trim().to_owned(),
                None => said += &format!("\n{line}"),
            }
        };
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap_or_default()).map_err(failure)?;
        stream.set_nodelay(true).map_err(failure)?;
        let unlimited = WebSocketConfig::default().max_message_size(None).max_frame_size(None);
        let (socket, _) = tungstenite::client::client_with_config(&url, stream, Some(unlimited)).map_err(failure)?;
        Ok(Self { socket, last_id: 0, events: VecDeque::new(), process, _profile: profile })
    }

    /// Sends a command to a page, or with no session to the browser, and gives the id that its answer will have.
    pub fn send(&mut self, session: Option<&str>, method: &str, parameters: Json) -> Result<u64> {
        self.last_id += 1;
        let mut command = json!({ "id": self.last_id, "method": method, "params": parameters });
        if let Some(session) = session {
            command["sessionId"] = session.into();
        }
        self.socket.send(Message::text(command.to_string())).map_err(failure)?;
        Ok(self.last_id)
    }

    fn read(&mut self, until: Instant) -> Result<Option<Json>> {
        loop {
            let left = until.saturating_duration_since(Instant::now()).max(Duration::from_millis(1));
            self.socket.get_ref().set_read_timeout(Some(left)).map_err(failure)?;
            match self.socket.read() {
                Ok(Message::Text(text)) => return serde_json::from_str(&text).map(Some).map_err(failure),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
                {
                    return Ok(None);
                }
                Err(error) => return Err(failure(error)),
            }
        }
    }

    /// The next event or answer, unless the time comes first.
    pub fn next(&mut self, until: Instant) -> Result<Option<Json>> {
        self.events.pop_front().map_or_else(|| self.read(until), |event| Ok(Some(event)))
    }

    /// Sends a command and waits for its result.
    pub fn ask(&mut self, session: Option<&str>, method: &str, parameters: Json) -> Result<Json> {
        let (id, until) = (self.send(session, method, parameters)?, Instant::now() + PATIENCE);
        loop {
            let mut message = self.read(until)?.ok_or_else(|| failure(format_args!("it did not answer {method}")))?;
            match message["error"]["message"].as_str() {
                _ if message["id"] != id => self.events.push_back(message),
                Some(cause) => return Err(failure(format_args!("{method}: {cause}"))),
                None => return Ok(message["result"].take()),
            }
        }
    }
}

impl Drop for Chromium {
    /// Asked to, it ends its helpers too, before its profile is removed.
    fn drop(&mut self) {
        _ = self.send(None, "Browser.close", json!({}));
        let until = Instant::now() + Duration::from_secs(5);
        while Instant::now() < until && matches!(self.process.0.try_wait(), Ok(None)) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}
