//! Page views.

use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game, NodeId, Result, script_enum};

use super::extent::Extent;
use super::{ScrollEvent, ScrollView, glide, indicator};
use crate::fresh::Fresh;
use crate::ui::handler::{self, Handlers};
use crate::ui::{Axis, Layout};

/// How far apart a page view's pages are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PageSizeMode {
    /// By the size of the view.
    #[default]
    Unified,
    /// Each has its own size, and is shown in the middle of the view.
    Free,
}

script_enum!(PageSizeMode { Unified: Unified = 0, Free: Free = 1 });

/// A scroll view that comes to rest on a page. Its pages are the children that its content has when it is loaded, and
/// a [`Layout`] on the content places them.
#[derive(Clone, Debug)]
pub struct PageView {
    /// The scroll view that it is.
    pub scroll: ScrollView,
    /// The direction in which pages follow each other.
    pub axis: Axis,
    /// How far apart they are.
    pub size_mode: PageSizeMode,
    /// The share of the way to the next page that a drag must go to turn to it.
    pub turning_share: f64,
    /// The speed above which a shorter drag does so.
    pub turning_speed: f64,
    /// The seconds that a turn takes.
    pub turning_time: f64,
    /// The share of a turn's way that is left when it is told of.
    pub turning_event_timing: f64,
    /// A [`PageViewIndicator`](super::PageViewIndicator).
    pub indicator: Option<ComponentId>,
    /// Called with the view and 0, before the event.
    pub page_events: Handlers,
    book: Fresh<Book>,
}

#[derive(Debug, Default)]
struct Book {
    pages: Vec<NodeId>,
    current: usize,
    last_told: usize,
}

impl Default for PageView {
    fn default() -> Self {
        Self {
            scroll: ScrollView::default(),
            axis: Axis::Horizontal,
            size_mode: PageSizeMode::Unified,
            turning_share: 0.5,
            turning_speed: 100.0,
            turning_time: 0.3,
            turning_event_timing: 0.1,
            indicator: None,
            page_events: Vec::new(),
            book: Fresh::default(),
        }
    }
}

impl AsRef<ScrollView> for PageView {
    fn as_ref(&self) -> &ScrollView {
        &self.scroll
    }
}

impl AsMut<ScrollView> for PageView {
    fn as_mut(&mut self) -> &mut ScrollView {
        &mut self.scroll
    }
}

impl PageView {
    /// The event of a turn to another page, on its node. Its value is the view.
    pub const PAGE_TURNING: &'static str = "page-turning";

    /// A horizontal view of pages of its own size.
    pub fn new(content: NodeId) -> Self {
        Self { scroll: ScrollView::new(content), ..Self::default() }
    }

    /// The pages, in order.
    pub fn pages(&self) -> &[NodeId] {
        &self.book.pages
    }

    /// The index of the page that it shows, or is turning to.
    pub fn current(&self) -> usize {
        self.book.current
    }

    /// Turns a view to a page over `seconds`, if it has that page.
    pub fn turn_to(game: &mut Game, view: ComponentId, page: usize, seconds: f64) {
        if let Some(offset) = offset_of(game, view, page) {
            game.edit(view, |view: &mut Self| view.book.current = page);
            ScrollView::scroll_to(game, view, Vec2::splat(offset), seconds);
        }
    }

    /// Gives a view another page, at an index or, if that is past the end, last.
    ///
    /// # Errors
    ///
    /// If the page cannot be a child of the content.
    pub fn insert_page(game: &mut Game, view: ComponentId, page: NodeId, index: usize) -> Result<()> {
        let pages = game.component::<Self>(view).filter(|view| !view.pages().contains(&page));
        if let Some((content, mut node)) = pages.and_then(|view| view.scroll.content).zip(game.node_mut(page)) {
            node.set_parent(content)?.set_sibling_index(index);
            change_pages(game, view, |pages| pages.insert(index.min(pages.len()), page));
        }
        Ok(())
    }

