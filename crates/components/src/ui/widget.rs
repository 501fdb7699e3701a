//! Widgets: what a node is aligned to.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::Size;
use nucifera_scene::{ComponentId, Game, NodeId, script_enum};

use super::align;

/// When a widget aligns its node. Each does so in the first frame after it is enabled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AlignMode {
    /// Only then.
    Once,
    /// Also when the frame is resized.
    #[default]
    OnWindowResize,
    /// In every frame from then on.
    Always,
}

script_enum!(AlignMode { Once: ONCE = 0, OnWindowResize: ON_WINDOW_RESIZE = 1, Always: ALWAYS = 2 });

/// An edge or a centre line. They are in the order of their bits in a scene file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The top edge.
    Top,
    /// Halfway up. Its margin is upwards.
    VerticalCenter,
    /// The bottom edge.
    Bottom,
    /// The left edge.
    Left,
    /// Halfway across. Its margin is to the right.
    HorizontalCenter,
    /// The right edge.
    Right,
}

/// The sides of x and of y, each from low to high.
pub(super) const AXES: [[Side; 3]; 2] =
    [[Side::Left, Side::HorizontalCenter, Side::Right], [Side::Bottom, Side::VerticalCenter, Side::Top]];

impl Side {
    fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// The distance from a side of a widget's target to the same side of its node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    /// In the target's units.
    Units(f64),
    /// As a fraction of the target's width or height.
    Share(f64),
}

impl From<f64> for Margin {
    fn from(units: f64) -> Self {
        Self::Units(units)
    }
}

/// Aligns its node to the sides of its parent, or of the screen if that is the scene. Opposite edges stretch it.
///
/// A change shows when its [mode](AlignMode) next calls for it, or at [`Widget::align`].
#[derive(Clone, Debug)]
pub struct Widget {
    /// The ancestor to align to, if not the parent.
    pub target: Option<NodeId>,
    /// When it aligns.
    pub mode: AlignMode,
    flags: u32,
    margins: [f64; 6],
    is_absolute: [bool; 6],
    /// The node's size before it was stretched.
    unstretched: [f64; 2],
    /// The flags before a change that has yet to be applied.
    old_flags: Option<u32>,
    /// What Creator 1 saved in place of the mode.
    aligned_once: Option<bool>,
}

impl Default for Widget {
    fn default() -> Self {
        Self {
            target: None,
            mode: AlignMode::default(),
            flags: 0,
            margins: [0.0; 6],
            is_absolute: [true; 6],
            unstretched: [0.0; 2],
            old_flags: None,
            aligned_once: None,
        }
    }
}

fn stretches(flags: u32, axis: usize) -> bool {
    let edges = AXES[axis][0].bit() | AXES[axis][2].bit();
    flags & edges == edges
}

impl Widget {
    /// A widget that aligns one side.
    pub fn new(side: Side, margin: impl Into<Margin>) -> Self {
        Self::default().and(side, margin)
    }

    /// A widget that stretches its node over all of its target.
    pub fn fill() -> Self {
        Self::new(Side::Left, 0.0).and(Side::Right, 0.0).and(Side::Bottom, 0.0).and(Side::Top, 0.0)
    }

    /// Aligns another side.
    #[must_use]
    pub fn and(mut self, side: Side, margin: impl Into<Margin>) -> Self {
        self.set_margin(side, Some(margin.into()));
        self
    }

    /// Sets when it aligns.
    #[must_use]
    pub fn mode(self, mode: AlignMode) -> Self {
        Self { mode, ..self }
    }

    /// The margin of a side, if that is aligned.
    pub fn margin(&self, side: Side) -> Option<Margin> {
        let unit = if self.is_absolute[side as usize] { Margin::Units } else { Margin::Share };
        (self.flags & side.bit() != 0).then(|| unit(self.margins[side as usize]))
    }

    /// Aligns a side, or lets it go. A centre line and the edges beside it displace each other.
    pub fn set_margin(&mut self, side: Side, margin: Option<Margin>) {
        self.set_aligned(side, margin.is_some());
        if let Some(margin @ (Margin::Units(amount) | Margin::Share(amount))) = margin {
            self.margins[side as usize] = amount;
            self.is_absolute[side as usize] = matches!(margin, Margin::Units(_));
        }
    }

    fn set_aligned(&mut self, side: Side, on: bool) {
        self.old_flags.get_or_insert(self.flags);
        let [low, centre, high] = AXES[usize::from(AXES[1].contains(&side))].map(Side::bit);
        let rivals = if side.bit() == centre { low | high } else { centre };
        self.flags = if on { self.flags & !rivals | side.bit() } else { self.flags & !side.bit() };
    }

    /// Aligns a widget's node now, after those of the widgets above it.
    pub fn align(game: &mut Game, widget: ComponentId) {
        align::align_with_ancestors(game, widget);
    }
}

