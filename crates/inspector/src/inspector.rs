//! The inspector's panel, its keys, and its turn in the main loop.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Color32, Context, Event, Frame, Panel, RawInput, RichText, ScrollArea, Stroke, Ui};
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::platform::{Fonts, Input, Key, Renderer, TextField, TouchPhase, Typing};
use nucifera_scene::{Game, Result};

use crate::controls::{self, to_pixels, to_point};
use crate::overlay::Picture;
use crate::stopwatch::Stopwatch;
use crate::tree::Tree;
use crate::{SharedRenderer, batches, graph, letters, pick, properties};

const F2: Key = Key(113);
const F8: Key = Key(119);
const F9: Key = Key(120);
const PANEL_WIDTH: f32 = 270.0;
const HIGHLIGHT: Color32 = Color32::from_rgb(0, 255, 200);
/// The first errors are the ones that explain the rest.
const MOST_ERRORS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Nodes,
    Frames,
    Batches,
}

/// Who a press, and the moves and the release that follow it, are for.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Game,
    Panel,
    Picker,
}

/// A panel over a running game: its nodes and their properties, what its frames cost, and its batches. F2 opens it, F8
/// pauses the game and F9 runs one frame. It also shows errors, while it is closed too.
///
/// A host gives it input first, draws through [`wrap`](Self::wrap), and ticks through [`run`](Self::run).
pub struct Inspector {
    context: Context,
    picture: Rc<RefCell<Picture>>,
    stopwatch: Rc<RefCell<Stopwatch>>,
    events: Vec<Event>,
    /// Where the panels are.
    covered: Vec<egui::Rect>,
    owner: Owner,
    text_field: Option<TextField>,
    tree: Tree,
    tab: Tab,
    errors: Vec<String>,
    is_open: bool,
    is_picking: bool,
    is_on_left: bool,
    steps: u32,
}

impl Inspector {
    /// `now` is real time in seconds. `fonts` draws the letters that the inspector's own font lacks.
    pub fn new(now: impl Fn() -> f64 + 'static, fonts: Box<dyn Fonts>) -> Self {
        let context = Context::default();
        letters::install(&context, fonts);
        context.set_theme(egui::Theme::Dark);
        context.global_style_mut(|style| {
            style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(215);
            style.visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(235);
            (style.interaction.selectable_labels, style.wrap_mode) = (false, Some(egui::TextWrapMode::Extend));
        });
        Self {
            context,
            picture: Rc::default(),
            stopwatch: Rc::new(RefCell::new(Stopwatch::new(Rc::new(now)))),
            events: Vec::new(),
            covered: Vec::new(),
            owner: Owner::Game,
            text_field: None,
            tree: Tree::default(),
            tab: Tab::Nodes,
            errors: Vec::new(),
            is_open: false,
            is_picking: true,
            is_on_left: false,
            steps: 0,
        }
    }

    /// Has a renderer draw the inspector over each frame.
    pub fn wrap(&self, renderer: Box<dyn Renderer>) -> SharedRenderer {
        SharedRenderer::new(renderer, self.picture.clone())
    }

    /// Turns to a game that has yet to start, and gives it a clock that pausing holds.
    pub fn attach(&mut self, game: &mut Game) {
        let [clock, profiler] = [self.stopwatch.clone(), self.stopwatch.clone()];
        clock.borrow_mut().set_held(false);
        game.platform.clock = Some(Box::new(move || clock.borrow().game_time()));
        game.platform.profiler = Some(Box::new(move |phase| profiler.borrow_mut().begin(phase)));
        self.tree = Tree::default();
    }

    /// Shows an error over the game, until the user dismisses it or [`clear_errors`](Self::clear_errors) is called.
    pub fn show_error(&mut self, text: String) {
        if self.errors.len() < MOST_ERRORS && !self.errors.contains(&text) {
            self.errors.push(text);
        }
    }

    /// Takes away the errors that hold a text. Every error holds the empty one.
    pub fn clear_errors(&mut self, text: &str) {
        self.errors.retain(|error| !error.contains(text));
    }

    /// Where the user is typing in the inspector, if anywhere.
    pub fn text_field(&self) -> Option<TextField> {
        self.text_field
    }

