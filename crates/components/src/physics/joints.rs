//! Joints between two bodies. Their angles are in degrees, of the joint's own body against the connected one.

use std::f32::consts::PI;

use box2d_rust::joint as b2;
use box2d_rust::types::*;
use box2d_rust::world::World;
use box2d_rust::{JointId, Transform};
use box2d_rust::{distance_joint as distance, motor_joint as motor, prismatic_joint as prismatic};
use box2d_rust::{revolute_joint as revolute, weld_joint as weld, wheel_joint as wheel};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game};

use super::body;
use super::units::*;
use super::world::{physics, world};
use crate::fresh::Fresh;

/// What every joint has. A change to these counts from the next [`apply`](Self::apply); one to a joint's motor, limits
/// or spring counts at once.
#[derive(Clone, Debug, Default)]
pub struct Joint {
    /// The [`RigidBody`](super::RigidBody) that the one on this node is joined to.
    pub connected_body: Option<ComponentId>,
    /// Where the joint is on this node.
    pub anchor: Vec2,
    /// Where it is on the other.
    pub connected_anchor: Vec2,
    /// Whether the two bodies collide.
    pub collides: bool,
    pub(super) handle: Fresh<Option<JointId>>,
}

impl Joint {
    /// A joint to a body, from a point on this node to a point on that one.
    pub fn to(body: ComponentId, anchor: impl Into<Vec2>, connected_anchor: impl Into<Vec2>) -> Self {
        let (anchor, connected_anchor) = (anchor.into(), connected_anchor.into());
        Self { connected_body: Some(body), anchor, connected_anchor, ..Self::default() }
    }

    /// Makes a joint anew from its settings.
    pub fn apply(game: &mut Game, id: ComponentId) {
        disconnect(game, id);
        connect(game, id);
    }
}

/// A joint goes when either of its bodies does.
pub(super) fn handle(game: &mut Game, id: ComponentId) -> Option<JointId> {
    (*game.component::<Joint>(id)?.handle).filter(|&joint| b2::joint_is_valid(world(game), joint))
}

pub(super) fn disconnect(game: &mut Game, id: ComponentId) -> Option<()> {
    let joint = handle(game, id)?;
    b2::destroy_joint(world(game), joint, true);
    game.component_mut::<Joint>(id)?.handle.take().map(drop)
}

fn connect(game: &mut Game, id: ComponentId) -> Option<()> {
    let it = game.component::<Joint>(id).filter(|_| game.is_enabled_in_hierarchy(id))?;
    let (own, other) = (body::beside(game, id)?, it.connected_body?);
    let frame = |anchor: Vec2, body| Transform { p: metres(anchor * body::world_scale(game, body)), q: rotation(0.0) };
    let base = JointDef {
        body_id_a: body::handle(game, own)?,
        body_id_b: body::handle(game, other).filter(|_| own != other)?,
        local_frame_a: frame(it.anchor, own),
        local_frame_b: frame(it.connected_anchor, other),
        collide_connected: it.collides,
        ..default_weld_joint_def().base
    };
    let joint = kind_of(game, id)?.create(world(game), base);
    *game.component_mut::<Joint>(id)?.handle = Some(joint);
    tune(game, id)
}

fn tune(game: &mut Game, id: ComponentId) -> Option<()> {
    let Some(joint) = handle(game, id) else {
        physics(game).joints_are_due = true;
        return None;
    };
    kind_of(game, id)?.tune(world(game), joint);
    b2::joint_wake_bodies(world(game), joint);
    Some(())
}

/// Joints are made just before a step, when the bodies that were enabled along with them are there.
pub(super) fn connect_due(game: &mut Game) {
    if std::mem::take(&mut physics(game).joints_are_due) {
        for id in physics(game).joints.clone() {
            if handle(game, id).is_none() {
                connect(game, id);
            }
        }
    }
}

