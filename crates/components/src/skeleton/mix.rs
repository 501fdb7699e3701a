//! From animations to a pose.
//!
//! What any animation has keys for goes back to rest, and the rest stays as it was left. Then each layer in turn adds,
//! for each of its animations, that one's weight times how far its value is from the pose under the layer.

use nucifera_rig::{Animation, BONE, Ease, Local, Timeline, Tool};
use nucifera_scene::asset::Asset;

use super::playback::Playback;
use super::puppet::Puppet;
use super::solve::Scratch;

fn progress(ease: &Ease, time: f32) -> f32 {
    match ease {
        Ease::Hold => 0.0,
        Ease::Linear => time,
        Ease::Through(points) => {
            let mut before = [0.0; 2];
            for &point in points {
                if point[0] > time {
                    return before[1] + (point[1] - before[1]) * (time - before[0]) / (point[0] - before[0]);
                }
                before = point;
            }
            1.0
        }
    }
}

/// The numbers of a timeline at a time. There are none before its first key.
#[inline]
fn sample(line: &Timeline, time: f32) -> impl Iterator<Item = f32> {
    let passed = line.times.partition_point(|&key| key <= time);
    let (key, width) = passed.checked_sub(1).map_or((0, 0), |key| (key, line.width));
    let (next, part) = match line.times.get(passed).filter(|_| passed > 0) {
        Some(end) => (passed, progress(&line.eases[key], (time - line.times[key]) / (end - line.times[key]))),
        None => (key, 0.0),
    };
    let (from, to) = (&line.values[key * width..][..width], &line.values[next * width..][..width]);
    from.iter().zip(to).map(move |(from, to)| from + (to - from) * part)
}

/// The timelines that a mask of bones lets through.
fn lines(play: &Playback, bones: usize) -> impl Iterator<Item = &Timeline> {
    let all = play.animation().filter(|_| play.delay <= 0.0).map_or(&[][..], |animation| &animation.timelines);
    all.iter().filter(move |it| {
        play.mask.is_empty() || it.channel >= bones * BONE || play.mask.contains(&(it.channel / BONE))
    })
}

impl Puppet {
    pub(super) fn apply(&mut self, Scratch { under, nearest, .. }: &mut Scratch) {
        let kit = self.kit.clone();
        let (data, pose) = (&kit.rig.armatures[self.armature], &mut self.pose);
        for play in &self.tracks.playing {
            for line in lines(&play.get(), data.bones.len()) {
                pose[line.channel..][..line.width].copy_from_slice(&data.setup[line.channel..][..line.width]);
            }
        }
        for layer in self.tracks.playing.chunk_by(|a, b| a.get().layer == b.get().layer) {
            for (place, play) in layer.iter().map(Asset::get).enumerate() {
                let (time, weight) = (play.position() as f32, play.weight * play.share());
                if layer.len() == 1 && weight == 1.0 && !play.is_additive {
                    for line in lines(&play, data.bones.len()) {
                        pose[line.channel..].iter_mut().zip(sample(line, time)).for_each(|(it, value)| *it = value);
                    }
                    continue;
                } else if place == 0 {
                    under.clone_from(pose);
                    nearest.clone_from(pose);
                }
                // DragonBones takes a bone from the lower layers whole, even where it has keys for only a part.
                let takes_bones = kit.rig.tool == Tool::DragonBones && !play.is_additive;
                let mut taken = usize::MAX;
                for line in lines(&play, data.bones.len()) {
                    let (bone, is_bone) = (line.channel / BONE, line.channel < data.bones.len() * BONE);
                    if takes_bones && is_bone && std::mem::replace(&mut taken, bone) != bone {
                        (bone * BONE..(bone + 1) * BONE)
                            .for_each(|at| pose[at] += (data.setup[at] - under[at]) * weight);
                    }
                    let base = if play.is_additive || takes_bones && is_bone { &data.setup } else { &*under };
                    for (channel, mut value) in (line.channel..).zip(sample(line, time)) {
                        if line.is_angle {
                            value = nearest[channel] + Local::shortest(value - nearest[channel]);
                            nearest[channel] = value;
                        }
                        pose[channel] += (value - base[channel]) * weight;
                    }
                }
            }
        }
        // Those that are leaving let go of their slots before the others take theirs.
        for is_leaving in [true, false] {
            for place in 0..self.tracks.playing.len() {
                let play = self.tracks.playing[place].clone();
                let play = &mut *play.get_mut();
                if let Some(index) = play.index.filter(|_| play.is_leaving() == is_leaving && play.delay <= 0.0) {
                    self.switch(play, &data.animations[index]);
                }
            }
        }
        self.slots.iter_mut().for_each(|slot| slot.settle());
    }

    /// Sets attachments and the order of slots. Spine insists on every frame, and DragonBones only at a key.
    fn switch(&mut self, play: &mut Playback, animation: &Animation) {
        let (data, insists) = (&self.kit.rig.armatures[self.armature], self.is_spine());
        let time = if play.is_leaving() { f32::MIN } else { play.position() as f32 };
        for ((index, keys), before) in animation.switches.iter().zip(&mut play.passed) {
            let (slot, passed) = (&mut self.slots[*index], keys.partition_point(|key| key.0 <= time));
            let is_heeded =
                slot.controller.as_ref().is_none_or(|it| **it == animation.name || play.group.as_ref() == Some(it));
            if (std::mem::replace(before, passed) != passed || insists) && play.switches_slots && is_heeded {
                slot.key = passed.checked_sub(1).map_or(data.slots[*index].key, |key| keys[key].1);
            }
        }
        match animation.orders.iter().rfind(|key| key.0 <= time) {
            Some((_, order)) => self.order.copy_from_slice(order),
            None if !animation.orders.is_empty() => self.order.iter_mut().zip(0..).for_each(|(it, slot)| *it = slot),
            None => {}
        }
    }
}
