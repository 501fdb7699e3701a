//! One armature that is being shown: its pose, and what its slots hold.

use std::rc::Rc;

use glam::Affine2;
use nucifera_rig::{Armature, BONE, Form, Local, Rig, Tool};
use nucifera_scene::ComponentId;
use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::math::Affine;

use super::kit::{Kit, Piece};
use super::parts::Handles;
use super::tracks::Tracks;

/// What a slot can show.
#[derive(Clone, Default)]
pub(super) struct Display {
    pub piece: Option<Asset<Piece>>,
    pub nested: Option<Asset<Puppet>>,
}

#[derive(Default)]
pub(super) struct SlotState {
    /// What the skins have for it, by key.
    pub displays: Vec<(usize, Display)>,
    /// The key that it is to show.
    pub key: Option<usize>,
    /// The key that it was last settled on.
    settled: Option<usize>,
    pub shown: Display,
    /// The name or group of the only animations that may switch it.
    pub controller: Option<Rc<str>>,
}

/// The key of a slot that a script has given an attachment of its own choosing.
pub(super) const CHOSEN: Option<usize> = Some(usize::MAX);

/// A skeleton's bones, slots and animations as they are now. [`Skeleton::puppet`](super::Skeleton::puppet) gives it.
pub struct Puppet {
    pub(super) kit: Rc<Kit>,
    pub(super) armature: usize,
    /// Every channel, as animations and scripts have set it.
    pub(super) pose: Vec<f32>,
    /// What scripts add to bones.
    pub(super) offsets: Vec<(usize, Local)>,
    /// Each bone's transform in the armature's space.
    pub(super) world: Vec<Affine2>,
    /// From its space to its node's, which differ if it is nested.
    pub(super) outer: Affine2,
    pub(super) slots: Vec<SlotState>,
    pub(super) order: Vec<u16>,
    pub(super) skin: Option<usize>,
    pub(super) tracks: Tracks,
    /// Whether something has been set since the last frame.
    pub(super) is_changed: bool,
    pub(super) owner: Option<ComponentId>,
    pub(super) handles: Handles,
}

impl AssetType for Puppet {
    const CLASS: &'static str = "SkeletonPuppet";
}

impl Default for Puppet {
    fn default() -> Self {
        let rig = Rig { armatures: vec![Armature::default()], ..Rig::default() };
        Self::new(&Rc::new(Kit { rig: rig.into(), pieces: vec![Vec::new()] }), 0)
    }
}

impl Puppet {
    pub(super) fn new(kit: &Rc<Kit>, armature: usize) -> Self {
        let data = &kit.rig.armatures[armature];
        let mut puppet = Self {
            kit: kit.clone(),
            armature,
            pose: data.setup.clone(),
            offsets: Vec::new(),
            outer: Affine2::IDENTITY,
            world: vec![Affine2::IDENTITY; data.bones.len()],
            slots: data.slots.iter().map(|_| SlotState::default()).collect(),
            order: Vec::new(),
            skin: None,
            tracks: Tracks::default(),
            is_changed: true,
            owner: None,
            handles: Handles::default(),
        };
        puppet.put_on(puppet.find_skin("default"));
        puppet.reset_slots();
        puppet.solve(&mut <_>::default());
        puppet
    }

    pub(super) fn data(&self) -> &Armature {
        &self.kit.rig.armatures[self.armature]
    }

    pub(super) fn is_spine(&self) -> bool {
        self.kit.rig.tool == Tool::Spine
    }

    pub(super) fn find_skin(&self, name: &str) -> Option<usize> {
        self.data().skins.iter().position(|skin| skin.name == name)
    }

    pub(super) fn find_bone(&self, name: &str) -> Option<usize> {
        self.data().bones.iter().position(|bone| bone.name == name)
    }

    pub(super) fn find_slot(&self, name: &str) -> Option<usize> {
        self.data().slots.iter().position(|slot| slot.name == name)
    }

    fn put_on(&mut self, skin: Option<usize>) {
        let kit = self.kit.clone();
        for &[slot, key, piece] in skin.iter().flat_map(|&skin| &kit.rig.armatures[self.armature].skins[skin].entries) {
            self.slots[slot].replace(key, Display::of(&kit, self.armature, piece));
        }
    }

    /// Changes to a skin, over the default one. It says whether there is one of that name.
    pub fn set_skin(&mut self, name: &str) -> bool {
        let Some(skin) = self.find_skin(name) else { return false };
        self.slots.iter_mut().for_each(|slot| slot.displays.clear());
        self.put_on(self.find_skin("default").filter(|&default| default != skin));
        self.put_on(Some(skin));
        self.slots.iter_mut().filter(|slot| slot.key != CHOSEN).for_each(SlotState::show_key);
        (self.skin, self.is_changed) = (Some(skin), true);
        true
    }

