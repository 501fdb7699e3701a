//! Actions that move, turn, scale and colour a node.

use std::rc::Rc;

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
    /// The height and the number of hops.
    Jump(Rc<[f64; 2]>),
    /// The points and the tension.
    Spline(Rc<(Vec<Vec2>, f64)>),
    Angle,
    Scale,
    Skew,
    /// In reverse it fades to this, if to anything.
    Opacity(Option<f64>),
    /// The goal's blue.
    Tint(f64),
    Blink {
        times: f64,
    },
}

/// A change of one of a node's values, each held as up to two numbers. A crowd's actions are as fast as they are small.
#[derive(Clone)]
pub(super) struct Motion {
    shape: Shape,
    is_relative: bool,
    goal: Vec2,
    /// For a move, this shifts by whatever else moves the node, so that moves on one node add up.
    from: Vec2,
    change: Vec2,
    /// For a move, where it last put the node. For a tint, blue's start and change.
    extra: Vec2,
}

fn motion(seconds: f64, shape: Shape, is_relative: bool, goal: Vec2) -> Action {
    let (from, change, extra) = Default::default();
    Action::new(seconds, Kind::Motion(Motion { shape, is_relative, goal, from, change, extra }))
}

macro_rules! planar {
    ($($(#[$doc:meta])* $name:ident($goal:ident): $shape:ident, $is_relative:literal;)*) => {$(
        $(#[$doc])*
        pub fn $name(seconds: f64, $goal: impl Into<Vec2>) -> Action {
            motion(seconds, Shape::$shape, $is_relative, $goal.into())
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
    motion(seconds, Shape::Angle, true, Vec2::X * degrees)
}

/// Turns the short way round to an [angle](crate::node::Node::angle).
pub fn rotate_to(seconds: f64, angle: f64) -> Action {
    motion(seconds, Shape::Angle, false, Vec2::X * angle)
}

/// Follows a cubic curve, given by two control points and an end that are all offsets from the start.
pub fn bezier_by(seconds: f64, [first, second, end]: [Vec2; 3]) -> Action {
    motion(seconds, Shape::Bezier(Rc::new([first, second])), true, end)
}

/// Follows a cubic curve, given by two control points and an end in the parent's space.
pub fn bezier_to(seconds: f64, [first, second, end]: [Vec2; 3]) -> Action {
    motion(seconds, Shape::Bezier(Rc::new([first, second])), false, end)
}

/// Moves by an offset in parabolic hops.
pub fn jump_by(seconds: f64, offset: impl Into<Vec2>, height: f64, jumps: f64) -> Action {
    motion(seconds, Shape::Jump(Rc::new([height, jumps])), true, offset.into())
}

/// Moves to a position in parabolic hops.
pub fn jump_to(seconds: f64, position: impl Into<Vec2>, height: f64, jumps: f64) -> Action {
    motion(seconds, Shape::Jump(Rc::new([height, jumps])), false, position.into())
}

/// Passes through offsets from the start, at even times. A tension of 1 makes the path straight between them.
pub fn cardinal_spline_by(seconds: f64, offsets: &[Vec2], tension: f64) -> Action {
    motion(seconds, Shape::Spline(Rc::new((offsets.into(), tension))), true, Vec2::ZERO)
}

/// Passes through positions, at even times. A tension of 1 makes the path straight between them.
pub fn cardinal_spline_to(seconds: f64, positions: &[Vec2], tension: f64) -> Action {
    motion(seconds, Shape::Spline(Rc::new((positions.into(), tension))), false, Vec2::ZERO)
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
    motion(seconds, Shape::Opacity(None), false, Vec2::X * opacity)
}

/// Fades to opaque.
pub fn fade_in(seconds: f64) -> Action {
    motion(seconds, Shape::Opacity(Some(0.0)), false, Vec2::X * 255.0)
}

/// Fades to nothing.
pub fn fade_out(seconds: f64) -> Action {
    motion(seconds, Shape::Opacity(Some(255.0)), false, Vec2::ZERO)
}

/// Changes the tint to a colour.
pub fn tint_to(seconds: f64, color: Color) -> Action {
    motion(seconds, Shape::Tint(color.b.into()), false, Vec2::new(color.r.into(), color.g.into()))
}

/// Adds to the tint's red, green and blue.
pub fn tint_by(seconds: f64, [red, green, blue]: [f64; 3]) -> Action {
    motion(seconds, Shape::Tint(blue), true, Vec2::new(red, green))
}

/// Hides and shows the node a number of times, and then puts its opacity back.
pub fn blink(seconds: f64, times: f64) -> Action {
    motion(seconds, Shape::Blink { times }, true, Vec2::ZERO)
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
        self.extra = node.position();
        self.from = match self.shape {
            Shape::Line | Shape::Bezier(_) | Shape::Jump(_) | Shape::Spline(_) => node.position(),
            Shape::Angle if self.is_relative => Vec2::X * node.angle(),
            Shape::Angle => Vec2::X * (node.angle() % 360.0),
            Shape::Scale => node.scale(),
            Shape::Skew => node.skew() % 180.0,
            Shape::Blink { .. } if blinks_by_hiding(&node) => Vec2::X * f64::from(u8::from(node.is_visible())),
            Shape::Opacity(_) | Shape::Blink { .. } => Vec2::X * node.opacity(),
            Shape::Tint(goal) => {
                let [red, green, blue, _] = node.color().to_channels();
                self.extra = Vec2::new(blue, if self.is_relative { goal } else { goal - blue });
                Vec2::new(red, green)
            }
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
        let line = self.change * ratio;
        match &self.shape {
            Shape::Line => self.move_along(&mut node, line),
            Shape::Bezier(controls) => {
                let origin = if self.is_relative { Vec2::ZERO } else { self.goal - self.change };
                let ([first, second], rest) = (controls.map(|control| control - origin), 1.0 - ratio);
                self.move_along(
                    &mut node,
                    (first * rest + second * ratio) * (3.0 * rest * ratio) + line * (ratio * ratio),
                );
            }
            Shape::Jump(hops) => {
                let [height, jumps] = **hops;
                let into_hop = ratio * jumps % 1.0;
                self.move_along(&mut node, line + Vec2::Y * (4.0 * height * into_hop * (1.0 - into_hop)));
            }
            Shape::Spline(spline) => {
                let origin = if self.is_relative { self.from } else { Vec2::ZERO };
                if let Some(point) = spline_point(&spline.0, spline.1, ratio) {
                    node.set_position(origin + point);
                }
            }
            Shape::Angle => _ = node.set_angle(value.x),
            Shape::Scale => _ = node.set_scale(value),
            Shape::Skew => _ = node.set_skew(value),
            Shape::Opacity(_) => _ = node.set_opacity(value.x),
            Shape::Tint(_) => {
                _ = node.set_color(Color::from_channels([value.x, value.y, self.extra.x + self.extra.y * ratio, 255.0]))
            }
            Shape::Blink { times } => {
                let slice = 1.0 / times;
                set_blink(&mut node, if ratio % slice > slice / 2.0 { 255.0 } else { 0.0 });
            }
        }
    }

    /// Puts the node at an offset from the start, which has shifted by whatever else has moved the node.
    #[inline]
    fn move_along(&mut self, node: &mut NodeMut, offset: Vec2) {
        self.from += node.position() - self.extra;
        self.extra = self.from + offset;
        node.set_position(self.extra);
    }

    #[inline(always)]
    pub fn touch(&self) -> u64 {
        self.from.x.to_bits() ^ self.extra.y.to_bits()
    }

    pub fn finish(&self, game: &mut Game, target: Target) {
        if let (Shape::Blink { .. }, Some(mut node)) = (&self.shape, node(game, target)) {
            set_blink(&mut node, self.from.x);
        }
    }

    pub fn reverse(&self) -> Option<Self> {
        let (shape, goal) = match &self.shape {
            Shape::Opacity(back) => (Shape::Opacity(Some(self.goal.x)), Vec2::X * (*back)?),
            Shape::Spline(spline) => {
                let (points, tension) = &**spline;
                let ends = points.first().zip(points.last()).filter(|_| self.is_relative);
                let shift = ends.map_or(Vec2::ZERO, |(first, last)| first + last);
                let points = points.iter().rev().map(|point| point - shift).collect();
                (Shape::Spline(Rc::new((points, *tension))), self.goal)
            }
            _ if !self.is_relative => return None,
            Shape::Bezier(controls) => {
                let end = self.goal;
                (Shape::Bezier(Rc::new([controls[1] - end, controls[0] - end])), -self.goal)
            }
            Shape::Scale => (Shape::Scale, self.goal.recip()),
            Shape::Tint(blue) => (Shape::Tint(-blue), -self.goal),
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