/// Box2D 3's limits give way to a strong motor, so a motor is slowed to stop at its limit.
pub(super) fn restrain_motors(game: &mut Game, seconds: f64) {
    let within = |speed: f32, at: f32, lower: f32, upper: f32| {
        let [back, on] = [lower, upper].map(|limit| (limit - at) / seconds as f32);
        speed.min(on.max(0.0)).max(back.min(0.0))
    };
    for place in 0..physics(game).joints.len() {
        let id = physics(game).joints[place];
        let Some(joint) = handle(game, id) else { continue };
        if let Some(&RevoluteJoint { has_motor: true, has_limit: true, motor_speed, .. }) = game.component(id) {
            use revolute::*;
            let world = world(game);
            let (lower, upper) =
                (revolute_joint_get_lower_limit(world, joint), revolute_joint_get_upper_limit(world, joint));
            let speed = within(turn(motor_speed), revolute_joint_get_angle(world, joint), lower, upper);
            revolute_joint_set_motor_speed(world, joint, speed);
        } else if let Some(&PrismaticJoint { has_motor: true, has_limit: true, motor_speed, .. }) = game.component(id) {
            use prismatic::*;
            let world = world(game);
            let (lower, upper) =
                (prismatic_joint_get_lower_limit(world, joint), prismatic_joint_get_upper_limit(world, joint));
            let speed = within(number(motor_speed), prismatic_joint_get_translation(world, joint), lower, upper);
            prismatic_joint_set_motor_speed(world, joint, speed);
        }
    }
}

pub(super) fn of_body(game: &mut Game, body: ComponentId) -> Vec<ComponentId> {
    let mut joints = physics(game).joints.clone();
    joints.retain(|&id| {
        let ends = [body::beside(game, id), game.component(id).and_then(|it: &Joint| it.connected_body)];
        ends.contains(&Some(body)) && handle(game, id).is_some()
    });
    joints
}

/// Where a joint's two ends are in the world.
pub(super) fn anchors(game: &mut Game, id: ComponentId) -> Option<[Vec2; 2]> {
    let (joint, world) = (handle(game, id)?, &*world(game));
    let ends = [
        (b2::joint_get_body_a(world, joint), b2::joint_get_local_frame_a(world, joint)),
        (b2::joint_get_body_b(world, joint), b2::joint_get_local_frame_b(world, joint)),
    ];
    Some(ends.map(|(body, frame)| pixels(box2d_rust::body::body_get_world_point(world, body, frame.p))))
}

impl ComponentType for Joint {
    fn declare() -> ClassBuilder<Self> {
        let anchor = |end: usize| move |game: &mut Game, id: ComponentId| anchors(game, id).unwrap_or_default()[end];
        ClassBuilder::<Self>::component("cc.Joint")
            .requires("cc.RigidBody")
            .field("anchor", |it| &mut it.anchor)
            .live()
            .field("connectedAnchor", |it| &mut it.connected_anchor)
            .live()
            .field("connectedBody", |it| &mut it.connected_body)
            .field("collideConnected", |it| &mut it.collides)
            .method("apply", Self::apply)
            .method("getWorldAnchor", anchor(0))
            .method("getWorldConnectedAnchor", anchor(1))
            .method("getReactionForce", |game: &mut Game, id: ComponentId| {
                handle(game, id).map_or(Vec2::ZERO, |it| direction(b2::joint_get_constraint_force(world(game), it)))
            })
            .method("getReactionTorque", |game: &mut Game, id: ComponentId| {
                handle(game, id).map_or(0.0, |joint| b2::joint_get_constraint_torque(world(game), joint))
            })
            .on_change(|game, id| _ = tune(game, id))
            .on(Hook::Enable, |game, id, _| {
                physics(game).joints.push(id);
                physics(game).joints_are_due = true;
            })
            .on(Hook::Disable, |game, id, _| {
                physics(game).joints.retain(|&joint| joint != id);
                disconnect(game, id);
            })
    }
}

