//! The values, switches and blends that a material gives its effect.

use std::rc::Rc;

use super::{Blend, EffectPass, Material, Mixing, Uniform};
use crate::Game;
use crate::asset::Asset;
use crate::class::{ClassBuilder, Data, IntoValue, Value};

/// The sampler that is given a component's own picture.
const OWN_TEXTURE: &str = "texture";

/// A value for one pass, by its number or its name, or for all.
#[derive(Clone, Debug)]
struct Setting<T> {
    name: Rc<str>,
    pass: Option<Rc<str>>,
    value: T,
}

#[derive(Clone, Debug)]
struct Named<T>(Vec<Setting<T>>);

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Named<T> {
    fn set(&mut self, name: &str, pass: Option<Rc<str>>, value: T) {
        self.0.retain(|it| *it.name != *name || pass.is_some() || it.pass.is_none());
        match self.0.iter_mut().find(|it| *it.name == *name && it.pass == pass) {
            Some(setting) => setting.value = value,
            None => self.0.push(Setting { name: name.into(), pass, value }),
        }
    }

    /// A setting for one pass always comes after that for all.
    fn get(&self, name: &str, (number, pass_name): (usize, &str)) -> Option<&T> {
        let applies = |pass: &str| pass == pass_name || pass.parse() == Ok(number);
        self.0.iter().rfind(|it| *it.name == *name && it.pass.as_deref().is_none_or(applies)).map(|it| &it.value)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub technique: usize,
    properties: Named<Uniform>,
    switches: Named<i32>,
    mixing: Named<Mixing>,
}

impl Material {
    /// Gives a uniform a value.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Uniform>) -> Self {
        self.set(name, value);
        self
    }

    /// Gives a uniform a value, from the next frame on. Changing one allocates nothing and lays nothing out.
    pub fn set(&mut self, name: &str, value: impl Into<Uniform>) {
        self.settings.properties.set(name, None, value.into());
    }

    /// Sets a name that the shaders test with `#if`.
    pub fn define(&mut self, name: &str, value: impl Into<i32>) {
        self.settings.switches.set(name, None, value.into());
    }

    /// Which of its effect's techniques it draws with.
    pub fn technique(&self) -> usize {
        self.settings.technique
    }

    /// Looks in its own settings, and then in those of the material that it is a variant of.
    fn find<T>(&self, mut look: impl FnMut(&Settings) -> Option<T>) -> Option<T> {
        look(&self.settings).or_else(|| look(&self.original.as_ref()?.get().settings))
    }

    /// Reads the value of a uniform in a pass, which is given with its number.
    pub fn read_property<T>(
        &self,
        name: &str,
        (number, pass): (usize, &EffectPass),
        mut read: impl FnMut(&Uniform) -> T,
    ) -> Option<T> {
        self.find(|settings| settings.properties.get(name, (number, &pass.name)).map(&mut read))
            .or_else(|| pass.properties.iter().find(|(own, _)| **own == *name).map(|(_, value)| read(value)))
    }

    /// Whether a sampler reads the picture of the component that is drawn. Only that component's own variant can give
    /// it another.
    pub fn shows_own_texture(&self, name: &str, (number, pass): (usize, &EffectPass)) -> bool {
        name == OWN_TEXTURE
            && (self.original.is_none() || self.settings.properties.get(name, (number, &pass.name)).is_none())
    }

    /// The value of a switch in a pass.
    pub fn switch(&self, name: &str, (number, pass): (usize, &EffectPass)) -> i32 {
        self.find(|settings| settings.switches.get(name, (number, &pass.name)).copied())
            .or_else(|| pass.switches.iter().find(|(own, _)| **own == *name).map(|&(_, value)| value))
            .unwrap_or(0)
    }

    /// How a pass mixes, for a component with a blend.
    pub fn mixing(&self, blend: Blend, (number, pass): (usize, &EffectPass)) -> Mixing {
        let look = |settings: &Settings| settings.mixing.get("", (number, &pass.name)).copied();
        look(&self.settings)
            .or((blend != Blend::NORMAL).then(|| Mixing::of(blend)))
            .or_else(|| self.find(look))
            .unwrap_or(pass.mixing)
    }

    fn read_pass<T>(&self, number: usize, read: impl FnOnce(&EffectPass) -> T) -> Option<T> {
        self.effect.as_ref()?.get().techniques.get(self.technique())?.get(number).map(read)
    }

    /// Reads `_techniqueData`.
    fn read_saved(&mut self, passes: &Value) {
        for (pass, saved) in passes.entries() {
            let entries = |key| saved.get(key).map_or(&[][..], Value::entries);
            for (name, value) in entries("props") {
                if let Some(value) = Uniform::from_value(value) {
                    self.settings.properties.set(name, Some(pass.clone()), value);
                }
            }
            for (name, value) in entries("defines") {
                self.settings.switches.set(name, Some(pass.clone()), value.to_number() as i32);
            }
        }
    }
}

