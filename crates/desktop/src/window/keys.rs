//! Keys, by the `keyCode` that a browser gives them.

use nucifera_scene::platform::{Input, Key};
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};

/// The keys that are down. Each comes up with the code it went down with, even if the layout has changed.
#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<(PhysicalKey, Key)>,
}

impl Keyboard {
    pub fn press(&mut self, physical: PhysicalKey, key: Key, mut send: impl FnMut(Input)) {
        let held = self.held.iter().find(|(held, _)| *held == physical).map(|(_, key)| *key);
        if held.is_none() {
            self.held.push((physical, key));
        }
        send(Input::KeyDown(held.unwrap_or(key)));
    }

    pub fn release(&mut self, physical: PhysicalKey, send: impl FnMut(Input)) {
        self.held.extract_if(.., |(held, _)| *held == physical).map(|(_, key)| Input::KeyUp(key)).for_each(send);
    }

    pub fn release_all(&mut self, send: impl FnMut(Input)) {
        self.held.drain(..).map(|(_, key)| Input::KeyUp(key)).for_each(send);
    }
}

/// A key's code, from where it is, what it types now, and what it types with no modifier. It is 0 if browsers give
/// the key none.
pub(super) fn key_code(physical: PhysicalKey, typed: &keyboard::Key, plain: &keyboard::Key) -> Key {
    let by_place = match physical {
        PhysicalKey::Code(place) => code_of_place(place),
        PhysicalKey::Unidentified(_) => None,
    };
    let code = match by_place {
        // With Num Lock off, the pad's digits are the arrows and their neighbours.
        Some(96..=111) if matches!(typed, keyboard::Key::Named(_)) => code_of_meaning(typed).or(by_place),
        Some(96..=111) => by_place,
        // The top row is digits even where they take Shift, as in French.
        Some(48..=57) if matches!(plain, keyboard::Key::Character(_)) => by_place,
        _ if physical == KeyCode::SuperRight && *plain == NamedKey::Super => by_place,
        _ => code_of_meaning(plain).or(by_place),
    };
    Key(code.unwrap_or(0))
}

/// Each mark, its place on a US keyboard, and its code.
const PUNCTUATION: [(char, KeyCode, u32); 11] = [
    (';', KeyCode::Semicolon, 186),
    ('=', KeyCode::Equal, 187),
    (',', KeyCode::Comma, 188),
    ('-', KeyCode::Minus, 189),
    ('.', KeyCode::Period, 190),
    ('/', KeyCode::Slash, 191),
    ('`', KeyCode::Backquote, 192),
    ('[', KeyCode::BracketLeft, 219),
    ('\\', KeyCode::Backslash, 220),
    (']', KeyCode::BracketRight, 221),
    ('\'', KeyCode::Quote, 222),
];

fn code_of_meaning(key: &keyboard::Key) -> Option<u32> {
    match key {
        keyboard::Key::Named(name) => code_of_name(*name),
        keyboard::Key::Character(text) => match text.parse::<char>().ok()? {
            typed if typed.is_ascii_alphanumeric() => Some(Key::of(typed).0),
            typed => PUNCTUATION.iter().find(|(mark, ..)| *mark == typed).map(|(.., code)| *code),
        },
        _ => None,
    }
}

/// The code of `key` in a row whose codes count up from `first`.
fn in_row<T: PartialEq>(key: T, first: u32, row: &[T]) -> Option<u32> {
    row.iter().position(|other| *other == key).map(|index| first + index as u32)
}

/// The code that a US keyboard has in this place, for the keys whose meaning may have none.
#[rustfmt::skip]
fn code_of_place(place: KeyCode) -> Option<u32> {
    use KeyCode::*;
    let digits = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let letters = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let pad = [
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        NumpadMultiply, NumpadAdd, NumpadComma, NumpadSubtract, NumpadDecimal, NumpadDivide,
    ];
    match place {
        SuperRight => Some(if cfg!(target_os = "macos") { 93 } else { 92 }),
        IntlRo => Some(193),
        IntlYen => Some(220),
        IntlBackslash => Some(226),
        _ => in_row(place, 48, &digits)
            .or_else(|| in_row(place, 65, &letters))
            .or_else(|| in_row(place, 96, &pad))
            .or_else(|| PUNCTUATION.iter().find(|(_, at, _)| *at == place).map(|(.., code)| *code)),
    }
}

