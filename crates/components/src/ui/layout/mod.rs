//! Layouts: how a node arranges its children.

mod arrange;
mod watch;

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::math::{Size, Vec2};
use nucifera_scene::{ComponentId, Game, script_enum};

use super::Axis;
use crate::Insets;
use crate::fresh::Fresh;

/// How a layout places children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayoutType {
    /// It leaves them where they are.
    #[default]
    None,
    /// In a row. It sets only their x.
    Horizontal,
    /// In a column. It sets only their y.
    Vertical,
    /// In rows or columns that wrap.
    Grid,
}

/// What a layout resizes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResizeMode {
    /// Nothing.
    #[default]
    None,
    /// Its own node, to fit the children.
    Container,
    /// The children, to share a row or a column or to fill a grid's cells.
    Children,
}

/// The way that a row runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HorizontalDirection {
    /// From the left.
    #[default]
    LeftToRight,
    /// From the right.
    RightToLeft,
}

/// The way that a column runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum VerticalDirection {
    /// From the bottom.
    BottomToTop,
    /// From the top.
    #[default]
    TopToBottom,
}

script_enum!(LayoutType { None: NONE = 0, Horizontal: HORIZONTAL = 1, Vertical: VERTICAL = 2, Grid: GRID = 3 });
script_enum!(ResizeMode { None: NONE = 0, Container: CONTAINER = 1, Children: CHILDREN = 2 });
script_enum!(HorizontalDirection { LeftToRight: LEFT_TO_RIGHT = 0, RightToLeft: RIGHT_TO_LEFT = 1 });
script_enum!(VerticalDirection { BottomToTop: BOTTOM_TO_TOP = 0, TopToBottom: TOP_TO_BOTTOM = 1 });

/// Arranges its node's active children, after the updates of any frame in which they, the node's size or its own
/// settings have changed.
#[derive(Clone, Debug)]
pub struct Layout {
    /// How it places them.
    pub kind: LayoutType,
    /// What it resizes.
    pub resize: ResizeMode,
    /// The room that is kept inside the node's edges.
    pub padding: Insets,
    /// The room between neighbours, across and up.
    pub spacing: Vec2,
    /// The size of a grid's children, if it resizes them.
    pub cell_size: Size,
    /// The axis along which a grid is filled before it wraps.
    pub start_axis: Axis,
    /// The way that rows run.
    pub horizontal_direction: HorizontalDirection,
    /// The way that columns run.
    pub vertical_direction: VerticalDirection,
    /// Whether a child's scale counts towards its size.
    pub counts_scale: bool,
    /// What a node with no size is given.
    first_size: Size,
    /// Cocos measures anchors across a grid's lines from the side that the lines start at, and leaves a child that is
    /// longer than a line where it is. A layout that is built in Rust does neither.
    has_grid_quirks: bool,
    watch: Fresh<watch::Watch>,
}

impl Default for Layout {
    fn default() -> Self {
        Self { first_size: Size::new(300.0, 200.0), has_grid_quirks: true, ..Self::new(LayoutType::None) }
    }
}

impl Layout {
    /// A layout with no padding or spacing, that resizes nothing.
    pub fn new(kind: LayoutType) -> Self {
        Self {
            kind,
            resize: ResizeMode::None,
            padding: Insets::default(),
            spacing: Vec2::ZERO,
            cell_size: Size::new(40.0, 40.0),
            start_axis: Axis::Horizontal,
            horizontal_direction: HorizontalDirection::default(),
            vertical_direction: VerticalDirection::default(),
            counts_scale: false,
            first_size: Size::default(),
            has_grid_quirks: false,
            watch: Fresh::default(),
        }
    }

    /// Sets what it resizes.
    #[must_use]
    pub fn resize(self, resize: ResizeMode) -> Self {
        Self { resize, ..self }
    }

    /// Sets the room between neighbours, on both axes.
    #[must_use]
    pub fn spacing(self, room: f64) -> Self {
        Self { spacing: Vec2::splat(room), ..self }
    }

    /// Sets the room inside all four edges.
    #[must_use]
    pub fn padding(self, room: f64) -> Self {
        Self { padding: Insets { left: room, right: room, top: room, bottom: room }, ..self }
    }

    /// Arranges a layout's children now, if anything has changed.
    pub fn update(game: &mut Game, layout: ComponentId) {
        watch::update(game, layout);
    }
}

impl ComponentType for Layout {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Layout")
            .enumeration::<LayoutType>("Type")
            .enumeration::<ResizeMode>("ResizeMode")
            .enumeration::<Axis>("AxisDirection")
            .enumeration::<HorizontalDirection>("HorizontalDirection")
            .enumeration::<VerticalDirection>("VerticalDirection")
            .field_saved_as("type", &["_N$layoutType"], |l| &mut l.kind)
            .field_saved_as("resizeMode", &["_resize"], |l| &mut l.resize)
            .field_saved_as("cellSize", &["_N$cellSize"], |l| &mut l.cell_size)
            .live()
            .field_saved_as("startAxis", &["_N$startAxis"], |l| &mut l.start_axis)
            .field_saved_as("paddingLeft", &["_N$paddingLeft", "_N$padding"], |l| &mut l.padding.left)
            .field_saved_as("paddingRight", &["_N$paddingRight", "_N$padding"], |l| &mut l.padding.right)
            .field_saved_as("paddingTop", &["_N$paddingTop", "_N$padding"], |l| &mut l.padding.top)
            .field_saved_as("paddingBottom", &["_N$paddingBottom", "_N$padding"], |l| &mut l.padding.bottom)
            .field_saved_as("spacingX", &["_N$spacingX"], |l| &mut l.spacing.x)
            .field_saved_as("spacingY", &["_N$spacingY"], |l| &mut l.spacing.y)
            .field_saved_as("horizontalDirection", &["_N$horizontalDirection"], |l| &mut l.horizontal_direction)
            .field_saved_as("verticalDirection", &["_N$verticalDirection"], |l| &mut l.vertical_direction)
            .field_saved_as("affectedByScale", &["_N$affectedByScale"], |l| &mut l.counts_scale)
            .saved(&["_layoutSize"], |l| &mut l.first_size)
            .accessor("_layoutDirty", |l| !l.watch.is_settled, |_, _: bool| {})
            .method("updateLayout", Self::update)
            .on_change(watch::unsettle)
            .on(Hook::Enable, |game, id, _| _ = watch::enable(game, id))
            .on(Hook::Disable, |game, id, _| _ = watch::disable(game, id))
    }
}

pub(super) fn install(game: &mut Game) {
    game.class_for::<Layout>();
    game.add_system(game.arranging_stage(), watch::update_due);
}
