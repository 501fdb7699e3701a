//! Bones, slots and constraints as scripts hold them: each is a puppet and a place in it.

use std::rc::Rc;

use glam::{Affine2, Vec2};
use nucifera_rig::{BONE, Local};
use nucifera_scene::Game;
use nucifera_scene::asset::{Asset, AssetType, WeakAsset};
use nucifera_scene::class::{ClassBuilder, IntoValue, Value};
use nucifera_scene::math;

use super::kit::Piece;
use super::puppet::{Display, Puppet};

#[derive(Default)]
pub(super) struct Part<const KIND: usize> {
    puppet: Option<Asset<Puppet>>,
    index: usize,
}

type Bone = Part<0>;
pub(super) type Slot = Part<1>;
/// Its place is its first channel, as a colour's is.
type Constraint = Part<2>;
type Tint = Part<3>;
type Offset = Part<4>;

impl<const KIND: usize> AssetType for Part<KIND> {
    const CLASS: &'static str =
        ["SkeletonBone", "SkeletonSlot", "SkeletonConstraint", "SkeletonColor", "SkeletonOffset"][KIND];
}

/// The bones and slots that scripts hold, so that asking twice gives the same object.
#[derive(Default)]
pub(super) struct Handles(Vec<Option<WeakAsset<Bone>>>, Vec<Option<WeakAsset<Slot>>>);

impl<const KIND: usize> Part<KIND> {
    pub fn new(puppet: &Asset<Puppet>, index: usize) -> Asset<Self> {
        Asset::new(Self { puppet: Some(puppet.clone()), index })
    }

    fn known(puppet: &Asset<Puppet>, index: usize, all: &mut Vec<Option<WeakAsset<Self>>>) -> Asset<Self> {
        all.resize_with(all.len().max(index + 1), || None);
        let part = all[index].as_ref().and_then(WeakAsset::upgrade).unwrap_or_else(|| Self::new(puppet, index));
        all[index] = Some(part.downgrade());
        part
    }

    fn read<T>(&self, read: impl FnOnce(&Puppet, usize) -> T) -> Option<T> {
        Some(read(&self.puppet.as_ref()?.get(), self.index))
    }

    pub fn write(&self, write: impl FnOnce(&mut Puppet, usize)) {
        if let Some(mut puppet) = self.puppet.as_ref().map(Asset::get_mut) {
            puppet.is_changed = true;
            write(&mut puppet, self.index);
        }
    }

    /// Properties that are the channels from `stride` times its place on.
    fn channels(names: &'static str, stride: usize) -> ClassBuilder<Self> {
        names.split(' ').enumerate().fold(ClassBuilder::object(), |class, (at, name)| {
            class.accessor(
                name,
                move |it| it.read(|puppet, index| puppet.pose[index * stride + at]).unwrap_or_default(),
                move |it, number| it.write(|puppet, index| puppet.pose[index * stride + at] = number),
            )
        })
    }
}

pub(super) fn bone(puppet: &Asset<Puppet>, index: usize) -> Asset<Bone> {
    Part::known(puppet, index, &mut puppet.get_mut().handles.0)
}

pub(super) fn slot(puppet: &Asset<Puppet>, index: usize) -> Asset<Slot> {
    Part::known(puppet, index, &mut puppet.get_mut().handles.1)
}

pub(super) fn constraint(puppet: &Asset<Puppet>, name: &str) -> Option<Asset<Constraint>> {
    Some(Part::new(puppet, puppet.get().data().constraints.iter().find(|it| it.name == name)?.channel))
}

fn numbers<const N: usize>(names: [&str; N], numbers: [f32; N]) -> Value {
    Value::map(names.into_iter().zip(numbers.map(f32::into_value)))
}

fn named(name: &str, index: usize, length: f32) -> Value {
    Value::map([("name", name.into_value()), ("index", index.into_value()), ("length", length.into_value())])
}