fn pass_key(pass: Option<usize>) -> Option<Rc<str>> {
    pass.map(|pass| pass.to_string().into())
}

/// The editor's own effects are drawn by the renderer's own shaders, which take no settings.
fn note_builtin(game: &mut Game, material: &Asset<Material>, member: &str) {
    if material.get().effect.as_ref().is_some_and(|effect| effect.clone().erase().name().starts_with("builtin-")) {
        game.unsupported(&format!("cc.Material.{member} on a built-in effect"));
    }
}

fn set_property(game: &mut Game, material: Asset<Material>, name: Rc<str>, value: Data, pass: Option<usize>) {
    note_builtin(game, &material, "setProperty");
    match Uniform::from_value(&value.0) {
        Some(value) => material.get_mut().settings.properties.set(&name, pass_key(pass), value),
        None => material.get_mut().settings.properties.0.retain(|it| it.name != name),
    }
}

fn get_property(_: &mut Game, material: Asset<Material>, name: Rc<str>, number: usize) -> Value {
    let material = material.get();
    let read = |pass: &EffectPass| material.read_property(&name, (number, pass), Uniform::to_value);
    material.read_pass(number, read).flatten().unwrap_or_default()
}

fn define(game: &mut Game, material: Asset<Material>, name: Rc<str>, value: f64, pass: Option<usize>) {
    note_builtin(game, &material, "define");
    material.get_mut().settings.switches.set(&name, pass_key(pass), value as i32);
}

fn get_define(_: &mut Game, material: Asset<Material>, name: Rc<str>, number: usize) -> Value {
    let material = material.get();
    match material.read_pass(number, |pass| material.switch(&name, (number, pass))) {
        Some(truth @ (0 | 1)) => Value::Bool(truth == 1),
        other => other.map(i32::into_value).unwrap_or_default(),
    }
}

fn set_blend(game: &mut Game, material: Asset<Material>, is_on: bool, numbers: Vec<f64>, pass: Option<usize>) {
    note_builtin(game, &material, "setBlend");
    let mixing = Mixing::from_numbers(|at| numbers.get(at).copied().unwrap_or(f64::NAN));
    material.get_mut().settings.mixing.set("", pass_key(pass), if is_on { mixing } else { Mixing::OFF });
}

pub(super) fn members(class: ClassBuilder<Material>) -> ClassBuilder<Material> {
    class
        .field_saved_as("techniqueIndex", &["_techniqueIndex"], |material| &mut material.settings.technique)
        .saved(&["_techniqueData"], |material| &mut material.saved)
        .on_load(|_, material, _, _| {
            let mut material = material.get_mut();
            let saved = std::mem::take(&mut material.saved);
            material.read_saved(&saved);
            Ok(())
        })
        .method("_setProperty", set_property)
        .method("getProperty", get_property)
        .method("define", define)
        .method("getDefine", get_define)
        .method("_setBlend", set_blend)
}
