//! The animations in DragonBones' JSON. Up to 5.0 a bone or a slot has one list of frames; then each property has.

use glam::Vec2;
use nucifera_rig::{Animation, BONE, Cue, CueKind, Ease, Local};
use serde_json::Value;

use super::draft::{Json, Key, Read, curve, offsets, timeline};
use super::dragon::{Reader, color, local, played, reach, skin_name};

/// `tweenEasing` is how much of a curve to use: below 0 one that eases in, up to 1 out, and up to 2 both.
fn ease(frame: &Value) -> Ease {
    let bent = |amount: f32, shape: fn(f32) -> f32| {
        Ease::Through((1..=16u8).map(|at| f32::from(at) / 16.0).map(|t| [t, t + (shape(t) - t) * amount]).collect())
    };
    match frame["tweenEasing"].as_f64().map(|amount| amount as f32) {
        _ if frame["through"].is_array() => Ease::Through(frame.pairs("through")),
        _ if frame.list("curve").len() >= 4 => curve(&frame.pairs("curve"), 16),
        Some(0.0) => Ease::Linear,
        Some(amount @ ..0.0) => bent(-amount, |t| t * t),
        Some(amount @ ..=1.0) => bent(amount, |t| t * (2.0 - t)),
        Some(amount @ ..=2.0) => bent(amount - 1.0, |t| (1.0 - (t * std::f32::consts::PI).cos()) / 2.0),
        _ => Ease::Hold,
    }
}

/// The frames of one timeline.
struct Frames<'a> {
    /// Each with its time.
    all: Vec<(f32, &'a Value)>,
    end: f32,
}

impl Frames<'_> {
    /// A last frame that ends before the animation does leads back to the first.
    fn keys<V: Into<Vec<f32>>>(&self, values: impl Fn(&Value) -> V) -> Vec<Key> {
        let mut keys: Vec<Key> =
            self.all.iter().map(|&(time, frame)| (time, ease(frame), values(frame).into())).collect();
        if matches!(keys[..], [_, .., (time, Ease::Linear | Ease::Through(_), _)] if time < self.end) {
            keys.push((self.end, Ease::Hold, keys[0].2.clone()));
        }
        keys
    }

    /// Each angle is reached the short way, unless the frame before asks for turns, which count clockwise.
    fn turns(&self, setup: f32, angle: impl Fn(&Value) -> f32) -> Vec<Key> {
        let mut keys = self.keys(|frame| [setup + angle(frame)]);
        for (index, (_, frame)) in self.all.iter().enumerate().take(keys.len().saturating_sub(1)) {
            let (from, turns) = (keys[index].2[0], frame.number("clockwise", frame.number("tweenRotate", 0.0)));
            let by = Local::shortest(keys[index + 1].2[0] - from);
            let is_on_the_way = by * turns <= 0.0;
            let more = if turns == 0.0 { 0.0 } else { turns - f32::from(is_on_the_way) * turns.signum() };
            if !frame.flag("isUnwound", false) {
                keys[index + 1].2[0] = from + by - 360.0 * more;
            }
        }
        keys
    }
}