impl Bone {
    fn world(&self) -> Affine2 {
        self.read(|puppet, index| puppet.world[index]).unwrap_or_default()
    }

    /// DragonBones' own y points down, so its y axes come out mirrored.
    fn mirrored(&self) -> Affine2 {
        self.world() * Affine2::from_scale(Vec2::new(1.0, -1.0))
    }

    fn children(&self) -> Option<Vec<Asset<Self>>> {
        let (puppet, count) = (self.puppet.as_ref()?, self.read(|puppet, _| puppet.world.len())?);
        let is_child = |&other: &usize| puppet.get().data().bones[other].parent == Some(self.index);
        Some((0..count).filter(is_child).map(|child| bone(puppet, child)).collect())
    }

    fn class() -> ClassBuilder<Self> {
        type This = Asset<Bone>;
        Self::channels("x y rotation scaleX scaleY shearX shearY", BONE)
            .derived("name", |it| it.read(|puppet, index| puppet.data().bones[index].name.clone()))
            .derived("data", |it| {
                it.read(|puppet, at| named(&puppet.data().bones[at].name, at, puppet.data().bones[at].length))
            })
            .derived("parent", |it| {
                Some(bone(it.puppet.as_ref()?, it.read(|puppet, at| puppet.data().bones[at].parent)??))
            })
            .derived("children", Self::children)
            .derived("skeleton", |it| it.puppet.clone())
            .derived("armature", |it| it.puppet.clone())
            .derived("worldX", |it| it.world().translation.x)
            .derived("worldY", |it| it.world().translation.y)
            .derived("a", |it| it.world().matrix2.x_axis.x)
            .derived("b", |it| it.world().matrix2.y_axis.x)
            .derived("c", |it| it.world().matrix2.x_axis.y)
            .derived("d", |it| it.world().matrix2.y_axis.y)
            .method("getWorldRotationX", |_: &mut Game, it: This| {
                it.get().world().matrix2.x_axis.to_angle().to_degrees()
            })
            .method("getWorldRotationY", |_: &mut Game, it: This| {
                it.get().world().matrix2.y_axis.to_angle().to_degrees()
            })
            .method("getWorldScaleX", |_: &mut Game, it: This| it.get().world().matrix2.x_axis.length())
            .method("getWorldScaleY", |_: &mut Game, it: This| it.get().world().matrix2.y_axis.length())
            .method("localToWorld", |_: &mut Game, it: This, at: math::Vec2| {
                it.get().world().transform_point2(at.as_vec2()).as_dvec2()
            })
            .method("worldToLocal", |_: &mut Game, it: This, at: math::Vec2| {
                it.get().world().inverse().transform_point2(at.as_vec2()).as_dvec2()
            })
            .method("updateWorldTransform", |_: &mut Game, it: This| {
                it.get().write(|puppet, _| puppet.solve(&mut <_>::default()))
            })
            .method("invalidUpdate", |_: &mut Game, it: This| it.get().write(|_, _| {}))
            .derived("offset", |it| Some(Offset::new(it.puppet.as_ref()?, it.index)))
            .derived("globalTransformMatrix", |it| {
                numbers(["a", "b", "c", "d", "tx", "ty"], it.mirrored().to_cols_array())
            })
            .derived("global", |it| {
                let [x, y, rotation, scale_x, scale_y, _, skew] = Local::of(it.mirrored()).0;
                let all = [x, y, rotation.to_radians(), skew.to_radians(), scale_x, scale_y];
                numbers(["x", "y", "rotation", "skew", "scaleX", "scaleY"], all)
            })
    }
}

