//! A box that the player types in.

mod class;
mod typing;

use nucifera_scene::class::Value;
use nucifera_scene::event::{self, ListenerId};
use nucifera_scene::math::Rect;
use nucifera_scene::platform::TextField;
use nucifera_scene::{ComponentId, Game, Stage, script_enum};

use super::{Label, Overflow, VerticalAlign};
use crate::ui::handler::{self, Handlers};

/// What kind of text a box takes, which chooses a phone's keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// Any text, on several lines.
    #[default]
    Any,
    /// An e-mail address.
    Email,
    /// A whole number.
    Numeric,
    /// A telephone number.
    Phone,
    /// A web address.
    Url,
    /// A number with a fraction.
    Decimal,
    /// Any text, on one line.
    SingleLine,
}

/// How a box shows its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputFlag {
    /// As dots.
    Password,
    /// As it is, and hidden from input methods.
    Sensitive,
    /// With a capital for each word.
    CapitalWords,
    /// With a capital first.
    CapitalSentence,
    /// In capitals.
    Capitals,
    /// As it is.
    #[default]
    Plain,
}

script_enum!(InputMode {
    Any: ANY = 0,
    Email: EMAIL_ADDR = 1,
    Numeric: NUMERIC = 2,
    Phone: PHONE_NUMBER = 3,
    Url: URL = 4,
    Decimal: DECIMAL = 5,
    SingleLine: SINGLE_LINE = 6,
});
script_enum!(InputFlag {
    Password: PASSWORD = 0,
    Sensitive: SENSITIVE = 1,
    CapitalWords: INITIAL_CAPS_WORD = 2,
    CapitalSentence: INITIAL_CAPS_SENTENCE = 3,
    Capitals: INITIAL_CAPS_ALL_CHARACTERS = 4,
    Plain: DEFAULT = 5,
});

/// Takes typed text once its node is tapped, and shows it in a label. Its events are emitted on the node, with the
/// box as their value.
#[derive(Clone, Debug)]
pub struct EditBox {
    /// The text.
    pub text: String,
    /// The most UTF-16 units that can be typed; below 0 for any number.
    pub max_length: i32,
    /// What kind of text it takes.
    pub mode: InputMode,
    /// How it shows its text.
    pub flag: InputFlag,
    /// The [`Label`] that shows the text.
    pub text_label: Option<ComponentId>,
    /// The [`Label`] that is shown while there is no text.
    pub placeholder_label: Option<ComponentId>,
    /// A sprite whose node is kept at the box's size.
    pub background: Option<ComponentId>,
    /// The order in which Tab moves between boxes. It passes over those below 0.
    pub tab_index: i32,
    /// For the events, in the order of [`EVENTS`].
    handlers: [Handlers; 4],
    return_type: u32,
    stays_on_top: bool,
    /// The placeholder and the font size of the labels that are yet to be made.
    wanted_labels: Option<(String, f64)>,
    /// What the labels were last styled for.
    styled: (InputMode, [Option<ComponentId>; 2]),
    listeners: Vec<ListenerId>,
    /// The properties that a file from before 2.1 has in place of labels and a background, until they are set.
    old_look: Value,
}

/// The box that has the focus.
#[derive(Clone, Default)]
struct Focus {
    holder: Option<ComponentId>,
    /// In bytes.
    caret: usize,
    composing: String,
}

const EVENTS: [&str; 4] = [EditBox::BEGAN, EditBox::CHANGED, EditBox::ENDED, EditBox::RETURN];
const DOT: char = '\u{25CF}';

impl Default for EditBox {
    fn default() -> Self {
        Self {
            text: String::new(),
            max_length: 20,
            mode: InputMode::Any,
            flag: InputFlag::Plain,
            text_label: None,
            placeholder_label: None,
            background: None,
            tab_index: 0,
            handlers: Default::default(),
            return_type: 0,
            stays_on_top: false,
            wanted_labels: None,
            styled: Default::default(),
            listeners: Vec::new(),
            old_look: Value::Undefined,
        }
    }
}

impl EditBox {
    /// It has taken the focus.
    pub const BEGAN: &str = "editing-did-began";
    /// The player has changed the text.
    pub const CHANGED: &str = "text-changed";
    /// It has lost the focus.
    pub const ENDED: &str = "editing-did-ended";
    /// The player has pressed Enter.
    pub const RETURN: &str = "editing-return";

