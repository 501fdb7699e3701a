//! Dragging bodies by touch.

use box2d_rust::body::{body_get_local_point, create_body, destroy_body};
use box2d_rust::types::{MotorJointDef, default_body_def, default_motor_joint_def};
use box2d_rust::{BodyId, Transform, joint as b2};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game, NodeId, event};

use super::units::{amount, metres, rotation};
use super::world::{physics, world};
use super::{Joint, RigidBody, body, joints};
use crate::fresh::Fresh;

/// Lets a touch drag whatever dynamic body it begins on.
#[derive(Clone, Debug)]
pub struct MouseJoint {
    /// What every joint has. Its connected body is the one last dragged.
    pub joint: Joint,
    /// The node whose touches count, if not its own.
    pub region: Option<NodeId>,
    /// The swings a second of the spring that pulls.
    pub frequency: f64,
    /// From 0, for a spring that swings on, to 1.
    pub damping_ratio: f64,
    target: Vec2,
    max_force: f64,
    /// What the spring hangs from.
    ground: Fresh<Option<BodyId>>,
}

impl Default for MouseJoint {
    fn default() -> Self {
        Self {
            joint: Joint { collides: true, ..Joint::default() },
            region: None,
            frequency: 5.0,
            damping_ratio: 0.7,
            target: Vec2::ZERO,
            max_force: 0.0,
            ground: Fresh::default(),
        }
    }
}

impl AsRef<Joint> for MouseJoint {
    fn as_ref(&self) -> &Joint {
        &self.joint
    }
}

impl AsMut<Joint> for MouseJoint {
    fn as_mut(&mut self) -> &mut Joint {
        &mut self.joint
    }
}

fn grab(game: &mut Game, id: ComponentId, point: Vec2) -> Option<()> {
    release(game, id);
    let collider = physics(game).collider_at(point)?;
    let held = body::beside(game, collider)?;
    let (body, max_force) = (body::handle(game, held)?, 1000.0 * RigidBody::mass(game, held));
    let &MouseJoint { frequency, damping_ratio, .. } = game.component(id)?;
    let (linear_hertz, linear_damping_ratio) = (amount(frequency), amount(damping_ratio));
    let mut spring = MotorJointDef { linear_hertz, linear_damping_ratio, ..default_motor_joint_def() };
    let ground = create_body(world(game), &default_body_def());
    (spring.base.body_id_a, spring.base.body_id_b) = (ground, body);
    spring.base.local_frame_b.p = body_get_local_point(world(game), body, metres(point));
    let joint = b2::create_motor_joint(world(game), &spring);
    game.edit(id, |it: &mut MouseJoint| {
        (*it.joint.handle, *it.ground, it.joint.connected_body) = (Some(joint), Some(ground), Some(held));
        (it.target, it.max_force) = (point, max_force);
    })
}

fn pull(game: &mut Game, id: ComponentId) -> Option<()> {
    let joint = joints::handle(game, id)?;
    let &MouseJoint { target, max_force, .. } = game.component(id)?;
    b2::joint_set_local_frame_a(world(game), joint, Transform { p: metres(target), q: rotation(0.0) });
    box2d_rust::motor_joint::motor_joint_set_max_spring_force(world(game), joint, amount(max_force));
    b2::joint_wake_bodies(world(game), joint);
    Some(())
}

fn release(game: &mut Game, id: ComponentId) -> Option<()> {
    joints::disconnect(game, id);
    let ground = game.component_mut::<MouseJoint>(id)?.ground.take()?;
    destroy_body(world(game), ground);
    Some(())
}

fn listen(game: &mut Game, id: ComponentId) -> Option<()> {
    let region = game.component::<MouseJoint>(id)?.region.or(game.node_of(id))?;
    let point = move |game: &mut Game, event: &event::Event| {
        let location = event.touch()?.location;
        let camera = game.camera_of(region);
        Some(camera.map_or(location, |camera| game.world_to_screen(camera).inverse().transform_point2(location)))
    };
    game.on_behalf_of(id, region, event::TOUCH_START, move |game, event| {
        point(game, event).and_then(|point| grab(game, id, point));
    });
    game.on_behalf_of(id, region, event::TOUCH_MOVE, move |game, event| {
        point(game, event).and_then(|point| game.edit(id, |it: &mut MouseJoint| it.target = point));
    });
    for name in [event::TOUCH_END, event::TOUCH_CANCEL] {
        game.on_behalf_of(id, region, name, move |game, _| _ = release(game, id));
    }
    Some(())
}

impl ComponentType for MouseJoint {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.MouseJoint")
            .inherits::<Joint>("cc.Joint")
            .field("mouseRegion", |it| &mut it.region)
            .field_saved_as("frequency", &["_frequency"], |it| &mut it.frequency)
            .field_saved_as("dampingRatio", &["_dampingRatio"], |it| &mut it.damping_ratio)
            .field_saved_as("maxForce", &["_maxForce"], |it| &mut it.max_force)
            .accessor("target", |it| it.target, |it, target| it.target = target)
            .on_change(|game, id| _ = pull(game, id))
            .on(Hook::Enable, |game, id, _| _ = listen(game, id))
            .on(Hook::Disable, |game, id, _| {
                game.forget_listeners_of(id);
                release(game, id);
            })
    }
}
