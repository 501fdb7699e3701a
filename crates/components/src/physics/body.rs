//! Rigid bodies, and keeping them and their nodes in the same place.

use box2d_rust::types::{self, BodyDef, MotionLocks, default_body_def};
use box2d_rust::world::{World, world_get_body_events};
use box2d_rust::{BodyId, Transform, body as b2};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game, NodeId, event, script_enum};

use super::units::*;
use super::world::{physics, world};
use super::{PhysicsCollider, colliders, joints};
use crate::fresh::Fresh;

/// What moves a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyType {
    /// Nothing does.
    Static,
    /// Its velocity alone.
    Kinematic,
    /// Gravity, forces and other bodies.
    #[default]
    Dynamic,
    /// It follows its node, with the velocity that this takes.
    Animated,
}

script_enum!(BodyType { Static: Static = 0, Kinematic: Kinematic = 1, Dynamic: Dynamic = 2, Animated: Animated = 3 });

/// A body that moves its node. Its shape is that of the node's [`PhysicsCollider`]s.
#[derive(Clone, Debug)]
pub struct RigidBody {
    /// What moves it.
    pub kind: BodyType,
    /// In pixels a second.
    pub linear_velocity: Vec2,
    /// In degrees a second, clockwise.
    pub angular_velocity: f64,
    /// How quickly it slows.
    pub linear_damping: f64,
    /// How quickly its spin slows.
    pub angular_damping: f64,
    /// How much of gravity it feels.
    pub gravity_scale: f64,
    /// Whether it never turns.
    pub has_fixed_rotation: bool,
    /// Whether it is kept from passing through other moving bodies when it is fast.
    pub is_bullet: bool,
    /// Whether it may sleep when it is at rest.
    pub may_sleep: bool,
    /// Whether it starts awake.
    pub starts_awake: bool,
    /// Whether its node hears of [contacts](super::BEGIN_CONTACT).
    pub hears_contacts: bool,
    #[doc(hidden)]
    pub state: BodyState,
}

/// What a body keeps while it runs.
#[derive(Clone, Debug, Default)]
pub struct BodyState(Fresh<Running>);

#[derive(Debug, Default)]
struct Running {
    handle: Option<BodyId>,
    /// The velocities that Box2D has, to tell when the game has set them.
    velocities: (Vec2, f64),
    /// In the world, with its whole turns.
    angle: f64,
}

impl Default for RigidBody {
    fn default() -> Self {
        Self::new(BodyType::Dynamic)
    }
}

impl RigidBody {
    /// A body at rest.
    pub fn new(kind: BodyType) -> Self {
        Self {
            kind,
            linear_velocity: Vec2::ZERO,
            angular_velocity: 0.0,
            linear_damping: 0.0,
            angular_damping: 0.0,
            gravity_scale: 1.0,
            has_fixed_rotation: false,
            is_bullet: false,
            may_sleep: true,
            starts_awake: true,
            hears_contacts: false,
            state: BodyState::default(),
        }
    }

    /// The mass of a body in the world. A square of 32 pixels with a density of 1 has a mass of 1.
    pub fn mass(game: &mut Game, id: ComponentId) -> f64 {
        read(game, id, |world, body| b2::body_get_mass(world, body).into())
    }

    /// Pushes a body for a step, at a point of the world or else at its centre of mass.
    pub fn apply_force(game: &mut Game, id: ComponentId, force: Vec2, point: Option<Vec2>, wakes: bool) {
        act(game, id, |world, body| b2::body_apply_force(world, body, push(force), spot(world, body, point), wakes));
    }

    /// Strikes a body, at a point of the world or else at its centre of mass.
    pub fn apply_impulse(game: &mut Game, id: ComponentId, impulse: Vec2, point: Option<Vec2>, wakes: bool) {
        act(game, id, |world, body| {
            b2::body_apply_linear_impulse(world, body, push(impulse), spot(world, body, point), wakes);
        });
    }

    /// Twists a body anticlockwise for a step.
    pub fn apply_torque(game: &mut Game, id: ComponentId, torque: f64, wakes: bool) {
        act(game, id, |world, body| b2::body_apply_torque(world, body, number(torque / PIXELS_PER_METRE), wakes));
    }

    /// Sets a body spinning anticlockwise.
    pub fn apply_angular_impulse(game: &mut Game, id: ComponentId, impulse: f64, wakes: bool) {
        let impulse = number(impulse / PIXELS_PER_METRE.powi(2));
        act(game, id, |world, body| b2::body_apply_angular_impulse(world, body, impulse, wakes));
    }
}

fn spot(world: &World, body: BodyId, point: Option<Vec2>) -> box2d_rust::Vec2 {
    point.map_or_else(|| b2::body_get_world_center(world, body), metres)
}

