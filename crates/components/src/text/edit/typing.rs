//! What typing does to the box that has the focus.

use nucifera_scene::platform::{Key, Typing};
use nucifera_scene::{ComponentId, Game};

use super::{EditBox, Focus, InputFlag, InputMode, show, tell, watch_focus};

impl EditBox {
    /// Gives what the player types to the box that has the focus. Hosts call it, and so may a test.
    pub fn receive(game: &mut Game, typing: Typing) {
        watch_focus(game);
        Self::focused(game).and_then(|id| edit(game, id, typing));
    }

    fn admits(&self, letter: char) -> bool {
        match self.mode {
            InputMode::Numeric | InputMode::Decimal => letter.is_ascii_digit() || matches!(letter, '-' | '+' | '.'),
            mode => !letter.is_control() || letter == '\n' && mode == InputMode::Any,
        }
    }
}

/// Where the graphemes on either side of a place in a text start and end.
fn neighbours(game: &Game, text: &str, caret: usize) -> (usize, usize) {
    let after = |at: usize| {
        let least = text[at..].chars().next().map_or(0, char::len_utf8);
        at + game.platform.fonts.as_ref().map_or(0, |fonts| fonts.grapheme_length(&text[at..])).max(least)
    };
    let starts = std::iter::successors(Some(0), |&at| Some(after(at))).take_while(|&at| at < caret);
    (starts.last().unwrap_or(0), after(caret))
}

/// The box that Tab moves to: the next by index, and then by the order of the tree.
fn next_box(game: &Game, id: ComponentId) -> Option<ComponentId> {
    let scene = game.node(game.scene()?)?;
    let boxes = scene.subtree().filter_map(|node| game.node(node)?.component_id::<EditBox>());
    let ranked = boxes.filter(|&id| game.is_enabled_in_hierarchy(id)).enumerate();
    let ranked: Vec<_> =
        ranked.filter_map(|(at, id)| Some(((game.component::<EditBox>(id)?.tab_index, at), id))).collect();
    let own = ranked.iter().find(|(_, other)| *other == id)?.0;
    ranked.iter().filter(|(rank, _)| rank.0 >= 0).min_by_key(|(rank, _)| (*rank <= own, *rank)).map(|&(_, id)| id)
}

fn edit(game: &mut Game, id: ComponentId, typing: Typing) -> Option<()> {
    let caret = game.service::<Focus>().caret;
    let edit = game.component::<EditBox>(id)?;
    let (text, is_multiline) = (&edit.text, edit.mode == InputMode::Any);
    let caret = text.floor_char_boundary(caret);
    let (previous, next) = neighbours(game, text, caret);
    let line_start = text[..caret].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[caret..].find('\n').map_or(text.len(), |at| caret + at);
    let go_to = |place: usize| (place..place, "");
    let (replaced, typed) = match typing {
        Typing::Text(typed) => (caret..caret, typed),
        Typing::Composing(_) => go_to(caret),
        Typing::Key(Key::ENTER) if is_multiline => (caret..caret, "\n"),
        Typing::Key(Key::BACKSPACE) => (previous..caret, ""),
        Typing::Key(Key::DELETE) => (caret..next, ""),
        Typing::Key(Key::LEFT) => go_to(previous),
        Typing::Key(Key::RIGHT) => go_to(next),
        Typing::Key(Key::HOME) => go_to(line_start),
        Typing::Key(Key::END) => go_to(line_end),
        Typing::Key(Key::UP) => go_to(line_start.saturating_sub(1)),
        Typing::Key(Key::DOWN) => go_to(text.len().min(line_end + 1)),
        Typing::Key(Key::TAB) => return next_box(game, id).map(|next| EditBox::focus(game, next)),
        Typing::Key(key @ (Key::ENTER | Key::ESCAPE)) => {
            (key == Key::ENTER).then(|| tell(game, id, EditBox::RETURN));
            // A listener may have moved the focus on.
            return (EditBox::focused(game) == Some(id)).then(|| EditBox::blur(game));
        }
        Typing::Key(_) => return None,
    };
    let mut typed: String = typed.chars().filter(|&letter| edit.admits(letter)).collect();
    if edit.flag == InputFlag::Capitals {
        typed = edit.styled_text(&typed);
    }
    let typed = edit.fitting(text, &typed);
    let (changes, caret) = (!replaced.is_empty() || !typed.is_empty(), replaced.start + typed.len());
    game.component_mut::<EditBox>(id)?.text.replace_range(replaced, typed);
    let composing = if let Typing::Composing(text) = typing { text } else { "" };
    *game.service() = Focus { holder: Some(id), caret, composing: composing.into() };
    show(game, id);
    changes.then(|| tell(game, id, EditBox::CHANGED));
    (typing == Typing::Key(Key::ENTER)).then(|| tell(game, id, EditBox::RETURN))?
}
