//! A node's own values: name, transform, size, colour and group.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::{Flags, Hot, Node};
use crate::Game;
use crate::class::Value;
use crate::event;
use crate::math::{Color, Size, Vec2};

/// One of a node's plain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeNumber {
    /// The position's x.
    X,
    /// The position's y.
    Y,
    /// The angle, anticlockwise in degrees.
    Angle,
    /// The angle, clockwise.
    Rotation,
    /// Both scales; it reads as the one along x.
    Scale,
    /// The scale along x.
    ScaleX,
    /// The scale along y.
    ScaleY,
    /// The opacity, from 0 to 255.
    Opacity,
    /// The width.
    Width,
    /// The height.
    Height,
    /// The anchor's x.
    AnchorX,
    /// The anchor's y.
    AnchorY,
    /// The skew along x, in degrees.
    SkewX,
    /// The skew along y, in degrees.
    SkewY,
}

impl NodeNumber {
    /// Each number with its name in scripts, in the order of their discriminants.
    pub const ALL: [(&'static str, Self); 14] = [
        ("x", Self::X),
        ("y", Self::Y),
        ("angle", Self::Angle),
        ("rotation", Self::Rotation),
        ("scale", Self::Scale),
        ("scaleX", Self::ScaleX),
        ("scaleY", Self::ScaleY),
        ("opacity", Self::Opacity),
        ("width", Self::Width),
        ("height", Self::Height),
        ("anchorX", Self::AnchorX),
        ("anchorY", Self::AnchorY),
        ("skewX", Self::SkewX),
        ("skewY", Self::SkewY),
    ];

    /// The number that scripts call by a name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(known, _)| *known == name).map(|&(_, number)| number)
    }
}

impl<G: Deref<Target = Game>> Node<G> {
    #[inline(always)]
    fn hot(&self) -> &Hot {
        &self.game.nodes.hot[self.row()]
    }

    /// The name, which need not be unique.
    pub fn name(&self) -> &str {
        &self.game.nodes.details[self.row()].name
    }

    /// An id that no other node has. A node from a file keeps the one that it was saved with.
    pub fn uuid(&self) -> Rc<str> {
        let saved = self.game.nodes.details[self.row()].rare(|rare| rare.uuid.clone());
        saved.unwrap_or_else(|| format!("Node.{}", self.id.to_bits()).into())
    }

    /// Whether the node is the root of a scene.
    pub fn is_scene(&self) -> bool {
        self.has(Flags::SCENE)
    }

    /// Where the anchor is, in the parent's space.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.hot().position
    }

    /// The angle, anticlockwise in degrees. It is never wrapped.
    #[inline]
    pub fn angle(&self) -> f64 {
        self.hot().angle
    }

    /// The scale along each axis.
    #[inline]
    pub fn scale(&self) -> Vec2 {
        self.hot().scale
    }

    /// The skew along each axis, in degrees.
    pub fn skew(&self) -> Vec2 {
        self.game.nodes.details[self.row()].rare(|rare| rare.skew)
    }

    /// The opacity, from 0 to 255. It multiplies down the tree.
    #[inline]
    pub fn opacity(&self) -> f64 {
        self.hot().opacity
    }

    /// The tint of what the node itself draws. Its alpha is not used.
    pub fn color(&self) -> Color {
        self.hot().color
    }

    /// The size of the node's own rectangle, before scaling.
    pub fn size(&self) -> Size {
        self.game.nodes.extent[self.row()].size
    }

    /// The point of the rectangle that is at the node's position: (0, 0) is the bottom left, (1, 1) the top right.
    pub fn anchor(&self) -> Vec2 {
        self.game.nodes.extent[self.row()].anchor
    }

    /// The node's place in [`Config::groups`](crate::Config::groups), which decides the cameras that see it.
    pub fn group(&self) -> i32 {
        self.game.nodes.links[self.row()].group.into()
    }

    /// Reads one of the plain numbers.
    #[inline]
    pub fn number(&self, number: NodeNumber) -> f64 {
        match number {
            NodeNumber::X => self.position().x,
            NodeNumber::Y => self.position().y,
            NodeNumber::Angle => self.angle(),
            NodeNumber::Rotation => 0.0 - self.angle(),
            NodeNumber::Scale | NodeNumber::ScaleX => self.scale().x,
            NodeNumber::ScaleY => self.scale().y,
            NodeNumber::Opacity => self.opacity(),
            NodeNumber::Width => self.size().width,
            NodeNumber::Height => self.size().height,
            NodeNumber::AnchorX => self.anchor().x,
            NodeNumber::AnchorY => self.anchor().y,
            NodeNumber::SkewX => self.skew().x,
            NodeNumber::SkewY => self.skew().y,
        }
    }
}

