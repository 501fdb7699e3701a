//! The browser's fonts, and its keyboard.

use std::cell::Cell;
use std::sync::Arc;

use nucifera_components::EditBox;
use nucifera_scene::Game;
use nucifera_scene::asset::Image;
use nucifera_scene::platform::{FaceId, Fonts, Key, Raster, TextField, Typing};

use crate::assets::number_in;
use crate::exports::with_game;
use crate::{inspected, page};

/// No grapheme in use has more letters, and the page is not sent the rest of a long text.
const MOST_LETTERS: usize = 16;

pub struct PageFonts;

fn first_letters(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}

impl Fonts for PageFonts {
    fn open(&mut self, families: &str, file: Option<&Arc<[u8]>>, bold: bool, italic: bool) -> Result<FaceId, String> {
        let asset = file.map(|file| number_in(file)).transpose()?;
        Ok(FaceId(page::open_face(families, asset.map_or(-1, |asset| asset as i32), bold, italic)))
    }

    fn grapheme_length(&self, text: &str) -> usize {
        first_letters(text, page::grapheme_letters(first_letters(text, MOST_LETTERS))).len()
    }

    fn measure(&mut self, face: FaceId, text: &str) -> f64 {
        page::measure_text(face.0, text)
    }

    fn draw(&mut self, face: FaceId, grapheme: &str, size: f64, outline: f64) -> Option<Raster> {
        let mut area = [0; 4];
        page::draw_letter(face.0, grapheme, size, outline, &mut area);
        let [left, top, width @ 1..4096, height @ 1..4096] = area else { return None };
        let mut pixels = vec![0; (width * height * 4) as usize];
        page::read_letter(&mut pixels);
        Some(Raster { image: Image::new(width as u32, height as u32, pixels).ok()?, corner: [left, top] })
    }
}

thread_local! {
    static SHOWN: Cell<Option<TextField>> = const { Cell::new(None) };
}

/// Has the page's input element follow the game's text field.
pub fn show_field(game: &Game) {
    let (field, frame) = (inspected::text_field().or(game.platform.text_field), game.view().frame_size());
    match field {
        _ if SHOWN.replace(field) == field => {}
        Some(TextField { area, keyboard, is_secret }) => {
            let (x, width) = (area.x / frame.width, area.width / frame.width);
            page::open_field(keyboard, is_secret, x, area.y / frame.height, width, area.height / frame.height);
        }
        None => page::close_field(),
    }
}

/// `kind` is one of `page/typing.js`'s.
#[unsafe(no_mangle)]
extern "C" fn typing(kind: u32, key: u32) {
    let text = page::typed_text();
    let typing = [Typing::Text(&text), Typing::Composing(&text), Typing::Key(Key(key))].get(kind as usize).copied();
    if inspected::passes_typing(typing) {
        with_game(|game| match typing {
            Some(typing) => EditBox::receive(game, typing),
            None => game.platform.text_field = None,
        });
    }
}
