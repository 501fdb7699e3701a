use std::cell::Cell;
use std::rc::Rc;

use nucifera_components::{Button, EventHandler, Layout, LayoutType, PageView, ResizeMode, ScrollView};
use nucifera_components::{Toggle, ToggleContainer};
use nucifera_scene::class::Value;
use nucifera_scene::component::Component;
use nucifera_scene::math::Size;
use nucifera_scene::platform::{Input, TouchPhase};
use nucifera_scene::{ComponentId, Game, NodeId, event};

use super::{game, spawn};

fn tap(game: &mut Game, node: NodeId) {
    let at = game.view().to_pixels(game.node(node).unwrap().world_position());
    game.input(Input::Touch(TouchPhase::Start, 0, at));
    game.input(Input::Touch(TouchPhase::End, 0, at));
}

fn count(game: &mut Game, node: NodeId, name: &'static str) -> Rc<Cell<u32>> {
    let count = Rc::new(Cell::new(0));
    let counted = count.clone();
    game.on(node, name, move |_, _| counted.set(counted.get() + 1));
    count
}

#[derive(Clone, Default)]
struct Menu(Vec<String>);

impl Component for Menu {}

#[test]
fn a_click_reaches_a_rust_method_and_a_copy_calls_its_own() {
    let (mut game, _) = game();
    game.register::<Menu>("Menu", |class| {
        class.method("pick", |game: &mut Game, id: ComponentId, _event: Value, data: String| {
            game.edit(id, |menu: &mut Menu| menu.0.push(data));
        })
    });
    let first = spawn(&mut game, None).set_position([100.0, 100.0]).set_size([50.0, 50.0]).with(Menu::default()).id();
    let (mut button, handler) = (Button::default(), EventHandler::new(first, "Menu", "pick"));
    handler.get_mut().data = Value::Text("easy".into());
    button.click_events.push(Some(handler));
    game.add_component(first, button);
    let scene = game.scene();
    let second = game.instantiate(first).unwrap().set_position([300.0, 100.0]).set_parent(scene).unwrap().id();
    let clicks = count(&mut game, second, Button::CLICK);
    tap(&mut game, second);
    assert_eq!(clicks.get(), 1);
    assert_eq!(game.node(second).unwrap().get::<Menu>().unwrap().0, ["easy"]);
    assert!(game.node(first).unwrap().get::<Menu>().unwrap().0.is_empty());
}

#[test]
fn a_toggle_is_a_button_and_its_container_keeps_one_checked() {
    let (mut game, _) = game();
    let group = spawn(&mut game, None).with(ToggleContainer::default()).id();
    let toggles = [(100.0, true), (200.0, false)].map(|(x, checked)| {
        spawn(&mut game, group).set_position([x, 100.0]).set_size([50.0, 50.0]).with(Toggle::new(checked)).id()
    });
    let checked = |game: &Game| toggles.map(|node| game.node(node).unwrap().get::<Toggle>().unwrap().is_checked());
    tap(&mut game, toggles[1]);
    assert_eq!(checked(&game), [false, true]);
    game.node_mut(toggles[0]).unwrap().edit(|button: &mut Button| button.interactable = false).unwrap();
    tap(&mut game, toggles[0]);
    assert_eq!(checked(&game), [false, true]);
}

#[test]
fn a_long_list_that_scrolls_is_not_laid_out_again() {
    let (mut game, _) = game();
    let view = spawn(&mut game, None).set_size([200.0, 200.0]).id();
    let layout = Layout::new(LayoutType::Vertical).resize(ResizeMode::Container).spacing(2.0);
    let list = spawn(&mut game, view).set_anchor([0.5, 1.0]).set_position([0.0, 100.0]).with(layout).id();
    let rows: Vec<_> = (0..10_000).map(|_| spawn(&mut game, list).set_size([200.0, 18.0]).id()).collect();
    let scroll = game.add_component(view, ScrollView::new(list)).unwrap();
    game.step();
    game.step();
    assert_eq!(ScrollView::max_offset(&game, scroll).y, 199_798.0);
    // A change that the layout cannot hear of shows only if it runs again.
    let layout = game.node(list).unwrap().component_id::<Layout>().unwrap();
    game.component_mut::<Layout>(layout).unwrap().spacing.y = 0.0;
    let moves = count(&mut game, rows[1], event::POSITION_CHANGED);
    ScrollView::scroll_to(&mut game, scroll, [0.0, 5000.0], 0.1);
    (0..10).for_each(|_| _ = game.step());
    assert_eq!((ScrollView::offset(&game, scroll).y.round(), moves.get()), (5000.0, 0));
    game.node_mut(rows[0]).unwrap().set_size([200.0, 40.0]);
    game.step();
    assert_eq!(game.node(rows[1]).unwrap().position().y, -49.0);
}

#[test]
fn a_grid_built_in_rust_respects_anchors() {
    let (mut game, _) = game();
    let layout = Layout::new(LayoutType::Grid).resize(ResizeMode::Container);
    let grid = spawn(&mut game, None).set_anchor([0.0, 1.0]).set_size([100.0, 0.0]).with(layout).id();
    let cells = [(); 3].map(|()| spawn(&mut game, grid).set_anchor([0.0, 1.0]).set_size([50.0, 20.0]).id());
    game.step();
    let places = cells.map(|cell| game.node(cell).unwrap().position().to_array());
    assert_eq!(places, [[0.0, 0.0], [50.0, 0.0], [0.0, -20.0]]);
    assert_eq!(game.node(grid).unwrap().size(), Size::new(100.0, 40.0));
}

#[test]
fn a_page_view_turns_and_says_so_once() {
    let (mut game, _) = game();
    let view = spawn(&mut game, None).set_size([200.0, 200.0]).id();
    let content = spawn(&mut game, view).with(Layout::new(LayoutType::Horizontal).resize(ResizeMode::Container)).id();
    (0..3).for_each(|_| _ = spawn(&mut game, content).set_size([200.0, 200.0]));
    let pages = game.add_component(view, PageView::new(content)).unwrap();
    let turns = count(&mut game, view, PageView::PAGE_TURNING);
    game.step();
    PageView::turn_to(&mut game, pages, 2, 0.2);
    (0..30).for_each(|_| _ = game.step());
    assert_eq!(ScrollView::offset(&game, pages).round().x, 400.0);
    assert_eq!((game.component::<PageView>(pages).unwrap().current(), turns.get()), (2, 1));
}
