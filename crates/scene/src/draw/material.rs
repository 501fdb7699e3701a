//! Materials, and which components have them.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::settings::{self, Settings};
use super::{Effect, HAS_EFFECTS, Painting};
use crate::asset::{Asset, AssetType};
use crate::class::{ClassBuilder, Family, Value};
use crate::node::NodeMut;
use crate::{ComponentId, Game};

/// What the names of the editor's materials and effects start with.
const BUILTIN: &str = "builtin-";
const BUILTIN_NAMES: [&str; 7] =
    ["2d-sprite", "2d-gray-sprite", "2d-base", "2d-graphics", "2d-label", "2d-spine", "unlit"];
const VARIANT: &str = "cc.MaterialVariant";

/// How a component is shaded: an [`Effect`], and values for its uniforms. Of the editor's own effects, the grey one
/// draws in grey, and only the graphics one softens edges.
#[derive(Clone, Debug, Default)]
pub struct Material {
    pub(super) effect: Option<Asset<Effect>>,
    /// What a variant was made from. That has the settings that the variant does not.
    pub(super) original: Option<Asset<Material>>,
    pub(super) settings: Settings,
    /// The settings as a file has them, until it has loaded.
    pub(super) saved: Value,
}

impl AssetType for Material {
    const CLASS: &'static str = "cc.Material";
}

impl Material {
    /// A material that leaves its effect's values as they are.
    pub fn new(effect: Asset<Effect>) -> Self {
        Self { effect: Some(effect), ..Self::default() }
    }

    /// What it draws with.
    pub fn effect(&self) -> Option<&Asset<Effect>> {
        self.effect.as_ref()
    }

    fn has_shaders(&self) -> bool {
        HAS_EFFECTS && self.effect.as_ref().is_some_and(|effect| !effect.get().techniques.is_empty())
    }

    /// What a variant was made from. Any other material stands for itself.
    pub(crate) fn shared(material: &Asset<Self>) -> Asset<Self> {
        material.get().original.clone().unwrap_or_else(|| material.clone())
    }

    /// Whether its effect is the editor's own of a name, such as `2d-gray-sprite`.
    pub fn has_effect(&self, name: &str) -> bool {
        self.effect.as_ref().is_some_and(|effect| effect.clone().erase().name().strip_prefix(BUILTIN) == Some(name))
    }
}

#[derive(Default)]
struct Builtins(FxHashMap<&'static str, Asset<Material>>);

type Materials = Vec<Option<Asset<Material>>>;

/// A component's own copy of a material.
fn variant_of(material: &Asset<Material>) -> Asset<Material> {
    if material.get().original.is_some() {
        return material.clone();
    }
    let mut variant =
        Material { effect: material.get().effect.clone(), original: Some(material.clone()), ..Material::default() };
    variant.settings.technique = material.get().technique();
    Asset::identified(variant, VARIANT, "", &format!("{} (Instance)", material.clone().erase().name()))
}

impl Game {
    /// One of the editor's materials, such as `2d-sprite` or `2d-gray-sprite`.
    pub fn builtin_material(&mut self, name: &str) -> Option<Asset<Material>> {
        let name = BUILTIN_NAMES.into_iter().find(|&known| known == name)?;
        let material = self.service::<Builtins>().0.entry(name).or_insert_with(|| {
            let name = [BUILTIN, name].concat();
            let effect = Asset::identified(Effect::default(), Effect::CLASS, "", &name);
            Asset::identified(Material::new(effect), Material::CLASS, "", &name)
        });
        Some(material.clone())
    }

    /// Gives a component that draws its materials. The first is the one that it is drawn with.
    pub fn set_materials(&mut self, id: ComponentId, materials: Vec<Option<Asset<Material>>>) {
        self.components.set_materials(id, materials);
        self.repaint(id);
    }

    /// The materials of a component that draws.
    pub fn materials(&mut self, id: ComponentId) -> Vec<Option<Asset<Material>>> {
        let mut materials = self.components.materials(id).to_vec();
        materials.resize(materials.len().max(1), None);
        materials[0] = materials[0].take().or_else(|| self.builtin_material(self.default_material(id)));
        materials.iter_mut().flatten().for_each(|material| *material = variant_of(material));
        if self.components.materials(id) != materials {
            self.set_materials(id, materials.clone());
        }
        materials
    }

    /// Whether a component is drawn with a game's own shaders.
    #[inline]
    pub fn has_effect(&self, id: ComponentId) -> bool {
        HAS_EFFECTS && matches!(self.components.materials(id), [Some(material), ..] if material.get().has_shaders())
    }

    fn default_material(&self, id: ComponentId) -> &'static str {
        self.class_of(id).and_then(|class| self.classes[class].behaviour.material).unwrap_or(BUILTIN_NAMES[0])
    }

    pub(super) fn apply_material(&self, id: ComponentId, painting: &mut Painting) {
        if let [Some(material), ..] = self.components.materials(id) {
            if material.get().has_shaders() && painting.clipping.is_none() {
                painting.material = Some(material.clone());
                return;
            }
            painting.is_grey |= material.get().has_effect("2d-gray-sprite");
            painting.is_feathered &= material.get().has_effect("2d-graphics");
        }
    }

    /// Nearly every component in a file names the material that it would have anyway, and that need not be kept.
    pub(crate) fn read_materials(&mut self, id: ComponentId, materials: Materials) {
        let default = self.default_material(id);
        let matters =
            |material: &Asset<Material>| material.clone().erase().name().strip_prefix(BUILTIN) != Some(default);
        if materials.iter().flatten().any(matters) {
            self.set_materials(id, materials);
        }
    }
}

