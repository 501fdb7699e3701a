//! DragonBones' JSON, 4.0 to 5.5, up to its animations. Its y points down and its angles go clockwise.

use glam::{Affine2, Mat2, Vec2};
use nucifera_rig::{
    Armature, Attachment, Blending, Bone, Constraint, Form, Inherit, Local, Rig, Rule, Shape, Skin, Slot, Tool, Weight,
};
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::draft::{Budget, Draft, Json, Read};

/// For each point of a mesh, the vertex that it belongs to and what takes that vertex's moves into its space.
pub type Binding = Vec<(usize, Mat2)>;

pub struct Reader<'a> {
    pub draft: Draft<'a>,
    pub json: &'a Value,
    pub frame_rate: f32,
    /// By attachment.
    pub bindings: FxHashMap<usize, Binding>,
    armatures: &'a FxHashMap<&'a str, usize>,
}

const FLIP: Vec2 = Vec2::new(1.0, -1.0);

pub fn local(json: &Value) -> Local {
    let [x, y, skew_x, skew_y] = json.numbers(["x", "y", "skX", "skY"], 0.0);
    let (rotation, skew) = (json.number("rotate", skew_y), json.number("skew", skew_x - skew_y));
    let [scale_x, scale_y] = json.numbers(["scX", "scY"], 1.0);
    Local([x, -y, -rotation, scale_x, scale_y, 0.0, -Local::shortest(skew)])
}

pub fn color(json: &Value) -> [f32; 4] {
    json.numbers(["rM", "gM", "bM", "aM"], 100.0).map(|percent| percent / 100.0)
}

/// The animation that an action plays, as old files and new name it.
pub fn played(action: &Value) -> Option<&str> {
    action["gotoAndPlay"].as_str().or(action[1].as_str()).or(action["name"].as_str())
}

/// An IK constraint's mix, softness and bend, from the constraint or from a key.
pub fn reach(json: &Value) -> [f32; 3] {
    [json.number("weight", 1.0), 0.0, if json.flag("bendPositive", true) { -1.0 } else { 1.0 }]
}

fn inherit(bone: &Value) -> Inherit {
    match (bone.flag("inheritRotation", true), bone.flag("inheritScale", true)) {
        (true, true) => Inherit::All,
        (true, false) => Inherit::Angle(bone.flag("inheritReflection", true)),
        (false, true) => Inherit::Unturned,
        (false, false) => Inherit::Nothing,
    }
}