pub(super) fn handle(game: &Game, id: ComponentId) -> Option<BodyId> {
    game.component::<RigidBody>(id)?.state.0.handle
}

/// The body on the node of a collider or a joint.
pub(super) fn beside(game: &Game, id: ComponentId) -> Option<ComponentId> {
    game.node(game.node_of(id)?)?.component_id::<RigidBody>()
}

fn read<T: Default>(game: &mut Game, id: ComponentId, get: impl FnOnce(&World, BodyId) -> T) -> T {
    handle(game, id).map(|body| get(world(game), body)).unwrap_or_default()
}

fn act(game: &mut Game, id: ComponentId, change: impl FnOnce(&mut World, BodyId)) {
    if let Some(body) = handle(game, id) {
        change(world(game), body);
        read_velocities(game, id);
    }
}

fn read_velocities(game: &mut Game, id: ComponentId) -> Option<()> {
    let (body, world) = (handle(game, id)?, world(game));
    let velocities =
        (pixels(b2::body_get_linear_velocity(world, body)), clockwise(b2::body_get_angular_velocity(world, body)));
    let it = game.component_mut::<RigidBody>(id)?;
    ((it.linear_velocity, it.angular_velocity), it.state.0.velocities) = (velocities, velocities);
    Some(())
}

/// As in Creator, a dynamic body that its colliders give no mass has a mass of 1.
pub(super) fn weigh(game: &mut Game, id: ComponentId) {
    act(game, id, |world, body| {
        b2::body_apply_mass_from_shapes(world, body);
        let data = b2::body_get_mass_data(world, body);
        if data.mass == 0.0 && b2::body_get_type(world, body) == types::BodyType::Dynamic {
            b2::body_set_mass_data(world, body, box2d_rust::collision::MassData { mass: 1.0, ..data });
        }
    });
}

fn box2d_type(kind: BodyType) -> types::BodyType {
    match kind {
        BodyType::Static => types::BodyType::Static,
        BodyType::Kinematic | BodyType::Animated => types::BodyType::Kinematic,
        BodyType::Dynamic => types::BodyType::Dynamic,
    }
}

/// Gives Box2D the settings that have changed.
fn configure(game: &mut Game, id: ComponentId) -> Option<()> {
    let (body, it) = (handle(game, id)?, game.component::<RigidBody>(id)?);
    let ((linear, angular), it) = (it.state.0.velocities, it.clone());
    let physics = physics(game);
    _ = if it.hears_contacts { physics.listeners.insert(id) } else { physics.listeners.remove(&id) };
    let (world, kind) = (&mut physics.world, box2d_type(it.kind));
    let locks = MotionLocks { linear_x: false, linear_y: false, angular_z: it.has_fixed_rotation };
    let is_remade =
        b2::body_get_type(world, body) != kind || b2::body_get_motion_locks(world, body).angular_z != locks.angular_z;
    if is_remade {
        b2::body_set_type(world, body, kind);
        b2::body_set_motion_locks(world, body, locks);
    }
    b2::body_set_linear_damping(world, body, amount(it.linear_damping));
    b2::body_set_angular_damping(world, body, amount(it.angular_damping));
    b2::body_set_gravity_scale(world, body, number(it.gravity_scale));
    b2::body_set_bullet(world, body, it.is_bullet);
    if b2::body_is_sleep_enabled(world, body) != it.may_sleep {
        b2::body_enable_sleep(world, body, it.may_sleep);
    }
    if it.linear_velocity != linear {
        b2::body_set_linear_velocity(world, body, metres(it.linear_velocity));
    }
    if it.angular_velocity != angular {
        b2::body_set_angular_velocity(world, body, turn(it.angular_velocity));
    }
    if is_remade {
        weigh(game, id);
    }
    read_velocities(game, id)
}

/// The sum of the angles of a node and its ancestors.
fn world_angle(game: &Game, node: Option<NodeId>) -> f64 {
    let lineage = std::iter::successors(node.and_then(|id| game.node(id)), |node| game.node(node.parent()?));
    lineage.map(|node| node.angle()).sum()
}

/// The product of the scales of a component's node and its ancestors.
pub(super) fn world_scale(game: &Game, id: ComponentId) -> Vec2 {
    let node = game.node_of(id).and_then(|id| game.node(id));
    std::iter::successors(node, |node| game.node(node.parent()?)).map(|node| node.scale()).product()
}

fn colliders_beside(game: &Game, id: ComponentId) -> Vec<ComponentId> {
    let node = game.node_of(id).and_then(|node| game.node(node));
    let is_collider = |&id: &ComponentId| game.component::<PhysicsCollider>(id).is_some();
    node.map(|node| node.components().filter(is_collider).collect()).unwrap_or_default()
}