    /// Takes the page at an index out of a view. The node is detached, and not destroyed.
    pub fn remove_page(game: &mut Game, view: ComponentId, index: usize) -> Option<NodeId> {
        let page = *game.component::<Self>(view)?.pages().get(index)?;
        game.node_mut(page).map(|mut page| page.detach().id());
        change_pages(game, view, |pages| pages.retain(|&other| other != page));
        Some(page)
    }
}

/// How far along its axis the view has scrolled when it shows a page.
fn offset_of(game: &Game, id: ComponentId, index: usize) -> Option<f64> {
    let view = game.component::<PageView>(id)?;
    let (axis, &page) = (view.axis as usize, view.pages().get(index)?);
    let length = Extent::of(game, id)?.view.size().to_vec2()[axis];
    if view.size_mode == PageSizeMode::Unified {
        return Some(length * index as f64);
    }
    let (content, at) = (game.node(view.scroll.content?)?.rect(), game.node(page)?.position());
    Some([at.x - content.x, content.max().y - at.y][axis] - length / 2.0)
}

fn change_pages(game: &mut Game, id: ComponentId, change: impl FnOnce(&mut Vec<NodeId>)) {
    game.edit(id, |view: &mut PageView| {
        let book = &mut *view.book;
        change(&mut book.pages);
        if book.current >= book.pages.len() {
            book.current = book.pages.len().saturating_sub(1);
            book.last_told = book.current;
        }
    });
    lay_out(game, id);
}

/// Pads free pages so that the first and the last can be in the middle, and places them all now.
fn lay_out(game: &mut Game, id: ComponentId) -> Option<()> {
    let view = game.component::<PageView>(id)?;
    let (axis, layout) = (view.axis, game.node(view.scroll.content?)?.component_id::<Layout>()?);
    let room = Extent::of(game, id)?.view.size().to_vec2();
    let margin = |page: Option<&NodeId>| Some((room - game.node(*page?)?.size().to_vec2())[axis as usize] / 2.0);
    let margins = margin(view.pages().first()).zip(margin(view.pages().last()));
    if let Some(margins) = margins.filter(|_| view.size_mode == PageSizeMode::Free) {
        game.edit(layout, |Layout { padding, .. }: &mut Layout| match axis {
            Axis::Horizontal => (padding.left, padding.right) = margins,
            Axis::Vertical => (padding.top, padding.bottom) = margins,
        });
    }
    game.is_enabled(layout).then(|| Layout::update(game, layout))
}

/// Settles on a page after a finger has gone so far across the screen.
pub(super) fn release(game: &mut Game, id: ComponentId, dragged: Vec2) -> Option<()> {
    let onwards = |by: Vec2, axis: Axis| [-by.x, by.y][axis as usize];
    if let Some(back) = glide::bounce(game, id) {
        return game.edit(id, |view: &mut PageView| {
            view.book.current = if onwards(back, view.axis) > 0.0 { 0 } else { view.pages().len().saturating_sub(1) };
        });
    }
    let view = game.component::<PageView>(id)?;
    let (current, gone) = (view.current(), onwards(dragged, view.axis));
    let next = if gone > 0.0 { current + 1 } else { current.wrapping_sub(1) };
    let is_quick = view.scroll.velocity()[view.axis as usize].abs() > view.turning_speed;
    let way = offset_of(game, id, next).zip(offset_of(game, id, current)).map(|(to, from)| (to - from).abs());
    let turns = gone != 0.0 && way.is_some_and(|way| is_quick || gone.abs() >= way * view.turning_share);
    PageView::turn_to(game, id, if turns { next } else { current }, view.turning_time);
    Some(())
}