impl Reader<'_> {
    /// A file may list a bone before its parent.
    fn bones(&mut self) -> Read<()> {
        let mut waiting: Vec<_> = self.json.list("bone").iter().collect();
        let names: rustc_hash::FxHashSet<_> = waiting.iter().map(|bone| bone.text("name")).collect();
        while let Some(first) = waiting.first().copied() {
            let count = waiting.len();
            self.draft.budget.spend(count * 20)?;
            waiting.retain(|json| {
                let parent = self.draft.find("bone", json.text("parent")).ok();
                let waits = parent.is_none() && json["parent"].as_str().is_some_and(|name| names.contains(name));
                if !waits {
                    let (name, length) = (json.text("name").into(), json.number("length", 0.0));
                    self.draft
                        .add_bone(Bone { name, parent, length, inherit: inherit(json) }, local(&json["transform"]));
                }
                waits
            });
            if waiting.len() == count {
                return Err(format!("the bone `{}` hangs from a loop of bones", first.text("name")));
            }
        }
        Ok(())
    }

    fn slot(&mut self, json: &Value) -> Read<()> {
        let slot = Slot {
            name: json.text("name").into(),
            bone: self.draft.find("bone", json.text("parent"))?,
            channel: self.draft.channels(&[&color(&json["color"])[..], &[0.0; 3]].concat()),
            key: usize::try_from(json.number("displayIndex", 0.0) as i32).ok(),
            blending: match (json.text("blendMode"), json["blendMode"].as_u64()) {
                ("add", _) | (_, Some(1)) => Blending::Add,
                ("multiply", _) | (_, Some(10)) => Blending::Multiply,
                ("screen", _) | (_, Some(12)) => Blending::Screen,
                _ => Blending::Normal,
            },
        };
        self.draft.add_slot(slot);
        Ok(())
    }

    fn constraint(&mut self, json: &Value) -> Read<()> {
        let bone = self.draft.find("bone", json.text("bone"))?;
        let parent = self.draft.armature.bones[bone].parent.filter(|_| json.number("chain", 0.0) > 0.0);
        let constraint = Constraint {
            name: json.text("name").into(),
            bones: parent.into_iter().chain([bone]).collect(),
            target: self.draft.find("bone", json.text("target"))?,
            channel: self.draft.channels(&[&reach(json)[..], &[0.0; 2]].concat()),
            skins: None,
            rule: Rule::Reach { is_uniform: false },
        };
        self.draft.add_constraint("ik", constraint);
        Ok(())
    }

    /// A weighted mesh's vertices are in the slot's space, and come with where it and each bone were when it was bound.
    fn shape(&self, json: &Value) -> Read<(Shape, Binding)> {
        let (vertices, weights, poses) = (json.pairs("vertices"), json.floats("weights"), json.floats("bonePose"));
        let slot = json.floats("slotPose").first_chunk().map_or(Affine2::IDENTITY, Affine2::from_cols_array);
        let unbind = |pose: &[f32; 7]| (pose[0] as usize, Affine2::from_cols_slice(&pose[1..]).inverse() * slot);
        let poses: FxHashMap<_, _> = poses.as_chunks().0.iter().map(unbind).collect();
        let (mut shape, mut binding, mut rest) = (Shape::default(), Binding::new(), &weights[..]);
        // A binary's points are in their bones' spaces already.
        for &[bone, is_last, share, x, y] in json.floats("shares").as_chunks().0 {
            let bone = self.draft.find("bone", self.json["bone"][bone as usize].text("name"))? as u16;
            shape.points.push([x, -y]);
            shape.weights.push(Weight { bone, is_last: is_last != 0.0, share });
        }
        let vertices = if shape.points.is_empty() { vertices } else { Vec::new() };
        let (flip, place) = (Affine2::from_scale(FLIP), local(&json["transform"]).affine());
        for (index, vertex) in vertices.into_iter().enumerate() {
            let mut add = |to_bone: Affine2| {
                shape.points.push(to_bone.transform_point2(vertex.into()).into());
                binding.push((index, to_bone.matrix2));
            };
            if weights.is_empty() {
                add(place * flip);
                continue;
            }
            let shares = rest.split_first().and_then(|(&count, after)| after.as_chunks().0.get(..count as usize));
            let shares = shares.ok_or("a mesh's weights are cut off")?;
            for (at, &[bone, share]) in shares.iter().enumerate() {
                let known = poses.get(&(bone as usize)).zip(self.json["bone"].get(bone as usize));
                let (pose, bone) = known.ok_or("a mesh is weighted to a bone that it is not bound to")?;
                add(flip * *pose);
                let bone = self.draft.find("bone", bone.text("name"))? as u16;
                shape.weights.push(Weight { bone, is_last: at + 1 == shares.len(), share });
            }
            rest = &rest[1 + shares.len() * 2..];
        }
        Ok((shape, binding))
    }

    fn attachment(&mut self, json: &Value) -> Read<Attachment> {
        let name = json.text("name");
        let path = json["path"].as_str().filter(|path| !path.is_empty()).unwrap_or(name);
        let (shape, binding) = self.shape(json)?;
        self.bindings.insert(self.draft.armature.attachments.len(), binding);
        let form = match (json.text("type"), self.armatures.get(path)) {
            ("" | "image", _) => Form::Image { size: None, pivot: json["pivot"].numbers(["x", "y"], 0.5) },
            ("mesh", _) => Form::Mesh { uvs: json.pairs("uvs"), triangles: json.triangles() },
            ("armature", Some(&index)) => Form::Nested(index, played(&json["actions"][0]).map(String::from)),
            _ => Form::Marker,
        };
        Ok(Attachment {
            name: name.into(),
            path: path.into(),
            color: [1.0; 4],
            place: local(&json["transform"]),
            shape,
            form,
        })
    }

    /// Gives the meshes that share another's vertices, each with that one and whether it moves with it.
    fn skins(&mut self) -> Read<Vec<(usize, usize, bool)>> {
        let mut links = Vec::new();
        for json in self.json.list("skin") {
            let mut skin = Skin { name: skin_name(json.text("name")).into(), entries: Vec::new() };
            for displays in json.list("slot") {
                let Ok(slot) = self.draft.find("slot", displays.text("name")) else { continue };
                for (key, json) in displays.list("display").iter().enumerate().filter(|(_, json)| json.is_object()) {
                    let (index, attachment) = (self.draft.armature.attachments.len(), self.attachment(json)?);
                    if let Some(parent) = json["share"].as_str() {
                        let parent = format!("{}/{parent}", skin_name(json.text("skin")));
                        links.push((index, parent, json.flag("inheritDeform", json.flag("inheritFFD", true))));
                    } else if matches!(attachment.form, Form::Mesh { .. }) {
                        self.draft.name("mesh", &format!("{}/{}", skin.name, attachment.name), index);
                    }
                    self.draft.name("display", &format!("{}/{slot}/{}", skin.name, attachment.name), index);
                    self.draft.armature.attachments.push(attachment);
                    skin.entries.push([slot, key, index]);
                }
            }
            self.draft.armature.skins.push(skin);
        }
        links
            .into_iter()
            .map(|(index, parent, follows)| Ok((index, self.draft.find("mesh", &parent)?, follows)))
            .collect()
    }

    fn armature(mut self) -> Read<Armature> {
        let json = self.json;
        self.bones()?;
        let mut slots: Vec<_> = json.list("slot").iter().collect();
        slots.sort_by_key(|slot| slot["z"].as_i64().unwrap_or(0));
        slots.into_iter().try_for_each(|slot| self.slot(slot))?;
        json.list("ik").iter().try_for_each(|constraint| self.constraint(constraint))?;
        self.draft.armature.constraints.sort_by_key(|it| it.bones[0]);
        let links = self.skins()?;
        for animation in json.list("animation") {
            let name = animation.text("name");
            let read = self.animation(animation).map_err(|cause| format!("in the animation `{name}`, {cause}"))?;
            self.draft.armature.animations.push(read);
        }
        let Draft { mut armature, budget, .. } = self.draft;
        for (index, parent, follows) in links {
            let Attachment { mut shape, form, .. } = armature.attachments[parent].clone();
            budget.spend(shape.points.len() * 8)?;
            shape.deform.take_if(|_| !follows);
            (armature.attachments[index].shape, armature.attachments[index].form) = (shape, form);
        }
        armature.frame_rate = self.frame_rate;
        armature.size = Some(json["aabb"].numbers(["width", "height"], 0.0));
        let keys = armature.skins.iter().flat_map(|skin| &skin.entries).map(|entry| entry[1] + 1).max();
        armature.keys = (0..keys.unwrap_or(0)).map(|key| key.to_string()).collect();
        let default = played(&json["defaultActions"][0]).or(json["gotoAndPlay"].as_str());
        armature.default_animation = armature.animations.iter().position(|it| Some(&*it.name) == default).unwrap_or(0);
        Ok(armature)
    }
}