fn enter(game: &mut Game, id: ComponentId) -> Option<()> {
    let node = game.node_of(id)?;
    let (position, angle) = (game.node(node)?.world_position(), world_angle(game, Some(node)));
    let it = game.component::<RigidBody>(id)?;
    let definition = BodyDef {
        type_: box2d_type(it.kind),
        position: metres(position),
        rotation: rotation(angle),
        is_awake: it.starts_awake,
        sleep_threshold: 0.01,
        allow_fast_rotation: true,
        // A recycled contact is not sifted.
        enable_contact_recycling: false,
        ..default_body_def()
    };
    let velocities = (it.linear_velocity, it.angular_velocity);
    let physics = physics(game);
    let body = b2::create_body(&mut physics.world, &definition);
    physics.bodies.insert(body.index1, id);
    physics.joints_are_due = true;
    *game.component_mut::<RigidBody>(id)?.state.0 = Running { handle: Some(body), angle, ..Running::default() };
    configure(game, id);
    weigh(game, id);
    colliders_beside(game, id).into_iter().for_each(|collider| PhysicsCollider::apply(game, collider));
    game.edit(id, |it: &mut RigidBody| (it.linear_velocity, it.angular_velocity) = velocities);
    game.on_behalf_of(id, node, event::POSITION_CHANGED, move |game, _| _ = follow_node(game, id, [true, false], true));
    game.on_behalf_of(id, node, event::ROTATION_CHANGED, move |game, _| _ = follow_node(game, id, [false, true], true));
    game.on_behalf_of(id, node, event::SCALE_CHANGED, move |game, _| {
        colliders_beside(game, id).into_iter().for_each(|collider| PhysicsCollider::apply(game, collider));
    });
    Some(())
}

fn leave(game: &mut Game, id: ComponentId) -> Option<()> {
    game.forget_listeners_of(id);
    let body = game.component_mut::<RigidBody>(id)?.state.0.handle.take()?;
    let ended: Vec<_> = colliders_beside(game, id).into_iter().flat_map(|it| colliders::detach(game, it)).collect();
    let physics = physics(game);
    physics.bodies.remove(&body.index1);
    physics.listeners.remove(&id);
    b2::destroy_body(&mut physics.world, body);
    super::contact::tell_ended(game, ended);
    Some(())
}

/// Puts a body at its node's position, angle or both. An animated one may be sent there over the next step.
fn follow_node(game: &mut Game, id: ComponentId, [moves, turns]: [bool; 2], may_steer: bool) -> Option<()> {
    let (body, node) = (handle(game, id)?, game.node_of(id)?);
    if physics(game).following == Some(node) {
        return None;
    }
    let (position, angle, rate) = (game.node(node)?.world_position(), world_angle(game, Some(node)), game.frame_rate());
    let it = game.component_mut::<RigidBody>(id)?;
    let steers = may_steer && it.kind == BodyType::Animated;
    if turns {
        it.state.0.angle = angle;
    }
    let physics = physics(game);
    let Transform { p, q } = b2::body_get_transform(&physics.world, body);
    if !steers {
        let (p, q) = (if moves { metres(position) } else { p }, if turns { rotation(angle) } else { q });
        b2::body_set_transform(&mut physics.world, body, p, q);
        return Some(());
    }
    if !physics.steered.contains(&body) {
        physics.steered.push(body);
    }
    b2::body_set_linear_velocity(&mut physics.world, body, metres((position - pixels(p)) * rate));
    b2::body_set_angular_velocity(&mut physics.world, body, turn(nearest(degrees(q) - angle, 0.0) * rate));
    read_velocities(game, id)
}

pub(super) fn halt_steered(game: &mut Game) {
    while let Some(body) = physics(game).steered.pop() {
        if b2::body_is_valid(world(game), body)
            && let Some(&id) = physics(game).bodies.get(&body.index1)
        {
            game.edit(id, |it: &mut RigidBody| (it.linear_velocity, it.angular_velocity) = (Vec2::ZERO, 0.0));
        }
    }
}

/// Puts the nodes of the bodies that the last step moved where their bodies are.
pub(super) fn move_nodes(game: &mut Game) {
    let mut place = 0;
    while let Some(body) = world_get_body_events(world(game)).get(place).map(|event| event.body_id) {
        move_node(game, body);
        place += 1;
    }
    physics(game).following = None;
}

