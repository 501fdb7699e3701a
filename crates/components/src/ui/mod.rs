//! The parts of a user interface.

mod align;
mod block_input;
mod button;
mod canvas;
pub(crate) mod handler;
mod layout;
mod progress_bar;
mod safe_area;
mod scroll;
mod slider;
mod toggle;
mod transition;
mod widget;

pub use block_input::BlockInputEvents;
pub use button::{Button, PerState, Transition};
pub use canvas::Canvas;
pub use handler::EventHandler;
pub use layout::{HorizontalDirection, Layout, LayoutType, ResizeMode, VerticalDirection};
use nucifera_scene::class::Value;
use nucifera_scene::node::{NodeMut, NodeRef};
use nucifera_scene::{ComponentId, Game, script_enum};
pub use progress_bar::{BarMode, ProgressBar};
pub use safe_area::SafeArea;
pub use scroll::{PageSizeMode, PageView, PageViewIndicator, ScrollEvent, ScrollView, Scrollbar};
pub use slider::Slider;
pub use toggle::{Toggle, ToggleContainer};
pub use widget::{AlignMode, Margin, Side, Widget};

/// Across or up. As a number it indexes a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axis {
    /// Along x.
    #[default]
    Horizontal,
    /// Along y.
    Vertical,
}

script_enum!(Axis { Horizontal: HORIZONTAL = 0, Vertical: VERTICAL = 1 });

impl Axis {
    /// The spelling that sliders and page views have for it.
    fn in_mixed_case() -> Value {
        Value::map([("Horizontal", Value::Number(0.0)), ("Vertical", Value::Number(1.0))])
    }
}

fn node_of(game: &Game, id: ComponentId) -> Option<NodeRef<'_>> {
    game.node(game.node_of(id)?)
}

fn node_of_mut(game: &mut Game, id: ComponentId) -> Option<NodeMut<'_>> {
    game.node_mut(game.node_of(id)?)
}

pub(crate) fn install(game: &mut Game) {
    game.declare(handler::class());
    canvas::install(game);
    game.class_for::<Widget>();
    game.class_for::<BlockInputEvents>();
    game.class_for::<SafeArea>();
    game.class_for::<Button>();
    game.class_for::<Slider>();
    game.class_for::<ProgressBar>();
    toggle::install(game);
    scroll::install(game);
    // These three add systems, which run in this order.
    transition::install(game);
    align::install(game);
    layout::install(game);
}
