//! Turns the engine's input into egui's.

use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2};
use nucifera_scene::View;
use nucifera_scene::math::Vec2;
use nucifera_scene::platform::{Key, Typing};

/// How far a notch of the wheel scrolls, in points.
const NOTCH: f64 = 48.0;

const KEYS: [(Key, egui::Key); 11] = [
    (Key::BACKSPACE, egui::Key::Backspace),
    (Key::TAB, egui::Key::Tab),
    (Key::ENTER, egui::Key::Enter),
    (Key::ESCAPE, egui::Key::Escape),
    (Key::END, egui::Key::End),
    (Key::HOME, egui::Key::Home),
    (Key::LEFT, egui::Key::ArrowLeft),
    (Key::UP, egui::Key::ArrowUp),
    (Key::RIGHT, egui::Key::ArrowRight),
    (Key::DOWN, egui::Key::ArrowDown),
    (Key::DELETE, egui::Key::Delete),
];

/// From device pixels from the bottom left to points from the top left.
pub fn to_point(view: &View, at: Vec2) -> Pos2 {
    let point = Vec2::new(at.x, view.frame_size().height - at.y) / view.pixel_ratio();
    point.as_vec2().to_array().into()
}

pub fn to_pixels(view: &View, point: Pos2) -> Vec2 {
    let at = Vec2::new(point.x.into(), point.y.into()) * view.pixel_ratio();
    Vec2::new(at.x, view.frame_size().height - at.y)
}

pub fn press(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

pub fn wheel(scroll: Vec2) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: (scroll * NOTCH / 120.0).as_vec2().to_array().into(),
        phase: egui::TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    }
}

pub fn typed(typing: Typing) -> Vec<Event> {
    match typing {
        Typing::Text(text) => vec![Event::Text(text.into())],
        Typing::Composing(_) => Vec::new(),
        Typing::Key(code) => {
            let keys = KEYS.into_iter().filter(|known| known.0 == code);
            let event = |key, pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            keys.flat_map(|(_, key)| [event(key, true), event(key, false)]).collect()
        }
    }
}