fn move_node(game: &mut Game, body: BodyId) -> Option<()> {
    let id = *physics(game).bodies.get(&body.index1)?;
    read_velocities(game, id)?;
    let (body, node) = (handle(game, id)?, game.node_of(id)?);
    let Transform { p, q } = b2::body_get_transform(world(game), body);
    let it = game.component_mut::<RigidBody>(id).filter(|it| it.kind != BodyType::Animated)?;
    let (angle, turns) = (nearest(degrees(q), it.state.0.angle), !it.has_fixed_rotation);
    it.state.0.angle = angle;
    let parent = game.node(node)?.parent();
    let position = parent.and_then(|id| game.node(id)).map_or(pixels(p), |parent| parent.to_local(pixels(p)));
    let angle = angle - world_angle(game, parent);
    physics(game).following = Some(node);
    game.node_mut(node)?.set_position(position);
    if turns {
        game.node_mut(node)?.set_angle(angle);
    }
    Some(())
}

impl ComponentType for RigidBody {
    fn declare() -> ClassBuilder<Self> {
        type Id = ComponentId;
        let place = |get: fn(&World, BodyId) -> box2d_rust::Vec2| {
            move |game: &mut Game, id: Id| read(game, id, |world, body| pixels(get(world, body)))
        };
        let map = |get: fn(&World, BodyId, box2d_rust::Vec2) -> box2d_rust::Vec2| {
            move |game: &mut Game, id: Id, at: Vec2| read(game, id, |world, body| pixels(get(world, body, metres(at))))
        };
        ClassBuilder::<Self>::component("cc.RigidBody")
            .field_saved_as("type", &["_type"], |it| &mut it.kind)
            .field_saved_as("allowSleep", &["_allowSleep"], |it| &mut it.may_sleep)
            .field_saved_as("gravityScale", &["_gravityScale"], |it| &mut it.gravity_scale)
            .field_saved_as("linearDamping", &["_linearDamping"], |it| &mut it.linear_damping)
            .field_saved_as("angularDamping", &["_angularDamping"], |it| &mut it.angular_damping)
            .field_saved_as("linearVelocity", &["_linearVelocity"], |it| &mut it.linear_velocity)
            .field_saved_as("angularVelocity", &["_angularVelocity"], |it| &mut it.angular_velocity)
            .field_saved_as("fixedRotation", &["_fixedRotation"], |it| &mut it.has_fixed_rotation)
            .field("enabledContactListener", |it| &mut it.hears_contacts)
            .field("bullet", |it| &mut it.is_bullet)
            .field("awakeOnLoad", |it| &mut it.starts_awake)
            .property(
                "awake",
                |game, id| read(game, id, b2::body_is_awake),
                Some(|game, id, is| act(game, id, |world, body| b2::body_set_awake(world, body, is))),
            )
            .property(
                "active",
                |game, id| read(game, id, b2::body_is_enabled),
                Some(|game, id, is| act(game, id, if is { b2::body_enable } else { b2::body_disable })),
            )
            .method("getWorldPosition", place(b2::body_get_position))
            .method("getLocalCenter", place(b2::body_get_local_center))
            .method("getWorldCenter", place(b2::body_get_world_center))
            .method("getLocalPoint", map(b2::body_get_local_point))
            .method("getWorldPoint", map(b2::body_get_world_point))
            .method("getLocalVector", map(b2::body_get_local_vector))
            .method("getWorldVector", map(b2::body_get_world_vector))
            .method("getLinearVelocityFromWorldPoint", map(b2::body_get_world_point_velocity))
            .method("getWorldRotation", |game: &mut Game, id: Id| {
                game.component(id).map(|it: &Self| 0.0 - it.state.0.angle)
            })
            .method("getMass", Self::mass)
            .method("getInertia", |game: &mut Game, id: Id| {
                // Creator's is about the body's origin.
                let data = handle(game, id).map(|body| b2::body_get_mass_data(world(game), body));
                data.map_or(0.0, |it| {
                    f64::from(it.rotational_inertia) * PIXELS_PER_METRE.powi(2)
                        + f64::from(it.mass) * pixels(it.center).length_squared()
                })
            })
            .method("getJointList", joints::of_body)
            .method("applyForce", Self::apply_force)
            .method("applyForceToCenter", |game: &mut Game, id: Id, force: Vec2, wakes: bool| {
                Self::apply_force(game, id, force, None, wakes);
            })
            .method("applyLinearImpulse", Self::apply_impulse)
            .method("applyTorque", Self::apply_torque)
            .method("applyAngularImpulse", Self::apply_angular_impulse)
            .method("syncPosition", |game: &mut Game, id: Id, glides: bool| {
                follow_node(game, id, [true, false], glides);
            })
            .method("syncRotation", |game: &mut Game, id: Id, glides: bool| {
                follow_node(game, id, [false, true], glides);
            })
            .on_change(|game, id| _ = configure(game, id))
            .on(Hook::Enable, |game, id, _| _ = enter(game, id))
            .on(Hook::Disable, |game, id, _| _ = leave(game, id))
    }
}
