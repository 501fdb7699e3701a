//! Paintings of every kind, from a game to its pixels. A world unit is a pixel.

use std::rc::Rc;

use nucifera_desktop::headless_renderer;
use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::ComponentType;
use nucifera_scene::draw::{Blend, Clipping, Painting, Quad, Vertex};
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::node::NodeMut;
use nucifera_scene::{Camera, Config, Game, NodeId};

use crate::canvas::{BLACK, BLUE, GREEN, RED, WHITE, assert_near, colors, dot, gray, image, quad, solid, texture};

#[derive(Clone, Default)]
struct Painter(Option<Paint>);
type Paint = Rc<dyn Fn(&mut Painting)>;

impl ComponentType for Painter {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("Painter")
            .paints(|game, id, painting| game.component::<Self>(id).unwrap().0.as_ref().unwrap()(painting))
    }
}

/// A game of one row of pixels.
fn game(width: u32) -> Game {
    let mut game = Game::with_config(Config { width, height: 1, ..Config::default() });
    game.set_renderer(Some(headless_renderer().unwrap()));
    let scene = game.create_scene("Test").id();
    game.director().run_scene_immediate(scene);
    game
}

fn add(game: &mut Game, parent: Option<NodeId>, paint: impl Fn(&mut Painting) + 'static) -> NodeMut<'_> {
    let id =
        game.node_mut(parent.or(game.scene()).unwrap()).unwrap().spawn("node").with(Painter(Some(Rc::new(paint)))).id();
    game.node_mut(id).unwrap()
}

fn repaint(game: &mut Game, node: NodeId, paint: impl Fn(&mut Painting) + 'static) {
    game.node_mut(node).unwrap().edit(|painter: &mut Painter| painter.0 = Some(Rc::new(paint)));
}

fn picture(game: &mut Game) -> Vec<Color> {
    game.step();
    colors(&game.screenshot().unwrap())
}

fn add_band(painting: &mut Painting, left: f64, right: f64, color: Color) {
    let corners = [[left, 0.0], [right, 0.0], [right, 1.0], [left, 1.0]];
    painting.add_triangles(corners.map(|at| Vertex::new(at.into(), Vec2::ZERO, color)), [0, 1, 2, 0, 2, 3]);
}

fn showing(texture: &Asset<Texture>, quads: Vec<Quad>) -> impl Fn(&mut Painting) + use<> {
    let texture = texture.clone();
    move |painting| (painting.texture, painting.quads) = (Some(texture.clone()), quads.clone())
}

#[test]
fn runs_have_their_own_textures_blends_and_colours() {
    let (mut game, white, blue) = (game(4), solid(WHITE), solid(BLUE));
    let node = add(&mut game, None, move |painting| {
        painting.switch_to(&white, Blend::NORMAL);
        painting.quads.extend([dot(0, RED), dot(1, GREEN)]);
        add_band(painting, 2.0, 3.0, RED);
        painting.switch_to(&blue, Blend::ADD);
        painting.quads.push(quad(1.0, 0.0, 3.0, 1.0));
    })
    .id();
    assert_eq!(picture(&mut game), [RED, Color::rgb(0, 255, 255), Color::rgb(255, 0, 255), BLUE]);
    game.node_mut(node).unwrap().set_color(Color::rgb(128, 0, 255)).set_position([1.0, 0.0]);
    assert_near(&picture(&mut game), &[BLACK, Color::rgb(128, 0, 0), BLUE, Color::rgb(128, 0, 255)]);
    repaint(&mut game, node, |painting| {
        (painting.is_in_world, painting.ignores_tint, painting.is_grey) = (true, true, true);
        add_band(painting, 0.0, 1.0, GREEN);
    });
    assert_near(&picture(&mut game), &[gray(182), BLACK, BLACK, BLACK]);
}

#[test]
fn only_what_changed_in_a_mesh_is_sent() {
    let bands = |second| {
        move |painting: &mut Painting| {
            (0..).zip([RED, second, BLUE]).for_each(|(x, color)| add_band(painting, x.into(), f64::from(x + 1), color))
        }
    };
    let mut game = game(3);
    let node = add(&mut game, None, bands(GREEN)).id();
    assert_eq!(picture(&mut game), [RED, GREEN, BLUE]);
    repaint(&mut game, node, bands(WHITE));
    assert_eq!(
        (picture(&mut game), game.draw_stats().uploaded_bytes),
        (vec![RED, WHITE, BLUE], 4 * size_of::<Vertex>() as u64)
    );
    game.node_mut(node).unwrap().set_position([1.0, 0.0]);
    assert_eq!((picture(&mut game), game.draw_stats().uploaded_bytes), (vec![BLACK, RED, WHITE], 0));
}

#[test]
fn a_varying_count_leaves_the_rest_of_the_scene_alone() {
    let (mut game, white) = (game(4), solid(WHITE));
    let node = add(&mut game, None, |_| {}).id();
    add(&mut game, None, showing(&white, vec![dot(3, BLUE)]));
    for (turn, count) in [2, 3, 0, 1].into_iter().enumerate() {
        let dots = showing(&white, (0..count).map(|x| dot(x, RED)).collect());
        repaint(&mut game, node, move |painting| {
            dots(painting);
            painting.varies = true;
        });
        let expected = [0, 1, 2].map(|x| if x < count { RED } else { BLACK });
        assert_eq!(picture(&mut game), [&expected[..], &[BLUE]].concat());
        let list = game.draw_list();
        assert_eq!(list.changed.last().unwrap().end == list.quads.len() as u32, turn == 0);
    }
}

#[test]
fn written_pixels_show() {
    let (mut game, atlas) = (game(3), texture(3, &[RED; 3]));
    add(&mut game, None, showing(&atlas, vec![quad(0.0, 0.0, 3.0, 1.0)]));
    picture(&mut game);
    let seen = Rc::downgrade(&atlas.get().image);
    atlas.get_mut().write([1, 0], &image(1, &[GREEN]));
    atlas.get_mut().write([2, -1], &image(2, &[WHITE, WHITE, BLUE, WHITE]));
    assert_eq!(atlas.get().changed_since(&seen), Some([[1, 0].into(), [3, 1].into()]));
    assert_eq!(picture(&mut game), [RED, GREEN, BLUE]);
    atlas.get_mut().write([0, 0], &image(1, &[WHITE]));
    atlas.get_mut().image = Rc::new(image(1, &[GREEN]));
    assert_eq!(picture(&mut game), [GREEN; 3]);
}

#[test]
fn clips_nest_to_a_limit() {
    let (mut game, mut parent) = (game(10), None);
    for hole in 0..9 {
        let clip = add(&mut game, parent, move |painting| {
            painting.clipping = Some(Clipping { is_inverted: true, alpha_threshold: 0.0 });
            add_band(painting, hole.into(), f64::from(hole + 1), RED);
        });
        parent = Some(clip.id());
        let content = add(&mut game, parent, |painting| add_band(painting, 0.0, 10.0, WHITE)).id();
        let expected: Vec<_> = (0..10).map(|x| if x <= hole.min(7) { BLACK } else { WHITE }).collect();
        assert_eq!((picture(&mut game), game.error_count()), (expected, usize::from(hole == 8)));
        game.node_mut(content).unwrap().set_active(false);
    }
}

#[test]
fn an_upright_rectangle_needs_no_draw_call_and_culls_what_it_hides() {
    let (mut game, white) = (game(4000), solid(WHITE));
    let shape = showing(&white, vec![quad(2000.0, 0.0, 10.0, 1.0)]);
    let clip = add(&mut game, None, move |painting| {
        shape(painting);
        painting.clipping = Some(Clipping::default());
    })
    .id();
    add(&mut game, Some(clip), showing(&white, (0..4000).map(|x| dot(x, RED)).collect()));
    let shown: Vec<_> = (0..).zip(picture(&mut game)).filter(|&(_, color)| color == RED).map(|(x, _)| x).collect();
    assert_eq!(shown, (2000..2010).collect::<Vec<_>>());
    assert_eq!((game.draw_stats().draw_calls, game.draw_stats().quads), (1, 128));
}

#[test]
fn a_camera_draws_into_a_texture_every_frame_or_on_demand() {
    let (mut game, target) = (game(2), Asset::new(Texture::blank(2, 1).unwrap()));
    add(&mut game, None, |painting| add_band(painting, 0.0, 1.0, RED));
    let green = add(&mut game, None, |painting| add_band(painting, 1.0, 2.0, GREEN)).id();
    let eye = add(&mut game, None, showing(&target, vec![quad(-1.0, -0.5, 2.0, 1.0)])).set_position([1.0, 0.5]).id();
    let camera = game.add_component(eye, Camera::onto(target.clone())).unwrap();
    assert_eq!(picture(&mut game), [RED, GREEN]);
    assert_eq!(colors(&game.read_texture(&target).unwrap()), [RED, GREEN]);
    game.set_enabled(camera, false);
    game.edit(camera, |camera: &mut Camera| camera.background = Color::rgba(0, 0, 255, 0));
    game.render_camera(camera, Some(green)).unwrap();
    assert_eq!(picture(&mut game), [RED, GREEN]);
    assert_eq!(colors(&game.read_texture(&target).unwrap()), [Color::rgba(0, 0, 255, 0), GREEN]);
}
