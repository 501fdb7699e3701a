//! The mouse and fingers, as the engine's input.

use nucifera_scene::math::Vec2;
use nucifera_scene::platform::{Input, MouseButton, TouchPhase};
use winit::dpi::PhysicalPosition;
use winit::event::{self, ElementState, MouseScrollDelta};

const SCROLL_PER_NOTCH: f64 = 120.0;
/// How far a touchpad scrolls for a notch's worth, in logical pixels.
const PIXELS_PER_NOTCH: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Mouse(MouseButton),
    Finger(u64),
}

struct Touch {
    source: Source,
    id: u32,
    at: Vec2,
}

#[derive(Default)]
pub(super) struct Pointers {
    frame_height: f64,
    pixel_ratio: f64,
    cursor: PhysicalPosition<f64>,
    buttons: Vec<MouseButton>,
    touches: Vec<Touch>,
}

impl Pointers {
    pub fn set_frame(&mut self, height: f64, pixel_ratio: f64) {
        (self.frame_height, self.pixel_ratio) = (height, pixel_ratio);
    }

    pub fn move_mouse(&mut self, to: PhysicalPosition<f64>, mut send: impl FnMut(Input)) {
        if std::mem::replace(&mut self.cursor, to) == to {
            return;
        }
        let at = self.point(to);
        for index in 0..self.buttons.len() {
            self.continue_touch(Source::Mouse(self.buttons[index]), TouchPhase::Move, at, &mut send);
        }
        send(Input::MouseMove(at));
    }

    /// The first button to go down makes touch 0, unless a finger has it.
    pub fn click(&mut self, button: event::MouseButton, state: ElementState, mut send: impl FnMut(Input)) {
        let button = match button {
            event::MouseButton::Left => MouseButton::Left,
            event::MouseButton::Middle => MouseButton::Middle,
            event::MouseButton::Right => MouseButton::Right,
            event::MouseButton::Back => MouseButton::Back,
            event::MouseButton::Forward => MouseButton::Forward,
            event::MouseButton::Other(_) => return,
        };
        let at = self.point(self.cursor);
        match (state, self.buttons.contains(&button)) {
            (ElementState::Pressed, false) => {
                self.buttons.push(button);
                if self.free_id() == 0 {
                    self.start_touch(Source::Mouse(button), at, &mut send);
                }
                send(Input::MouseDown(button, at));
            }
            (ElementState::Released, true) => {
                self.buttons.retain(|held| *held != button);
                self.continue_touch(Source::Mouse(button), TouchPhase::End, at, &mut send);
                send(Input::MouseUp(button, at));
            }
            _ => {}
        }
    }

    pub fn wheel(&self, delta: MouseScrollDelta) -> Input {
        let notches = match delta {
            MouseScrollDelta::LineDelta(x, y) => Vec2::new(x.into(), y.into()),
            MouseScrollDelta::PixelDelta(by) => Vec2::new(by.x, by.y) / self.pixel_ratio / PIXELS_PER_NOTCH,
        };
        Input::MouseWheel { at: self.point(self.cursor), scroll: notches * SCROLL_PER_NOTCH }
    }

    /// A finger gets the lowest free id, whatever the system calls it.
    pub fn touch(&mut self, finger: u64, phase: event::TouchPhase, at: PhysicalPosition<f64>, send: impl FnMut(Input)) {
        let (source, at) = (Source::Finger(finger), self.point(at));
        match phase {
            event::TouchPhase::Started => self.start_touch(source, at, send),
            event::TouchPhase::Moved => self.continue_touch(source, TouchPhase::Move, at, send),
            event::TouchPhase::Ended => self.continue_touch(source, TouchPhase::End, at, send),
            event::TouchPhase::Cancelled => self.continue_touch(source, TouchPhase::Cancel, at, send),
        }
    }

