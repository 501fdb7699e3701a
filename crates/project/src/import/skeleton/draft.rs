//! What both readers use to put an armature together.

use std::cell::Cell;

use glam::Vec2;
use nucifera_rig::{Armature, Bone, Constraint, Ease, Local, Slot, Timeline};
use rustc_hash::FxHashMap;
use serde_json::Value;

/// The error is the cause alone.
pub type Read<T> = Result<T, String>;

/// Fields of an object. Both formats leave out what has its default.
pub trait Json {
    fn number(&self, key: &str, default: f32) -> f32;
    fn flag(&self, key: &str, default: bool) -> bool;
    fn text(&self, key: &str) -> &str;
    fn list(&self, key: &str) -> &[Value];
    fn entries(&self) -> impl Iterator<Item = (&str, &Value)>;

    fn numbers<const N: usize>(&self, keys: [&str; N], default: f32) -> [f32; N] {
        keys.map(|key| self.number(key, default))
    }

    fn floats(&self, key: &str) -> Vec<f32> {
        self.list(key).iter().map(|number| number.as_f64().unwrap_or(0.0) as f32).collect()
    }

    fn pairs(&self, key: &str) -> Vec<[f32; 2]> {
        self.floats(key).as_chunks().0.to_vec()
    }

    fn triangles(&self) -> Vec<u16> {
        self.floats("triangles").into_iter().map(|corner| corner as u16).collect()
    }
}

impl Json for Value {
    fn number(&self, key: &str, default: f32) -> f32 {
        self[key].as_f64().map(|number| number as f32).filter(|number| number.is_finite()).unwrap_or(default)
    }

    fn flag(&self, key: &str, default: bool) -> bool {
        match &self[key] {
            Value::Bool(truth) => *truth,
            Value::Number(number) => number.as_f64() != Some(0.0),
            Value::String(text) => !matches!(text.as_str(), "" | "0" | "false"),
            _ => default,
        }
    }

    fn text(&self, key: &str) -> &str {
        self[key].as_str().unwrap_or_default()
    }

    fn list(&self, key: &str) -> &[Value] {
        items(&self[key])
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Counts the numbers that a file's keys and shared meshes unfold into, as a few bytes can stand for very many.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn spend(&self, count: usize) -> Read<()> {
        const MOST: usize = 32_000_000;
        self.0.set(self.0.get().saturating_add(count));
        if self.0.get() > MOST { Err(format!("it unfolds into more than {MOST} numbers")) } else { Ok(()) }
    }
}

/// A key of a timeline: its time, how it leads to the next, and its numbers.
pub type Key = (f32, Ease, Vec<f32>);

pub fn timeline(channel: usize, is_angle: bool, keys: Vec<Key>) -> Option<Timeline> {
    let (width, times) = (keys.first()?.2.len(), keys.iter().map(|key| key.0).collect());
    let values = keys.iter().flat_map(|key| &key.2).copied().collect();
    Some(Timeline { channel, width, is_angle, times, values, eases: keys.into_iter().map(|key| key.1).collect() })
}

/// Cubic curves from 0, 0 to 1, 1, each as so many straight lines. The ends themselves are not among the `points`.
pub fn curve(points: &[[f32; 2]], lines: u8) -> Ease {
    let points: Vec<_> = [&[[0.0; 2]], points, &[[1.0; 2]]].concat().into_iter().map(Vec2::from).collect();
    let sample = |p: &[Vec2], t: f32| {
        let s = 1.0 - t;
        (p[0] * s * s * s + (p[1] * s + p[2] * t) * 3.0 * s * t + p[3] * t * t * t).to_array()
    };
    let curves = points.windows(4).step_by(3);
    Ease::Through(curves.flat_map(|p| (1..=lines).map(move |at| sample(p, f32::from(at) / f32::from(lines)))).collect())
}

/// The numbers of a key that moves a mesh's points. The file leaves out the zeros at both ends.
pub fn offsets(key: &Value, count: usize) -> Vec<f32> {
    let mut all = vec![0.0; count];
    let given = all.iter_mut().skip(key.number("offset", 0.0) as usize);
    given.zip(key.floats("vertices")).for_each(|(place, number)| *place = number);
    all
}

/// An armature that is being read, with its parts by kind and name.
pub struct Draft<'a> {
    pub armature: Armature,
    pub budget: &'a Budget,
    names: FxHashMap<(&'static str, String), usize>,
}

impl<'a> Draft<'a> {
    pub fn new(name: &str, budget: &'a Budget) -> Self {
        Self { armature: Armature { name: name.into(), ..Armature::default() }, budget, names: FxHashMap::default() }
    }

    pub fn name(&mut self, kind: &'static str, name: &str, index: usize) {
        self.names.entry((kind, name.into())).or_insert(index);
    }

    pub fn find(&self, kind: &'static str, name: &str) -> Read<usize> {
        self.names.get(&(kind, name.into())).copied().ok_or_else(|| format!("there is no {kind} named `{name}`"))
    }

    /// Adds channels, and gives the first.
    pub fn channels(&mut self, setup: &[f32]) -> usize {
        self.armature.setup.extend(setup);
        self.armature.setup.len() - setup.len()
    }

    /// Every bone is added before any other channel is.
    pub fn add_bone(&mut self, bone: Bone, setup: Local) {
        self.name("bone", &bone.name, self.armature.bones.len());
        self.channels(&setup.0);
        self.armature.bones.push(bone);
    }

    pub fn add_slot(&mut self, slot: Slot) {
        self.name("slot", &slot.name, self.armature.slots.len());
        self.armature.slots.push(slot);
    }

    pub fn add_constraint(&mut self, kind: &'static str, constraint: Constraint) {
        self.name(kind, &constraint.name, constraint.channel);
        self.armature.constraints.push(constraint);
    }

    /// The channels that move an attachment's points: the first, and how many.
    pub fn deform(&mut self, attachment: usize) -> (usize, usize) {
        let Armature { attachments, setup, .. } = &mut self.armature;
        let shape = &mut attachments[attachment].shape;
        let count = shape.points.len() * 2;
        let first = shape.deform.get_or_insert_with(|| {
            setup.resize(setup.len() + count, 0.0);
            setup.len() - count
        });
        (*first, count)
    }

    /// The order of the slots when some have moved by so many places, and the others fill the gaps.
    pub fn order(&self, moves: &[(usize, f32)]) -> Read<Vec<u16>> {
        let count = self.armature.slots.len();
        self.budget.spend(count)?;
        let (mut order, mut has_moved) = (vec![None; count], vec![false; count]);
        for &(slot, places) in moves {
            let place = slot.checked_add_signed(places as isize).and_then(|place| order.get_mut(place));
            let (Some(place @ None), Some(moved @ false)) = (place, has_moved.get_mut(slot)) else {
                return Err("a draw order moves a slot to a place that it cannot have".into());
            };
            (*place, *moved) = (Some(slot), true);
        }
        let mut others = (0..count).filter(|&slot| !has_moved[slot]);
        Ok(order.into_iter().filter_map(|slot| slot.or_else(|| others.next())).map(|slot| slot as u16).collect())
    }
}