    /// Takes what is typed while there is a [`text_field`](Self::text_field).
    pub fn typing(&mut self, typing: Typing) {
        match typing {
            Typing::Key(key) if self.press(key) => {}
            _ => self.events.extend(controls::typed(typing)),
        }
    }

    fn is_paused(&self) -> bool {
        self.stopwatch.borrow().is_held()
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.stopwatch.borrow_mut().set_held(is_paused);
    }

    fn step(&mut self) {
        self.set_paused(true);
        self.steps += 1;
    }

    /// It says whether the key is the inspector's.
    fn press(&mut self, key: Key) -> bool {
        match key {
            F2 => {
                self.is_open = !self.is_open;
                self.set_paused(false);
            }
            F8 if self.is_open => self.set_paused(!self.is_paused()),
            F9 if self.is_open => self.step(),
            _ => return false,
        }
        true
    }

    fn is_over(&self, point: egui::Pos2) -> bool {
        let is_floating = |layer: egui::LayerId| layer.order != egui::Order::Background;
        let is_shown = !self.covered.is_empty();
        self.covered.iter().any(|area| area.contains(point))
            || is_shown && self.context.layer_id_at(point).is_some_and(is_floating)
    }

    /// Another click picks the node under the one that is selected.
    fn pick(&mut self, game: &Game, at: Vec2) {
        let nodes = pick::nodes_at(game, at);
        let next = nodes
            .iter()
            .position(|&node| Some(node) == self.tree.selected)
            .map_or(0, |place| (place + 1) % nodes.len());
        if let Some(&node) = nodes.get(next) {
            self.tree.reveal(game, node);
            self.tab = Tab::Nodes;
        }
    }

    /// Takes input, and says whether the game should have it too.
    pub fn input(&mut self, game: &Game, input: Input) -> bool {
        let point = |at| to_point(game.view(), at);
        let (event, is_for_game) = match input {
            Input::KeyDown(key) => return !self.press(key),
            Input::Touch(TouchPhase::Start, _, at) => {
                self.owner = match self.is_over(point(at)) {
                    true => Owner::Panel,
                    false if self.is_open && self.is_picking => Owner::Picker,
                    false => Owner::Game,
                };
                if self.owner == Owner::Picker {
                    self.pick(game, at);
                }
                (controls::press(point(at), true), self.owner == Owner::Game)
            }
            Input::Touch(TouchPhase::Move, _, at) => (Event::PointerMoved(point(at)), self.owner == Owner::Game),
            Input::Touch(_, _, at) => (controls::press(point(at), false), self.owner == Owner::Game),
            // A touch has come just before.
            Input::MouseDown(..) | Input::MouseUp(..) => return self.owner == Owner::Game || self.covered.is_empty(),
            Input::MouseMove(at) => (Event::PointerMoved(point(at)), !self.is_over(point(at))),
            Input::MouseWheel { at, scroll } => (controls::wheel(scroll), !self.is_over(point(at))),
            Input::KeyUp(_) | Input::Resize { .. } | Input::Hide | Input::Show => return true,
        };
        self.events.extend((!self.covered.is_empty()).then_some(event));
        is_for_game
    }

    /// One turn of the main loop. `tick` runs the game's own, unless the user has paused it; both say whether anything
    /// was drawn. `game` gives the game of the host's `state`.
    ///
    /// # Errors
    ///
    /// If `tick` fails.
    pub fn run<T>(
        &mut self,
        state: &mut T,
        game: fn(&mut T) -> &mut Game,
        tick: fn(&mut T) -> Result<bool>,
    ) -> Result<bool> {
        let was_shown = !self.covered.is_empty();
        self.update(game(state));
        let mut drew = false;
        if !self.is_paused() || self.steps > 0 {
            if self.steps > 0 {
                self.steps -= 1;
                self.stopwatch.borrow_mut().step(1.0 / game(state).frame_rate());
            }
            self.stopwatch.borrow_mut().begin_frame();
            drew = tick(state)?;
            self.stopwatch.borrow_mut().end_frame();
        }
        if !drew && (was_shown || !self.covered.is_empty()) {
            game(state).draw_still();
            return Ok(true);
        }
        Ok(drew)
    }

