//! Scroll views, with their bars, and page views, with their indicators.

mod bar;
mod class;
mod extent;
mod glide;
mod indicator;
mod page;
mod touch;

pub use bar::Scrollbar;
use extent::Extent;
pub use indicator::PageViewIndicator;
use nucifera_scene::class::{IntoValue, Value};
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game, NodeId, event, script_enum};
pub use page::{PageSizeMode, PageView};

use super::Layout;
use super::handler::{self, Handlers};
use crate::fresh::Fresh;

/// What a scroll view tells of. Each is emitted on its node under its [name](Self::name), with the view as its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrollEvent {
    /// A drag has reached the top.
    ToTop,
    /// A drag has reached the bottom.
    ToBottom,
    /// A drag has reached the left end.
    ToLeft,
    /// A drag has reached the right end.
    ToRight,
    /// The content has moved.
    Scrolling,
    /// It springs back from past the top.
    BounceTop,
    /// It springs back from past the bottom.
    BounceBottom,
    /// It springs back from past the left end.
    BounceLeft,
    /// It springs back from past the right end.
    BounceRight,
    /// It has come to rest.
    Ended,
    /// A finger was lifted inside the view.
    TouchUp,
    /// A glide is all but over.
    NearlyEnded,
    /// A drag has begun to move it.
    Began,
}

script_enum!(ScrollEvent {
    ToTop: SCROLL_TO_TOP = 0,
    ToBottom: SCROLL_TO_BOTTOM = 1,
    ToLeft: SCROLL_TO_LEFT = 2,
    ToRight: SCROLL_TO_RIGHT = 3,
    Scrolling: SCROLLING = 4,
    BounceTop: BOUNCE_TOP = 5,
    BounceBottom: BOUNCE_BOTTOM = 6,
    BounceLeft: BOUNCE_LEFT = 7,
    BounceRight: BOUNCE_RIGHT = 8,
    Ended: SCROLL_ENDED = 9,
    TouchUp: TOUCH_UP = 10,
    NearlyEnded: AUTOSCROLL_ENDED_WITH_THRESHOLD = 11,
    Began: SCROLL_BEGAN = 12,
});

impl ScrollEvent {
    /// The name to listen for.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ToTop => "scroll-to-top",
            Self::ToBottom => "scroll-to-bottom",
            Self::ToLeft => "scroll-to-left",
            Self::ToRight => "scroll-to-right",
            Self::Scrolling => "scrolling",
            Self::BounceTop => "bounce-top",
            Self::BounceBottom => "bounce-bottom",
            Self::BounceLeft => "bounce-left",
            Self::BounceRight => "bounce-right",
            Self::Ended => "scroll-ended",
            Self::TouchUp => "touch-up",
            Self::NearlyEnded => "scroll-ended-with-threshold",
            Self::Began => "scroll-began",
        }
    }
}

/// Moves a content node inside its parent, the view, as touches on its own node and the wheel direct. It does not clip:
/// a mask on the view does that.
#[derive(Clone, Debug)]
pub struct ScrollView {
    /// The node that moves.
    pub content: Option<NodeId>,
    /// Whether it moves across.
    pub horizontal: bool,
    /// Whether it moves up and down.
    pub vertical: bool,
    /// Whether it glides on after a flick.
    pub inertia: bool,
    /// How soon a glide stops, from 0 to 1, which is at once.
    pub brake: f64,
    /// Whether it can be pulled past its ends.
    pub elastic: bool,
    /// The seconds that it takes to spring back.
    pub bounce_duration: f64,
    /// Whether a drag cancels the touch for the node that it began on.
    pub cancels_inner_touches: bool,
    /// The horizontal and the vertical [`Scrollbar`].
    pub bars: [Option<ComponentId>; 2],
    /// Called with the view and the event's number, before each event.
    pub scroll_events: Handlers,
    motion: Fresh<Motion>,
}

#[derive(Debug, Default)]
struct Motion {
    glide: Option<glide::Glide>,
    drag: touch::Drag,
    is_scrolling: bool,
    is_bouncing: bool,
    /// The ends that have been told of since the content was last at rest, as bits.
    told_ends: u8,
    /// The content and the bars that it is listening to and driving.
    linked: Option<(Option<NodeId>, [Option<ComponentId>; 2])>,
}

impl Default for ScrollView {
    fn default() -> Self {
        Self {
            content: None,
            horizontal: true,
            vertical: true,
            inertia: true,
            brake: 0.5,
            elastic: true,
            bounce_duration: 1.0,
            cancels_inner_touches: true,
            bars: [None; 2],
            scroll_events: Vec::new(),
            motion: Fresh::default(),
        }
    }
}

impl ScrollView {
    /// A view that scrolls both ways, wherever its content is the larger.
    pub fn new(content: NodeId) -> Self {
        Self { content: Some(content), ..Self::default() }
    }

    /// Whether the content is moving with no finger on it.
    pub fn is_gliding(&self) -> bool {
        self.motion.glide.is_some()
    }

