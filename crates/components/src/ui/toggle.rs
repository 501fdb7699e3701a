//! Toggles, and the groups in which only one is checked.

use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::{ComponentId, Game, event};

use super::handler::{self, Handlers};
use super::{Button, button, node_of, node_of_mut, transition};

/// A button that a click checks or unchecks. It then emits [`Toggle::TOGGLE`] on its node.
#[derive(Clone, Debug)]
pub struct Toggle {
    /// The button that it is.
    pub button: Button,
    /// A sprite whose node is active while it is checked.
    pub check_mark: Option<ComponentId>,
    /// Called with the toggle, after the event.
    pub check_events: Handlers,
    is_checked: bool,
    group: Option<ComponentId>,
}

/// Keeps one of the toggles on its node's children checked.
#[derive(Clone, Debug, Default)]
pub struct ToggleContainer {
    /// Whether none may be checked.
    pub allows_none: bool,
    /// Called with a toggle that has become the checked one.
    pub check_events: Handlers,
}

/// The container of Creator 1, which toggles anywhere in the tree join by naming it.
#[derive(Clone, Debug, Default)]
struct ToggleGroup {
    allows_none: bool,
    members: crate::fresh::Fresh<Vec<ComponentId>>,
}

/// Whether `check` and `uncheck`, and assigning `isChecked`, are reported as clicks are. They were before 2.1.
#[derive(Default)]
struct Reports {
    methods: bool,
    assignments: bool,
}

impl Default for Toggle {
    fn default() -> Self {
        Self::new(true)
    }
}

impl AsRef<Button> for Toggle {
    fn as_ref(&self) -> &Button {
        &self.button
    }
}

impl AsMut<Button> for Toggle {
    fn as_mut(&mut self) -> &mut Button {
        &mut self.button
    }
}

impl Toggle {
    /// The event of a click. Its value is the toggle.
    pub const TOGGLE: &'static str = "toggle";

    /// A toggle with no mark.
    pub fn new(is_checked: bool) -> Self {
        Self { button: Button::default(), check_mark: None, check_events: Vec::new(), is_checked, group: None }
    }

    /// Sets the sprite that shows it as checked.
    #[must_use]
    pub fn mark(self, sprite: impl Into<Option<ComponentId>>) -> Self {
        Self { check_mark: sprite.into(), ..self }
    }

    /// Whether it is checked.
    pub fn is_checked(&self) -> bool {
        self.is_checked
    }

    /// Checks or unchecks a toggle, as far as its container allows. Its own event is not emitted.
    pub fn set_checked(game: &mut Game, toggle: ComponentId, checked: bool) {
        change(game, toggle, checked, false);
    }
}

fn is_checked(game: &Game, id: ComponentId) -> bool {
    game.component::<Toggle>(id).is_some_and(Toggle::is_checked)
}

fn group_of(game: &Game, id: ComponentId) -> Option<ComponentId> {
    let container = || game.node(node_of(game, id)?.parent()?)?.component_id::<ToggleContainer>();
    game.component::<Toggle>(id)?.group.or_else(container).filter(|&group| game.is_enabled(group))
}

fn members(game: &mut Game, group: ComponentId) -> Vec<ComponentId> {
    if let Some(group) = game.component::<ToggleGroup>(group) {
        return group.members.to_vec();
    }
    let Some(node) = node_of(game, group) else { return Vec::new() };
    node.children().filter_map(|child| game.node(child)?.component_id::<Toggle>()).collect()
}

fn allows_none(game: &Game, group: ComponentId) -> bool {
    let container = game.component::<ToggleContainer>(group).map(|container| container.allows_none);
    container.or(game.component::<ToggleGroup>(group).map(|group| group.allows_none)).unwrap_or(true)
}

fn show(game: &mut Game, id: ComponentId, checked: bool) -> Option<()> {
    let toggle = game.component_mut::<Toggle>(id)?;
    toggle.is_checked = checked;
    let mark = toggle.check_mark?;
    node_of_mut(game, mark)?.set_active(checked);
    Some(())
}

fn report(game: &mut Game, id: ComponentId) -> Option<()> {
    handler::announce(game, id, Toggle::TOGGLE);
    let handlers = game.component::<Toggle>(id)?.check_events.clone();
    handler::emit_all(game, &handlers, &[Value::Component(id)]);
    Some(())
}

fn change(game: &mut Game, id: ComponentId, checked: bool, reports: bool) {
    let group = group_of(game, id);
    if is_checked(game, id) == checked || !checked && group.is_some_and(|group| !allows_none(game, group)) {
        return;
    }
    show(game, id, checked);
    if let Some(group) = group.filter(|&group| checked && game.is_enabled_in_hierarchy(group)) {
        keep_only(game, group, id);
        if let Some(handlers) = game.component::<ToggleContainer>(group).map(|group| group.check_events.clone()) {
            handler::emit_all(game, &handlers, &[Value::Component(id)]);
        }
    }
    if reports {
        report(game, id);
    }
}