    /// A box of one line, which makes its own labels to fill its node.
    pub fn new(placeholder: impl Into<String>, font_size: f64) -> Self {
        let wanted_labels = Some((placeholder.into(), font_size));
        Self { mode: InputMode::SingleLine, max_length: -1, wanted_labels, ..Self::default() }
    }

    /// The box that has the focus.
    pub fn focused(game: &mut Game) -> Option<ComponentId> {
        game.service::<Focus>().holder
    }

    /// Gives a box the focus, as a tap does.
    pub fn focus(game: &mut Game, id: ComponentId) {
        if Self::focused(game) == Some(id) || !game.is_enabled_in_hierarchy(id) {
            return;
        }
        Self::blur(game);
        if game.component::<Self>(id).is_some() {
            *game.service() = Focus { holder: Some(id), caret: usize::MAX, composing: String::new() };
            game.platform.text_field = field_of(game, id);
            show(game, id);
            tell(game, id, Self::BEGAN);
        }
    }

    /// Takes the focus from whichever box has it.
    pub fn blur(game: &mut Game) {
        if let Some(id) = std::mem::take(game.service::<Focus>()).holder {
            game.platform.text_field = None;
            show(game, id);
            tell(game, id, Self::ENDED);
        }
    }

    fn labels(&self) -> [Option<ComponentId>; 2] {
        [self.text_label, self.placeholder_label]
    }

    /// How a text is shown. The start of a text is shown as the start of the whole.
    fn styled_text(&self, text: &str) -> String {
        let (mut shown, mut previous) = (String::new(), ' ');
        for letter in text.chars() {
            match self.flag {
                InputFlag::Password => shown.push(DOT),
                InputFlag::Capitals => shown.extend(letter.to_uppercase()),
                InputFlag::CapitalWords if previous.is_whitespace() => shown.extend(letter.to_uppercase()),
                InputFlag::CapitalSentence if shown.is_empty() => shown.extend(letter.to_uppercase()),
                _ => shown.push(letter),
            }
            previous = letter;
        }
        shown
    }

    /// The start of a text that fits in the box beside `kept`.
    fn fitting<'a>(&self, kept: &str, text: &'a str) -> &'a str {
        let (most, mut used) = (usize::try_from(self.max_length).unwrap_or(usize::MAX), kept.encode_utf16().count());
        let overruns = |letter: char| {
            used += letter.len_utf16();
            used > most
        };
        &text[..text.find(overruns).unwrap_or(text.len())]
    }
}

fn field_of(game: &Game, id: ComponentId) -> Option<TextField> {
    let (edit, node, view) = (game.component::<EditBox>(id)?, game.node(game.node_of(id)?)?, game.view());
    let area = node.rect().transformed(super::to_screen(game, node.id()) * node.world_transform());
    Some(TextField {
        area: Rect::between(view.to_pixels(area.min()), view.to_pixels(area.max())),
        keyboard: ["text", "email", "numeric", "tel", "url", "decimal", "text"][edit.mode as usize],
        is_secret: matches!(edit.flag, InputFlag::Password | InputFlag::Sensitive),
    })
}

/// Follows the box that has the focus as it moves, and ends the typing once the host or a touch has.
fn watch_focus(game: &mut Game) {
    let Some(id) = EditBox::focused(game) else { return };
    game.platform.text_field = game.platform.text_field.and_then(|_| field_of(game, id));
    if game.platform.text_field.is_none() {
        EditBox::blur(game);
    }
}

fn tell(game: &mut Game, id: ComponentId, name: &str) -> Option<()> {
    let edit = game.component::<EditBox>(id)?;
    let handlers = edit.handlers[EVENTS.iter().position(|&event| event == name)?].clone();
    let arguments = [Value::Text(edit.text.as_str().into()), Value::Component(id)];
    handler::emit_all(game, &handlers, &arguments[usize::from(name != EditBox::CHANGED)..]);
    handler::announce(game, id, name);
    Some(())
}

