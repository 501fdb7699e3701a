//! Passes a window's events to an app, and runs its frames on time.

use std::rc::Rc;
use std::time::{Duration, Instant};

use nucifera_scene::Result;
use nucifera_scene::math::Size;
use nucifera_scene::platform::{Input, Pacer, TextField, Typing};
use winit::application::ApplicationHandler;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::WindowId;

use super::keys::{Keyboard, key_code};
use super::pointers::Pointers;
use super::screen::Screen;
use super::{App, WindowOptions};

/// X11 sends no event when a window is minimised, so one without the focus is asked this often, in seconds.
const MINIMIZED_POLL: f64 = 0.2;
/// The longest sleep, in seconds.
const MAX_SLEEP: f64 = 1.0;

pub(super) struct Host<'a> {
    app: &'a mut dyn App,
    options: WindowOptions,
    /// There from just before the app is attached until it is closed.
    screen: Option<Rc<Screen>>,
    outcome: Result<()>,
    started: Instant,
    pacer: Pacer,
    keyboard: Keyboard,
    pointers: Pointers,
    last_resize: Option<Input>,
    text_field: Option<TextField>,
    has_focus: bool,
    is_occluded: bool,
    is_minimized: bool,
    is_hidden: bool,
    next_minimized_poll: f64,
}

impl<'a> Host<'a> {
    pub fn new(options: WindowOptions, app: &'a mut dyn App) -> Self {
        Self {
            app,
            options,
            screen: None,
            outcome: Ok(()),
            started: Instant::now(),
            pacer: Pacer::default(),
            keyboard: Keyboard::default(),
            pointers: Pointers::default(),
            last_resize: None,
            text_field: None,
            has_focus: false,
            is_occluded: false,
            is_minimized: false,
            is_hidden: false,
            next_minimized_poll: 0.0,
        }
    }

