//! Spine's JSON, 3.5 to 3.8, up to its animations.

use nucifera_rig::{
    Attachment, Blending, Bone, Constraint, Form, Inherit, Local, Rig, Rule, Shape, Skin, Slot, Spacing, Weight,
};
use serde_json::Value;

use super::draft::{Budget, Draft, Json, Read};

pub struct Reader<'a> {
    pub draft: Draft<'a>,
    pub json: &'a Value,
    /// What every length is multiplied by.
    pub scale: f32,
}

/// A colour's hex digits, of which alpha's may be left out.
pub fn color(text: &str) -> [f32; 4] {
    let channel = |at: usize| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
    [0, 2, 4, 6].map(|at| f32::from(channel(at).unwrap_or(u8::MAX)) / 255.0)
}

/// How the draft knows an attachment.
pub fn full_name(skin: &str, slot: &str, key: &str) -> String {
    format!("{skin}/{slot}/{key}")
}

fn inherit(bone: &Value) -> Inherit {
    match bone.text("transform") {
        "onlyTranslation" => Inherit::Nothing,
        "noRotationOrReflection" => Inherit::Scale,
        "noScale" => Inherit::Direction(true),
        "noScaleOrReflection" => Inherit::Direction(false),
        _ => Inherit::All,
    }
}

impl Reader<'_> {
    /// The place of a name among the armature's keys.
    pub fn key(&mut self, name: &Value) -> Option<usize> {
        let name = name.as_str()?;
        Some(self.draft.find("key", name).unwrap_or_else(|_| {
            self.draft.name("key", name, self.draft.armature.keys.len());
            self.draft.armature.keys.push(name.into());
            self.draft.armature.keys.len() - 1
        }))
    }

    fn local(&self, json: &Value, scale: f32) -> Local {
        let [x, y, rotation, shear_x, shear_y] = json.numbers(["x", "y", "rotation", "shearX", "shearY"], 0.0);
        let [scale_x, scale_y] = json.numbers(["scaleX", "scaleY"], scale);
        Local([x * self.scale, y * self.scale, rotation, scale_x, scale_y, shear_x, shear_y])
    }

    fn bone(&mut self, json: &Value) -> Read<()> {
        let parent = json["parent"].as_str().map(|name| self.draft.find("bone", name)).transpose()?;
        let length = json.number("length", 0.0) * self.scale;
        let bone = Bone { name: json.text("name").into(), parent, length, inherit: inherit(json) };
        self.draft.add_bone(bone, self.local(json, 1.0));
        Ok(())
    }

    fn slot(&mut self, json: &Value) -> Read<()> {
        let (light, dark) = (color(json.text("color")), color(json["dark"].as_str().unwrap_or("000000")));
        let slot = Slot {
            name: json.text("name").into(),
            bone: self.draft.find("bone", json.text("bone"))?,
            channel: self.draft.channels(&[&light, &dark[..3]].concat()),
            key: self.key(&json["attachment"]),
            blending: match json.text("blend") {
                "additive" => Blending::Add,
                "multiply" => Blending::Multiply,
                "screen" => Blending::Screen,
                _ => Blending::Normal,
            },
        };
        self.draft.add_slot(slot);
        Ok(())
    }

    /// An IK constraint's channels, from the constraint or from a key.
    pub fn reach(&self, json: &Value) -> [f32; 5] {
        let bend = if json.flag("bendPositive", true) { 1.0 } else { -1.0 };
        let [compress, stretch] = ["compress", "stretch"].map(|key| f32::from(json.flag(key, false)));
        [json.number("mix", 1.0), json.number("softness", 0.0) * self.scale, bend, compress, stretch]
    }

    /// What a path constraint's position and spacing are multiplied by.
    pub fn path_scales(&self, rule: &Rule) -> [f32; 2] {
        let Rule::Follow { is_fraction, spacing, .. } = *rule else { return [1.0; 2] };
        [is_fraction, spacing == Spacing::Fraction].map(|is_fraction| if is_fraction { 1.0 } else { self.scale })
    }

    fn constraint(&mut self, kind: &'static str, json: &Value) -> Read<()> {
        let [rotate, translate, scale, shear] = json.numbers(MIXES, 1.0);
        let (rule, setup) = match kind {
            "ik" => (Rule::Reach { is_uniform: json.flag("uniform", false) }, self.reach(json)),
            "transform" => {
                let (is_local, is_relative) = (json.flag("local", false), json.flag("relative", false));
                let rule = Rule::Copy { offset: self.local(json, 0.0), is_local, is_relative };
                (rule, [rotate, translate, scale, shear, 0.0])
            }
            _ => {
                let rule = Rule::Follow {
                    angle: json.number("rotation", 0.0),
                    is_fraction: json.text("positionMode") != "fixed",
                    spacing: match json.text("spacingMode") {
                        "fixed" => Spacing::Fixed,
                        "percent" => Spacing::Fraction,
                        _ => Spacing::Length,
                    },
                    is_chain: json.text("rotateMode").starts_with("chain"),
                    stretches: json.text("rotateMode").eq_ignore_ascii_case("chainScale"),
                };
                let ([position, spacing], by) = (json.numbers(["position", "spacing"], 0.0), self.path_scales(&rule));
                (rule, [rotate, translate, position * by[0], spacing * by[1], 0.0])
            }
        };
        let bones = json.list("bones").iter().map(|name| self.draft.find("bone", name.as_str().unwrap_or_default()));
        let skins = self.json.list("skins").iter().enumerate();
        let skins = skins.filter(|(_, skin)| skin.list(kind).contains(&json["name"])).map(|(index, _)| index);
        let constraint = Constraint {
            name: json.text("name").into(),
            bones: bones.collect::<Read<_>>()?,
            target: self.draft.find(if kind == "path" { "slot" } else { "bone" }, json.text("target"))?,
            channel: self.draft.channels(&setup),
            skins: json.flag("skin", false).then(|| skins.collect()),
            rule,
        };
        self.draft.add_constraint(kind, constraint);
        Ok(())
    }

    /// Plain vertices are pairs. A weighted one is a count, and then that many of bone, x, y and weight.
    fn shape(&self, json: &Value, count: usize) -> Read<Shape> {
        let (numbers, mut shape) = (json.floats("vertices"), Shape::default());
        let is_plain = numbers.len() == count.saturating_mul(2);
        let mut rest = if is_plain { &[][..] } else { &numbers[..] };
        while let Some((&bones, after)) = rest.split_first() {
            let shares = after.as_chunks().0.get(..bones as usize).ok_or("a mesh's weights are cut off")?;
            for (index, &[bone, x, y, share]) in shares.iter().enumerate() {
                shape.points.push([x, y]);
                shape.weights.push(Weight { bone: bone as u16, is_last: index + 1 == shares.len(), share });
            }
            rest = &after[shares.len() * 4..];
        }
        if is_plain {
            shape.points = numbers.as_chunks().0.to_vec();
        }
        shape.points.as_flattened_mut().iter_mut().for_each(|number| *number *= self.scale);
        Ok(shape)
    }

    fn attachment(&self, key: &str, json: &Value) -> Read<Attachment> {
        let (name, uvs) = (json["name"].as_str().unwrap_or(key), json.pairs("uvs"));
        let shape = self.shape(json, json.number("vertexCount", uvs.len() as f32) as usize)?;
        let form = match json.text("type") {
            "" | "region" => {
                let size = json.numbers(["width", "height"], 32.0).map(|side| side * self.scale);
                Form::Image { size: Some(size), pivot: [0.5; 2] }
            }
            "mesh" | "weightedmesh" | "skinnedmesh" => Form::Mesh { uvs, triangles: json.triangles() },
            "path" => Form::Path(json.flag("closed", false)),
            "clipping" => Form::Clip(self.draft.find("slot", json.text("end")).ok()),
            "point" | "boundingbox" | "linkedmesh" => Form::Marker,
            other => return Err(format!("the attachment `{name}` is of the unknown type `{other}`")),
        };
        let (path, place) = (json["path"].as_str().unwrap_or(name).into(), self.local(json, 1.0));
        Ok(Attachment { name: name.into(), path, color: color(json.text("color")), place, shape, form })
    }

    /// Gives the linked meshes that move with their parents, each with that parent.
    fn skins(&mut self) -> Read<Vec<(usize, usize)>> {
        let listed = self.json.list("skins").iter().map(|skin| (skin.text("name"), &skin["attachments"]));
        let mut links = Vec::new();
        for (name, slots) in listed.chain(self.json["skins"].entries()) {
            let mut skin = Skin { name: name.into(), entries: Vec::new() };
            for (slot, key, json) in
                slots.entries().flat_map(|(slot, all)| all.entries().map(move |it| (slot, it.0, it.1)))
            {
                let (index, attachment) = (self.draft.armature.attachments.len(), self.attachment(key, json)?);
                self.draft.name("attachment", &full_name(name, slot, key), index);
                self.draft.armature.attachments.push(attachment);
                skin.entries.push([self.draft.find("slot", slot)?, self.key(&key.into()).unwrap_or_default(), index]);
                if let Some(parent) = json["parent"].as_str() {
                    let parent = full_name(json["skin"].as_str().unwrap_or("default"), slot, parent);
                    links.push((index, parent, json.flag("deform", true)));
                }
            }
            self.draft.armature.skins.push(skin);
        }
        let mut followers = Vec::new();
        for (index, parent, follows) in links {
            let (parent, all) = (self.draft.find("attachment", &parent)?, &mut self.draft.armature.attachments);
            self.draft.budget.spend(all[parent].shape.points.len() * 8)?;
            (all[index].shape, all[index].form) = (all[parent].shape.clone(), all[parent].form.clone());
            followers.extend(follows.then_some((index, parent)));
        }
        Ok(followers)
    }
}

