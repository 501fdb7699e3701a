//! Progress bars.

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::ComponentType;
use nucifera_scene::math::{Size, Vec2};
use nucifera_scene::{ComponentId, Game, script_enum};

use super::{node_of, node_of_mut};
use crate::{Sprite, SpriteType};

/// What a progress bar changes of its sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BarMode {
    /// Its width.
    #[default]
    Horizontal,
    /// Its height.
    Vertical,
    /// The range of a filled sprite.
    Filled,
}

script_enum!(BarMode { Horizontal: HORIZONTAL = 0, Vertical: VERTICAL = 1, Filled: FILLED = 2 });

/// Shows a share of a sprite.
#[derive(Clone, Debug)]
pub struct ProgressBar {
    /// The sprite.
    pub bar: Option<ComponentId>,
    /// What it changes of that.
    pub mode: BarMode,
    /// The sprite's width, height or range when it is full.
    pub total_length: f64,
    /// The share, from 0 to 1.
    pub progress: f64,
    /// Whether it grows from the right or the top.
    pub reverse: bool,
    /// The sprite is yet to be measured for the total length.
    is_unmeasured: bool,
}

impl Default for ProgressBar {
    fn default() -> Self {
        let mode = BarMode::Horizontal;
        Self { bar: None, mode, total_length: 1.0, progress: 1.0, reverse: false, is_unmeasured: false }
    }
}

impl ProgressBar {
    /// A horizontal bar that is full at the width that its sprite has now.
    pub fn new(bar: impl Into<Option<ComponentId>>, progress: f64) -> Self {
        Self { bar: bar.into(), progress, is_unmeasured: true, ..Self::default() }
    }
}

fn measure(game: &mut Game, id: ComponentId, sprite: ComponentId) -> Option<()> {
    let (own, bar) = (node_of(game, id)?, node_of(game, sprite)?);
    let start = (bar.parent() == Some(own.id())).then(|| Vec2::new(own.rect().x, 0.0));
    let lengths = [bar.size().width, bar.size().height, game.component::<Sprite>(sprite)?.fill_range];
    let progress = game.component_mut::<ProgressBar>(id)?;
    progress.total_length = lengths[progress.mode as usize];
    if let Some(start) = start.filter(|_| progress.mode == BarMode::Horizontal) {
        node_of_mut(game, sprite)?.set_anchor([0.0, 0.5]).set_position(start);
    }
    Some(())
}

fn apply(game: &mut Game, id: ComponentId) -> Option<()> {
    let progress = game.component_mut::<ProgressBar>(id)?;
    let sprite = progress.bar?;
    if std::mem::take(&mut progress.is_unmeasured) {
        measure(game, id, sprite);
    }
    let &ProgressBar { mode, total_length, progress, reverse, .. } = game.component(id)?;
    let length = total_length * progress.clamp(0.0, 1.0);
    let is_filled = game.component::<Sprite>(sprite)?.kind == SpriteType::Filled;
    if is_filled != (mode == BarMode::Filled) {
        game.warn_once("a progress bar needs a filled sprite in its filled mode, and any other kind in the others");
        return None;
    }
    if is_filled {
        let range = if reverse { -length } else { length };
        return game.edit(sprite, |sprite: &mut Sprite| sprite.fill_range = range.clamp(-1.0, 1.0));
    }
    let (axis, mut bar) = (mode as usize, node_of_mut(game, sprite)?);
    let (mut anchor, mut full, mut size) = (Vec2::splat(0.5), bar.size().to_vec2(), bar.size().to_vec2());
    (anchor[axis], full[axis], size[axis]) = (f64::from(u8::from(reverse)), total_length, length);
    let shift = (anchor - bar.anchor()) * full;
    bar.translate(shift).set_anchor(anchor).set_size(Size::from(size));
    Some(())
}

impl ComponentType for ProgressBar {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.ProgressBar")
            .enumeration::<BarMode>("Mode")
            .saved(&["_N$barSprite"], |p| &mut p.bar)
            .saved(&["_N$mode"], |p| &mut p.mode)
            .accessor("barSprite", |p| p.bar, |p, bar| (p.bar, p.is_unmeasured) = (bar, true))
            .accessor("mode", |p| p.mode, |p, mode| (p.is_unmeasured, p.mode) = (p.mode != mode, mode))
            .field_saved_as("totalLength", &["_N$totalLength"], |p| &mut p.total_length)
            .field_saved_as("progress", &["_N$progress"], |p| &mut p.progress)
            .field_saved_as("reverse", &["_N$reverse"], |p| &mut p.reverse)
            .on_change(|game, id| _ = apply(game, id))
    }
}
