//! Transitions from one scene to the next. While one lasts, both scenes run, as children of a stage.

use std::f64::consts::PI;

use crate::action::{self, Action};
use crate::class::Value;
use crate::draw::Fill;
use crate::event::{self, Emitter};
use crate::math::{Color, Vec2};
use crate::{Camera, ComponentId, Game, NodeId, Target, Timing};

/// How one scene gives way to the next. Give one to [`Launch::transition`](crate::Launch::transition).
///
/// All but the fades move the scenes' roots, and so suit scenes that have no camera of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Transition {
    /// The old scene fades to a colour, and the new one fades in from that.
    Fade(Color),
    /// The old scene fades away over the new one.
    CrossFade,
    /// The new scene moves in over the old one. It starts this many screens away: `Vec2::NEG_X` is from the left.
    MoveIn(Vec2),
    /// Likewise, and it pushes the old one out.
    SlideIn(Vec2),
    /// The old scene shrinks to nothing while the new one grows.
    ShrinkGrow,
    /// The old scene spins away, and then the new one spins in.
    RotoZoom,
    /// The old scene shrinks and hops off to the left, and then the new one hops in from the right and grows.
    JumpZoom,
    /// The old scene turns over like a card, which has the new one on its back. It narrows along the axes that are 1.
    Flip(Vec2),
}

/// How a scene is shown at one moment. Points are in screens.
#[derive(Clone, Copy)]
struct Pose {
    is_shown: bool,
    offset: Vec2,
    scale: Vec2,
    angle: f64,
    pivot: Vec2,
}

const AT_REST: Pose =
    Pose { is_shown: true, offset: Vec2::ZERO, scale: Vec2::ONE, angle: 0.0, pivot: Vec2::splat(0.5) };

impl Transition {
    /// The poses of the old scene and the new.
    fn poses(self, ratio: f64) -> [Pose; 2] {
        // From 0 at both ends to 1 in the middle.
        let depth = 1.0 - (2.0 * ratio - 1.0).abs();
        let in_turn = |pose: Pose| [Pose { is_shown: ratio < 0.5, ..pose }, Pose { is_shown: ratio >= 0.5, ..pose }];
        let moved = |offset| Pose { offset, ..AT_REST };
        let sized = |scale, x| Pose { scale: Vec2::splat(scale), pivot: Vec2::new(x, 0.5), ..AT_REST };
        let (eased, smooth) = (ratio.sqrt(), 0.5 + (0.5 - depth * depth / 2.0).copysign(ratio - 0.5));
        match self {
            Self::Fade(_) => in_turn(AT_REST),
            Self::CrossFade => [AT_REST; 2],
            Self::MoveIn(from) => [AT_REST, moved(from * (1.0 - eased))],
            Self::SlideIn(from) => [moved(-from * smooth), moved(from * (1.0 - smooth))],
            Self::ShrinkGrow => [sized(1.0 - eased, 1.0 / 3.0), sized(eased, 2.0 / 3.0)],
            Self::RotoZoom => in_turn(Pose { angle: -720.0 * depth, ..sized(1.0 - depth, 0.5) }),
            Self::JumpZoom => {
                let away = (2.0 * depth - 1.0).max(0.0);
                let offset = Vec2::new(away.copysign(ratio - 0.5), (away * 2.0 * PI).sin().abs() / 4.0);
                in_turn(Pose { offset, ..sized(1.0 - depth.min(0.5), 0.5) })
            }
            Self::Flip(axes) => in_turn(Pose { scale: 1.0 - axes * (1.0 - (depth * PI / 2.0).cos()), ..AT_REST }),
        }
    }
}

/// A transition that is under way.
pub(super) struct Passage {
    pub stage: NodeId,
    transition: Transition,
    /// The old scene and the new.
    scenes: [NodeId; 2],
    /// The cameras that each had enabled. Those of a scene that is not shown are disabled.
    cameras: [Vec<ComponentId>; 2],
    veil: NodeId,
    keeps_old: bool,
}

impl Game {
    /// Whether one scene is giving way to another. The new one is [the running scene](Self::scene) already.
    pub fn is_in_transition(&self) -> bool {
        self.director.passage.is_some()
    }

