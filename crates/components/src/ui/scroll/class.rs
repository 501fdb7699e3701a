//! `cc.ScrollView` in the class table.

use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Vec2;
use nucifera_scene::{ComponentId, Game, NodeId};

use super::extent::Extent;
use super::{ScrollEvent, ScrollView, apply, disable, glide, go_by, go_to_offset, link, motion, refit, touch};

/// Along each axis, how far to go from the left or the bottom to the other end, if anywhere.
type Shares = [Option<f64>; 2];

const PLACES: [(&str, Shares); 8] = [
    ("scrollToTop", [None, Some(1.0)]),
    ("scrollToBottom", [None, Some(0.0)]),
    ("scrollToLeft", [Some(0.0), None]),
    ("scrollToRight", [Some(1.0), None]),
    ("scrollToTopLeft", [Some(0.0), Some(1.0)]),
    ("scrollToTopRight", [Some(1.0), Some(1.0)]),
    ("scrollToBottomLeft", [Some(0.0), Some(0.0)]),
    ("scrollToBottomRight", [Some(1.0), Some(0.0)]),
];

/// Scripts' glides slow down unless they are given `false`.
fn slows(attenuated: &Value) -> bool {
    !matches!(attenuated, Value::Bool(false))
}

fn go_to(game: &mut Game, id: ComponentId, [x, y]: Shares, seconds: f64, attenuated: &Value) {
    refit(game, id);
    let Some(extent) = Extent::of(game, id) else { return };
    let (now, excess) = (extent.offset(), extent.excess());
    let x = x.map_or(now.x, |share| excess.x * share.clamp(0.0, 1.0));
    let y = y.map_or(now.y, |share| excess.y * (1.0 - share.clamp(0.0, 1.0)));
    go_by(game, id, extent.way_to(Vec2::new(x, y)), seconds, slows(attenuated));
}

fn content(game: &Game, id: ComponentId) -> Option<NodeId> {
    game.component::<ScrollView>(id)?.content
}

impl ComponentType for ScrollView {
    fn declare() -> ClassBuilder<Self> {
        let mut class = ClassBuilder::<Self>::component("cc.ScrollView").extends("cc.ViewGroup");
        for (name, shares) in PLACES {
            class = class.method(name, move |game: &mut Game, id: ComponentId, seconds: f64, attenuated: Value| {
                go_to(game, id, shares, seconds, &attenuated);
            });
        }
        for (axis, name) in ["scrollToPercentHorizontal", "scrollToPercentVertical"].into_iter().enumerate() {
            class =
                class.method(name, move |game: &mut Game, id: ComponentId, share: f64, seconds: f64, how: Value| {
                    go_to(game, id, [0, 1].map(|other| (other == axis).then_some(share)), seconds, &how);
                });
        }
        class
            .enumeration::<ScrollEvent>("EventType")
            .field_saved_as("content", &["_N$content", "content"], |view| &mut view.content)
            .field_saved_as("horizontalScrollBar", &["_N$horizontalScrollBar"], |view| &mut view.bars[0])
            .field_saved_as("verticalScrollBar", &["_N$verticalScrollBar"], |view| &mut view.bars[1])
            .field("horizontal", |view| &mut view.horizontal)
            .field("vertical", |view| &mut view.vertical)
            .field("inertia", |view| &mut view.inertia)
            .field("brake", |view| &mut view.brake)
            .field("elastic", |view| &mut view.elastic)
            .field("bounceDuration", |view| &mut view.bounce_duration)
            .field("cancelInnerEvents", |view| &mut view.cancels_inner_touches)
            .field("scrollEvents", |view| &mut view.scroll_events)
            .live()
            .property("_view", |game, id| game.node(content(game, id)?)?.parent(), None)
            .method("scrollTo", |game: &mut Game, id: ComponentId, shares: Vec2, seconds: f64, attenuated: Value| {
                go_to(game, id, shares.to_array().map(Some), seconds, &attenuated);
            })
            .method("scrollToOffset", |game: &mut Game, id: ComponentId, offset: Vec2, seconds: f64, how: Value| {
                refit(game, id);
                go_to_offset(game, id, offset, seconds, slows(&how));
            })
            // Cocos gives x as negative here, though it takes it as positive.
            .method("getScrollOffset", |game: &mut Game, id: ComponentId| {
                let offset = Self::offset(game, id);
                offset.with_x(0.0 - offset.x)
            })
            .method("getMaxScrollOffset", |game: &mut Game, id: ComponentId| Self::max_offset(game, id))
            .method("getContentPosition", |game: &mut Game, id: ComponentId| {
                Some(game.node(content(game, id)?)?.position())
            })
            .method("setContentPosition", |game: &mut Game, id: ComponentId, position: Vec2| {
                if let Some(mut content) = content(game, id).and_then(|content| game.node_mut(content)) {
                    content.set_position(position);
                }
            })
            .method("stopAutoScroll", |game: &mut Game, id: ComponentId| _ = motion(game, id).map(|m| m.glide.take()))
            .method("isScrolling", |game: &mut Game, id: ComponentId| motion(game, id).is_some_and(|m| m.is_scrolling))
            .method("isAutoScrolling", |game: &mut Game, id: ComponentId| {
                game.component(id).is_some_and(Self::is_gliding)
            })
            .touch_slots(&touch::TOUCHES)
            .on_change(|game, id| _ = apply(game, id))
            .on(Hook::Enable, |game, id, _| _ = link(game, id))
            .on(Hook::Start, |game, id, _| _ = refit(game, id))
            .on(Hook::Update, |game, id, dt| {
                glide::advance(game, id, dt);
                touch::watch_wheel(game, id, dt);
            })
            .on(Hook::Disable, |game, id, _| _ = disable(game, id))
    }
}