pub const MIXES: [&str; 4] = ["rotateMix", "translateMix", "scaleMix", "shearMix"];

pub fn read(json: &Value, scale: f32) -> Read<Rig> {
    let (budget, version) = (Budget::default(), json["skeleton"].text("spine"));
    if version.starts_with("4.") {
        return Err(format!("it is from Spine {version}; export it for 3.8, the last that Creator 2 reads"));
    }
    let mut reader = Reader { draft: Draft::new("", &budget), json, scale };
    json.list("bones").iter().try_for_each(|bone| reader.bone(bone))?;
    json.list("slots").iter().try_for_each(|slot| reader.slot(slot))?;
    let of_kind = |kind| json.list(kind).iter().map(move |constraint| (kind, constraint));
    let mut constraints: Vec<_> = ["ik", "transform", "path"].into_iter().flat_map(of_kind).collect();
    constraints.sort_by_key(|(_, constraint)| constraint["order"].as_i64().unwrap_or(0));
    constraints.into_iter().try_for_each(|(kind, constraint)| reader.constraint(kind, constraint))?;
    let followers = reader.skins()?;
    for (name, animation) in json["animations"].entries() {
        let read = reader.animation(name, animation).map_err(|cause| format!("in the animation `{name}`, {cause}"))?;
        reader.draft.armature.animations.push(read);
    }
    let mut armature = reader.draft.armature;
    for (index, parent) in followers {
        armature.attachments[index].shape.deform = armature.attachments[parent].shape.deform;
    }
    Ok(Rig { armatures: vec![armature], ..Rig::default() })
}
