//! Serves one site, from memory, to this machine only.

use std::io::Cursor;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread;

use nucifera_scene::{Error, Result};
use tiny_http::{Header, Method, Request, Response};

use crate::Site;

/// A server on loopback. It stops when it is dropped.
pub struct Server {
    server: Arc<tiny_http::Server>,
    port: u16,
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

/// The file that a request names, with its query, unless the request is not for this server.
fn target_of(request: &Request, port: u16) -> Option<(String, String)> {
    // Another site's page could otherwise reach this one, by pointing a name of its own at this machine.
    let is_ours = |host: &str| ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{port}"));
    request.headers().iter().find(|header| header.field.equiv("Host") && is_ours(header.value.as_str()))?;
    // A play test's browser has this server as its proxy, and so names whole URLs.
    let url = request.url().strip_prefix(&format!("http://127.0.0.1:{port}")).unwrap_or(request.url());
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    Some((if path == "/" { "index.html" } else { path.strip_prefix('/')? }.into(), query.into()))
}

fn not_found() -> Response<Cursor<Vec<u8>>> {
    Response::from_string("not found").with_status_code(404)
}

pub(crate) fn file_of(site: &Site, name: &str, request: &Request) -> Response<Cursor<Vec<u8>>> {
    let Some(contents) = site.files.get(name).filter(|_| matches!(request.method(), Method::Get | Method::Head)) else {
        return not_found();
    };
    let headers = [
        ("Content-Type", content_type(name)),
        ("Cache-Control", if name == "index.html" { "no-store" } else { "max-age=31536000, immutable" }),
        ("X-Content-Type-Options", "nosniff"),
        // These two isolate the page, which gives it a finer clock.
        ("Cross-Origin-Opener-Policy", "same-origin"),
        ("Cross-Origin-Embedder-Policy", "credentialless"),
    ];
    let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    headers.fold(Response::from_data(contents.clone()), Response::with_header)
}

impl Server {
    /// Starts serving on a port, or with 0 on any that is free.
    ///
    /// # Errors
    ///
    /// If the port is taken.
    pub fn start(site: Site, port: u16) -> Result<Self> {
        Self::answering(port, move |name, _, request| {
            let response = file_of(&site, name, &request);
            // A browser that has gone is no concern of the next.
            _ = request.respond(response);
        })
    }

    /// `answer` is given each request, after the file that it names and its query.
    pub(crate) fn answering(port: u16, answer: impl Fn(&str, &str, Request) + Send + 'static) -> Result<Self> {
        let server = tiny_http::Server::http((Ipv4Addr::LOCALHOST, port));
        let server =
            Arc::new(server.map_err(|cause| Error::Platform(format!("port {port} cannot be served on: {cause}")))?);
        let (port, serving) = (server.server_addr().to_ip().map_or(port, |address| address.port()), server.clone());
        thread::spawn(move || {
            for request in serving.incoming_requests() {
                match target_of(&request, port) {
                    Some((name, query)) => answer(&name, &query, request),
                    None => _ = request.respond(not_found()),
                }
            }
        });
        Ok(Self { server, port })
    }

    /// The site's address, with no slash at its end.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.server.unblock();
    }
}