impl NodeMut<'_> {
    /// Has the node's components that draw do so with a material, which they share with all others that have it.
    pub fn set_material(&mut self, material: &Asset<Material>) -> &mut Self {
        let (node, game) = (self.id(), self.game_mut());
        let drawers = game.classes.find("cc.RenderComponent").zip(game.node(node));
        let drawers: Vec<_> = drawers.iter().flat_map(|(class, node)| node.components_of(*class)).collect();
        drawers.into_iter().for_each(|id| game.set_materials(id, vec![Some(material.clone())]));
        self
    }
}

fn set_material(
    game: &mut Game,
    id: ComponentId,
    index: usize,
    material: Option<Asset<Material>>,
) -> Option<Asset<Material>> {
    let (mut materials, variant) = (game.materials(id), material.as_ref().map(variant_of));
    match materials.get_mut(index) {
        Some(place) => place.clone_from(&variant),
        None => materials.push(variant.clone()),
    }
    game.set_materials(id, materials);
    variant
}

fn create(_: &mut Game, effect: Option<Asset<Effect>>, technique: usize) -> Option<Asset<Material>> {
    let mut material = Material::new(effect?);
    material.settings.technique = technique;
    Some(Asset::new(material))
}

fn set_effect(game: &mut Game, material: Asset<Material>, effect: Option<Asset<Effect>>) {
    // One that had no effect is new, and on no component.
    if std::mem::replace(&mut material.get_mut().effect, effect).is_some() {
        game.repaint_all();
    }
}

pub(crate) fn declare(game: &mut Game) {
    game.declare(super::effect::class());
    let names = [("SPRITE", "2d-sprite"), ("GRAY_SPRITE", "2d-gray-sprite"), ("UNLIT", "unlit")];
    let mut material = ClassBuilder::<Material>::asset()
        .constant("BUILTIN_NAME", Value::map(names.map(|(key, name)| (key, Value::Text(name.into())))))
        .saved(&["_effectAsset"], |material| &mut material.effect)
        .property("effectAsset", |_, material: Asset<Material>| material.get().effect.clone(), Some(set_effect))
        .function("getBuiltinMaterial", |game: &mut Game, name: Rc<str>| game.builtin_material(&name))
        .function("create", create)
        .function("createWithBuiltin", |game: &mut Game, name: Rc<str>| {
            game.builtin_material(&name).map(|material| Asset::new(material.get().clone()))
        });
    let lacking = if HAS_EFFECTS {
        material = settings::members(material);
        "setCullMode setDepth setStencil setStencilEnabled"
    } else {
        "setProperty getProperty define getDefine setBlend setCullMode setDepth setStencil setStencilEnabled"
    };
    for name in lacking.split(' ') {
        material = material.method(name, move |game: &mut Game, _: Asset<Material>| {
            game.unsupported(&format!("cc.Material.{name}"));
        });
    }
    game.declare(material);
    let variant = ClassBuilder::<Material>::asset()
        .subclass(VARIANT)
        .derived("material", |variant| variant.original.clone())
        .function("create", |_: &mut Game, material: Option<Asset<Material>>| material.as_ref().map(variant_of))
        .function("createWithBuiltin", |game: &mut Game, name: Rc<str>| {
            game.builtin_material(&name).as_ref().map(variant_of)
        });
    game.declare(variant);
    let component = ClassBuilder::root("cc.RenderComponent", Family::Component)
        .extends("cc.Component")
        .property("materials", Game::materials, Some(Game::set_materials))
        .method("getMaterials", Game::materials)
        .method("getMaterial", |game: &mut Game, id: ComponentId, index: usize| game.materials(id).get(index)?.clone())
        .method("setMaterial", set_material)
        .method("setVertsDirty", Game::repaint);
    game.declare(component);
}
