//! A video over the canvas.

use std::rc::Rc;
use std::sync::Arc;

use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::platform::ElementOrder;
use nucifera_scene::{ComponentId, Game, script_enum};

use super::{close, event_types, number_of, open, order, place_of, show_at, take_event};
use crate::fresh::Fresh;
use crate::ui::handler::Handlers;

/// By number: the name in `EventType`, and the name on the node.
const EVENTS: [(&str, &str); 7] = [
    ("PLAYING", "playing"),
    ("PAUSED", "paused"),
    ("STOPPED", "stopped"),
    ("COMPLETED", "completed"),
    ("META_LOADED", "meta-loaded"),
    ("CLICKED", "clicked"),
    ("READY_TO_PLAY", "ready-to-play"),
];

/// A video file.
#[derive(Clone, Debug, Default)]
pub struct VideoClip {
    bytes: Arc<[u8]>,
}

impl AssetType for VideoClip {
    const CLASS: &'static str = "cc.VideoClip";
}

pub(super) fn clip_class() -> ClassBuilder<VideoClip> {
    ClassBuilder::<VideoClip>::asset().on_load(|_, clip, _, file| {
        clip.get_mut().bytes = file.bytes.unwrap_or_default();
        Ok(())
    })
}

/// Which of its two sources a [`VideoPlayer`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VideoSource {
    /// Its URL.
    #[default]
    Remote,
    /// Its clip.
    Local,
}

script_enum!(VideoSource { Remote: REMOTE = 0, Local: LOCAL = 1 });

#[derive(Default)]
struct Shown {
    source: Option<Result<Asset<VideoClip>, Rc<str>>>,
    is_playing: bool,
    is_ready: bool,
    /// Whether the pause that is on its way comes from `stop`.
    is_stopping: bool,
}

/// Shows a video in its node's box, over all that the game draws. It needs a browser.
///
/// Its node emits `playing`, `paused`, `stopped`, `completed`, `meta-loaded`, `ready-to-play` and `clicked`.
#[derive(Clone, Debug)]
pub struct VideoPlayer {
    /// Whether it shows the clip or the URL.
    pub source: VideoSource,
    /// The address of a video.
    pub url: Rc<str>,
    /// A video among the assets.
    pub clip: Option<Asset<VideoClip>>,
    /// From 0 to 1.
    pub volume: f64,
    /// Whether it is silent, whatever its volume.
    pub is_muted: bool,
    /// Whether the picture keeps its shape, and is not stretched over the box.
    pub keeps_shape: bool,
    /// Whether it covers the whole canvas.
    pub is_fullscreen: bool,
    stays_on_bottom: bool,
    handlers: Handlers,
    shown: Fresh<Shown>,
}

impl Default for VideoPlayer {
    fn default() -> Self {
        Self {
            source: VideoSource::Remote,
            url: "".into(),
            clip: None,
            volume: 1.0,
            is_muted: false,
            keeps_shape: true,
            is_fullscreen: false,
            stays_on_bottom: false,
            handlers: Vec::new(),
            shown: Fresh::default(),
        }
    }
}

impl VideoPlayer {
    /// Plays from where it is. A browser may refuse until the player has touched the page.
    pub fn play(game: &mut Game, id: ComponentId) {
        order(game, id, ElementOrder::Play);
    }

    /// Holds it where it is.
    pub fn pause(game: &mut Game, id: ComponentId) {
        order(game, id, ElementOrder::Pause);
    }

    /// Holds it at its start.
    pub fn stop(game: &mut Game, id: ComponentId) {
        let Some(shown) = game.component_mut::<Self>(id).map(|player| &mut player.shown) else { return };
        shown.is_stopping |= std::mem::take(&mut shown.is_playing);
        Self::pause(game, id);
        Self::seek(game, id, 0.0);
        tell(game, id, "stopped");
    }

    /// Moves it to a time in seconds.
    pub fn seek(game: &mut Game, id: ComponentId, seconds: f64) {
        order(game, id, ElementOrder::Seek(seconds));
    }

    /// Its time and its length in seconds, if it has an element.
    pub fn times(game: &mut Game, id: ComponentId) -> Option<[f64; 2]> {
        number_of(game, id).zip(game.platform.elements.as_ref()).map(|(number, page)| page.times(number))
    }

    /// Whether it is playing.
    pub fn is_playing(&self) -> bool {
        self.shown.is_playing
    }
}