    /// Has a slot show an attachment of the skin, or nothing. It says whether both exist.
    pub fn set_attachment(&mut self, slot: &str, attachment: Option<&str>) -> bool {
        let Some(slot) = self.find_slot(slot) else { return false };
        let key = attachment.and_then(|name| self.key_in(slot, name));
        if key.is_some() != attachment.is_some() {
            return false;
        }
        (self.slots[slot].key, self.is_changed) = (key, true);
        self.slots[slot].show_key();
        true
    }

    /// The key under which a slot has an attachment. Spine's go by their keys, and DragonBones' by their own names.
    pub(super) fn key_in(&self, slot: usize, name: &str) -> Option<usize> {
        let is_named = |(key, display): &&(usize, Display)| match self.is_spine() {
            true => self.data().keys.get(*key).is_some_and(|key| key == name),
            false => display.piece.as_ref().is_some_and(|it| it.get().attachment().is_some_and(|it| it.name == name)),
        };
        Some(self.slots[slot].displays.iter().find(is_named)?.0)
    }

    /// Puts the bones and constraints back at rest.
    pub fn reset_bones(&mut self) {
        let data = &self.kit.rig.armatures[self.armature];
        let constraints = data.constraints.iter().map(|it| it.channel..it.channel + 5);
        for channels in constraints.chain(std::iter::once(0..data.bones.len() * BONE)) {
            self.pose[channels.clone()].copy_from_slice(&data.setup[channels]);
        }
        self.is_changed = true;
    }

    /// Gives the slots their colours, attachments and order at rest.
    pub fn reset_slots(&mut self) {
        let data = &self.kit.rig.armatures[self.armature];
        for (slot, setup) in self.slots.iter_mut().zip(&data.slots) {
            self.pose[setup.channel..][..7].copy_from_slice(&data.setup[setup.channel..][..7]);
            slot.key = setup.key;
            slot.show_key();
        }
        (self.order, self.is_changed) = ((0..data.slots.len() as u16).collect(), true);
    }

    /// From a bone's space to that of the skeleton's node, as of the last frame.
    pub fn bone(&self, name: &str) -> Option<Affine> {
        Some(Affine::from_cols_array(&self.world[self.find_bone(name)?].to_cols_array().map(f64::from)))
    }

    /// The armatures that its slots are showing.
    pub(super) fn nested(&self) -> impl Iterator<Item = &Asset<Self>> {
        self.slots.iter().filter_map(|slot| slot.shown.nested.as_ref())
    }

    /// Whether one puppet is another, or could show it.
    pub(super) fn holds(outer: &Asset<Self>, inner: &Asset<Self>) -> bool {
        let within = |slot: &SlotState| {
            let displays = slot.displays.iter().map(|(_, display)| display).chain([&slot.shown]);
            displays.filter_map(|display| display.nested.as_ref()).any(|nested| Self::holds(nested, inner))
        };
        outer == inner || outer.get().slots.iter().any(within)
    }
}

impl Display {
    /// Where it is on its bone.
    pub fn place(&self) -> Affine2 {
        self.piece.as_ref().and_then(|piece| Some(piece.get().attachment()?.place.affine())).unwrap_or_default()
    }

    pub fn of(kit: &Rc<Kit>, armature: usize, piece: usize) -> Self {
        let nested = match kit.rig.armatures[armature].attachments[piece].form {
            Form::Nested(nested, _) => Some(Asset::new(Puppet::new(kit, nested))),
            _ => None,
        };
        Self { piece: Some(kit.pieces[armature][piece].clone()), nested }
    }
}

impl SlotState {
    pub fn replace(&mut self, key: usize, display: Display) {
        self.displays.retain(|(known, _)| *known != key);
        self.displays.push((key, display));
    }

    /// Shows what its key stands for. An armature that comes into sight starts to play.
    pub fn show_key(&mut self) {
        let display = self.displays.iter().find(|(key, _)| Some(*key) == self.key).map(|(_, display)| display.clone());
        let before = std::mem::replace(&mut self.shown, display.unwrap_or_default());
        self.settled = self.key;
        if let Some(nested) = self.shown.nested.as_ref().filter(|_| self.shown.nested != before.nested) {
            let piece = self.shown.piece.as_ref().map(Asset::get);
            let named = match piece.as_ref().and_then(|piece| piece.attachment()).map(|it| &it.form) {
                Some(Form::Nested(_, Some(name))) => name,
                _ => "",
            };
            nested.get_mut().play(named, None);
        }
    }

    #[inline]
    pub fn settle(&mut self) {
        if self.key != self.settled {
            self.show_key();
        }
    }

    pub fn choose(&mut self, piece: Option<Asset<Piece>>) {
        (self.key, self.settled, self.shown) = (CHOSEN, CHOSEN, Display { piece, nested: None });
    }
}