    /// How far a view has scrolled to the right and down from the top left of its content.
    pub fn offset(game: &Game, view: ComponentId) -> Vec2 {
        Extent::of(game, view).map_or(Vec2::ZERO, Extent::offset)
    }

    /// The largest [offset](Self::offset) that it rests at.
    pub fn max_offset(game: &Game, view: ComponentId) -> Vec2 {
        Extent::of(game, view).map_or(Vec2::ZERO, Extent::max_offset)
    }

    /// Scrolls to an [offset](Self::offset), or as near as the content allows. It slows down over `seconds`, or jumps
    /// if that is 0.
    pub fn scroll_to(game: &mut Game, view: ComponentId, offset: impl Into<Vec2>, seconds: f64) {
        go_to_offset(game, view, offset.into(), seconds, true);
    }

    /// 1 along each axis that it moves along, and otherwise 0.
    fn freedom(&self) -> Vec2 {
        Vec2::from([self.horizontal, self.vertical].map(|is_free| f64::from(u8::from(is_free))))
    }
}

fn motion(game: &mut Game, id: ComponentId) -> Option<&mut Motion> {
    Some(&mut game.component_mut::<ScrollView>(id)?.motion)
}

fn tell(game: &mut Game, id: ComponentId, event: ScrollEvent) -> Option<()> {
    let view = game.component_mut::<ScrollView>(id)?;
    let bit = if (event as u8) < ScrollEvent::Scrolling as u8 { 1 << event as u8 } else { 0 };
    if view.motion.told_ends & bit != 0 {
        return None;
    }
    view.motion.told_ends = if event == ScrollEvent::Ended { 0 } else { view.motion.told_ends | bit };
    let handlers = view.scroll_events.clone();
    handler::emit_all(game, &handlers, &[Value::Component(id), event.into_value()]);
    handler::announce(game, id, event.name());
    Some(())
}

/// Moves the content, along the axes that it may move along.
fn shift(game: &mut Game, id: ComponentId, by: Vec2) -> Option<()> {
    let view = game.component::<ScrollView>(id)?;
    let (content, by) = (view.content?, by * view.freedom());
    game.node_mut(content)?.translate(by);
    bar::follow(game, id)
}

fn go_by(game: &mut Game, id: ComponentId, by: Vec2, seconds: f64, slows: bool) -> Option<()> {
    if seconds > 0.0 { glide::start(game, id, by, seconds, slows) } else { shift(game, id, by) }
}

fn go_to_offset(game: &mut Game, id: ComponentId, offset: Vec2, seconds: f64, slows: bool) -> Option<()> {
    let extent = Extent::of(game, id)?;
    go_by(game, id, extent.way_to(offset.min(extent.max_offset()).max(Vec2::ZERO)), seconds, slows)
}

/// Brings the content back into view after it or the view has changed. One that is the smaller goes to the top left.
fn refit(game: &mut Game, id: ComponentId) -> Option<()> {
    let content = game.node(game.component::<ScrollView>(id)?.content?)?;
    if let Some(layout) = content.component_id::<Layout>().filter(|&layout| game.is_enabled_in_hierarchy(layout)) {
        Layout::update(game, layout);
    }
    let extent = Extent::of(game, id)?;
    bar::show_needed(game, id, extent.fits());
    let content = game.component::<ScrollView>(id)?.content?;
    game.node_mut(content)?.translate(extent.way_back());
    shift(game, id, Vec2::select(extent.fits().into(), extent.way_to(Vec2::ZERO), Vec2::ZERO))
}

/// Listens to touches, and to whatever changes how far the content may move.
fn link(game: &mut Game, id: ComponentId) -> Option<()> {
    game.forget_listeners_of(id);
    touch::listen(game, id);
    page::listen(game, id);
    let view = game.component_mut::<ScrollView>(id)?;
    view.motion.linked = Some((view.content, view.bars));
    let content = view.content?;
    let holder = game.node(content)?.parent()?;
    let changes = [event::SIZE_CHANGED, event::SCALE_CHANGED].map(|name| [(content, name), (holder, name)]);
    for (node, name) in changes.into_iter().flatten() {
        game.on_behalf_of(id, node, name, move |game, _| _ = refit(game, id));
    }
    bar::show_needed(game, id, Extent::of(game, id)?.fits())
}

fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    let view = game.component::<ScrollView>(id)?;
    view.motion.linked.filter(|&linked| linked != (view.content, view.bars))?;
    link(game, id);
    refit(game, id)
}

fn disable(game: &mut Game, id: ComponentId) -> Option<()> {
    game.forget_listeners_of(id);
    motion(game, id)?.linked = None;
    bar::show_needed(game, id, [true; 2])
}

pub(super) fn install(game: &mut Game) {
    game.declare_subclass("cc.ViewGroup", "cc.Component");
    game.class_for::<ScrollView>();
    game.class_for::<Scrollbar>();
    game.class_for::<PageView>();
    game.class_for::<PageViewIndicator>();
}
