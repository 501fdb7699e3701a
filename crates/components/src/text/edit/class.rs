//! An edit box as scripts and files see it.

use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::{ComponentId, Game};

use super::{EditBox, InputFlag, InputMode, apply, make_labels, set_listening};

/// The older properties, each of which stands for one of the text's label (0), the placeholder's (1) or their nodes.
const FORWARDED: [(usize, &str); 6] =
    [(0, "fontSize"), (0, "lineHeight"), (0, "color"), (1, "string"), (1, "fontSize"), (1, "color")];

fn owner(game: &Game, label: Option<ComponentId>, name: &str) -> Value {
    let owner = if name == "color" {
        label.and_then(|id| game.node_of(id)).map(Value::Node)
    } else {
        label.map(Value::Component)
    };
    owner.unwrap_or_default()
}

fn get<const AT: usize>(game: &mut Game, id: ComponentId) -> Value {
    let (label, name) = FORWARDED[AT];
    let owner = owner(game, game.component::<EditBox>(id).and_then(|edit| edit.labels()[label]), name);
    game.get_property(&owner, name)
}

fn set<const AT: usize>(game: &mut Game, id: ComponentId, value: Value) {
    let (label, name) = FORWARDED[AT];
    let label = make_labels(game, id).map(|labels| labels[label]);
    game.set_property(&owner(game, label, name), name, &value);
    apply(game, id);
}

fn background(game: &Game, id: ComponentId) -> Value {
    game.component::<EditBox>(id).and_then(|edit| edit.background).map(Value::Component).unwrap_or_default()
}

fn set_background_image(game: &mut Game, id: ComponentId, frame: Value) -> Option<()> {
    if background(game, id).is_nothing() {
        let sprite = crate::Sprite::default().kind(crate::SpriteType::Sliced).size_mode(crate::SizeMode::Custom);
        let mut node = game.node_mut(game.node_of(id)?)?;
        let sprite = node.spawn("BACKGROUND_SPRITE").set_sibling_index(0).with(sprite).component_id::<crate::Sprite>();
        game.edit(id, |edit: &mut EditBox| edit.background = sprite);
    }
    game.set_property(&background(game, id), "spriteFrame", &frame);
    Some(())
}

/// Labels that come from a file keep the look that they were saved with.
fn prepare(game: &mut Game, id: ComponentId) -> Option<()> {
    let edit = game.component_mut::<EditBox>(id)?;
    if let Value::Map(look) = std::mem::take(&mut edit.old_look) {
        look.iter().for_each(|(name, value)| game.set_property(&Value::Component(id), name, value));
    } else if edit.wanted_labels.is_none() {
        edit.styled = (edit.mode, edit.labels());
    }
    apply(game, id)
}

fn set_focus(game: &mut Game, id: ComponentId, has_focus: bool) {
    if has_focus {
        EditBox::focus(game, id);
    } else if EditBox::focused(game) == Some(id) {
        EditBox::blur(game);
    }
}

impl ComponentType for EditBox {
    fn declare() -> ClassBuilder<Self> {
        let return_types = ["DEFAULT", "DONE", "SEND", "SEARCH", "GO", "NEXT"].into_iter().zip(0..);
        ClassBuilder::<Self>::component("cc.EditBox")
            .enumeration::<InputMode>("InputMode")
            .enumeration::<InputFlag>("InputFlag")
            .constant("KeyboardReturnType", Value::map(return_types.map(|(name, at)| (name, Value::Number(at.into())))))
            .accessor(
                "string",
                |edit| edit.text.clone(),
                |edit, text: String| edit.text = edit.fitting("", &text).into(),
            )
            .saved(&["_string"], |edit| &mut edit.text)
            .saved(&["_oldLook"], |edit| &mut edit.old_look)
            .field_saved_as("maxLength", &["maxLength", "_N$maxLength"], |edit| &mut edit.max_length)
            .field_saved_as("returnType", &["returnType", "_N$returnType"], |edit| &mut edit.return_type)
            .field_saved_as("inputMode", &["_N$inputMode"], |edit| &mut edit.mode)
            .field_saved_as("inputFlag", &["_N$inputFlag"], |edit| &mut edit.flag)
            .field_saved_as("textLabel", &["_N$textLabel"], |edit| &mut edit.text_label)
            .field_saved_as("placeholderLabel", &["_N$placeholderLabel"], |edit| &mut edit.placeholder_label)
            .field_saved_as("background", &["_N$background"], |edit| &mut edit.background)
            .field_saved_as("stayOnTop", &["_N$stayOnTop"], |edit| &mut edit.stays_on_top)
            .field_saved_as("tabIndex", &["_tabIndex"], |edit| &mut edit.tab_index)
            .field("editingDidBegan", |edit| &mut edit.handlers[0])
            .live()
            .field("textChanged", |edit| &mut edit.handlers[1])
            .live()
            .field("editingDidEnded", |edit| &mut edit.handlers[2])
            .live()
            .field("editingReturn", |edit| &mut edit.handlers[3])
            .live()
            .property("fontSize", get::<0>, Some(set::<0>))
            .property("lineHeight", get::<1>, Some(set::<1>))
            .property("fontColor", get::<2>, Some(set::<2>))
            .property("placeholder", get::<3>, Some(set::<3>))
            .property("placeholderFontSize", get::<4>, Some(set::<4>))
            .property("placeholderFontColor", get::<5>, Some(set::<5>))
            .property(
                "backgroundImage",
                |game, id| game.get_property(&background(game, id), "spriteFrame"),
                Some(|game, id, frame| _ = set_background_image(game, id, frame)),
            )
            .method("focus", |game: &mut Game, id: ComponentId| set_focus(game, id, true))
            .method("setFocus", |game: &mut Game, id: ComponentId| set_focus(game, id, true))
            .method("blur", |game: &mut Game, id: ComponentId| set_focus(game, id, false))
            .method("isFocused", |game: &mut Game, id: ComponentId| Self::focused(game) == Some(id))
            .on(Hook::Prepare, |game, id, _| _ = prepare(game, id))
            .on(Hook::Enable, |game, id, _| _ = set_listening(game, id, true))
            .on(Hook::Disable, |game, id, _| _ = set_listening(game, id, false))
            .on_change(|game, id| _ = apply(game, id))
    }
}
