//! Actions that move, turn, scale and colour a node.

use std::rc::Rc;

use glam::DVec3;

use super::{Action, Kind};
use crate::math::{Color, Rect, Vec2};
use crate::node::NodeMut;
use crate::{Game, NodeId, Target};

#[inline]
pub(super) fn node(game: &mut Game, target: Target) -> Option<NodeMut<'_>> {
    if let Target::Node(id) = target { game.node_mut(id) } else { None }
}

#[derive(Clone)]
enum Shape {
    Line,
    /// The two control points.
    Bezier(Rc<[Vec2; 2]>),
    Jump {
        height: f64,
        jumps: f64,
    },
    Spline {
        points: Rc<[Vec2]>,
        tension: f64,
    },
    Angle,
    Scale,
    Skew,
    /// In reverse it fades to this, if to anything.
    Opacity(Option<f64>),
    Tint,
    Blink {
        times: f64,
    },
}

/// A change of one of a node's values. Each is held as up to three numbers.
#[derive(Clone)]
pub(super) struct Motion {
    shape: Shape,
    is_relative: bool,
    goal: DVec3,
    from: DVec3,
    change: DVec3,
    /// For a move, where it counts from and where it last put the node, so that moves on one node add up.
    origin: Vec2,
    left_at: Vec2,
}

fn motion(seconds: f64, shape: Shape, is_relative: bool, goal: DVec3) -> Action {
    let (from, change, origin, left_at) = Default::default();
    Action::new(seconds, Kind::Motion(Motion { shape, is_relative, goal, from, change, origin, left_at }))
}