impl Reader<'_> {
    fn frames<'a>(&self, line: &'a Value, list: &str, end: f32) -> Frames<'a> {
        let mut start = 0.0;
        let timed = |frame: &'a Value| {
            let time = start / self.frame_rate;
            start += frame.number("duration", 1.0).max(0.0);
            (time, frame)
        };
        Frames { all: line.list(list).iter().map(timed).collect(), end }
    }

    fn cues(&self, frames: &Frames, bone: Option<usize>, slot: Option<usize>) -> Vec<Cue> {
        let mut cues = Vec::new();
        for &(time, frame) in &frames.all {
            for (one, many, kind) in [
                ("event", "events", CueKind::Event),
                ("sound", "sounds", CueKind::Sound),
                ("action", "actions", CueKind::Play),
            ] {
                for json in frame.get(one).into_iter().chain(frame.list(many)) {
                    let Some(name) = json.as_str().or(played(json)).filter(|name| !name.is_empty()) else { continue };
                    cues.push(Cue {
                        time,
                        kind: match json["type"].as_u64() {
                            Some(10) => CueKind::Event,
                            Some(11) => CueKind::Sound,
                            _ => kind,
                        },
                        name: name.into(),
                        ints: json.list("ints").iter().filter_map(|it| Some(it.as_i64()? as i32)).collect(),
                        floats: json.list("floats").iter().filter_map(Value::as_f64).collect(),
                        strings: json.list("strings").iter().filter_map(|it| Some(it.as_str()?.into())).collect(),
                        bone: self.draft.find("bone", json.text("bone")).ok().or(bone),
                        slot: self.draft.find("slot", json.text("slot")).ok().or(slot),
                    });
                }
            }
        }
        cues
    }

    fn bone_lines(&self, animation: &mut Animation, line: &Value) {
        let Ok(bone) = self.draft.find("bone", line.text("name")) else { return };
        let (setup, is_whole) = (&self.draft.armature.setup[bone * BONE..], line["frame"].is_array());
        let [moves, turns, scales] = ["translateFrame", "rotateFrame", "scaleFrame"]
            .map(|list| self.frames(line, if is_whole { "frame" } else { list }, animation.duration));
        let by = |frame: &Value| local(if is_whole { &frame["transform"] } else { frame }).0;
        let scale = |frame: &Value| match is_whole {
            true => [by(frame)[3], by(frame)[4]],
            false => frame.numbers(["x", "y"], 1.0),
        };
        let mut skews = turns.keys(|frame| [setup[6] + by(frame)[6]]);
        if skews.iter().all(|key| key.2[0] == setup[6]) {
            skews.clear();
        }
        for (at, keys) in [
            (Local::X, moves.keys(|frame| [0, 1].map(|axis| setup[axis] + by(frame)[axis]))),
            (Local::ROTATION, turns.turns(setup[Local::ROTATION], |frame| by(frame)[Local::ROTATION])),
            (Local::SCALE, scales.keys(|frame| [0, 1].map(|axis| setup[Local::SCALE + axis] * scale(frame)[axis]))),
            (Local::SHEAR + 1, skews),
        ] {
            animation.timelines.extend(timeline(bone * BONE + at, at == Local::ROTATION, keys));
        }
        animation.cues.extend(self.cues(&moves, Some(bone), None));
    }

    fn slot_lines(&self, animation: &mut Animation, line: &Value) {
        let Ok(slot) = self.draft.find("slot", line.text("name")) else { return };
        let [displays, colors] = ["displayFrame", "colorFrame"]
            .map(|list| self.frames(line, if line["frame"].is_array() { "frame" } else { list }, animation.duration));
        let tints = colors.keys(|frame| color(frame.get("value").unwrap_or(&frame["color"])));
        animation.timelines.extend(timeline(self.draft.armature.slots[slot].channel, false, tints));
        let key = |frame: &Value| usize::try_from(frame.number("value", frame.number("displayIndex", 0.0)) as i32).ok();
        let switches: Vec<_> = displays.all.iter().map(|&(time, frame)| (time, key(frame))).collect();
        animation.switches.extend((!switches.is_empty()).then_some((slot, switches)));
        animation.cues.extend(self.cues(&displays, None, Some(slot)));
    }

    fn mesh_line(&mut self, animation: &mut Animation, line: &Value) -> Read<()> {
        let slot = self.draft.find("slot", line.text("slot"));
        let name = slot.map(|slot| format!("{}/{slot}/{}", skin_name(line.text("skin")), line.text("name")));
        let Ok(mesh) = name.and_then(|name| self.draft.find("display", &name)) else { return Ok(()) };
        let ((channel, count), binding) = (self.draft.deform(mesh), &self.bindings[&mesh]);
        if binding.len() * 2 != count {
            return Ok(());
        }
        let vertices = binding.last().map_or(0, |last| last.0 + 1);
        self.draft.budget.spend(count.max(vertices).saturating_mul(line.list("frame").len()))?;
        let moves = |frame: &Value| {
            let by = offsets(frame, vertices * 2);
            binding
                .iter()
                .flat_map(|&(at, turn)| (turn * Vec2::from_slice(&by[at * 2..])).to_array())
                .collect::<Vec<_>>()
        };
        animation.timelines.extend(timeline(
            channel,
            false,
            self.frames(line, "frame", animation.duration).keys(moves),
        ));
        Ok(())
    }

    pub fn animation(&mut self, json: &Value) -> Read<Animation> {
        let end = json.number("duration", 1.0).max(0.0) / self.frame_rate;
        let mut animation = Animation {
            name: json.text("name").into(),
            duration: end,
            laps: json.number("playTimes", 1.0) as u32,
            fade: json.number("fadeInTime", 0.0),
            speed: Some(json.number("scale", 1.0)).filter(|&scale| scale > 0.0).map_or(1.0, f32::recip),
            cues: self.cues(&self.frames(json, "frame", end), None, None),
            ..Animation::default()
        };
        json.list("bone").iter().for_each(|line| self.bone_lines(&mut animation, line));
        json.list("slot").iter().for_each(|line| self.slot_lines(&mut animation, line));
        json.list("ffd").iter().try_for_each(|line| self.mesh_line(&mut animation, line))?;
        for line in json.list("ik") {
            let Ok(channel) = self.draft.find("ik", line.text("name")) else { continue };
            let frames = self.frames(line, "frame", end);
            let bends = frames.all.iter().map(|&(time, frame)| (time, Ease::Hold, vec![reach(frame)[2]]));
            animation.timelines.extend(timeline(channel, false, frames.keys(|frame| [reach(frame)[0]])));
            animation.timelines.extend(timeline(channel + 2, false, bends.collect()));
        }
        for (time, frame) in self.frames(&json["zOrder"], "frame", end).all {
            let moves: Vec<_> = frame.pairs("zOrder").into_iter().map(|[slot, by]| (slot as usize, by)).collect();
            animation.orders.push((time, self.draft.order(&moves)?));
        }
        animation.cues.sort_by(|a, b| a.time.total_cmp(&b.time));
        Ok(animation)
    }
}