    /// Puts the two scenes on a stage, which starts the new one. Input is not heard until the end.
    pub(super) fn begin_transition(&mut self, scenes: [NodeId; 2], how: (f64, Transition), keeps_old: bool) {
        let ((seconds, transition), stage) = (how, self.create_scene("Transition").id());
        let veil = self.create_node("Veil").id();
        let cameras = scenes.map(|scene| {
            let below = self.nodes.subtree(scene.index).filter_map(|row| self.node(self.nodes.id(row)));
            below.filter_map(|node| node.component_id::<Camera>()).filter(|&id| self.is_enabled(id)).collect()
        });
        self.director.passage = Some(Box::new(Passage { stage, transition, scenes, cameras, veil, keeps_old }));
        self.refresh_activity(stage);
        self.set_events_enabled(false);
        self.reparent(scenes[0], Some(stage));
        self.director.scene = Some(scenes[1]);
        self.reparent(scenes[1], Some(stage));
        self.reparent(veil, Some(stage));
        self.drawing.reorder_all();
        match (transition, self.node_mut(stage)) {
            (Transition::Fade(_), _) => _ = self.add_component(veil, Fill::default()),
            (Transition::CrossFade, Some(mut stage)) => _ = stage.set_draw_order(vec![scenes[1], scenes[0]]),
            _ => {}
        }
        self.show_transition(0.0);
        // The last picture is drawn before the old scene goes.
        let end = action::call(|game, stage| {
            game.scheduler().schedule(stage, Timing::once(0.0), |game, _| game.end_transition());
        });
        let show = Action::custom(seconds, |game: &mut Game, _: Target, ratio| _ = game.show_transition(ratio));
        self.run_action(stage, show.then(end));
    }

    fn show_transition(&mut self, ratio: f64) -> Option<()> {
        let &Passage { transition, scenes, veil, .. } = &**self.director.passage.as_ref()?;
        self.pose_scenes(transition.poses(ratio));
        match transition {
            Transition::Fade(color) => {
                /// It covers whatever a camera may look at.
                const SIDE: f64 = 200_000.0;
                let opacity = 255.0 * (1.0 - (2.0 * ratio - 1.0).abs());
                self.node_mut(veil)?.set_size([SIDE; 2]).set_color(color).set_opacity(opacity);
            }
            Transition::CrossFade => {
                self.drawing.lens.faded = Some((scenes[0].index, 1.0 - ratio as f32));
                self.drawing.moved(self.nodes.hot[scenes[0].index()].place);
            }
            _ => {}
        }
        Some(())
    }

    fn pose_scenes(&mut self, poses: [Pose; 2]) -> Option<()> {
        let screen = self.view().visible_size().to_vec2();
        for (side, Pose { is_shown, offset, scale, angle, pivot }) in poses.into_iter().enumerate() {
            let (scene, pivot) = (self.director.passage.as_ref()?.scenes[side], pivot * screen);
            let position = offset * screen + pivot - Vec2::from_angle(angle.to_radians()).rotate(pivot * scale);
            if let Some(mut scene) = self.node_mut(scene) {
                scene.set_visible(is_shown).set_position(position).set_scale(scale).set_angle(angle);
            }
            for camera in self.director.passage.as_ref()?.cameras[side].clone() {
                self.set_enabled(camera, is_shown);
            }
        }
        Some(())
    }

    /// Ends the transition now, if there is one.
    pub(super) fn end_transition(&mut self) {
        if !crate::HAS_OLDER_DIALECTS {
            return;
        }
        self.pose_scenes([AT_REST; 2]);
        let Some(passage) = self.director.passage.take() else { return };
        let Passage { stage, scenes: [old, new], keeps_old, .. } = *passage;
        self.drawing.lens.faded = None;
        self.reparent(new, None);
        self.reparent(old, None);
        self.doom(stage);
        self.part_with(old, keeps_old);
        self.drawing.reorder_all();
        self.set_events_enabled(true);
        self.emit(Emitter::Director, event::AFTER_TRANSITION, &[Value::Node(new)]);
    }
}