impl Offset {
    fn class() -> ClassBuilder<Self> {
        let degrees = -1f32.to_degrees();
        let all = [
            ("x", 0, 1.0),
            ("y", 1, -1.0),
            ("rotation", 2, degrees),
            ("scaleX", 3, 1.0),
            ("scaleY", 4, 1.0),
            ("skew", 6, degrees),
        ];
        all.into_iter().fold(ClassBuilder::object(), |class, (name, at, unit)| {
            let offset = |puppet: &Puppet, bone| {
                puppet.offsets.iter().find(|it| it.0 == bone).map_or(Local::IDENTITY, |it| it.1)
            };
            let set = move |puppet: &mut Puppet, bone, number: f32| {
                let mut local = offset(puppet, bone);
                local.0[at] = number * unit;
                puppet.offsets.retain(|it| it.0 != bone);
                puppet.offsets.push((bone, local));
            };
            class.accessor(
                name,
                move |it: &Self| it.read(offset).map_or(0.0, |local| local.0[at] / unit),
                move |it, number| it.write(|puppet, bone| set(puppet, bone, number)),
            )
        })
    }
}

impl Slot {
    /// Puts a display under a key, or under the current one.
    pub fn replace(&self, key: Option<usize>, display: Display) {
        if !display.nested.as_ref().zip(self.puppet.as_ref()).is_some_and(|(nested, own)| Puppet::holds(nested, own)) {
            self.write(|puppet, index| {
                let slot = &mut puppet.slots[index];
                slot.replace(key.or(slot.key).unwrap_or(0), display);
                slot.show_key();
            });
        }
    }

    fn shown(&self) -> Display {
        self.read(|puppet, index| puppet.slots[index].shown.clone()).unwrap_or_default()
    }

    fn bone(&self) -> Option<Asset<Bone>> {
        Some(bone(self.puppet.as_ref()?, self.read(|puppet, index| puppet.data().slots[index].bone)?))
    }

    fn choose(&mut self, piece: Option<Asset<Piece>>) {
        self.write(|puppet, index| puppet.slots[index].choose(piece));
    }

    fn set_key(&mut self, key: i32) {
        self.write(|puppet, index| {
            puppet.slots[index].key = key.try_into().ok();
            puppet.slots[index].show_key();
        });
    }

    fn class() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::object()
            .derived("name", |it| it.read(|puppet, index| puppet.data().slots[index].name.clone()))
            .derived("data", |it| it.read(|puppet, index| named(&puppet.data().slots[index].name, index, 0.0)))
            .derived("bone", Self::bone)
            .derived("parent", Self::bone)
            .derived("armature", |it| it.puppet.clone())
            .derived("color", |it| {
                Some(Tint::new(it.puppet.as_ref()?, it.read(|puppet, at| puppet.data().slots[at].channel)?))
            })
            .accessor("attachment", |it| it.shown().piece, Self::choose)
            .method("getAttachment", |_: &mut Game, it: Asset<Self>| it.get().shown().piece)
            .method("setAttachment", |_: &mut Game, it: Asset<Self>, piece: Option<Asset<Piece>>| {
                it.get_mut().choose(piece)
            })
            .method("invalidUpdate", |_: &mut Game, it: Asset<Self>| it.get().write(|_, _| {}))
            .accessor(
                "displayIndex",
                |it| it.read(|puppet, at| puppet.slots[at].key).flatten().map_or(-1, |key| key as i32),
                Self::set_key,
            )
            .accessor(
                "displayController",
                |it| it.read(|puppet, index| puppet.slots[index].controller.clone()).flatten(),
                |it, name: Option<Rc<str>>| it.write(|puppet, index| puppet.slots[index].controller = name),
            )
            .accessor(
                "childArmature",
                |it| it.shown().nested,
                |it, nested| it.replace(None, Display { nested, ..it.shown() }),
            )
    }
}

pub(super) fn declare(game: &mut Game) {
    game.declare(ClassBuilder::<Piece>::object().derived("name", |it| Some(it.attachment()?.name.clone())));
    game.declare(Bone::class());
    game.declare(Offset::class());
    game.declare(Slot::class());
    game.declare(Constraint::channels("mix softness bendDirection", 1));
    game.declare(Tint::channels("r g b a", 1));
}