    /// Closes the app, if the loop broke off before doing so, and tells how the run went.
    pub fn finish(mut self) -> Result<()> {
        self.close();
        self.outcome
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn close(&mut self) {
        if let Some(screen) = self.screen.take() {
            self.app.close();
            // The window lasts for as long as the app keeps its renderer.
            screen.window.set_visible(false);
        }
    }

    /// Ends the run if a step failed, or the app has ended or been interrupted.
    fn settle(&mut self, event_loop: &ActiveEventLoop, step: Result<()>) {
        if step.is_err() || self.app.has_ended() || super::interrupt::has_come() {
            self.outcome = step;
            self.end(event_loop);
        }
    }

    fn end(&mut self, event_loop: &ActiveEventLoop) {
        self.close();
        event_loop.exit();
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let (screen, renderer) = Screen::open(event_loop, &self.options)?;
        self.resize(&screen, screen.window.inner_size());
        self.screen = Some(screen);
        self.app.attach(renderer)
    }

    fn resize(&mut self, screen: &Screen, size: PhysicalSize<u32>) {
        // Windows gives a minimised window no size. The game keeps the one it had.
        if size.width.min(size.height) == 0 && self.last_resize.is_some() {
            self.is_minimized = true;
            return;
        }
        self.is_minimized = screen.window.is_minimized() == Some(true);
        self.pacer.set_display_rate(screen.refresh_rate());
        let (size, pixel_ratio) = (Size::new(size.width.into(), size.height.into()), screen.window.scale_factor());
        let resize = Input::Resize { size, pixel_ratio };
        if self.last_resize.replace(resize) != Some(resize) {
            screen.fit();
            self.pointers.set_frame(size.height, pixel_ratio);
            self.app.input(resize);
        }
    }

    fn tell_visibility(&mut self) {
        if self.is_hidden != (self.is_occluded || self.is_minimized) {
            self.is_hidden = !self.is_hidden;
            self.app.input(if self.is_hidden { Input::Hide } else { Input::Show });
        }
    }

    /// Has the input method follow the app's text field.
    fn place_input_method(&mut self, screen: &Screen) {
        let field = self.app.text_field();
        if std::mem::replace(&mut self.text_field, field) == field {
            return;
        }
        screen.window.set_ime_allowed(field.is_some_and(|field| !field.is_secret));
        if let Some(TextField { area, .. }) = field {
            let corner = PhysicalPosition::new(area.x, f64::from(screen.window.inner_size().height) - area.max().y);
            screen.window.set_ime_cursor_area(corner, PhysicalSize::new(area.width, area.height));
        }
    }

    /// Runs a frame if one is due.
    fn tick(&mut self, screen: &Screen) -> Result<()> {
        let now = self.now();
        if (!self.has_focus || self.is_minimized) && now >= self.next_minimized_poll {
            self.next_minimized_poll = now + MINIMIZED_POLL;
            self.is_minimized = screen.window.is_minimized() == Some(true);
            self.tell_visibility();
        }
        self.pacer.set_game_rate(self.app.frame_rate());
        if self.pacer.take_frame(now) && self.app.frame()? {
            // A display does not refresh a hidden window, so waiting for it could hold the game.
            screen.present(if self.is_hidden { 0 } else { self.pacer.swap_interval() })?;
            self.pacer.swapped(self.now());
        }
        self.place_input_method(screen);
        self.pacer.set_game_rate(self.app.frame_rate());
        Ok(())
    }
}

impl ApplicationHandler for Host<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() && !event_loop.exiting() {
            let opened = self.open(event_loop);
            self.settle(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = self.screen.clone() else { return };
        let mut send = |input| self.app.input(input);
        let mut step = Ok(());
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return self.end(event_loop),
            WindowEvent::Resized(size) => self.resize(&screen, size),
            WindowEvent::ScaleFactorChanged { .. } => self.resize(&screen, screen.window.inner_size()),
            WindowEvent::Moved(_) => self.pacer.set_display_rate(screen.refresh_rate()),
            WindowEvent::Occluded(is_occluded) => self.is_occluded = is_occluded,
            WindowEvent::Focused(true) => {
                (self.has_focus, self.is_minimized) = (true, false);
                self.pacer.set_display_rate(screen.refresh_rate());
            }
            WindowEvent::Focused(false) => {
                self.has_focus = false;
                self.keyboard.release_all(&mut send);
                self.pointers.release_all(&mut send);
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                let key = key_code(event.physical_key, &event.logical_key, &event.key_without_modifiers());
                match (self.text_field, event.text_with_all_modifiers()) {
                    (None, _) => self.keyboard.press(event.physical_key, key, send),
                    (_, Some(text)) if !text.contains(char::is_control) => self.app.typing(Typing::Text(text)),
                    _ => self.app.typing(Typing::Key(key)),
                }
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.app.typing(Typing::Composing(&text)),
            WindowEvent::Ime(Ime::Commit(text)) => self.app.typing(Typing::Text(&text)),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.keyboard.release(event.physical_key, send)
            }
            WindowEvent::CursorMoved { position, .. } => self.pointers.move_mouse(position, send),
            WindowEvent::MouseInput { state, button, .. } => self.pointers.click(button, state, send),
            WindowEvent::MouseWheel { delta, .. } => send(self.pointers.wheel(delta)),
            WindowEvent::Touch(touch) => self.pointers.touch(touch.id, touch.phase, touch.location, send),
            // While the user drags a border, some systems run a loop of their own that only asks for redraws.
            WindowEvent::RedrawRequested => step = self.tick(&screen),
            _ => return,
        }
        self.tell_visibility();
        self.settle(event_loop, step);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(screen) = self.screen.clone() else { return };
        let step = self.tick(&screen);
        self.settle(event_loop, step);
        let wake_at = self.pacer.wake_at().clamp(0.0, self.now() + MAX_SLEEP);
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.started + Duration::from_secs_f64(wake_at)));
    }

    /// Quitting from the macOS menu ends the process without returning from the loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