fn tell_of_turn(game: &mut Game, id: ComponentId) -> Option<()> {
    let view = game.component_mut::<PageView>(id).filter(|view| view.book.last_told != view.book.current)?;
    view.book.last_told = view.book.current;
    let handlers = view.page_events.clone();
    handler::emit_all(game, &handlers, &[Value::Component(id), Value::Number(0.0)]);
    handler::announce(game, id, PageView::PAGE_TURNING);
    Some(())
}

pub(super) fn listen(game: &mut Game, id: ComponentId) {
    if let Some(node) = game.node_of(id).filter(|_| game.component::<PageView>(id).is_some()) {
        game.on_behalf_of(id, node, ScrollEvent::NearlyEnded.name(), move |game, _| _ = tell_of_turn(game, id));
    }
}

fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    let view = game.component_mut::<PageView>(id)?;
    (view.scroll.horizontal, view.scroll.vertical) = (view.axis == Axis::Horizontal, view.axis == Axis::Vertical);
    let (dots, count, current) = (view.indicator, view.pages().len(), view.current());
    super::apply(game, id);
    indicator::show(game, dots?, count, current)
}

fn load(game: &mut Game, id: ComponentId) -> Option<()> {
    let children = game.node(game.component::<ScrollView>(id)?.content?)?.children().collect();
    change_pages(game, id, |pages| *pages = children);
    Some(())
}

fn pages(game: &mut Game, id: ComponentId) -> Vec<NodeId> {
    game.component::<PageView>(id).map_or(Vec::new(), |view| view.pages().to_vec())
}

/// An index that a script gives. A negative one names no page.
fn index(number: i32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

impl ComponentType for PageView {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.PageView")
            .inherits::<ScrollView>("cc.ScrollView")
            .enumeration::<PageSizeMode>("SizeMode")
            .constant("Direction", Axis::in_mixed_case())
            .constant("EventType", Value::map([("PAGE_TURNING", Value::Number(0.0))]))
            .field_saved_as("sizeMode", &["_N$sizeMode"], |view| &mut view.size_mode)
            .field_saved_as("direction", &["_N$direction"], |view| &mut view.axis)
            .field_saved_as("indicator", &["_N$indicator"], |view| &mut view.indicator)
            .field("scrollThreshold", |view| &mut view.turning_share)
            .field("autoPageTurningThreshold", |view| &mut view.turning_speed)
            .field("pageTurningSpeed", |view| &mut view.turning_time)
            .field("pageTurningEventTiming", |view| &mut view.turning_event_timing)
            .field("pageEvents", |view| &mut view.page_events)
            .live()
            .method("getPages", pages)
            .method("getCurrentPageIndex", |game: &mut Game, id: ComponentId| game.component(id).map(Self::current))
            .method("setCurrentPageIndex", |game: &mut Game, id: ComponentId, page: i32| {
                Self::turn_to(game, id, index(page), 1.0);
            })
            .method("scrollToPage", |game: &mut Game, id: ComponentId, page: i32, seconds: Option<f64>| {
                Self::turn_to(game, id, index(page), seconds.unwrap_or(0.3));
            })
            .method("addPage", |game: &mut Game, id: ComponentId, page: NodeId| {
                Self::insert_page(game, id, page, usize::MAX)
            })
            .method("insertPage", Self::insert_page)
            .method("removePage", |game: &mut Game, id: ComponentId, page: Option<NodeId>| {
                let at = pages(game, id).into_iter().position(|other| Some(other) == page);
                at.and_then(|at| Self::remove_page(game, id, at));
            })
            .method("removePageAtIndex", |game: &mut Game, id: ComponentId, page: i32| {
                Self::remove_page(game, id, index(page));
            })
            .method("removeAllPages", |game: &mut Game, id: ComponentId| {
                pages(game, id).into_iter().for_each(|page| _ = game.node_mut(page).map(|mut page| page.detach().id()));
                change_pages(game, id, Vec::clear);
            })
            .on_change(|game, id| _ = apply(game, id))
            .on(Hook::Load, |game, id, _| _ = load(game, id))
    }
}