pub fn skin_name(name: &str) -> &str {
    if name.is_empty() { "default" } else { name }
}

pub fn read(json: &Value) -> Read<Rig> {
    if json.flag("isGlobal", false) || json.text("version").starts_with(['2', '3']) {
        return Err("it is from before DragonBones 4, or has global coordinates; export it as 4.5 or 5.5".into());
    }
    let (budget, all) = (Budget::default(), json.list("armature"));
    let armatures = &all.iter().enumerate().map(|(index, it)| (it.text("name"), index)).collect();
    let read = |armature: &Value| {
        let (name, rates) = (armature.text("name"), [armature, json].map(|it| it.number("frameRate", 0.0)));
        let frame_rate = rates.into_iter().find(|&rate| rate >= 1.0).unwrap_or(24.0);
        let draft = Draft::new(name, &budget);
        let reader = Reader { draft, json: armature, frame_rate, bindings: FxHashMap::default(), armatures };
        reader.armature().map_err(|cause| format!("in the armature `{name}`, {cause}"))
    };
    let unsupported = json.list("unsupported").iter().filter_map(|what| Some(what.as_str()?.to_owned())).collect();
    let armatures = all.iter().map(read).collect::<Read<_>>()?;
    Ok(Rig { tool: Tool::DragonBones, armatures, unsupported, ..Rig::default() })
}
