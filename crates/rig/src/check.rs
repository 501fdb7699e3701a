//! What the engine may take for granted in a rig.

use crate::{Animation, Armature, Attachment, BONE, Form, Rig, Rule};

/// How deep armatures may be nested.
const DEEPEST: usize = 8;
/// How many channels and attachments one armature may have, with all that are nested in it.
const LARGEST: usize = 2_000_000;

fn is_below(index: Option<usize>, count: usize) -> bool {
    index.is_none_or(|index| index < count)
}

impl Armature {
    fn has_channels(&self, first: usize, count: usize) -> bool {
        first.saturating_add(count) <= self.setup.len()
    }

    fn is_sound_attachment(&self, Attachment { shape, form, .. }: &Attachment, armatures: usize) -> bool {
        let is_sound_form = match form {
            Form::Mesh { uvs, triangles } => {
                uvs.len() == shape.count()
                    && triangles.len() % 3 == 0
                    && triangles.iter().all(|&corner| usize::from(corner) < uvs.len())
            }
            Form::Nested(armature, _) => *armature < armatures,
            _ => true,
        };
        is_sound_form
            && (shape.weights.is_empty() || shape.weights.len() == shape.points.len())
            && shape.weights.iter().all(|weight| usize::from(weight.bone) < self.bones.len())
            && shape.deform.is_none_or(|first| self.has_channels(first, shape.points.len() * 2))
    }

    fn is_sound_animation(&self, animation: &Animation) -> bool {
        let slots = self.slots.len();
        let is_sound_line = |line: &crate::Timeline| {
            self.has_channels(line.channel, line.width)
                && line.eases.len() == line.times.len()
                && line.values.len() == line.times.len().saturating_mul(line.width)
        };
        let is_order = |order: &[u16]| order.len() == slots && order.iter().all(|&slot| usize::from(slot) < slots);
        (0.0..f32::MAX).contains(&animation.duration)
            && animation.timelines.iter().all(is_sound_line)
            && animation.switches.iter().all(|(slot, _)| *slot < slots)
            && animation.orders.iter().all(|(_, order)| is_order(order))
            && animation.cues.iter().all(|cue| is_below(cue.bone, self.bones.len()) && is_below(cue.slot, slots))
    }

    fn check(&self, armatures: usize) -> Result<(), String> {
        let (bones, slots) = (self.bones.len(), self.slots.len());
        let fault = |kind: &str, name: Option<&String>| {
            name.map_or(Ok(()), |name| Err(format!("the {kind} `{name}` refers to something that is not there")))
        };
        if !self.has_channels(0, bones * BONE) || slots > usize::from(u16::MAX) {
            return fault("armature", Some(&self.name));
        }
        let bone = self.bones.iter().enumerate().find(|(index, bone)| !is_below(bone.parent, *index));
        fault("bone", bone.map(|(_, bone)| &bone.name))?;
        let slot = self.slots.iter().find(|slot| slot.bone >= bones || !self.has_channels(slot.channel, 7));
        fault("slot", slot.map(|slot| &slot.name))?;
        let constraint = self.constraints.iter().find(|it| {
            let targets = if matches!(it.rule, Rule::Follow { .. }) { slots } else { bones };
            it.target >= targets || !self.has_channels(it.channel, 5) || it.bones.iter().any(|&bone| bone >= bones)
        });
        fault("constraint", constraint.map(|it| &it.name))?;
        let is_stray = |&[slot, _, attachment]: &[usize; 3]| slot >= slots || attachment >= self.attachments.len();
        fault("skin", self.skins.iter().find(|skin| skin.entries.iter().any(is_stray)).map(|skin| &skin.name))?;
        let attachment = self.attachments.iter().find(|it| !self.is_sound_attachment(it, armatures));
        fault("attachment", attachment.map(|it| &it.name))?;
        fault("animation", self.animations.iter().find(|it| !self.is_sound_animation(it)).map(|it| &it.name))
    }

    fn nested(&self) -> impl Iterator<Item = usize> {
        self.attachments.iter().filter_map(|it| if let Form::Nested(index, _) = it.form { Some(index) } else { None })
    }
}

impl Rig {
    pub(crate) fn check(&self) -> Result<(), String> {
        self.armatures.iter().try_for_each(|armature| armature.check(self.armatures.len()))?;
        // Each round counts one more level of nesting, so the sizes settle unless there are too many levels.
        let mut sizes = vec![0; self.armatures.len()];
        for _ in 0..=DEEPEST {
            let size = |it: &Armature| {
                let own = 100 + it.setup.len() + it.attachments.len();
                it.nested().fold(own, |sum, nested| sum.saturating_add(sizes[nested]))
            };
            let grown: Vec<usize> = self.armatures.iter().map(size).collect();
            if grown.iter().any(|&size| size > LARGEST) {
                return Err(format!("an armature has more than {LARGEST} moving numbers"));
            } else if grown == sizes {
                return Ok(());
            }
            sizes = grown;
        }
        Err(format!("armatures are nested in themselves, or more than {DEEPEST} deep"))
    }
}
