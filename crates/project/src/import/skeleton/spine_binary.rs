//! Spine 3.8's binary format, restated as its JSON.

use serde_json::{Value, json};

use super::draft::{Budget, Read};

/// How a field is stored.
#[derive(Clone, Copy)]
enum Field {
    Float,
    Flag,
    Count,
    Signed,
    Text,
    /// A place in the table of strings.
    Shared,
    Color,
    /// A colour without alpha, or -1 for none.
    Dark,
    /// 1 or -1, for true or false.
    Sign,
    /// A place in a list of words.
    Word(&'static [&'static str]),
    /// A place in one of the document's lists, for the name of what is there.
    Name(&'static str),
    /// A count, and that many of those.
    Names(&'static str),
}
use Field::*;

/// Names, parted by spaces, with how each is stored.
type Layout = &'static [(&'static str, Field)];

const TRANSFORMS: &[&str] = &["normal", "onlyTranslation", "noRotationOrReflection", "noScale", "noScaleOrReflection"];
const BONE: Layout =
    &[("rotation x y scaleX scaleY shearX shearY length", Float), ("transform", Word(TRANSFORMS)), ("skin", Flag)];
const SLOT: Layout = &[
    ("name", Text),
    ("bone", Name("bones")),
    ("color", Color),
    ("dark", Dark),
    ("attachment", Shared),
    ("blend", Word(&["normal", "additive", "multiply", "screen"])),
];
const CONSTRAINT: Layout = &[("name", Text), ("order", Count), ("skin", Flag), ("bones", Names("bones"))];
const IK: Layout =
    &[("target", Name("bones")), ("mix softness", Float), ("bendPositive", Sign), ("compress stretch uniform", Flag)];
const TRANSFORM: Layout = &[
    ("target", Name("bones")),
    ("local relative", Flag),
    ("rotation x y scaleX scaleY shearY rotateMix translateMix scaleMix shearMix", Float),
];
const PATH: Layout = &[
    ("target", Name("slots")),
    ("positionMode", Word(&["fixed", "percent"])),
    ("spacingMode", Word(&["length", "fixed", "percent"])),
    ("rotateMode", Word(&["tangent", "chain", "chainScale"])),
    ("rotation position spacing rotateMix translateMix", Float),
];
const SKIN: Layout = &[
    ("name", Shared),
    ("bones", Names("bones")),
    ("ik", Names("ik")),
    ("transform", Names("transform")),
    ("path", Names("path")),
];
const TYPES: &[&str] = &["region", "boundingbox", "mesh", "linkedmesh", "path", "point", "clipping"];
const PAIR: Layout = &[("x y", Float)];
type Kinds = &'static [(&'static str, Layout)];
const SLOT_KEYS: Kinds = &[
    ("attachment", &[("name", Shared)]),
    ("color", &[("color", Color)]),
    ("twoColor", &[("light", Color), ("dark", Dark)]),
];
const BONE_KEYS: Kinds = &[("rotate", &[("angle", Float)]), ("translate", PAIR), ("scale", PAIR), ("shear", PAIR)];
const PATH_KEYS: Kinds = &[
    ("position", &[("position", Float)]),
    ("spacing", &[("spacing", Float)]),
    ("mix", &[("rotateMix translateMix", Float)]),
];
const IK_KEY: Layout = &[("mix softness", Float), ("bendPositive", Sign), ("compress stretch", Flag)];
const TRANSFORM_KEY: Layout = &[("rotateMix translateMix scaleMix shearMix", Float)];

const CUT_OFF: &str = "the file is cut off";
const STRAY: &str = "the file is damaged: it refers to something that is not there";