impl<G: DerefMut<Target = Game>> Node<G> {
    /// Applies `change`, which says whether it changed anything, and then tells the renderer and any listeners.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn change_hot(&mut self, heard: Flags, name: &'static str, change: impl FnOnce(&mut Hot) -> bool) -> &mut Self {
        let (id, game) = (self.id, &mut *self.game);
        if let Some(hot) = game.nodes.hot.get_mut(id.index()).filter(|hot| hot.generation == id.generation)
            && change(hot)
        {
            game.drawing.moved(hot.place);
            if hot.flags.intersects(heard) {
                game.emit_on_node(id, name, &[]);
            }
        }
        self
    }

    /// Renames the node.
    pub fn set_name(&mut self, name: impl Into<Rc<str>>) -> &mut Self {
        let row = self.row();
        self.game.nodes.details[row].name = name.into();
        self
    }

    /// Moves the node.
    #[inline]
    pub fn set_position(&mut self, position: impl Into<Vec2>) -> &mut Self {
        let position = position.into();
        self.change_hot(Flags::HEARS_POSITION, event::POSITION_CHANGED, |hot| replace(&mut hot.position, position))
    }

    /// Moves the node from where it is.
    #[inline]
    pub fn translate(&mut self, offset: impl Into<Vec2>) -> &mut Self {
        self.set_position(self.position() + offset.into())
    }

    /// Sets the angle, anticlockwise in degrees.
    #[inline]
    pub fn set_angle(&mut self, degrees: f64) -> &mut Self {
        // Cocos tells listeners of the angle even when it is the same.
        self.change_hot(Flags::HEARS_ROTATION, event::ROTATION_CHANGED, |hot| {
            replace(&mut hot.angle, degrees) || hot.flags.contains(Flags::HEARS_ROTATION)
        })
    }

    /// Turns the node anticlockwise, by degrees.
    #[inline]
    pub fn rotate(&mut self, degrees: f64) -> &mut Self {
        self.set_angle(self.angle() + degrees)
    }

    /// Sets the scale along each axis.
    #[inline]
    pub fn set_scale(&mut self, scale: impl Into<Vec2>) -> &mut Self {
        let scale = scale.into();
        self.change_hot(Flags::HEARS_SCALE, event::SCALE_CHANGED, |hot| replace(&mut hot.scale, scale))
    }

    /// Sets the skew along each axis, in degrees.
    pub fn set_skew(&mut self, skew: impl Into<Vec2>) -> &mut Self {
        let (row, skew) = (self.row(), skew.into());
        if skew == self.skew() {
            return self;
        }
        let rare = self.game.nodes.details[row].rare_mut();
        rare.skew = skew;
        let is_skewed = skew != Vec2::ZERO || rare.axis_turn != 0.0 || rare.mount.is_some();
        self.change_hot(Flags::empty(), "", |hot| {
            hot.flags.set(Flags::SKEWED, is_skewed);
            true
        })
    }

    /// Carries the node by a transform that its position, angle and scale do not show, as a skeleton's bone does.
    pub fn set_mount(&mut self, mount: crate::math::Affine) -> &mut Self {
        let row = self.row();
        let is_new = self.game.nodes.details[row].rare_mut().mount.replace(mount) != Some(mount);
        self.change_hot(Flags::empty(), "", |hot| {
            hot.flags.insert(Flags::SKEWED);
            is_new
        })
    }

    /// Sets the opacity, which is clamped to 0 to 255.
    #[inline]
    pub fn set_opacity(&mut self, opacity: f64) -> &mut Self {
        self.change_hot(Flags::empty(), "", |hot| replace(&mut hot.opacity, opacity.clamp(0.0, 255.0)))
    }

    /// Sets the tint.
    pub fn set_color(&mut self, color: Color) -> &mut Self {
        if color != self.color() {
            self.change_hot(Flags::empty(), "", |hot| replace(&mut hot.color, color));
            self.game.emit_on_node(self.id, event::COLOR_CHANGED, &[Value::Color(color)]);
        }
        self
    }

    /// Sets the size of the node's own rectangle.
    pub fn set_size(&mut self, size: impl Into<Size>) -> &mut Self {
        let row = self.row();
        if replace(&mut self.game.nodes.extent[row].size, size.into()) {
            self.game.note_new_rect(row);
            self.game.repaint_node(self.id);
            self.game.emit_on_node(self.id, event::SIZE_CHANGED, &[]);
        }
        self
    }

    /// Sets the anchor. The node's rectangle moves, and its children do not.
    pub fn set_anchor(&mut self, anchor: impl Into<Vec2>) -> &mut Self {
        let row = self.row();
        if replace(&mut self.game.nodes.extent[row].anchor, anchor.into()) {
            self.game.note_new_rect(row);
            self.game.repaint_node(self.id);
            self.game.emit_on_node(self.id, event::ANCHOR_CHANGED, &[]);
        }
        self
    }

    /// Sets the group. Children in group 0 are drawn as part of it.
    pub fn set_group(&mut self, group: i32) -> &mut Self {
        let (row, game) = (self.row(), &mut *self.game);
        if replace(&mut game.nodes.links[row].group, group.clamp(-1, 31) as i16) {
            game.drawing.reorder_from(game.nodes.hot[row].place);
        }
        game.emit_on_node(self.id, event::GROUP_CHANGED, &[Value::Node(self.id)]);
        self
    }

    /// Writes one of the plain numbers.
    #[inline]
    pub fn set_number(&mut self, number: NodeNumber, value: f64) -> &mut Self {
        match number {
            NodeNumber::X => self
                .change_hot(Flags::HEARS_POSITION, event::POSITION_CHANGED, |hot| replace(&mut hot.position.x, value)),
            NodeNumber::Y => self
                .change_hot(Flags::HEARS_POSITION, event::POSITION_CHANGED, |hot| replace(&mut hot.position.y, value)),
            NodeNumber::Angle => self.set_angle(value),
            NodeNumber::Rotation => self.set_angle(0.0 - value),
            NodeNumber::Scale => self.set_scale(Vec2::splat(value)),
            NodeNumber::ScaleX => self.set_scale(self.scale().with_x(value)),
            NodeNumber::ScaleY => self.set_scale(self.scale().with_y(value)),
            NodeNumber::Opacity => self.set_opacity(value),
            NodeNumber::Width => self.set_size([value, self.size().height]),
            NodeNumber::Height => self.set_size([self.size().width, value]),
            NodeNumber::AnchorX => self.set_anchor(self.anchor().with_x(value)),
            NodeNumber::AnchorY => self.set_anchor(self.anchor().with_y(value)),
            NodeNumber::SkewX => self.set_skew(self.skew().with_x(value)),
            NodeNumber::SkewY => self.set_skew(self.skew().with_y(value)),
        }
    }
}

/// Stores a value, and says whether it differs from the old one.
#[inline]
fn replace<T: PartialEq + Copy>(slot: &mut T, value: T) -> bool {
    std::mem::replace(slot, value) != value
}
