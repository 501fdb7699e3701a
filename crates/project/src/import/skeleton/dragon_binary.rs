//! DragonBones' binary format, restated as its JSON. It is that JSON, with its meshes and timelines in arrays behind it.

use serde_json::{Value, json};

use super::draft::{Budget, Json, Read, items};

const STRAY: &str = "the file is cut off or damaged: it points past the end of its numbers";

/// The arrays, by their places in the file's list.
const INTS: usize = 0;
const FLOATS: usize = 1;
const FRAME_INTS: usize = 2;
const FRAME_FLOATS: usize = 3;
const FRAMES: usize = 4;
const TIMELINES: usize = 5;

struct Arrays<'a> {
    all: Vec<&'a [u8]>,
    /// Where the current animation's numbers start in the three arrays of frames.
    starts: [usize; 3],
    budget: Budget,
}

fn place(number: &Value) -> usize {
    number.as_u64().map_or(0, |number| number.min(u32::MAX.into()) as usize)
}

impl Arrays<'_> {
    fn item<const N: usize>(&self, array: usize, at: usize) -> Read<[u8; N]> {
        self.budget.spend(16)?;
        let start = array.checked_sub(FRAME_INTS).and_then(|array| self.starts.get(array)).unwrap_or(&0);
        Ok(*self.all.get(array).and_then(|bytes| bytes.as_chunks().0.get(start + at)).ok_or(STRAY)?)
    }

    fn int(&self, array: usize, at: usize) -> Read<i16> {
        self.item(array, at).map(i16::from_le_bytes)
    }

    fn index(&self, array: usize, at: usize) -> Read<usize> {
        Ok(u16::from_le_bytes(self.item(array, at)?).into())
    }

    fn pair(&self, at: usize) -> Read<[f32; 2]> {
        Ok([self.item(FRAME_FLOATS, at)?, self.item(FRAME_FLOATS, at + 1)?].map(f32::from_le_bytes))
    }

    /// A timeline is two unused numbers, its count of keys, the width and place of its values, and each key's place.
    /// A key starts with its frame's number. `read` is given the place of what follows that, and of its values.
    fn frames(&self, line: usize, read: impl Fn(usize, usize) -> Read<Value>) -> Read<Value> {
        let [count, width, values] = [2, 3, 4].map(|at| self.index(TIMELINES, line + at));
        let (count, width, values) = (count?, width?, values?);
        let start = |key: usize| self.index(FRAMES, self.index(TIMELINES, line + 5 + key.min(count - 1))?);
        let frame = |key| {
            let mut frame = read(self.index(TIMELINES, line + 5 + key)? + 1, values + key * width)?;
            frame["duration"] = start(key + 1)?.saturating_sub(start(key)?).into();
            Ok(frame)
        };
        (0..count).map(frame).collect()
    }

    /// A tween is its kind, and then a count of evenly spaced samples or a percentage of easing.
    fn tweens(&self, line: usize, read: impl Fn(usize) -> Read<Value>) -> Read<Value> {
        self.frames(line, |tween, values| {
            let (mut frame, amount) =
                (read(values)?, || Ok::<_, String>(f32::from(self.int(FRAMES, tween + 1)?) / 100.0));
            match self.int(FRAMES, tween)? {
                1 => frame["tweenEasing"] = 0.into(),
                2 => {
                    let count = self.index(FRAMES, tween + 1)?;
                    let mut points = Vec::new();
                    for at in 1..=count {
                        let progress = f32::from(self.int(FRAMES, tween + 1 + at)?) / 10_000.0;
                        points.extend([at as f32 / (count + 1) as f32, progress]);
                    }
                    frame["through"] = [points, vec![1.0; 2]].concat().into();
                }
                3 => frame["tweenEasing"] = (-amount()?).into(),
                4 => frame["tweenEasing"] = amount()?.into(),
                5 => frame["tweenEasing"] = (amount()? + 1.0).into(),
                _ => {}
            }
            Ok(frame)
        })
    }

    /// A bone's or a slot's timeline of a numbered kind, with its name in JSON.
    fn line(&self, kind: usize, line: usize) -> Read<Option<(&'static str, Value)>> {
        let point = |at| self.pair(at).map(|[x, y]| json!({ "x": x, "y": y }));
        let turn = |at| {
            let [rotate, skew] = self.pair(at)?.map(f32::to_degrees);
            Ok(json!({ "rotate": rotate, "skew": skew, "isUnwound": true }))
        };
        let tint = |at| {
            let [a, r, g, b] = [0, 1, 2, 3].map(|channel| self.int(INTS, self.index(FRAME_INTS, at)? + channel));
            Ok(json!({ "value": { "aM": a?, "rM": r?, "gM": g?, "bM": b? } }))
        };
        Ok(Some(match kind {
            11 => ("translateFrame", self.tweens(line, point)?),
            12 => ("rotateFrame", self.tweens(line, turn)?),
            13 => ("scaleFrame", self.tweens(line, point)?),
            20 => ("displayFrame", self.frames(line, |at, _| Ok(json!({ "value": self.int(FRAMES, at)? })))?),
            21 => ("colorFrame", self.tweens(line, tint)?),
            _ => return Ok(None),
        }))
    }

    /// A count, and that many numbers.
    fn counted(&self, at: usize) -> Read<Vec<usize>> {
        (1..=self.index(FRAMES, at)?).map(|item| self.index(FRAMES, at + item)).collect()
    }

    /// A mesh is its counts of vertices and triangles, the places of its floats and its weights, and its triangles.
    fn mesh(&self, json: &mut Value) -> Read<()> {
        let at = place(&json["offset"]);
        let [count, triangles, start, weights] = [0, 1, 2, 3].map(|field| self.index(INTS, at + field));
        let (count, start, weights) = (count? * 2, start?, weights?);
        let float = |at| self.item(FLOATS, at).map(f32::from_le_bytes);
        json["triangles"] = (0..triangles? * 3).map(|corner| self.index(INTS, at + 4 + corner)).collect::<Read<_>>()?;
        json["vertices"] = (start..start + count).map(float).collect::<Read<_>>()?;
        json["uvs"] = (start + count..start + count * 2).map(float).collect::<Read<_>>()?;
        if weights == usize::from(u16::MAX) {
            return Ok(());
        }
        // A count of bones, the place of the floats and the bones; then for each vertex, a count and places among those.
        let (mut next, mut floats) = (weights + 2 + self.index(INTS, weights)?, self.index(INTS, weights + 1)?);
        let mut shares = Vec::new();
        for _ in 0..count / 2 {
            let bones = self.index(INTS, next)?;
            for share in 1..=bones {
                let bone = self.index(INTS, weights + 2 + self.index(INTS, next + share)?)? as f32;
                shares.extend([
                    bone,
                    f32::from(share == bones),
                    float(floats)?,
                    float(floats + 1)?,
                    float(floats + 2)?,
                ]);
                floats += 3;
            }
            next += 1 + bones;
        }
        json["shares"] = shares.into();
        Ok(())
    }

    fn animation(&mut self, json: &mut Value, actions: &Value, left_out: &mut Vec<String>) -> Read<()> {
        self.starts = [0, 1, 2].map(|array| place(&json["offset"][array]));
        for group in ["bone", "slot", "constraint"] {
            let mut lines = Vec::new();
            for (name, list) in json[group].entries() {
                let mut line = json!({ "name": name });
                for [kind, at] in items(list).as_chunks().0 {
                    match self.line(place(kind), place(at))? {
                        Some((list, frames)) => line[list] = frames,
                        None if kind == 22 => left_out.push("mesh deformation in a .dbbin".into()),
                        None => left_out.push(format!("a timeline of kind {} in a .dbbin", place(kind))),
                    }
                }
                lines.push(line);
            }
            json[group] = lines.into();
        }
        if json["action"].is_number() {
            let action =
                |index: usize| self.budget.spend(actions[index].to_string().len()).map(|()| actions[index].clone());
            let listed =
                |at, _| Ok(json!({ "actions": self.counted(at)?.into_iter().map(action).collect::<Read<Value>>()? }));
            json["frame"] = self.frames(place(&json["action"]), listed)?;
        }
        if json["zOrder"].is_number() {
            let moves = |at, _| {
                let order = self.counted(at)?.into_iter().zip(0..);
                Ok(json!({ "zOrder": order.flat_map(|(slot, to)| [slot as i64, to - slot as i64]).collect::<Value>() }))
            };
            json["zOrder"] = json!({ "frame": self.frames(place(&json["zOrder"]), moves)? });
        }
        Ok(())
    }
}

