use std::cell::Cell;
use std::rc::Rc;

use nucifera_components::{AlignMode, BlockInputEvents, Canvas, Margin, Side, Widget};
use nucifera_scene::math::{Size, Vec2};
use nucifera_scene::platform::{Input, TouchPhase};
use nucifera_scene::{Game, NodeId, event};

use crate::{game, rounded, spawn};

fn place(game: &Game, node: NodeId) -> [f64; 4] {
    let node = game.node(node).unwrap();
    [node.position().x, node.position().y, node.size().width, node.size().height].map(rounded)
}

fn resize(game: &mut Game, width: f64, height: f64) {
    game.input(Input::Resize { size: Size::new(width, height), pixel_ratio: 1.0 });
}

#[test]
fn widgets_allow_for_anchors_scales_shares_and_targets() {
    let (mut game, _) = game();
    let parent = spawn(&mut game, None).set_position([7.0, 9.0]).set_size([400.0, 200.0]).set_anchor([0.25, 1.0]).id();
    let between = spawn(&mut game, parent).set_position([30.0, 40.0]).set_scale([2.0, -4.0]).id();
    let tenth = Margin::Share(0.1);
    let low = Widget::new(Side::Left, 10.0).and(Side::Bottom, tenth);
    let high = Widget::new(Side::Right, tenth).and(Side::Top, 10.0);
    let centre = Widget::new(Side::HorizontalCenter, 10.0).and(Side::VerticalCenter, tenth);
    let stretch = Widget::fill().and(Side::Left, 10.0).and(Side::Right, 20.0).and(Side::Top, tenth);
    let scene = game.scene();
    for (widget, above, target, expected) in [
        (&low, Some(parent), None, [-58.0, -177.0, 20.0, 10.0]),
        (&high, Some(parent), None, [252.0, -37.0, 20.0, 10.0]),
        (&centre, Some(parent), None, [122.0, -92.0, 20.0, 10.0]),
        (&stretch, Some(parent), None, [206.0, -182.0, 185.0, 60.0]),
        (&centre, Some(between), Some(parent), [52.0, 18.0, 20.0, 10.0]),
        (&stretch, Some(between), Some(parent), [88.0, 55.5, 92.5, -15.0]),
        (&high, scene, None, [856.0, 603.0, 20.0, 10.0]),
        (&stretch, Some(between), scene, [358.5, -2.15, 232.5, -48.0]),
    ] {
        let mut widget = widget.clone();
        widget.target = target;
        let mut node = spawn(&mut game, above);
        let node = node.set_size([20.0, 10.0]).set_anchor([0.2, 0.1]).set_scale([-2.0, 3.0]).with(widget).id();
        game.step();
        assert_eq!(place(&game, node), expected);
    }
}

#[test]
fn parents_align_first_and_a_dropped_edge_restores_the_size() {
    let (mut game, _) = game();
    let widget =
        |margin: f64| Widget::fill().and(Side::Left, margin).and(Side::Right, margin * 2.0).and(Side::Top, margin);
    let outer = spawn(&mut game, None).id();
    let mut inner = spawn(&mut game, outer);
    let inner = inner.set_size([30.0, 30.0]).set_scale([2.0, 2.0]).set_anchor([0.0, 0.5]).with(widget(10.0)).id();
    game.add_component(outer, widget(50.0));
    game.step();
    assert_eq!(place(&game, outer), [455.0, 295.0, 810.0, 590.0]);
    assert_eq!(place(&game, inner), [-395.0, -5.0, 390.0, 290.0]);
    let id = game.node(inner).unwrap().component_id::<Widget>().unwrap();
    game.edit(id, |widget: &mut Widget| widget.set_margin(Side::Right, None));
    assert_eq!(place(&game, inner), [-395.0, -5.0, 30.0, 290.0]);
    game.edit(id, |widget: &mut Widget| widget.set_margin(Side::VerticalCenter, Some(0.0.into())));
    Widget::align(&mut game, id);
    assert_eq!(place(&game, inner), [-395.0, 0.0, 30.0, 30.0]);
}

#[test]
fn each_mode_aligns_when_it_is_due() {
    let (mut game, _) = game();
    let parent = spawn(&mut game, None).set_size([400.0, 200.0]).id();
    let nodes = [AlignMode::Once, AlignMode::OnWindowResize, AlignMode::Always]
        .map(|mode| spawn(&mut game, parent).set_size([20.0, 0.0]).with(Widget::new(Side::Right, 0.0).mode(mode)).id());
    let displace_and_step = |game: &mut Game| {
        nodes.iter().for_each(|&node| _ = game.node_mut(node).unwrap().set_position(Vec2::ZERO));
        game.step();
        nodes.map(|node| place(game, node)[0])
    };
    assert_eq!(displace_and_step(&mut game), [190.0; 3]);
    assert_eq!(displace_and_step(&mut game), [0.0, 0.0, 190.0]);
    resize(&mut game, 1200.0, 640.0);
    assert_eq!(displace_and_step(&mut game), [0.0, 190.0, 190.0]);
    game.node_mut(parent).unwrap().set_active(false);
    assert_eq!(displace_and_step(&mut game), [0.0; 3]);
    game.node_mut(parent).unwrap().set_active(true);
    assert_eq!(displace_and_step(&mut game), [190.0; 3]);
}

#[test]
fn a_canvas_follows_the_frame() {
    let (mut game, _) = game();
    let canvas = Canvas::spawn(&mut game.node_mut(game.scene().unwrap()).unwrap(), [960.0, 640.0]).id();
    resize(&mut game, 400.0, 800.0);
    game.step();
    assert_eq!(place(&game, canvas), [160.0, 320.0, 320.0, 640.0]);
    assert_eq!(game.cameras().len(), 1);
    game.node_mut(canvas).unwrap().edit(|canvas: &mut Canvas| canvas.fits_width = true);
    assert_eq!(game.view().visible_size(), Size::new(960.0, 640.0));
}

#[test]
fn a_canvas_makes_a_camera_its_first_child_if_there_is_none() {
    let (mut game, _) = game();
    let canvas = spawn(&mut game, None).with(Canvas::default()).id();
    spawn(&mut game, canvas);
    assert!(game.cameras().is_empty());
    game.step();
    let camera = game.node(game.node_of(game.cameras()[0]).unwrap()).unwrap();
    assert_eq!((camera.path().as_str(), camera.sibling_index()), ("node/Main Camera", 0));
}

#[test]
fn a_blocker_keeps_touches_from_what_is_under_and_above_it() {
    let (mut game, _) = game();
    let heard = Rc::new(Cell::new(0));
    let [_, parent] = [(); 2].map(|()| {
        let (mut node, heard) = (spawn(&mut game, None), heard.clone());
        node.set_size([500.0, 500.0]).on(event::TOUCH_END, move |_, _| heard.set(heard.get() + 1));
        node.id()
    });
    let panel = spawn(&mut game, parent).set_size([200.0, 200.0]).id();
    let blocker = game.add_component(panel, BlockInputEvents::default()).unwrap();
    let tap = |game: &mut Game| {
        game.step();
        for phase in [TouchPhase::Start, TouchPhase::End] {
            game.input(Input::Touch(phase, 0, Vec2::splat(50.0)));
        }
        heard.take()
    };
    assert_eq!(tap(&mut game), 0);
    game.set_enabled(blocker, false);
    assert_eq!(tap(&mut game), 1);
}