/// What tells one kind of joint from another.
trait Constraint {
    fn create(&self, world: &mut World, base: JointDef) -> JointId;
    /// Sets all that may change while the joint holds.
    fn tune(&self, world: &mut World, joint: JointId);
}

macro_rules! joints {
    ($(
        $(#[$about:meta])* $name:ident {
            $($(#[$doc:meta])* $field:ident $key:literal: $type:ty = $default:expr,)*
        } $($members:expr)?;
    )*) => {
        $(
            $(#[$about])*
            #[derive(Clone, Debug)]
            pub struct $name {
                /// What every joint has.
                pub joint: Joint,
                $($(#[$doc])* pub $field: $type,)*
            }

            impl Default for $name {
                fn default() -> Self {
                    Self { joint: Joint::default(), $($field: $default,)* }
                }
            }

            impl AsRef<Joint> for $name {
                fn as_ref(&self) -> &Joint {
                    &self.joint
                }
            }

            impl AsMut<Joint> for $name {
                fn as_mut(&mut self) -> &mut Joint {
                    &mut self.joint
                }
            }

            impl ComponentType for $name {
                fn declare() -> ClassBuilder<Self> {
                    let class = ClassBuilder::<Self>::component(concat!("cc.", stringify!($name)))
                        .inherits::<Joint>("cc.Joint")
                        $(.field_saved_as($key, &[concat!("_", $key), $key], |it| &mut it.$field))*;
                    $(let class = $members(class);)?
                    class
                }
            }
        )*

        fn kind_of(game: &Game, id: ComponentId) -> Option<Box<dyn Constraint>> {
            $(if let Some(joint) = game.component::<$name>(id) {
                return Some(Box::new(joint.clone()));
            })*
            None
        }

        pub(super) fn install(game: &mut Game) {
            game.class_for::<Joint>();
            $(game.class_for::<$name>();)*
        }
    };
}

joints! {
    /// Keeps its anchors a distance apart, as a rod or a spring does.
    DistanceJoint {
        /// In pixels.
        distance "distance": f64 = 1.0,
        /// The spring's swings a second, or 0 for a rod.
        frequency "frequency": f64 = 0.0,
        /// From 0, for a spring that swings on, to 1.
        damping_ratio "dampingRatio": f64 = 0.0,
    };
    /// Keeps its anchors within a distance.
    RopeJoint {
        /// In pixels.
        max_length "maxLength": f64 = 1.0,
    };
    /// A hinge.
    RevoluteJoint {
        /// The angle that counts as none.
        reference_angle "referenceAngle": f64 = 0.0,
        /// Whether its angle is limited.
        has_limit "enableLimit": bool = false,
        /// The least angle.
        lower_angle "lowerAngle": f64 = 0.0,
        /// The greatest angle.
        upper_angle "upperAngle": f64 = 0.0,
        /// Whether it is driven.
        has_motor "enableMotor": bool = false,
        /// In degrees a second.
        motor_speed "motorSpeed": f64 = 0.0,
        /// In newton metres.
        max_motor_torque "maxMotorTorque": f64 = 0.0,
    } hinge_methods;
    /// A slide.
    PrismaticJoint {
        /// The way along which the connected body slides, in this one's space.
        axis "localAxisA": Vec2 = Vec2::X,
        /// The angle that is kept.
        reference_angle "referenceAngle": f64 = 0.0,
        /// Whether its travel is limited.
        has_limit "enableLimit": bool = false,
        /// In pixels.
        lower_limit "lowerLimit": f64 = 0.0,
        /// In pixels.
        upper_limit "upperLimit": f64 = 0.0,
        /// Whether it is driven.
        has_motor "enableMotor": bool = false,
        /// In metres, of 32 pixels, a second.
        motor_speed "motorSpeed": f64 = 0.0,
        /// In newtons.
        max_motor_force "maxMotorForce": f64 = 0.0,
    };
    /// Holds two bodies as one.
    WeldJoint {
        /// The angle that is kept.
        reference_angle "referenceAngle": f64 = 0.0,
        /// How many times a second it bends to and fro, or 0 if it is rigid.
        frequency "frequency": f64 = 0.0,
        /// From 0, for one that swings on, to 1.
        damping_ratio "dampingRatio": f64 = 0.0,
    };
    /// An axle on a sprung slide. The connected body is the wheel.
    WheelJoint {
        /// The way along which the wheel slides, in this body's space.
        axis "localAxisA": Vec2 = Vec2::X,
        /// The spring's swings a second.
        frequency "frequency": f64 = 2.0,
        /// From 0, for a spring that swings on, to 1.
        damping_ratio "dampingRatio": f64 = 0.7,
        /// Whether it is driven.
        has_motor "enableMotor": bool = false,
        /// In degrees a second.
        motor_speed "motorSpeed": f64 = 0.0,
        /// In newton metres.
        max_motor_torque "maxMotorTorque": f64 = 0.0,
    };
    /// Drives the connected body to a place in this one's space.
    MotorJoint {
        /// The place.
        linear_offset "linearOffset": Vec2 = Vec2::ZERO,
        /// The angle.
        angular_offset "angularOffset": f64 = 0.0,
        /// In newtons.
        max_force "maxForce": f64 = 1.0,
        /// In newton metres.
        max_torque "maxTorque": f64 = 1.0,
        /// About how much of the way is made up in a step, from 0 to 1.
        correction_factor "correctionFactor": f64 = 0.3,
    };
}

fn hinge_methods(class: ClassBuilder<RevoluteJoint>) -> ClassBuilder<RevoluteJoint> {
    class
        .method("getJointAngle", |game: &mut Game, id: ComponentId| {
            handle(game, id).map_or(0.0, |joint| clockwise(revolute::revolute_joint_get_angle(world(game), joint)))
        })
        .method("setLimits", |game: &mut Game, id: ComponentId, lower: f64, upper: f64| {
            game.edit(id, |it: &mut RevoluteJoint| (it.lower_angle, it.upper_angle) = (lower, upper));
        })
}

/// Turns a joint's frames so that it works along `axis`, and is at rest at `reference_angle`.
fn aimed(mut base: JointDef, axis: Vec2, reference_angle: f64) -> JointDef {
    let angle = axis.to_angle().to_degrees();
    (base.local_frame_a.q, base.local_frame_b.q) = (rotation(angle), rotation(angle + reference_angle));
    base
}

impl Constraint for DistanceJoint {
    fn create(&self, world: &mut World, base: JointDef) -> JointId {
        b2::create_distance_joint(world, &DistanceJointDef { base, ..default_distance_joint_def() })
    }

    fn tune(&self, world: &mut World, joint: JointId) {
        distance::distance_joint_set_length(world, joint, length(self.distance));
        distance::distance_joint_enable_spring(world, joint, self.frequency > 0.0);
        distance::distance_joint_set_spring_hertz(world, joint, amount(self.frequency));
        distance::distance_joint_set_spring_damping_ratio(world, joint, amount(self.damping_ratio));
    }
}

impl Constraint for RopeJoint {
    fn create(&self, world: &mut World, base: JointDef) -> JointId {
        let slack = DistanceJointDef { base, enable_spring: true, enable_limit: true, ..default_distance_joint_def() };
        b2::create_distance_joint(world, &slack)
    }

    fn tune(&self, world: &mut World, joint: JointId) {
        distance::distance_joint_set_length_range(world, joint, 0.0, length(self.max_length));
    }
}

impl Constraint for RevoluteJoint {
    fn create(&self, world: &mut World, base: JointDef) -> JointId {
        let base = aimed(base, Vec2::X, self.reference_angle);
        b2::create_revolute_joint(world, &RevoluteJointDef { base, ..default_revolute_joint_def() })
    }

    fn tune(&self, world: &mut World, joint: JointId) {
        let [a, b] = [self.lower_angle, self.upper_angle].map(|angle| turn(angle).clamp(-0.99 * PI, 0.99 * PI));
        revolute::revolute_joint_set_limits(world, joint, a.min(b), a.max(b));
        revolute::revolute_joint_enable_limit(world, joint, self.has_limit);
        revolute::revolute_joint_enable_motor(world, joint, self.has_motor);
        revolute::revolute_joint_set_motor_speed(world, joint, turn(self.motor_speed));
        revolute::revolute_joint_set_max_motor_torque(world, joint, amount(self.max_motor_torque));
    }
}

impl Constraint for PrismaticJoint {
    fn create(&self, world: &mut World, base: JointDef) -> JointId {
        let base = aimed(base, self.axis, self.reference_angle);
        b2::create_prismatic_joint(world, &PrismaticJointDef { base, ..default_prismatic_joint_def() })
    }

    fn tune(&self, world: &mut World, joint: JointId) {
        let [a, b] = [self.lower_limit, self.upper_limit].map(length);
        prismatic::prismatic_joint_set_limits(world, joint, a.min(b), a.max(b));
        prismatic::prismatic_joint_enable_limit(world, joint, self.has_limit);
        prismatic::prismatic_joint_enable_motor(world, joint, self.has_motor);
        prismatic::prismatic_joint_set_motor_speed(world, joint, number(self.motor_speed));
        prismatic::prismatic_joint_set_max_motor_force(world, joint, amount(self.max_motor_force));
    }
}

impl Constraint for WeldJoint {
    fn create(&self, world: &mut World, base: JointDef) -> JointId {
        let base = aimed(base, Vec2::X, self.reference_angle);
        b2::create_weld_joint(world, &WeldJointDef { base, ..default_weld_joint_def() })
    }

    fn tune(&self, world: &mut World, joint: JointId) {
        weld::weld_joint_set_angular_hertz(world, joint, amount(self.frequency));
        weld::weld_joint_set_angular_damping_ratio(world, joint, amount(self.damping_ratio));
    }
}

impl Constraint for WheelJoint {
    fn create(&self, world: &mut World, base: JointDef) -> JointId {
        let base = aimed(base, self.axis, 0.0);
        b2::create_wheel_joint(world, &WheelJointDef { base, ..default_wheel_joint_def() })
    }

    fn tune(&self, world: &mut World, joint: JointId) {
        wheel::wheel_joint_enable_spring(world, joint, self.frequency > 0.0);
        wheel::wheel_joint_set_spring_hertz(world, joint, amount(self.frequency));
        wheel::wheel_joint_set_spring_damping_ratio(world, joint, amount(self.damping_ratio));
        wheel::wheel_joint_enable_motor(world, joint, self.has_motor);
        wheel::wheel_joint_set_motor_speed(world, joint, turn(self.motor_speed));
        wheel::wheel_joint_set_max_motor_torque(world, joint, amount(self.max_motor_torque));
    }
}

impl Constraint for MotorJoint {
    fn create(&self, world: &mut World, mut base: JointDef) -> JointId {
        base.local_frame_b.p = metres(Vec2::ZERO);
        let (linear_damping_ratio, angular_damping_ratio) = (1.0, 1.0);
        let springs = MotorJointDef { base, linear_damping_ratio, angular_damping_ratio, ..default_motor_joint_def() };
        b2::create_motor_joint(world, &springs)
    }

    fn tune(&self, world: &mut World, joint: JointId) {
        // A critically damped spring closes about this share of its gap in a sixtieth of a second.
        let hertz = amount(self.correction_factor).min(1.0) * 60.0 / PI;
        let goal = Transform { p: metres(self.linear_offset), q: rotation(-self.angular_offset) };
        b2::joint_set_local_frame_a(world, joint, goal);
        motor::motor_joint_set_linear_hertz(world, joint, hertz);
        motor::motor_joint_set_angular_hertz(world, joint, hertz);
        motor::motor_joint_set_max_spring_force(world, joint, amount(self.max_force));
        motor::motor_joint_set_max_spring_torque(world, joint, amount(self.max_torque));
    }
}
