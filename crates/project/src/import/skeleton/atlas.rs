//! The two tools' atlases.

use nucifera_rig::Region;
use serde_json::Value;

use super::draft::{Json, Read};

/// The names of the pages, and the regions. A page starts after a blank line, and any other name starts a region.
pub fn spine(text: &str) -> Read<(Vec<String>, Vec<Region>)> {
    let (mut pages, mut regions) = (Vec::new(), Vec::<Region>::new());
    let (mut starts_page, mut is_in_region) = (true, false);
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let (key, value) = line.split_once(':').unwrap_or_default();
        if line.is_empty() {
            starts_page = true;
        } else if std::mem::take(&mut starts_page) {
            pages.push(line.to_owned());
            is_in_region = false;
        } else if key.is_empty() {
            regions.push(Region { name: line.into(), page: pages.len() - 1, scale: 1.0, ..Region::default() });
            is_in_region = true;
        } else if let Some(region) = regions.last_mut().filter(|_| is_in_region) {
            let numbers: Vec<f32> = value.split(',').filter_map(|number| number.trim().parse().ok()).collect();
            match (key.trim(), &numbers[..]) {
                ("rotate", &[degrees]) => region.turns = (degrees / 90.0) as u8 % 4,
                ("rotate", _) => region.turns = u8::from(value.trim() == "true"),
                ("xy", &[x, y]) => region.corner = [x, y],
                ("size", &[width, height]) => region.size = [width, height],
                ("orig", &[width, height]) => region.full = [width, height],
                ("offset", &[x, y]) => region.trim = [x, y],
                ("bounds", &[x, y, width, height]) => (region.corner, region.size) = ([x, y], [width, height]),
                ("offsets", &[x, y, width, height]) => (region.trim, region.full) = ([x, y], [width, height]),
                ("xy" | "size" | "orig" | "offset" | "bounds" | "offsets", _) => {
                    return Err(format!("line {number} has the wrong count of numbers"));
                }
                _ => {}
            }
        }
    }
    for region in &mut regions {
        if region.size == [0.0; 2] {
            return Err(format!("the region `{}` has no size", region.name));
        } else if region.full.contains(&0.0) {
            region.full = region.size;
        }
        // The file measures it from the bottom.
        region.trim[1] = region.full[1] - region.size[1] - region.trim[1];
    }
    if pages.is_empty() { Err("the atlas has no pages".into()) } else { Ok((pages, regions)) }
}

pub fn dragon_bones(json: &Value) -> Vec<Region> {
    let region = |part: &Value| {
        let is_turned = part.flag("rotated", false);
        let size = part.numbers(if is_turned { ["height", "width"] } else { ["width", "height"] }, 0.0);
        let full = part.numbers(["frameWidth", "frameHeight"], 0.0);
        Region {
            name: part.text("name").into(),
            page: 0,
            corner: part.numbers(["x", "y"], 0.0),
            turns: if is_turned { 3 } else { 0 },
            size,
            trim: part.numbers(["frameX", "frameY"], 0.0).map(|offset| -offset),
            full: if full[0] > 0.0 && full[1] > 0.0 { full } else { size },
            scale: json.number("scale", 1.0).recip(),
        }
    };
    json.list("SubTexture").iter().map(region).collect()
}
