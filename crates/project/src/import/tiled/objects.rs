//! The objects of an object group, with the fields that scripts read.

use roxmltree::Node;
use serde_json::{Value, json};

use super::{choice, color, number, number_or, point, properties};
use crate::import::xml;

// The values of `cc.TiledMap.TMXObjectType`.
const RECT: u8 = 0;
const ELLIPSE: u8 = 1;
const POLYGON: u8 = 2;
const POLYLINE: u8 = 3;
const IMAGE: u8 = 4;
const TEXT: u8 = 5;

/// The objects in drawing order.
pub fn of_group(group: Node) -> Vec<Value> {
    let mut objects: Vec<_> = xml::children(group, "object").collect();
    if group.attribute("draworder") != Some("index") {
        objects.sort_by(|a, b| number(*a, "y").total_cmp(&number(*b, "y")));
    }
    objects.into_iter().map(object).collect()
}

/// A shape's points, with y upwards.
fn points(shape: Node) -> Value {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(json!({ "x": x.parse::<f64>().ok()?, "y": 0.0 - y.parse::<f64>().ok()? }))
    };
    shape.attribute("points").unwrap_or_default().split_whitespace().filter_map(point).collect()
}

fn object(element: Node) -> Value {
    let mut object = Value::Object(properties(element));
    for name in ["id", "width", "height", "rotation"] {
        object[name] = number(element, name).into();
    }
    object["name"] = element.attribute("name").unwrap_or_default().into();
    object["visible"] = (number_or(element, "visible", 1.0) != 0.0).into();
    object["offset"] = point(element, "x", "y");
    let kind = if element.has_attribute("gid") {
        object["gid"] = number(element, "gid").into();
        IMAGE
    } else if let Some(text) = xml::child(element, "text") {
        object["text"] = text.text().unwrap_or_default().into();
        object["wrap"] = (number(text, "wrap") != 0.0).into();
        object["color"] = color(text.attribute("color").unwrap_or_default());
        object["pixelsize"] = number_or(text, "pixelsize", 16.0).into();
        object["halign"] = choice(text, "halign", &["left", "center", "right"]).into();
        object["valign"] = choice(text, "valign", &["top", "center", "bottom"]).into();
        TEXT
    } else if let Some(polygon) = xml::child(element, "polygon") {
        object["points"] = points(polygon);
        POLYGON
    } else if let Some(polyline) = xml::child(element, "polyline") {
        object["polylinePoints"] = points(polyline);
        POLYLINE
    } else {
        xml::child(element, "ellipse").map_or(RECT, |_| ELLIPSE)
    };
    object["type"] = kind.into();
    object
}