/// The objects in one of an object's lists.
fn objects<'a>(json: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten().filter(|item| item.is_object())
}

pub fn restate(bytes: &[u8]) -> Read<Value> {
    let Some(([b'D', b'B', b'D', b'T', _, _, _, _, length @ ..], rest)) = bytes.split_first_chunk::<12>() else {
        return Err("it is not a DragonBones binary".into());
    };
    let (text, numbers) = rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or("the file is cut off")?;
    let mut json: Value = serde_json::from_slice(text).map_err(|error| format!("its header is damaged: {error}"))?;
    let spans = json.list("offset").as_chunks().0.iter();
    let all =
        spans.map(|[start, length]| numbers.get(place(start)..)?.get(..place(length))).collect::<Option<Vec<_>>>();
    let mut arrays =
        Arrays { all: all.filter(|all| !all.is_empty()).ok_or(STRAY)?, starts: [0; 3], budget: Budget::default() };
    let mut left_out = Vec::new();
    for armature in objects(&mut json, "armature") {
        let actions = armature["actions"].take();
        objects(armature, "animation")
            .try_for_each(|animation| arrays.animation(animation, &actions, &mut left_out))?;
        let slots = objects(armature, "skin").flat_map(|skin| objects(skin, "slot"));
        let is_mesh = |display: &&mut Value| display["type"] == "mesh" && display["offset"].is_number();
        slots.flat_map(|slot| objects(slot, "display")).filter(is_mesh).try_for_each(|mesh| arrays.mesh(mesh))?;
    }
    left_out.dedup();
    json["unsupported"] = left_out.into();
    Ok(json)
}
