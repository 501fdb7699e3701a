//! A web page over the canvas.

use std::rc::Rc;

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::platform::ElementOrder;
use nucifera_scene::{ComponentId, Game};

use super::{close, event_types, number_of, open, order, place_of, show_at, take_event};
use crate::fresh::Fresh;
use crate::ui::handler::Handlers;

/// By number: the name in `EventType`, and the name on the node.
const EVENTS: [(&str, &str); 3] = [("LOADING", "loading"), ("LOADED", "loaded"), ("ERROR", "error")];

/// Shows a web page in its node's box, over all that the game draws. It needs a browser.
///
/// Its node emits `loading`, `loaded` and `error`.
#[derive(Clone, Debug, Default)]
pub struct WebView {
    /// The page's address.
    pub url: Rc<str>,
    handlers: Handlers,
    visited: Fresh<Rc<str>>,
}

impl WebView {
    /// One that shows the page at an address.
    pub fn new(url: &str) -> Self {
        Self { url: url.into(), ..Self::default() }
    }
}

fn tell(game: &mut Game, id: ComponentId, name: &str) {
    let handlers = game.component::<WebView>(id).map(|view| view.handlers.clone()).unwrap_or_default();
    super::tell(game, id, &handlers, &EVENTS, name);
}

fn update(game: &mut Game, id: ComponentId) -> Option<()> {
    number_of(game, id)?;
    let view = game.component_mut::<WebView>(id)?;
    let url = view.url.clone();
    if std::mem::replace(&mut *view.visited, url.clone()) != url {
        order(game, id, ElementOrder::Visit(&url));
        tell(game, id, "loading");
    }
    loop {
        let event = take_event(game, id)?;
        tell(game, id, if event == "load" { "loaded" } else { "error" });
    }
}

impl ComponentType for WebView {
    fn declare() -> ClassBuilder<Self> {
        let native = |class: ClassBuilder<Self>, name: &'static str| {
            class.method(name, move |game: &mut Game, _: ComponentId| game.unsupported(&format!("cc.WebView.{name}")))
        };
        ["setJavascriptInterfaceScheme", "setOnJSCallback"]
            .into_iter()
            .fold(ClassBuilder::<Self>::component("cc.WebView"), native)
            .constant("EventType", event_types(&EVENTS))
            .field_saved_as("url", &["_url"], |view| &mut view.url)
            .field("webviewEvents", |view| &mut view.handlers)
            .live()
            .method("evaluateJS", |game: &mut Game, id: ComponentId, script: Rc<str>| {
                order(game, id, ElementOrder::Evaluate(&script));
            })
            .on(Hook::Prepare, |game, id, _| open(game, id, "cc.WebView", ElementOrder::OpenPage))
            .on(Hook::Update, |game, id, _| _ = update(game, id))
            .on(Hook::LateUpdate, |game, id, _| show_at(game, id, place_of(game, id, false)))
            .on(Hook::Disable, |game, id, _| show_at(game, id, None))
            .on(Hook::Destroy, close)
    }
}