fn show(game: &mut Game, id: ComponentId) -> Option<()> {
    let Focus { holder, caret, composing } = game.service::<Focus>().clone();
    let (edit, is_focused) = (game.component::<EditBox>(id)?, holder == Some(id));
    let (before, after) = edit.text.split_at(edit.text.floor_char_boundary(caret));
    let before = [before, if is_focused { &composing } else { "" }].concat();
    let (text, caret) = (edit.styled_text(&[&before, after].concat()), edit.styled_text(&before).len());
    let ([label, placeholder], is_empty) = (edit.labels(), text.is_empty() && !is_focused);
    label.map(|id| game.edit(id, |label: &mut Label| (label.text, label.caret) = (text, is_focused.then_some(caret))));
    for (label, is_shown) in [(label, !is_empty), (placeholder, is_empty)] {
        if let Some(mut node) = label.and_then(|label| game.node_mut(game.node_of(label)?)) {
            node.set_active(is_shown);
        }
    }
    Some(())
}

/// Makes the labels that a box lacks.
fn make_labels(game: &mut Game, id: ComponentId) -> Option<[ComponentId; 2]> {
    let (node, labels) = (game.node_of(id)?, game.component::<EditBox>(id)?.labels());
    let mut make = |name: &str| {
        let mut node = game.node_mut(node)?;
        let area = node.rect();
        let mut child = node.spawn(name);
        child.set_position([area.x + 2.0, area.max().y]).set_size([(area.width - 2.0).max(0.0), area.height]);
        child.with(Label::default().overflow(Overflow::Clamp)).component_id::<Label>()
    };
    let text = labels[0].or_else(|| make("TEXT_LABEL"))?;
    let placeholder = labels[1].or_else(|| make("PLACEHOLDER_LABEL"))?;
    let edit = game.component_mut::<EditBox>(id)?;
    (edit.text_label, edit.placeholder_label) = (Some(text), Some(placeholder));
    Some([text, placeholder])
}

fn fit_background(game: &mut Game, id: ComponentId) -> Option<()> {
    let (background, node) = (game.node_of(game.component::<EditBox>(id)?.background?)?, game.node(game.node_of(id)?)?);
    let size = node.size();
    game.node_mut(background)?.set_size(size);
    Some(())
}

fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    let edit = game.component_mut::<EditBox>(id)?;
    let (mode, wanted) = (edit.mode, edit.wanted_labels.take());
    if mode != edit.styled.0 || wanted.is_some() {
        let [text, placeholder] = make_labels(game, id)?;
        if let Some((hint, size)) = wanted {
            game.edit(text, |label: &mut Label| (label.font_size, label.line_height) = (size, size));
            game.edit(placeholder, |label: &mut Label| *label = Label::new(hint).size(size).overflow(Overflow::Clamp));
            game.node_mut(game.node_of(placeholder)?)?.set_opacity(128.0);
        }
    }
    let edit = game.component_mut::<EditBox>(id)?;
    let now = (mode, edit.labels());
    if std::mem::replace(&mut edit.styled, now) != now {
        for label in now.1.into_iter().flatten() {
            game.edit(label, |label: &mut Label| {
                (label.overflow, label.wraps) = (Overflow::Clamp, mode == InputMode::Any);
                label.vertical_align = if label.wraps { VerticalAlign::Top } else { VerticalAlign::Center };
            });
            game.node_of(label).and_then(|node| game.node_mut(node)).map(|mut node| node.set_anchor([0.0, 1.0]).id());
        }
    }
    fit_background(game, id);
    show(game, id)
}

fn set_listening(game: &mut Game, id: ComponentId, listens: bool) -> Option<()> {
    let (node, mut listeners) = (game.node_of(id)?, Vec::new());
    if listens {
        listeners = vec![
            game.on_behalf_of(id, node, event::TOUCH_START, |_, event| event.stop_propagation()),
            game.on_behalf_of(id, node, event::TOUCH_END, move |game, event| {
                event.stop_propagation();
                EditBox::focus(game, id);
            }),
            game.on_behalf_of(id, node, event::SIZE_CHANGED, move |game, _| _ = fit_background(game, id)),
        ];
    } else if EditBox::focused(game) == Some(id) {
        EditBox::blur(game);
    }
    let old = std::mem::replace(&mut game.component_mut::<EditBox>(id)?.listeners, listeners);
    old.into_iter().filter(|_| !listens).for_each(|listener| game.off(node, listener));
    Some(())
}

pub(super) fn install(game: &mut Game) {
    game.class_for::<EditBox>();
    game.add_system(Stage::FrameStart, watch_focus);
}