    fn update(&mut self, game: &mut Game) {
        self.covered.clear();
        self.text_field = None;
        if !self.is_open && self.errors.is_empty() {
            self.events.clear();
            return self.picture.borrow_mut().clear();
        }
        let (ratio, frame) = (game.view().pixel_ratio() as f32, game.view().frame_size());
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_max(egui::Pos2::ZERO, to_point(game.view(), Vec2::X * frame.width))),
            time: Some((self.stopwatch.borrow().now)()),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(ratio);
        let output = self.context.clone().run_ui(input, |ui| self.show(ui, game));
        let primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        self.picture.borrow_mut().replace(primitives, output.textures_delta, output.pixels_per_point);
        self.text_field = output.platform_output.ime.map(|field| {
            let [low, high] =
                [field.rect.left_bottom(), field.rect.right_top()].map(|point| to_pixels(game.view(), point));
            TextField { area: Rect::between(low, high), keyboard: "text", is_secret: false }
        });
    }

    fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        self.covered.clear();
        if self.is_open {
            if let Some(points) = self.tree.selected.and_then(|node| pick::outline(game, node)) {
                let [corners @ .., anchor] = points.map(|at| to_point(game.view(), at));
                ui.painter().add(egui::Shape::closed_line(corners.into(), Stroke::new(2.0, HIGHLIGHT)));
                ui.painter().circle(anchor, 3.0, HIGHLIGHT, Stroke::new(1.0, Color32::BLACK));
            }
            let frame = Frame::NONE.fill(Color32::from_rgba_unmultiplied(22, 24, 30, 240)).inner_margin(6);
            let panel = if self.is_on_left { Panel::left("inspector") } else { Panel::right("inspector") };
            let panel = panel.frame(frame).resizable(false).exact_size(PANEL_WIDTH);
            let area = panel.show(ui, |ui| self.show_panel(ui, game)).response.rect;
            self.covered.push(area);
        }
        if !self.errors.is_empty() {
            let frame = Frame::NONE.fill(Color32::from_rgb(110, 10, 20)).inner_margin(10);
            let area =
                Panel::bottom("errors").frame(frame).resizable(false).show(ui, |ui| self.show_errors(ui)).response.rect;
            self.covered.push(area);
        }
    }

    fn show_errors(&mut self, ui: &mut Ui) {
        const MOST_LETTERS: usize = 2000;
        let text: String =
            self.errors.iter().flat_map(|error| error.chars().take(MOST_LETTERS).chain(['\n'])).collect();
        let height = ui.ctx().content_rect().height() / 2.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                ui.add(egui::Label::new(RichText::new(text.trim_end()).size(15.0).color(Color32::WHITE)).wrap());
            },
        );
        if ui.button("Dismiss").clicked() {
            self.errors.clear();
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, game: &mut Game) {
        ui.horizontal(|ui| {
            if ui.selectable_label(self.is_paused(), "Pause (F8)").clicked() {
                self.set_paused(!self.is_paused());
            }
            if ui.button("Step (F9)").clicked() {
                self.step();
            }
            ui.toggle_value(&mut self.is_picking, "Pick")
                .on_hover_text("Clicks select nodes, and do not reach the game");
            self.is_on_left ^= ui.button("Side").on_hover_text("Moves the panel to the other side").clicked();
        });
        ui.horizontal(|ui| {
            for (tab, name) in [(Tab::Nodes, "Nodes"), (Tab::Frames, "Frames"), (Tab::Batches, "Batches")] {
                ui.selectable_value(&mut self.tab, tab, name);
            }
            ui.weak(format!("frame {}", game.total_frames()));
        });
        ui.separator();
        match self.tab {
            Tab::Nodes => {
                let size = egui::vec2(ui.available_width(), (ui.available_height() * 0.35).floor());
                ui.allocate_ui(size, |ui| self.tree.show(ui, game));
                ui.separator();
                if let Some(node) = self.tree.selected {
                    ScrollArea::both()
                        .id_salt("properties")
                        .auto_shrink(false)
                        .show(ui, |ui| properties::show(ui, game, node));
                }
            }
            Tab::Frames => {
                graph::show(ui, &self.stopwatch.borrow().frames);
                ui.label(format!("{} nodes", game.node_count()));
            }
            Tab::Batches => batches::show(ui, game).into_iter().for_each(|node| self.tree.reveal(game, node)),
        }
    }
}
