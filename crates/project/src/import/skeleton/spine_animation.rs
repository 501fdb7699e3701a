//! The animations in Spine's JSON.

use nucifera_rig::{Animation, BONE, Cue, Ease, Local};
use serde_json::Value;

use super::draft::{Json, Key, Read, curve, items, offsets, timeline};
use super::spine::{MIXES, Reader, color, full_name};

fn time(key: &Value) -> f32 {
    key.number("time", 0.0)
}

/// Spine plays a curve as ten straight lines.
fn ease(key: &Value) -> Ease {
    match &key["curve"] {
        Value::String(name) if name == "stepped" => Ease::Hold,
        Value::Array(_) => curve(&key.pairs("curve"), 10),
        Value::Number(_) => curve(&[key.numbers(["curve", "c2"], 0.0), key.numbers(["c3", "c4"], 1.0)], 10),
        _ => Ease::Linear,
    }
}

fn keys<V: Into<Vec<f32>>>(list: &Value, mut values: impl FnMut(&Value) -> V) -> Vec<Key> {
    items(list).iter().map(|key| (time(key), ease(key), values(key).into())).collect()
}

impl Reader<'_> {
    fn bone_keys(&self, bone: usize, kind: &str, list: &Value) -> Option<(usize, Vec<Key>)> {
        let (setup, scale) = (&self.draft.armature.setup[bone * BONE..], self.scale);
        let pair = |at: usize, default: f32, combine: &dyn Fn(f32, f32) -> f32| {
            let values = |key: &Value| [0, 1].map(|i| combine(setup[at + i], key.number(["x", "y"][i], default)));
            Some((at, keys(list, values)))
        };
        match kind {
            "translate" => pair(Local::X, 0.0, &|setup, by| setup + by * scale),
            "scale" => pair(Local::SCALE, 1.0, &|setup, by| setup * by),
            "shear" => pair(Local::SHEAR, 0.0, &|setup, by| setup + by),
            "rotate" => {
                let mut angle = 0.0;
                let turn = |key: &Value| {
                    angle += Local::shortest(key.number("angle", 0.0) - angle);
                    [setup[Local::ROTATION] + angle]
                };
                Some((Local::ROTATION, keys(list, turn)))
            }
            _ => None,
        }
    }

    fn cue(&self, key: &Value) -> Cue {
        let setup = &self.json["events"][key.text("name")];
        let field = |name| if key[name].is_null() { &setup[name] } else { &key[name] };
        Cue {
            time: time(key),
            name: key.text("name").into(),
            ints: vec![field("int").as_i64().unwrap_or(0) as i32],
            floats: vec![field("float").as_f64().unwrap_or(0.0)],
            strings: vec![field("string").as_str().unwrap_or_default().into()],
            ..Cue::default()
        }
    }

    pub fn animation(&mut self, name: &str, json: &Value) -> Read<Animation> {
        let mut animation = Animation { name: name.into(), laps: 1, speed: 1.0, ..Animation::default() };
        let mut add = |channel, is_angle, keys| animation.timelines.extend(timeline(channel, is_angle, keys));
        for (bone, kinds) in json["bones"].entries() {
            let bone = self.draft.find("bone", bone)?;
            for (at, keys) in kinds.entries().filter_map(|(kind, list)| self.bone_keys(bone, kind, list)) {
                add(bone * BONE + at, at == Local::ROTATION, keys);
            }
        }
        for (slot, kinds) in json["slots"].entries() {
            let slot = self.draft.find("slot", slot)?;
            let channel = self.draft.armature.slots[slot].channel;
            let both = |key: &Value| [&color(key.text("light")), &color(key.text("dark"))[..3]].concat();
            add(channel, false, keys(&kinds["color"], |key| color(key.text("color"))));
            add(channel, false, keys(&kinds["twoColor"], both));
            let switches: Vec<_> =
                kinds.list("attachment").iter().map(|it| (time(it), self.key(&it["name"]))).collect();
            animation.switches.extend((!switches.is_empty()).then_some((slot, switches)));
        }
        for (name, list) in json["ik"].entries() {
            let channel = self.draft.find("ik", name)?;
            let switches = items(list).iter().map(|key| (time(key), Ease::Hold, self.reach(key)[2..].to_vec()));
            add(channel, false, keys(list, |key| self.reach(key)[..2].to_vec()));
            add(channel + 2, false, switches.collect());
        }
        for (name, list) in json["transform"].entries() {
            add(self.draft.find("transform", name)?, false, keys(list, |key| key.numbers(MIXES, 1.0)));
        }
        for (name, kinds) in json["path"].entries().chain(json["paths"].entries()) {
            let channel = self.draft.find("path", name)?;
            let constraint = self.draft.armature.constraints.iter().find(|it| it.channel == channel);
            let scales = constraint.map_or([1.0; 2], |it| self.path_scales(&it.rule));
            add(channel, false, keys(&kinds["mix"], |key| key.numbers([MIXES[0], MIXES[1]], 1.0)));
            for (at, kind) in ["position", "spacing"].into_iter().enumerate() {
                add(channel + 2 + at, false, keys(&kinds[kind], |key| [key.number(kind, 0.0) * scales[at]]));
            }
        }
        for (skin, slots) in json["deform"].entries() {
            for (slot, (key, list)) in slots.entries().flat_map(|(slot, all)| all.entries().map(move |it| (slot, it))) {
                let (channel, count) = self.draft.deform(self.draft.find("attachment", &full_name(skin, slot, key))?);
                self.draft.budget.spend(count.saturating_mul(items(list).len()))?;
                let moves = |key: &Value| offsets(key, count).iter().map(|by| by * self.scale).collect::<Vec<_>>();
                add(channel, false, keys(list, moves));
            }
        }
        for key in json.list("drawOrder").iter().chain(json.list("draworder")) {
            let moved = |it: &Value| Ok((self.draft.find("slot", it.text("slot"))?, it.number("offset", 0.0)));
            let moves: Vec<_> = key.list("offsets").iter().map(moved).collect::<Read<_>>()?;
            animation.orders.push((time(key), self.draft.order(&moves)?));
        }
        for cue in json.list("events").iter().map(|key| self.cue(key)) {
            self.draft.budget.spend(cue.strings[0].len())?;
            animation.cues.push(cue);
        }
        let times = animation.timelines.iter().flat_map(|line| line.times.iter().copied());
        let times = times.chain(animation.switches.iter().flat_map(|(_, keys)| keys).map(|key| key.0));
        let times =
            times.chain(animation.orders.iter().map(|key| key.0)).chain(animation.cues.iter().map(|cue| cue.time));
        animation.duration = times.fold(0.0, f32::max);
        Ok(animation)
    }
}
