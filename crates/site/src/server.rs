//! Serves one site, from memory, to this machine only.

use std::io::Cursor;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use nucifera_scene::{Error, Result};
use tiny_http::{Header, Method, Request, Response};

use crate::Site;

/// A server on loopback. It stops when it is dropped.
pub struct Server {
    server: Arc<tiny_http::Server>,
    thread: Option<JoinHandle<()>>,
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

fn answer(site: &Site, port: u16, request: &Request) -> Response<Cursor<Vec<u8>>> {
    // Another site's page could otherwise reach this one, by pointing a name of its own at this machine.
    let is_ours = |host: &str| ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{port}"));
    let is_for_us = request.headers().iter().any(|header| header.field.equiv("Host") && is_ours(header.value.as_str()));
    let url = request.url();
    // A play test's browser has this server as its proxy, and so names whole URLs.
    let path =
        url.strip_prefix(&format!("http://127.0.0.1:{port}")).unwrap_or(url).split('?').next().unwrap_or_default();
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/').unwrap_or("/") };
    let Some(contents) =
        site.files.get(name).filter(|_| is_for_us && matches!(request.method(), Method::Get | Method::Head))
    else {
        return Response::from_string("not found").with_status_code(404);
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
        let server = tiny_http::Server::http((Ipv4Addr::LOCALHOST, port));
        let server =
            Arc::new(server.map_err(|cause| Error::Platform(format!("port {port} cannot be served on: {cause}")))?);
        let (port, serving) = (server.server_addr().to_ip().map_or(port, |address| address.port()), server.clone());
        let thread = thread::spawn(move || {
            for request in serving.incoming_requests() {
                let response = answer(&site, port, &request);
                // A browser that has gone is no concern of the next.
                _ = request.respond(response);
            }
        });
        Ok(Self { server, thread: Some(thread), port })
    }

    /// The site's address, with no slash at its end.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// Serves until the process is ended.
    pub fn wait(mut self) {
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.server.unblock();
    }
}
