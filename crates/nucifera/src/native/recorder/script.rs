//! What a player does, as the lines of a play test.

use std::collections::VecDeque;

use nucifera_scene::View;
use nucifera_scene::math::Vec2;
use nucifera_scene::platform::{Input, Key, TouchPhase, Typing};
use serde_json::json;

/// Something for the test to do.
#[derive(Clone, Debug, PartialEq)]
enum Step {
    Input(Input),
    /// A call that is made just so.
    Call(String),
    Frame,
}

/// The steps that wait to be taken, and the text of those that have been.
#[derive(Default)]
pub struct Script {
    waiting: VecDeque<Step>,
    lines: String,
    /// The frames since the last line.
    idle_frames: u64,
}

/// Which pointer an input moves, if that is what it does. The mouse has no id.
fn mover(step: &Step) -> Option<Option<u32>> {
    match step {
        Step::Input(Input::MouseMove(_)) => Some(None),
        Step::Input(Input::Touch(TouchPhase::Move, id, _)) => Some(Some(*id)),
        _ => None,
    }
}

fn key_name(key: Key) -> Option<String> {
    const NAMES: [(Key, &str); 14] = [
        (Key::BACKSPACE, "Backspace"),
        (Key::TAB, "Tab"),
        (Key::ENTER, "Enter"),
        (Key::SHIFT, "Shift"),
        (Key::CONTROL, "Control"),
        (Key::ALT, "Alt"),
        (Key::ESCAPE, "Escape"),
        (Key::SPACE, "Space"),
        (Key::END, "End"),
        (Key::HOME, "Home"),
        (Key::LEFT, "Left"),
        (Key::UP, "Up"),
        (Key::RIGHT, "Right"),
        (Key::DOWN, "Down"),
    ];
    let letter = char::from_u32(key.0).filter(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit());
    letter.map(String::from).or_else(|| NAMES.iter().find(|(known, _)| *known == key).map(|(_, name)| (*name).into()))
}

/// Thousandths. The game that is being played is given the rounded number too.
fn short(number: f64) -> f64 {
    // Adding 0 leaves no negative zero.
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn call_of(input: Input, view: &View) -> String {
    let point = |at: Vec2| {
        let at = view.to_design(at);
        format!("{}, {}", short(at.x), short(at.y))
    };
    let unless_zero = |number: f64| if number == 0.0 { String::new() } else { format!(", {number}") };
    let key = |phase: &str, key: Key| {
        format!("t.key('{phase}', {});{}", key.0, key_name(key).map(|name| format!(" // {name}")).unwrap_or_default())
    };
    match input {
        Input::Touch(phase, id, at) => {
            let phase = ["start", "move", "end", "cancel"][phase as usize];
            format!("t.touch('{phase}', {}{});", point(at), unless_zero(id.into()))
        }
        Input::MouseDown(button, at) => {
            format!("t.mouse('down', {}{});", point(at), unless_zero((button as u8).into()))
        }
        Input::MouseUp(button, at) => format!("t.mouse('up', {}{});", point(at), unless_zero((button as u8).into())),
        Input::MouseMove(at) => format!("t.mouse('move', {});", point(at)),
        Input::MouseWheel { at, scroll } => {
            format!("t.mouse('wheel', {}, {}{});", point(at), short(scroll.y), unless_zero(short(scroll.x)))
        }
        Input::KeyDown(code) => key("down", code),
        Input::KeyUp(code) => key("up", code),
        Input::Resize { size, pixel_ratio: 1.0 } => format!("t.resize({}, {});", size.width, size.height),
        Input::Resize { size, pixel_ratio } => format!("t.resize({}, {}, {pixel_ratio});", size.width, size.height),
        Input::Hide => "t.hide();".into(),
        Input::Show => "t.show();".into(),
    }
}

impl Script {
    /// As in a browser, a pointer that moves many times between two frames is seen to move once.
    pub fn add_input(&mut self, input: Input) {
        let step = Step::Input(input);
        let same = self.waiting.iter().rev().map_while(mover).position(|other| Some(other) == mover(&step));
        if let Some(from_end) = same {
            self.waiting.remove(self.waiting.len() - 1 - from_end);
        }
        self.waiting.push_back(step);
    }

    pub fn add_typing(&mut self, typing: Typing) {
        self.waiting.push_back(Step::Call(match typing {
            Typing::Text(text) => format!("t.type({});", json!(text)),
            Typing::Composing(text) => format!("t.compose({});", json!(text)),
            Typing::Key(key) => format!("t.type({});", key.0),
        }));
    }

    pub fn add_frame(&mut self) {
        self.waiting.push_back(Step::Frame);
    }

    /// Forgets the steps that have not been taken.
    pub fn drop_waiting(&mut self) {
        self.waiting.clear();
    }

    /// Writes the next step down, and gives its call. Points are placed by the view as it is now.
    pub fn next_call(&mut self, view: &View) -> Option<String> {
        let call = match self.waiting.pop_front()? {
            Step::Input(input) => call_of(input, view),
            Step::Call(call) => call,
            Step::Frame => {
                self.idle_frames += 1;
                return Some("t.frames()".into());
            }
        };
        self.write(&call);
        Some(call)
    }

    /// Adds a line, after the frames that came before it.
    pub fn write(&mut self, line: &str) {
        match std::mem::take(&mut self.idle_frames) {
            0 => {}
            1 => self.lines += "    await t.frames();\n",
            count => self.lines += &format!("    await t.frames({count});\n"),
        }
        self.lines += &format!("    {line}\n");
    }

    pub fn lines(&self) -> &str {
        &self.lines
    }
}

#[cfg(test)]
mod tests {
    use nucifera_scene::Game;
    use nucifera_scene::math::Size;
    use nucifera_scene::platform::MouseButton;

    use super::*;

    #[test]
    fn idle_frames_and_moves_within_a_frame_are_joined() {
        let (mut script, game) = (Script::default(), Game::new(""));
        (0..3).for_each(|_| script.add_frame());
        for x in [1.0, 2.0, 10.0 / 3.0] {
            script.add_input(Input::Touch(TouchPhase::Move, 1, Vec2::new(x, -0.0001)));
            script.add_input(Input::MouseMove(Vec2::new(x, 5.0)));
        }
        script.add_input(Input::MouseUp(MouseButton::Right, Vec2::ONE));
        script.add_input(Input::MouseMove(Vec2::ZERO));
        script.add_frame();
        script.add_input(Input::Hide);
        script.add_input(Input::Resize { size: Size::new(30.0, 20.0), pixel_ratio: 1.5 });
        script.add_typing(Typing::Composing("\"椰\\\n"));
        while script.next_call(game.view()).is_some() {}
        let expected = [
            "await t.frames(3);",
            "t.touch('move', 3.333, 0, 1);",
            "t.mouse('move', 3.333, 5);",
            "t.mouse('up', 1, 1, 2);",
            "t.mouse('move', 0, 0);",
            "await t.frames();",
            "t.hide();",
            "t.resize(30, 20, 1.5);",
            r#"t.compose("\"椰\\\n");"#,
        ];
        assert_eq!(script.lines().lines().map(str::trim).collect::<Vec<_>>(), expected);
    }
}