macro_rules! planar {
    ($($(#[$doc:meta])* $name:ident($goal:ident): $shape:ident, $is_relative:literal;)*) => {$(
        $(#[$doc])*
        pub fn $name(seconds: f64, $goal: impl Into<Vec2>) -> Action {
            motion(seconds, Shape::$shape, $is_relative, $goal.into().extend(0.0))
        }
    )*};
}

planar! {
    /// Moves in a line by an offset. Moves on one node add up.
    move_by(offset): Line, true;
    /// Moves in a line to a position. If something else moves the node meanwhile, the rest of the move shifts too.
    move_to(position): Line, false;
    /// Multiplies the scale.
    scale_by(factor): Scale, true;
    /// Scales to a value.
    scale_to(scale): Scale, false;
    /// Adds to the skew, in degrees.
    skew_by(degrees): Skew, true;
    /// Skews to a value, in degrees.
    skew_to(degrees): Skew, false;
}

/// Turns anticlockwise by degrees, as [`Node::rotate`](crate::node::Node::rotate) does.
pub fn rotate_by(seconds: f64, degrees: f64) -> Action {
    motion(seconds, Shape::Angle, true, DVec3::X * degrees)
}

/// Turns the short way round to an [angle](crate::node::Node::angle).
pub fn rotate_to(seconds: f64, angle: f64) -> Action {
    motion(seconds, Shape::Angle, false, DVec3::X * angle)
}

/// Follows a cubic curve, given by two control points and an end that are all offsets from the start.
pub fn bezier_by(seconds: f64, [first, second, end]: [Vec2; 3]) -> Action {
    motion(seconds, Shape::Bezier(Rc::new([first, second])), true, end.extend(0.0))
}

/// Follows a cubic curve, given by two control points and an end in the parent's space.
pub fn bezier_to(seconds: f64, [first, second, end]: [Vec2; 3]) -> Action {
    motion(seconds, Shape::Bezier(Rc::new([first, second])), false, end.extend(0.0))
}

/// Moves by an offset in parabolic hops.
pub fn jump_by(seconds: f64, offset: impl Into<Vec2>, height: f64, jumps: f64) -> Action {
    motion(seconds, Shape::Jump { height, jumps }, true, offset.into().extend(0.0))
}

/// Moves to a position in parabolic hops.
pub fn jump_to(seconds: f64, position: impl Into<Vec2>, height: f64, jumps: f64) -> Action {
    motion(seconds, Shape::Jump { height, jumps }, false, position.into().extend(0.0))
}

/// Passes through offsets from the start, at even times. A tension of 1 makes the path straight between them.
pub fn cardinal_spline_by(seconds: f64, offsets: &[Vec2], tension: f64) -> Action {
    motion(seconds, Shape::Spline { points: offsets.into(), tension }, true, DVec3::ZERO)
}

/// Passes through positions, at even times. A tension of 1 makes the path straight between them.
pub fn cardinal_spline_to(seconds: f64, positions: &[Vec2], tension: f64) -> Action {
    motion(seconds, Shape::Spline { points: positions.into(), tension }, false, DVec3::ZERO)
}

/// [`cardinal_spline_by`] with a tension of a half.
pub fn catmull_rom_by(seconds: f64, offsets: &[Vec2]) -> Action {
    cardinal_spline_by(seconds, offsets, 0.5)
}

/// [`cardinal_spline_to`] with a tension of a half.
pub fn catmull_rom_to(seconds: f64, positions: &[Vec2]) -> Action {
    cardinal_spline_to(seconds, positions, 0.5)
}

/// Fades to an opacity from 0 to 255.
pub fn fade_to(seconds: f64, opacity: f64) -> Action {
    motion(seconds, Shape::Opacity(None), false, DVec3::X * opacity)
}

/// Fades to opaque.
pub fn fade_in(seconds: f64) -> Action {
    motion(seconds, Shape::Opacity(Some(0.0)), false, DVec3::X * 255.0)
}

/// Fades to nothing.
pub fn fade_out(seconds: f64) -> Action {
    motion(seconds, Shape::Opacity(Some(255.0)), false, DVec3::ZERO)
}

/// Changes the tint to a colour.
pub fn tint_to(seconds: f64, color: Color) -> Action {
    motion(seconds, Shape::Tint, false, DVec3::from_slice(&color.to_channels()))
}

/// Adds to the tint's red, green and blue.
pub fn tint_by(seconds: f64, change: [f64; 3]) -> Action {
    motion(seconds, Shape::Tint, true, change.into())
}

/// Hides and shows the node a number of times, and then puts its opacity back.
pub fn blink(seconds: f64, times: f64) -> Action {
    motion(seconds, Shape::Blink { times }, true, DVec3::ZERO)
}

/// One turn at most is taken off, as in Cocos.
fn short_way(degrees: f64) -> f64 {
    if degrees.abs() > 180.0 { degrees - 360f64.copysign(degrees) } else { degrees }
}

fn spline_point(points: &[Vec2], tension: f64, ratio: f64) -> Option<Vec2> {
    let last = points.len().checked_sub(1)?;
    let along = ratio * last as f64;
    let span = along.floor();
    let [before, from, to, after] = [-1.0, 0.0, 1.0, 2.0].map(|step| points[((span + step) as usize).min(last)]);
    // A cubic Hermite curve, whose tangents come from the neighbouring points.
    let (slack, t) = ((1.0 - tension) / 2.0, along - span);
    let (leaving, arriving) = ((to - before) * slack, (after - from) * slack);
    let eased = t * t * (3.0 - 2.0 * t);
    Some(from.lerp(to, eased) + leaving * (t * (1.0 - t) * (1.0 - t)) - arriving * (t * t * (1.0 - t)))
}

fn blinks_by_hiding(node: &NodeMut) -> bool {
    crate::HAS_OLDER_DIALECTS && node.game.rules.actions_switch_visibility
}

fn set_blink(node: &mut NodeMut, opacity: f64) {
    if blinks_by_hiding(node) {
        node.set_visible(opacity > 0.0)
    } else {
        node.set_opacity(opacity)
    };
}

impl Motion {
    pub fn start(&mut self, game: &mut Game, target: Target) {
        let Some(node) = node(game, target) else { return };
        (self.origin, self.left_at) = (node.position(), node.position());
        self.from = match self.shape {
            Shape::Line | Shape::Bezier(_) | Shape::Jump { .. } | Shape::Spline { .. } => node.position().extend(0.0),
            Shape::Angle if self.is_relative => DVec3::X * node.angle(),
            Shape::Angle => DVec3::X * (node.angle() % 360.0),
            Shape::Scale => node.scale().extend(0.0),
            Shape::Skew => (node.skew() % 180.0).extend(0.0),
            Shape::Blink { .. } if blinks_by_hiding(&node) => DVec3::X * f64::from(u8::from(node.is_visible())),
            Shape::Opacity(_) | Shape::Blink { .. } => DVec3::X * node.opacity(),
            Shape::Tint => DVec3::from_slice(&node.color().to_channels()),
        };
        self.change = match (&self.shape, self.is_relative) {
            (Shape::Scale, true) => self.from * self.goal - self.from,
            (_, true) => self.goal,
            (Shape::Angle | Shape::Skew, false) => (self.goal - self.from).map(short_way),
            (_, false) => self.goal - self.from,
        };
    }

    #[inline]
    pub fn update(&mut self, game: &mut Game, target: Target, ratio: f64) {
        let Some(mut node) = node(game, target) else { return };
        let value = self.from + self.change * ratio;
        let line = self.change.truncate() * ratio;
        match &self.shape {
            Shape::Line => self.move_along(&mut node, line),
            Shape::Bezier(controls) => {
                let origin = if self.is_relative { Vec2::ZERO } else { self.from.truncate() };
                let ([first, second], rest) = (controls.map(|control| control - origin), 1.0 - ratio);
                self.move_along(
                    &mut node,
                    (first * rest + second * ratio) * (3.0 * rest * ratio) + line * (ratio * ratio),
                );
            }
            Shape::Jump { height, jumps } => {
                let into_hop = ratio * jumps % 1.0;
                self.move_along(&mut node, line + Vec2::Y * (4.0 * height * into_hop * (1.0 - into_hop)));
            }
            Shape::Spline { points, tension } => {
                let origin = if self.is_relative { self.from.truncate() } else { Vec2::ZERO };
                if let Some(point) = spline_point(points, *tension, ratio) {
                    node.set_position(origin + point);
                }
            }
            Shape::Angle => _ = node.set_angle(value.x),
            Shape::Scale => _ = node.set_scale(value.truncate()),
            Shape::Skew => _ = node.set_skew(value.truncate()),
            Shape::Opacity(_) => _ = node.set_opacity(value.x),
            Shape::Tint => _ = node.set_color(Color::from_channels([value.x, value.y, value.z, 255.0])),
            Shape::Blink { times } => {
                let slice = 1.0 / times;
                set_blink(&mut node, if ratio % slice > slice / 2.0 { 255.0 } else { 0.0 });
            }
        }
    }

    /// Puts the node at an offset from the start, which has shifted by whatever else has moved the node.
    #[inline]
    fn move_along(&mut self, node: &mut NodeMut, offset: Vec2) {
        self.origin += node.position() - self.left_at;
        self.left_at = self.origin + offset;
        node.set_position(self.left_at);
    }

    #[inline(always)]
    pub fn touch(&self) -> u64 {
        self.from.x.to_bits() ^ self.change.z.to_bits() ^ self.left_at.y.to_bits()
    }

    pub fn finish(&self, game: &mut Game, target: Target) {
        if let (Shape::Blink { .. }, Some(mut node)) = (&self.shape, node(game, target)) {
            set_blink(&mut node, self.from.x);
        }
    }

    pub fn reverse(&self) -> Option<Self> {
        let (shape, goal) = match &self.shape {
            Shape::Opacity(back) => (Shape::Opacity(Some(self.goal.x)), DVec3::X * (*back)?),
            Shape::Spline { points, tension } => {
                let ends = points.first().zip(points.last()).filter(|_| self.is_relative);
                let shift = ends.map_or(Vec2::ZERO, |(first, last)| first + last);
                let points = points.iter().rev().map(|point| point - shift).collect();
                (Shape::Spline { points, tension: *tension }, self.goal)
            }
            _ if !self.is_relative => return None,
            Shape::Bezier(controls) => {
                let end = self.goal.truncate();
                (Shape::Bezier(Rc::new([controls[1] - end, controls[0] - end])), -self.goal)
            }
            Shape::Scale => (Shape::Scale, self.goal.truncate().recip().extend(0.0)),
            shape => (shape.clone(), -self.goal),
        };
        Some(Self { shape, goal, ..self.clone() })
    }
}

pub(super) struct Follow {
    followed: NodeId,
    boundary: Option<Rect>,
}

/// Moves the node, which is usually a layer, so that another stays at the centre of the screen. With a boundary,
/// nothing outside that part of the layer comes into view. It ends when the followed node leaves the scene.
pub fn follow(followed: NodeId, boundary: Option<Rect>) -> Action {
    Action::new(f64::NAN, Kind::Follow(Rc::new(Follow { followed, boundary })))
}

impl Follow {
    /// Moves the layer, and says whether there is still anything to follow.
    pub fn keep_up(&self, game: &mut Game, target: Target) -> bool {
        let screen = game.view().visible_size().to_vec2();
        let Some(followed) = game.node(self.followed).filter(|node| node.is_active_in_hierarchy()) else {
            return false;
        };
        let spot = followed.world_position();
        let Some(mut layer) = node(game, target) else { return false };
        let world = layer.world_position() - spot + screen / 2.0;
        let mut position =
            layer.parent().and_then(|id| layer.game().node(id)).map_or(world, |above| above.to_local(world));
        position -= layer.game.nodes.displacement(layer.id.index);
        if let Some(boundary) = self.boundary {
            let (low, high) = (screen - boundary.max(), -boundary.min());
            // A boundary that is smaller than the screen is centred in it.
            position = Vec2::select(low.cmpgt(high), low.midpoint(high), position.max(low).min(high));
        }
        layer.set_position(position);
        true
    }
}
