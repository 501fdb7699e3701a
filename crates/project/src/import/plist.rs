//! Property lists, as JSON.

use nucifera_scene::Result;
use nucifera_scene::asset::AssetFile;
use roxmltree::Node;
use serde_json::{Value, json};

use super::{Input, record, xml};
use crate::scan::SourceFile;

const MOST_DEPTH: usize = 64;

fn value_of(file: &SourceFile, element: Node, depth: usize) -> Result<Value> {
    if depth > MOST_DEPTH {
        return Err(xml::error(file, element, format!("it is nested too deeply (at most {MOST_DEPTH} levels)")));
    }
    let (text, inner) = (element.text().unwrap_or_default(), |child| value_of(file, child, depth + 1));
    Ok(match element.tag_name().name() {
        "dict" => {
            let pairs =
                xml::children(element, "key").filter_map(|key| Some((key.text()?, key.next_sibling_element()?)));
            Value::Object(pairs.map(|(key, value)| Ok((key.to_owned(), inner(value)?))).collect::<Result<_>>()?)
        }
        "array" => element.children().filter(Node::is_element).map(inner).collect::<Result<_>>()?,
        "true" => true.into(),
        "false" => false.into(),
        "integer" | "real" => text.trim().parse::<f64>().ok().into(),
        _ => text.into(),
    })
}

pub fn read(file: &SourceFile) -> Result<Value> {
    let text = file.text()?;
    if text.starts_with("bplist") {
        return Err(file.error("binary plists are not supported; save it as XML"));
    }
    let document = xml::parse(file, text.trim_start())?;
    value_of(file, document.root_element().first_element_child().ok_or_else(|| file.error("the plist is empty"))?, 0)
}

pub fn as_json(input: &Input) -> Result<AssetFile> {
    Ok(record(json!({ "text": read(input.file)?.to_string() })))
}
