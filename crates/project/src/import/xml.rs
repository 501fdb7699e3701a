//! XML documents, and the packed bytes that tools put in them.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::read::{GzDecoder, ZlibDecoder};
use nucifera_scene::{Error, Result};
use roxmltree::{Document, Node, ParsingOptions};

use crate::scan::SourceFile;
use crate::text;

/// The most that one piece of packed data may grow to.
const MOST_BYTES: u64 = 64 << 20;

pub fn parse<'a>(file: &SourceFile, text: &'a str) -> Result<Document<'a>> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() }).map_err(|error| {
        let fault = || Error::line(&file.path, error.pos().row, format!("bad XML: {error}"));
        text::merge_conflict(&file.path, text).unwrap_or_else(fault)
    })
}

/// A fault in an element.
pub fn error(file: &SourceFile, element: Node, cause: impl ToString) -> Error {
    Error::line(&file.path, element.document().text_pos_at(element.range().start).row, cause)
}

pub fn children<'a, 'x>(parent: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    parent.children().filter(move |child| child.has_tag_name(name))
}

pub fn child<'a, 'x>(parent: Node<'a, 'x>, name: &'static str) -> Option<Node<'a, 'x>> {
    children(parent, name).next()
}

pub fn base64(text: &str) -> Result<Vec<u8>, String> {
    let text: String = text.split_whitespace().collect();
    STANDARD_PAD_INDIFFERENT.decode(text).map_err(|error| format!("bad base64: {error}"))
}

/// Undoes `gzip` or `zlib` compression. An empty name stands for none.
pub fn unpack(bytes: Vec<u8>, compression: &str) -> Result<Vec<u8>, String> {
    let reader: Box<dyn Read> = match compression {
        "" => return Ok(bytes),
        "gzip" => Box::new(GzDecoder::new(&*bytes)),
        "zlib" => Box::new(ZlibDecoder::new(&*bytes)),
        _ => return Err(format!("{compression} compression is not supported; use zlib or gzip")),
    };
    let mut unpacked = Vec::new();
    match reader.take(MOST_BYTES + 1).read_to_end(&mut unpacked) {
        Ok(length) if length as u64 > MOST_BYTES => Err(format!("its data is over {} MB", MOST_BYTES >> 20)),
        Ok(_) => Ok(unpacked),
        Err(error) => Err(format!("bad {compression} data: {error}")),
    }
}
