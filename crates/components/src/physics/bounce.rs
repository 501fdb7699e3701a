//! Finishing bounces. Box2D 3 bounces the two corners of a flat side once each, in turn, so a box that lands squarely
//! leaves too slowly, and spinning. Going over them again brings both to the speed that they should have.

use box2d_rust::body::*;
use box2d_rust::contact::{contact_get_data, contact_is_valid};
use box2d_rust::events::ContactData;
use box2d_rust::math_functions::{add, cross, dot, mul_sv, sub};
use box2d_rust::shape::{shape_get_body, shape_get_restitution};
use box2d_rust::world::{World, world_get_contact_events, world_get_restitution_threshold};

const ROUNDS: usize = 10;

/// Goes over the hits of the last step, which only colliders that bounce report.
pub(super) fn finish(world: &mut World) {
    let mut place = 0;
    while let Some(contact) = world_get_contact_events(world).hit_events.get(place).map(|hit| hit.contact_id) {
        if contact_is_valid(world, contact) {
            even_out(world, &contact_get_data(world, contact));
        }
        place += 1;
    }
}

fn even_out(world: &mut World, &ContactData { shape_id_a, shape_id_b, manifold, .. }: &ContactData) {
    let (points, normal, threshold) = (manifold.points, manifold.normal, world_get_restitution_threshold(world));
    if manifold.point_count < 2
        || points.iter().any(|it| it.normal_velocity > -threshold || it.total_normal_impulse == 0.0)
    {
        return;
    }
    let restitution = shape_get_restitution(world, shape_id_a).max(shape_get_restitution(world, shape_id_b));
    let bodies = [shape_id_a, shape_id_b].map(|shape| shape_get_body(world, shape));
    let inverse = |value: f32| if value > 0.0 { value.recip() } else { 0.0 };
    let mut given = points.map(|point| point.total_normal_impulse);
    for corner in (0..ROUNDS).flat_map(|_| 0..2) {
        let point = points[corner];
        let ends = [(bodies[0], point.anchor_a), (bodies[1], point.anchor_b)];
        let [a, b] = ends.map(|(body, arm)| add(body_get_world_center(world, body), arm));
        let [give_a, give_b] = ends.map(|(body, arm)| {
            let leverage = if body_get_motion_locks(world, body).angular_z { 0.0 } else { cross(arm, normal) };
            inverse(body_get_mass(world, body)) + leverage.powi(2) * inverse(body_get_rotational_inertia(world, body))
        });
        let parting =
            sub(body_get_world_point_velocity(world, bodies[1], b), body_get_world_point_velocity(world, bodies[0], a));
        let shortfall = -restitution * point.normal_velocity - dot(parting, normal);
        let impulse = (shortfall * inverse(give_a + give_b)).max(-given[corner]);
        given[corner] += impulse;
        body_apply_linear_impulse(world, bodies[0], mul_sv(-impulse, normal), a, false);
        body_apply_linear_impulse(world, bodies[1], mul_sv(impulse, normal), b, false);
    }
}