/// Remembers the size of a node that begins to be stretched, and gives it back when that ends.
fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    let node = game.node_of(id)?;
    let mut size = game.node(node)?.size().to_vec2();
    let widget = game.component_mut::<Widget>(id)?;
    let old_flags = widget.old_flags.take()?;
    for axis in 0..2 {
        match (stretches(old_flags, axis), stretches(widget.flags, axis)) {
            (false, true) => widget.unstretched[axis] = size[axis],
            (true, false) => size[axis] = widget.unstretched[axis],
            _ => {}
        }
    }
    game.node_mut(node)?.set_size(Size::from(size));
    Some(())
}

fn prepare(game: &mut Game, id: ComponentId, _: f64) {
    if let Some(widget) = game.component_mut::<Widget>(id)
        && let Some(once) = widget.aligned_once.take()
    {
        widget.mode = if once { AlignMode::Once } else { AlignMode::Always };
    }
}

/// Each side with the names of its flag, its margin and its unit.
const PROPERTIES: [(Side, [&str; 3]); 6] = [
    (Side::Top, ["isAlignTop", "top", "isAbsoluteTop"]),
    (Side::VerticalCenter, ["isAlignVerticalCenter", "verticalCenter", "isAbsoluteVerticalCenter"]),
    (Side::Bottom, ["isAlignBottom", "bottom", "isAbsoluteBottom"]),
    (Side::Left, ["isAlignLeft", "left", "isAbsoluteLeft"]),
    (Side::HorizontalCenter, ["isAlignHorizontalCenter", "horizontalCenter", "isAbsoluteHorizontalCenter"]),
    (Side::Right, ["isAlignRight", "right", "isAbsoluteRight"]),
];

impl ComponentType for Widget {
    fn declare() -> ClassBuilder<Self> {
        let mut class = ClassBuilder::<Self>::component("cc.Widget");
        for (side, [flag, margin, unit]) in PROPERTIES {
            let at = side as usize;
            class = class
                .accessor(flag, move |w| w.margin(side).is_some(), move |w, on| w.set_aligned(side, on))
                .accessor(margin, move |w| w.margins[at], move |w, amount| w.margins[at] = amount)
                .accessor(unit, move |w| w.is_absolute[at], move |w, on| w.is_absolute[at] = on);
        }
        class
            .enumeration::<AlignMode>("AlignMode")
            .field("alignMode", |widget| &mut widget.mode)
            .field_saved_as("target", &["_target"], |widget| &mut widget.target)
            .derived("isStretchWidth", |widget| stretches(widget.flags, 0))
            .derived("isStretchHeight", |widget| stretches(widget.flags, 1))
            .accessor(
                "isAlignOnce",
                |widget| widget.mode == AlignMode::Once,
                |widget, once| widget.mode = if once { AlignMode::Once } else { AlignMode::Always },
            )
            .saved(&["_wasAlignOnce", "isAlignOnce"], |widget| &mut widget.aligned_once)
            .saved(&["_alignFlags"], |widget| &mut widget.flags)
            .saved(&["_originalWidth"], |widget| &mut widget.unstretched[0])
            .saved(&["_originalHeight"], |widget| &mut widget.unstretched[1])
            .saved(&["_top"], |w| &mut w.margins[Side::Top as usize])
            .saved(&["_verticalCenter"], |w| &mut w.margins[Side::VerticalCenter as usize])
            .saved(&["_bottom"], |w| &mut w.margins[Side::Bottom as usize])
            .saved(&["_left"], |w| &mut w.margins[Side::Left as usize])
            .saved(&["_horizontalCenter"], |w| &mut w.margins[Side::HorizontalCenter as usize])
            .saved(&["_right"], |w| &mut w.margins[Side::Right as usize])
            .saved(&["_isAbsTop"], |w| &mut w.is_absolute[Side::Top as usize])
            .saved(&["_isAbsVerticalCenter"], |w| &mut w.is_absolute[Side::VerticalCenter as usize])
            .saved(&["_isAbsBottom"], |w| &mut w.is_absolute[Side::Bottom as usize])
            .saved(&["_isAbsLeft"], |w| &mut w.is_absolute[Side::Left as usize])
            .saved(&["_isAbsHorizontalCenter"], |w| &mut w.is_absolute[Side::HorizontalCenter as usize])
            .saved(&["_isAbsRight"], |w| &mut w.is_absolute[Side::Right as usize])
            .method("updateAlignment", Self::align)
            .on_change(|game, id| _ = apply(game, id))
            .on(Hook::Prepare, prepare)
            .on(Hook::Enable, |game, id, _| align::set_enabled(game, id, true))
            .on(Hook::Disable, |game, id, _| align::set_enabled(game, id, false))
    }
}