/// Every item of a list takes at least a byte, so no count in the file can make it run long.
#[derive(Default)]
struct Reader<'a> {
    rest: &'a [u8],
    strings: Vec<Value>,
    document: Value,
    /// Whether the file has what only the editor needs.
    has_extras: bool,
    budget: Budget,
}

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> Read<[u8; N]> {
        let (bytes, rest) = self.rest.split_first_chunk().ok_or(CUT_OFF)?;
        self.rest = rest;
        Ok(*bytes)
    }

    /// Seven bits from each byte, the lowest first, for as long as the eighth is set.
    fn count(&mut self) -> Read<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28] {
            let [byte] = self.bytes()?;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                break;
            }
        }
        Ok(number)
    }

    fn field(&mut self, field: Field) -> Read<Value> {
        let value: Value = match field {
            Float => f32::from_be_bytes(self.bytes()?).into(),
            Flag => (self.bytes()? != [0]).into(),
            Sign => (self.bytes()? == [1]).into(),
            Count => (self.count()? as i32).into(),
            Signed => self.count().map(|bits| (bits >> 1) as i32 ^ -((bits & 1) as i32))?.into(),
            Color => format!("{:08x}", u32::from_be_bytes(self.bytes()?)).into(),
            Dark => match u32::from_be_bytes(self.bytes()?) {
                u32::MAX => Value::Null,
                color => format!("{:06x}", color & 0xff_ffff).into(),
            },
            Text | Shared => match (self.count()? as usize).checked_sub(1) {
                None => Value::Null,
                Some(place) if matches!(field, Shared) => self.strings.get(place).ok_or(STRAY)?.clone(),
                Some(length) => String::from_utf8_lossy(self.rest.split_off(..length).ok_or(CUT_OFF)?).into(),
            },
            Word(words) => (*words.get(self.count()? as usize).ok_or(STRAY)?).into(),
            Name(list) => {
                let place = self.count()? as usize;
                self.document[list].get(place).ok_or(STRAY)?["name"].clone()
            }
            Names(list) => self.list(|reader| reader.field(Name(list)))?,
        };
        self.budget.spend(1 + value.as_str().map_or(0, str::len))?;
        Ok(value)
    }

    fn fill(&mut self, mut object: Value, layout: Layout) -> Read<Value> {
        for &(names, field) in layout {
            for name in names.split(' ') {
                object[name] = self.field(field)?;
            }
        }
        Ok(object)
    }

    fn object(&mut self, layout: Layout) -> Read<Value> {
        self.fill(json!({}), layout)
    }

    fn list(&mut self, mut item: impl FnMut(&mut Self) -> Read<Value>) -> Read<Value> {
        (0..self.count()?).map(|_| item(self)).collect()
    }

    fn map(&mut self, key: Field, mut item: impl FnMut(&mut Self) -> Read<Value>) -> Read<Value> {
        (0..self.count()?)
            .map(|_| Ok((self.field(key)?.as_str().unwrap_or_default().to_owned(), item(self)?)))
            .collect()
    }

    fn floats(&mut self, count: u32) -> Read<Value> {
        (0..count).map(|_| self.field(Float)).collect()
    }

    fn shorts(&mut self) -> Read<Value> {
        self.list(|reader| Ok(u16::from_be_bytes(reader.bytes()?).into()))
    }

    fn vertices(&mut self, count: u32) -> Read<Value> {
        if self.bytes()? == [0] {
            return self.floats(count.saturating_mul(2));
        }
        let mut numbers = Vec::new();
        for _ in 0..count {
            let bones = self.count()?;
            numbers.push(bones.into());
            for _ in 0..bones {
                numbers.extend([self.field(Count)?, self.field(Float)?, self.field(Float)?, self.field(Float)?]);
            }
        }
        Ok(numbers.into())
    }

    fn extras(&mut self, layout: Layout) -> Read<()> {
        if self.has_extras { self.object(layout).map(drop) } else { Ok(()) }
    }

    fn attachment(&mut self) -> Read<Value> {
        const PICTURE: Layout = &[("path", Shared), ("color", Color)];
        let head = self.object(&[("name", Shared), ("type", Word(TYPES))])?;
        let kind = head["type"].as_str().unwrap_or_default().to_owned();
        let mut json = match &*kind {
            "region" => {
                const PLACE: &str = "rotation x y scaleX scaleY width height";
                return self.fill(head, &[("path", Shared), (PLACE, Float), ("color", Color)]);
            }
            "mesh" | "linkedmesh" => self.fill(head, PICTURE)?,
            "path" => self.fill(head, &[("closed constantSpeed", Flag)])?,
            "point" => self.fill(head, &[("rotation x y", Float)])?,
            "clipping" => self.fill(head, &[("end", Name("slots"))])?,
            _ => head,
        };
        if kind == "linkedmesh" {
            json = self.fill(json, &[("skin parent", Shared), ("deform", Flag)])?;
        } else if kind != "point" {
            let count = self.count()?;
            if kind == "mesh" {
                (json["uvs"], json["triangles"]) = (self.floats(count.saturating_mul(2))?, self.shorts()?);
            }
            (json["vertexCount"], json["vertices"]) = (count.into(), self.vertices(count)?);
            if kind == "path" {
                json["lengths"] = self.floats(count / 3)?;
            } else if kind == "mesh" {
                json["hull"] = self.field(Count)?;
                self.has_extras.then(|| self.shorts()).transpose()?;
            }
        }
        self.extras(if kind.ends_with("mesh") { &[("width height", Float)] } else { &[("color", Color)] })?;
        Ok(json)
    }

    fn skin(&mut self, mut skin: Value) -> Read<Value> {
        skin["attachments"] = self.map(Name("slots"), |reader| reader.map(Shared, Self::attachment))?;
        Ok(skin)
    }

    /// Each key but the last has a curve, if `has_curves`.
    fn keys(&mut self, has_curves: bool, mut values: impl FnMut(&mut Self, Value) -> Read<Value>) -> Read<Value> {
        let count = self.count()?;
        let key = |left: u32| {
            let key = self.object(&[("time", Float)])?;
            let mut key = values(self, key)?;
            match if has_curves && left > 0 { self.bytes()? } else { [0] } {
                [1] => key["curve"] = "stepped".into(),
                [2] => key["curve"] = self.floats(4)?,
                _ => {}
            }
            Ok(key)
        };
        (0..count).rev().map(key).collect()
    }

    fn timelines(&mut self, list: &'static str, kinds: Kinds) -> Read<Value> {
        self.map(Name(list), |reader| {
            let mut lines = json!({});
            for _ in 0..reader.count()? {
                let &(kind, layout) = kinds.get(reader.count()? as usize).ok_or(STRAY)?;
                lines[kind] = reader.keys(kind != "attachment", |it, key| it.fill(key, layout))?;
            }
            Ok(lines)
        })
    }

    fn deform(&mut self, mut key: Value) -> Read<Value> {
        let count = self.count()?;
        if count > 0 {
            (key["offset"], key["vertices"]) = (self.field(Count)?, self.floats(count)?);
        }
        Ok(key)
    }

    fn event(&mut self, key: Value) -> Read<Value> {
        let mut key = self.fill(key, &[("name", Name("eventList")), ("int", Signed), ("float", Float)])?;
        if self.bytes()? != [0] {
            key["string"] = self.field(Text)?;
        }
        let has_sound = self.document["events"][key["name"].as_str().unwrap_or_default()]["audio"].is_string();
        if has_sound { self.fill(key, &[("volume balance", Float)]) } else { Ok(key) }
    }

    fn animation(&mut self) -> Read<Value> {
        let moves = |reader: &mut Self, mut key: Value| {
            key["offsets"] = reader.list(|it| it.object(&[("slot", Name("slots")), ("offset", Count)]))?;
            Ok(key)
        };
        let meshes = |reader: &mut Self| reader.map(Shared, |it| it.keys(true, Self::deform));
        Ok(json!({
            "slots": self.timelines("slots", SLOT_KEYS)?,
            "bones": self.timelines("bones", BONE_KEYS)?,
            "ik": self.map(Name("ik"), |reader| reader.keys(true, |it, key| it.fill(key, IK_KEY)))?,
            "transform": self.map(Name("transform"), |r| r.keys(true, |it, key| it.fill(key, TRANSFORM_KEY)))?,
            "path": self.timelines("path", PATH_KEYS)?,
            "deform": self.map(Name("skins"), |reader| reader.map(Name("slots"), meshes))?,
            "drawOrder": self.keys(false, moves)?,
            "events": self.keys(false, Self::event)?,
        }))
    }

    fn bones(&mut self) -> Read<()> {
        let mut bones = Vec::<Value>::new();
        for index in 0..self.count()? {
            let mut bone = self.object(&[("name", Text)])?;
            if index > 0 {
                bone["parent"] = bones.get(self.count()? as usize).ok_or(STRAY)?["name"].clone();
                self.budget.spend(bone["parent"].as_str().map_or(0, str::len))?;
            }
            bones.push(self.fill(bone, BONE)?);
            self.extras(&[("color", Color)])?;
        }
        self.document["bones"] = bones.into();
        Ok(())
    }

    fn skins(&mut self) -> Read<()> {
        let default = self.skin(json!({ "name": "default" }))?;
        let mut skins = Vec::from_iter((default["attachments"] != json!({})).then_some(default));
        for _ in 0..self.count()? {
            let skin = self.object(SKIN)?;
            skins.push(self.skin(skin)?);
        }
        self.document["skins"] = skins.into();
        Ok(())
    }

    fn events(&mut self) -> Read<()> {
        let list = self.list(|reader| {
            let event =
                reader.object(&[("name", Shared), ("int", Signed), ("float", Float), ("string audio", Text)])?;
            if event["audio"].is_string() { reader.fill(event, &[("volume balance", Float)]) } else { Ok(event) }
        })?;
        let named = |event: &Value| (event["name"].as_str().unwrap_or_default().to_owned(), event.clone());
        self.document["events"] = super::draft::items(&list).iter().map(named).collect();
        self.document["eventList"] = list;
        Ok(())
    }
}

pub fn restate(bytes: &[u8]) -> Read<Value> {
    let mut reader = Reader { rest: bytes, ..Reader::default() };
    let head = reader.object(&[("hash spine", Text)]).unwrap_or_default();
    if !head["spine"].as_str().is_some_and(|version| version.starts_with("3.8")) {
        return Err("it is not a binary export of Spine 3.8, the only one that can be read".into());
    }
    reader.document = json!({ "skeleton": reader.fill(head, &[("x y width height", Float)])? });
    reader.has_extras = reader.bytes()? != [0];
    reader.extras(&[("fps", Float), ("images audio", Text)])?;
    reader.strings = (0..reader.count()?).map(|_| reader.field(Text)).collect::<Read<_>>()?;
    reader.bones()?;
    reader.document["slots"] = reader.list(|it| it.object(SLOT))?;
    for (kind, layout) in [("ik", IK), ("transform", TRANSFORM), ("path", PATH)] {
        reader.document[kind] = reader.list(|it| it.object(CONSTRAINT).and_then(|head| it.fill(head, layout)))?;
    }
    reader.skins()?;
    reader.events()?;
    reader.document["animations"] = reader.map(Text, Reader::animation)?;
    Ok(reader.document)
}
