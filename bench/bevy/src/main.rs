//! The workloads on Bevy, with wgpu's device that draws nothing. Rendering is pipelined on a thread of its own, and the
//! figure is the main thread's wait for `App::update`, so work on other cores counts in Bevy's favour.

#[path = "../../../crates/bench/src/measure.rs"]
mod measure;

use std::collections::VecDeque;

use bevy::asset::RenderAssetUsages;
use bevy::camera::RenderTarget;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::transform::systems::StaticTransformOptimizations;
use bevy::window::ExitCondition;
use measure::{DT, Random, Run};

fn idle_device() -> RenderCreation {
    let mut settings = wgpu::InstanceDescriptor::new_without_display_handle();
    (settings.backends, settings.flags) = (wgpu::Backends::NOOP, wgpu::InstanceFlags::empty());
    settings.backend_options.noop.enable = true;
    let instance = wgpu::Instance::new(settings);
    let adapter = block_on(instance.request_adapter(&default())).expect("the no-op backend has an adapter");
    let (device, queue) = block_on(adapter.request_device(&default())).expect("the no-op adapter has a device");
    let info = RenderAdapterInfo::new(adapter.get_info());
    RenderCreation::manual(
        device.into(),
        RenderQueue::new(queue),
        info,
        RenderAdapter::new(adapter),
        RenderInstance::new(instance),
    )
}

fn at([x, y]: [f64; 2]) -> Transform {
    Transform::from_xyz(x as f32, y as f32, 0.0)
}

/// All is in view, so culling would only cost.
fn sprite(image: &Handle<Image>, spot: [f64; 2]) -> (Sprite, Transform, NoFrustumCulling) {
    (Sprite::from_image(image.clone()), at(spot), NoFrustumCulling)
}

#[derive(Component)]
struct Velocity(Vec2);

/// What the checksum is taken over.
#[derive(Component)]
struct Counted(usize);

fn bounce(mut movers: Query<(&mut Transform, &mut Velocity)>) {
    for (mut transform, mut velocity) in &mut movers {
        let to = transform.translation.xy() + velocity.0 * DT as f32;
        velocity.0 = Vec2::select(to.cmplt(Vec2::ZERO) | to.cmpgt(vec2(960.0, 640.0)), -velocity.0, velocity.0);
        transform.translation = to.extend(0.0);
    }
}

/// Fills the world, and gives the checksum's share of an entity.
fn build(app: &mut App, run: &Run, image: Handle<Image>) -> fn(EntityRef) -> f64 {
    let (mut random, world) = (Random::default(), app.world_mut());
    let x_of = |entity: EntityRef| entity.get::<Transform>().map_or(0.0, |at| at.translation.x.into());
    match &*run.workload {
        "scripted" => {
            world.insert_resource(StaticTransformOptimizations::Disabled);
            world.spawn_batch((0..run.scaled(20_000)).map(|index| {
                (sprite(&image, random.spot()), Velocity(random.velocity().map(|v| v as f32).into()), Counted(index))
            }));
            app.add_systems(Update, bounce);
            |entity| entity.get::<Transform>().map_or(0.0, |at| at.translation.element_sum().into())
        }
        "still" => {
            let groups: Vec<_> = (0..run.scaled(500))
                .map(|index| world.spawn((at(random.spot()), Visibility::default(), Counted(index))).id())
                .collect();
            for (&group, down) in groups.iter().flat_map(|group| (0..10).map(move |down| (group, down))) {
                let row = world.spawn((at([0.0, f64::from(down * 2)]), Visibility::default(), ChildOf(group))).id();
                world.spawn_batch((0..10).map(|across| (sprite(&image, [f64::from(across * 2), 0.0]), ChildOf(row))));
            }
            app.add_systems(Update, move |mut moved: Local<usize>, mut transforms: Query<&mut Transform>| {
                for _ in 0..5 {
                    transforms.get_mut(groups[*moved % groups.len()]).expect("groups last").translation.x += 1.0;
                    *moved += 1;
                }
            });
            x_of
        }
        "churn" => {
            random.spot();
            let (count, mut waves) = (run.scaled(200), VecDeque::<Vec<Entity>>::new());
            app.add_systems(Update, move |mut commands: Commands| {
                let spawn = |index| {
                    let spot = [random.within(0.0, 960.0), random.within(0.0, 640.0)];
                    let sides = children![sprite(&image, [3.0, 0.0]), sprite(&image, [-3.0, 0.0])];
                    commands.spawn((sprite(&image, spot), Counted(index), sides)).id()
                };
                waves.push_back((0..count).map(spawn).collect());
                if waves.len() > 10 {
                    waves.pop_front().into_iter().flatten().for_each(|old| commands.entity(old).despawn());
                }
            });
            x_of
        }
        "labels" => {
            world.spawn_batch((0..run.scaled(200)).map(|index| {
                let font = TextFont::from_font_size(12.0);
                (Text2d::new("0"), font, at(random.spot()), NoFrustumCulling, Counted(index))
            }));
            app.add_systems(Update, |mut frame: Local<usize>, mut labels: Query<(&mut Text2d, &Counted)>| {
                labels.iter_mut().for_each(|(mut text, index)| text.0 = format!("Score {}", *frame * 37 + index.0));
                *frame += 1;
            });
            |entity| entity.get::<Text2d>().map_or(0.0, |text| text.len() as f64)
        }
        other => panic!("there is no workload called {other}"),
    }
}

fn main() {
    let (mut run, mut app) = (Run::from_environment(), App::new());
    let windows = WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let rendering =
        RenderPlugin { render_creation: idle_device(), synchronous_pipeline_compilation: true, ..default() };
    app.add_plugins(DefaultPlugins.set(windows).set(rendering));

    let (mut images, format) = (app.world_mut().resource_mut::<Assets<Image>>(), TextureFormat::Rgba8UnormSrgb);
    let (side, usage) = (Extent3d { width: 4, height: 4, depth_or_array_layers: 1 }, RenderAssetUsages::default());
    let image = images.add(Image::new(side, TextureDimension::D2, measure::pixels(0), format, usage));
    let frame = images.add(Image::new_target_texture(960, 640, format, None));
    app.world_mut().spawn((Camera2d, RenderTarget::Image(frame.into()), Msaa::Off, at([480.0, 320.0])));
    let share = build(&mut app, &run, image);
    app.finish();
    app.cleanup();

    while run.frame(|_| app.update()) {}
    let world = app.world_mut();
    let checksum: f64 = world.query_filtered::<EntityRef, With<Counted>>().iter(world).map(share).sum();
    let seen = world.query::<&ViewVisibility>().iter(world).filter(|visibility| visibility.get()).count();
    assert!(seen > 0, "the camera sees nothing");
    run.report(&[("checksum", checksum.round())]);
}