    /// Lets go of everything, for a window that will not hear of its release.
    pub fn release_all(&mut self, send: impl FnMut(Input)) {
        let at = self.point(self.cursor);
        let touches = self.touches.drain(..).map(|touch| Input::Touch(TouchPhase::Cancel, touch.id, touch.at));
        touches.chain(self.buttons.drain(..).map(|button| Input::MouseUp(button, at))).for_each(send);
    }

    fn point(&self, from_top_left: PhysicalPosition<f64>) -> Vec2 {
        Vec2::new(from_top_left.x, self.frame_height - from_top_left.y)
    }

    fn free_id(&self) -> u32 {
        (0..).take_while(|id| self.touches.iter().any(|touch| touch.id == *id)).count() as u32
    }

    fn start_touch(&mut self, source: Source, at: Vec2, mut send: impl FnMut(Input)) {
        let id = self.free_id();
        self.touches.push(Touch { source, id, at });
        send(Input::Touch(TouchPhase::Start, id, at));
    }

    fn continue_touch(&mut self, source: Source, phase: TouchPhase, at: Vec2, mut send: impl FnMut(Input)) {
        let Some(index) = self.touches.iter().position(|touch| touch.source == source) else { return };
        send(Input::Touch(phase, self.touches[index].id, at));
        match phase {
            TouchPhase::Move => self.touches[index].at = at,
            _ => _ = self.touches.remove(index),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pointers() -> Pointers {
        let mut pointers = Pointers::default();
        pointers.set_frame(100.0, 2.0);
        pointers
    }

    #[test]
    fn a_drag_is_touch_0_and_then_the_mouse() {
        let (mut pointers, mut sent) = (pointers(), Vec::new());
        let mut send = |input| sent.push(input);
        pointers.move_mouse((10.0, 30.0).into(), &mut send);
        pointers.click(event::MouseButton::Left, ElementState::Pressed, &mut send);
        pointers.click(event::MouseButton::Right, ElementState::Pressed, &mut send);
        pointers.move_mouse((20.0, 30.0).into(), &mut send);
        pointers.click(event::MouseButton::Left, ElementState::Released, &mut send);
        let (from, to) = (Vec2::new(10.0, 70.0), Vec2::new(20.0, 70.0));
        let expected = [
            Input::MouseMove(from),
            Input::Touch(TouchPhase::Start, 0, from),
            Input::MouseDown(MouseButton::Left, from),
            Input::MouseDown(MouseButton::Right, from),
            Input::Touch(TouchPhase::Move, 0, to),
            Input::MouseMove(to),
            Input::Touch(TouchPhase::End, 0, to),
            Input::MouseUp(MouseButton::Left, to),
        ];
        assert_eq!(sent, expected);
    }

    #[test]
    fn fingers_take_the_lowest_free_id_and_are_cancelled_with_the_focus() {
        use event::TouchPhase::{Ended, Started};
        let (mut pointers, mut sent) = (pointers(), Vec::new());
        for (finger, phase) in [(71, Started), (72, Started), (71, Ended), (73, Started), (99, Ended)] {
            pointers.touch(finger, phase, (0.0, 100.0).into(), |input| sent.push(input));
        }
        pointers.release_all(|input| sent.push(input));
        use TouchPhase::{Cancel, End, Start};
        let expected = [(Start, 0), (Start, 1), (End, 0), (Start, 0), (Cancel, 1), (Cancel, 0)];
        assert_eq!(sent, expected.map(|(phase, id)| Input::Touch(phase, id, Vec2::ZERO)));
    }

    #[test]
    fn a_notch_scrolls_120() {
        let expected = Input::MouseWheel { at: Vec2::new(0.0, 100.0), scroll: Vec2::new(0.0, 120.0) };
        assert_eq!(pointers().wheel(MouseScrollDelta::LineDelta(0.0, 1.0)), expected);
        assert_eq!(pointers().wheel(MouseScrollDelta::PixelDelta((0.0, 80.0).into())), expected);
    }
}