fn keep_only(game: &mut Game, group: ComponentId, kept: ComponentId) {
    for other in members(game, group) {
        if other != kept && is_checked(game, other) && game.is_enabled(other) {
            show(game, other, false);
        }
    }
}

/// Leaves the first checked toggle as the only one. With `fills`, it checks the first if one must be and none is.
fn settle(game: &mut Game, group: ComponentId, fills: bool) {
    let toggles = members(game, group);
    match (toggles.iter().find(|&&toggle| is_checked(game, toggle) && game.is_enabled(toggle)), toggles.first()) {
        (Some(&checked), _) => keep_only(game, group, checked),
        (None, Some(&first)) if fills && !allows_none(game, group) => change(game, first, true, false),
        _ => {}
    }
}

fn click(game: &mut Game, id: ComponentId) {
    change(game, id, !is_checked(game, id), false);
    report(game, id);
}

fn call_check(game: &mut Game, id: ComponentId, checked: bool) {
    let Reports { methods, assignments } = *game.service::<Reports>();
    change(game, id, checked, methods || assignments);
}

fn set_joined(game: &mut Game, id: ComponentId, joins: bool) -> Option<()> {
    let group = game.component::<Toggle>(id)?.group?;
    let members = &mut game.component_mut::<ToggleGroup>(group)?.members;
    members.retain(|&member| member != id);
    members.extend(joins.then_some(id));
    settle(game, group, false);
    Some(())
}

fn enable(game: &mut Game, id: ComponentId, _: f64) {
    button::enable(game, id);
    if let Some(node) = game.node_of(id) {
        game.on_behalf_of(id, node, Button::CLICK, move |game, _| click(game, id));
    }
    set_joined(game, id, true);
}

impl ComponentType for Toggle {
    fn declare() -> ClassBuilder<Self> {
        let assign = |game: &mut Game, id, checked| {
            if game.rules().assigning_ignores_toggle_group {
                show(game, id, checked);
                return;
            }
            let reports = game.service::<Reports>().assignments;
            change(game, id, checked, reports);
        };
        ClassBuilder::<Self>::component("cc.Toggle")
            .inherits::<Button>("cc.Button")
            .saved(&["_N$isChecked", "isChecked"], |toggle| &mut toggle.is_checked)
            .property("isChecked", |game, id| is_checked(game, id), Some(assign))
            .field("toggleGroup", |toggle| &mut toggle.group)
            .field("checkMark", |toggle| &mut toggle.check_mark)
            .field("checkEvents", |toggle| &mut toggle.check_events)
            .live()
            .method("toggle", click)
            .method("check", |game: &mut Game, id: ComponentId| call_check(game, id, true))
            .method("uncheck", |game: &mut Game, id: ComponentId| call_check(game, id, false))
            .function("_setReports", |game: &mut Game, methods: bool, assignments: bool| {
                *game.service::<Reports>() = Reports { methods, assignments };
            })
            .on_change(|game, id| {
                transition::apply_settings(game, id);
                show(game, id, is_checked(game, id));
            })
            .on(Hook::Enable, enable)
            .on(Hook::Disable, |game, id, _| {
                button::disable(game, id);
                set_joined(game, id, false);
            })
    }
}

impl ComponentType for ToggleContainer {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.ToggleContainer")
            .field("allowSwitchOff", |container| &mut container.allows_none)
            .field("checkEvents", |container| &mut container.check_events)
            .live()
            .property("toggleItems", members, None)
            .on(Hook::Enable, |game, id, _| {
                let Some(node) = game.node_of(id) else { return };
                game.on_behalf_of(id, node, event::CHILD_ADDED, move |game, _| settle(game, id, false));
                game.on_behalf_of(id, node, event::CHILD_REMOVED, move |game, _| settle(game, id, true));
                settle(game, id, true);
            })
            .on(Hook::Disable, |game, id, _| game.forget_listeners_of(id))
    }
}

impl ComponentType for ToggleGroup {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.ToggleGroup")
            .field("allowSwitchOff", |group| &mut group.allows_none)
            .property("toggleItems", members, None)
            .on(Hook::Start, |game, id, _| settle(game, id, true))
    }
}

pub(super) fn install(game: &mut Game) {
    game.class_for::<Toggle>();
    game.class_for::<ToggleContainer>();
    game.class_for::<ToggleGroup>();
}