fn code_of_name(name: NamedKey) -> Option<u32> {
    use NamedKey::*;
    #[rustfmt::skip]
    let function_keys = [
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
    ];
    Some(match name {
        Backspace => 8,
        Tab => 9,
        Clear => 12,
        Enter => 13,
        Shift => 16,
        Control => 17,
        Alt => 18,
        Pause => 19,
        CapsLock => 20,
        KanaMode | HangulMode => 21,
        HanjaMode | KanjiMode => 25,
        Escape => 27,
        Convert => 28,
        NonConvert => 29,
        Space => 32,
        PageUp => 33,
        PageDown => 34,
        End => 35,
        Home => 36,
        ArrowLeft => 37,
        ArrowUp => 38,
        ArrowRight => 39,
        ArrowDown => 40,
        Select => 41,
        PrintScreen => 44,
        Insert => 45,
        Delete => 46,
        Help => 47,
        Super | Meta => 91,
        ContextMenu => 93,
        Standby => 95,
        NumLock => 144,
        ScrollLock => 145,
        BrowserBack => 166,
        BrowserForward => 167,
        BrowserRefresh => 168,
        BrowserStop => 169,
        BrowserSearch => 170,
        BrowserFavorites => 171,
        BrowserHome => 172,
        AudioVolumeMute => 173,
        AudioVolumeDown => 174,
        AudioVolumeUp => 175,
        MediaTrackNext => 176,
        MediaTrackPrevious => 177,
        MediaStop => 178,
        MediaPlayPause => 179,
        LaunchMail => 180,
        AltGraph => 225,
        _ => return in_row(name, 112, &function_keys),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typing(place: KeyCode, text: &str) -> u32 {
        let key = keyboard::Key::Character(text.into());
        key_code(place.into(), &key, &key).0
    }

    fn named(place: KeyCode, name: NamedKey) -> u32 {
        key_code(place.into(), &name.into(), &name.into()).0
    }

    #[test]
    fn letters_follow_a_latin_layout_and_the_place_on_any_other() {
        assert_eq!(typing(KeyCode::KeyQ, "a"), 65);
        assert_eq!(typing(KeyCode::KeyM, ","), 188);
        assert_eq!(typing(KeyCode::KeyW, "ц"), 87);
        assert_eq!(typing(KeyCode::Semicolon, "ж"), 186);
        assert_eq!(typing(KeyCode::Digit6, "-"), 54);
    }

    #[test]
    fn the_pad_follows_num_lock() {
        assert_eq!(typing(KeyCode::Numpad4, "4"), 100);
        assert_eq!(typing(KeyCode::NumpadDivide, "/"), 111);
        assert_eq!(named(KeyCode::Numpad4, NamedKey::ArrowLeft), 37);
        assert_eq!(named(KeyCode::NumpadEnter, NamedKey::Enter), 13);
    }

    #[test]
    fn named_keys_follow_a_remapping() {
        assert_eq!(named(KeyCode::CapsLock, NamedKey::Escape), 27);
        assert_eq!(named(KeyCode::F12, NamedKey::F12), 123);
        assert_eq!(named(KeyCode::Eject, NamedKey::Eject), 0);
    }

    #[test]
    fn a_key_comes_up_once_and_as_it_went_down() {
        let (mut keyboard, mut sent) = (Keyboard::default(), Vec::new());
        let mut send = |input| sent.push(input);
        let (a, q) = (Key::of('a'), Key::of('q'));
        keyboard.press(KeyCode::KeyQ.into(), a, &mut send);
        keyboard.press(KeyCode::KeyQ.into(), q, &mut send);
        keyboard.release_all(&mut send);
        keyboard.release(KeyCode::KeyQ.into(), &mut send);
        assert_eq!(sent, [Input::KeyDown(a), Input::KeyDown(a), Input::KeyUp(a)]);
    }
}
