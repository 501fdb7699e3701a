//! An action that gives a property one value after another, as `cc.Animate` does a sprite's frame.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nucifera_scene::action::CustomAction;
use nucifera_scene::class::Value;
use nucifera_scene::{Game, Target};

pub(crate) struct Steps {
    pub object: Value,
    pub property: Rc<str>,
    pub values: Vec<Value>,
    /// The share of a lap at which each value is given.
    pub starts: Vec<f64>,
    pub laps: f64,
    /// Whether the value from before is put back at the end.
    pub restores: bool,
    pub before: RefCell<Value>,
    pub shown: Cell<Option<usize>>,
}

impl CustomAction for Steps {
    fn start(&self, game: &mut Game, _: Target) {
        self.shown.set(None);
        if self.restores {
            self.before.replace(game.get_property(&self.object, &self.property));
        }
    }

    fn update(&self, game: &mut Game, _: Target, ratio: f64) {
        let into_lap = if ratio < 1.0 { ratio * self.laps % 1.0 } else { 1.0 };
        let due = self.starts.partition_point(|&start| start <= into_lap).saturating_sub(1);
        if let Some(value) = self.values.get(due).filter(|_| self.shown.replace(Some(due)) != Some(due)) {
            game.set_property(&self.object, &self.property, value);
        }
    }

    fn finish(&self, game: &mut Game, _: Target) {
        if self.restores {
            game.set_property(&self.object, &self.property, &self.before.take());
        }
    }
}