fn tell(game: &mut Game, id: ComponentId, name: &str) {
    let handlers = game.component::<VideoPlayer>(id).map(|player| player.handlers.clone()).unwrap_or_default();
    super::tell(game, id, &handlers, &EVENTS, name);
}

fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    number_of(game, id)?;
    let player = game.component_mut::<VideoPlayer>(id)?;
    let source = match player.source {
        VideoSource::Local => player.clip.clone().ok_or_else(|| "".into()),
        VideoSource::Remote => Err(player.url.clone()),
    };
    let is_new = player.shown.source.as_ref() != Some(&source);
    if is_new {
        *player.shown = Shown { source: Some(source.clone()), ..Shown::default() };
    }
    let volume = if player.is_muted { 0.0 } else { player.volume };
    let (keeps_shape, stays_on_bottom) = (player.keeps_shape, player.stays_on_bottom);
    order(game, id, ElementOrder::Volume(volume));
    order(game, id, ElementOrder::KeepShape(keeps_shape));
    stays_on_bottom.then(|| game.unsupported("cc.VideoPlayer.stayOnBottom"));
    is_new.then(|| match source {
        Ok(clip) => order(game, id, ElementOrder::Load(&clip.get().bytes)),
        Err(url) => order(game, id, ElementOrder::Visit(&url)),
    })
}

fn hear(game: &mut Game, id: ComponentId, event: &str) -> Option<()> {
    let shown = &mut game.component_mut::<VideoPlayer>(id)?.shown;
    if matches!(event, "playing" | "pause" | "ended") {
        shown.is_playing = event == "playing";
    }
    let name = match event {
        "playing" => "playing",
        "pause" if !std::mem::take(&mut shown.is_stopping) => "paused",
        "ended" => "completed",
        "loadedmetadata" => "meta-loaded",
        "canplay" if !std::mem::replace(&mut shown.is_ready, true) => "ready-to-play",
        "click" => "clicked",
        "error" => {
            let source = shown.source.clone()?.map_or_else(|url| url, |clip| clip.erase().name());
            game.warn(&format!("the video {source} cannot be played"));
            return None;
        }
        _ => return None,
    };
    tell(game, id, name);
    Some(())
}

impl ComponentType for VideoPlayer {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.VideoPlayer")
            .enumeration::<VideoSource>("ResourceType")
            .constant("EventType", event_types(&EVENTS))
            .field_saved_as("resourceType", &["_resourceType"], |it| &mut it.source)
            .field_saved_as("remoteURL", &["_remoteURL"], |it| &mut it.url)
            .field_saved_as("clip", &["_clip"], |it| &mut it.clip)
            .field_saved_as("volume", &["_volume"], |it| &mut it.volume)
            .field_saved_as("mute", &["_mute"], |it| &mut it.is_muted)
            .field_saved_as("keepAspectRatio", &["_N$keepAspectRatio"], |it| &mut it.keeps_shape)
            .field_saved_as("isFullscreen", &["_isFullscreen", "_N$isFullscreen"], |it| &mut it.is_fullscreen)
            .field_saved_as("stayOnBottom", &["_stayOnBottom"], |it| &mut it.stays_on_bottom)
            .field("videoPlayerEvent", |it| &mut it.handlers)
            .live()
            .property("currentTime", |game, id| Self::times(game, id).map_or(-1.0, |it| it[0]), Some(Self::seek))
            .method("getDuration", |game: &mut Game, id: ComponentId| Self::times(game, id).map_or(-1.0, |it| it[1]))
            .method("isPlaying", |game: &mut Game, id: ComponentId| game.component(id).is_some_and(Self::is_playing))
            .method("play", Self::play)
            .method("resume", Self::play)
            .method("pause", Self::pause)
            .method("stop", Self::stop)
            .on(Hook::Prepare, |game, id, _| {
                open(game, id, "cc.VideoPlayer", ElementOrder::OpenVideo);
                apply(game, id);
            })
            .on_change(|game, id| _ = apply(game, id))
            .on(Hook::Update, |game, id, _| {
                while let Some(event) = take_event(game, id) {
                    hear(game, id, &event);
                }
            })
            .on(Hook::LateUpdate, |game, id, _| {
                let fills_canvas = game.component::<Self>(id).is_some_and(|it| it.is_fullscreen);
                show_at(game, id, place_of(game, id, fills_canvas));
            })
            .on(Hook::Disable, |game, id, _| {
                Self::pause(game, id);
                show_at(game, id, None);
            })
            .on(Hook::Destroy, close)
    }
}
