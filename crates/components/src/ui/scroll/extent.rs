//! Where a scroll view's content is in its view.

use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::{ComponentId, Game};

use super::ScrollView;

/// A distance, or a share of a glide, that counts as none.
pub(super) const NEGLIGIBLE: f64 = 1e-4;

/// Offsets run to the right and down, against the content's moves on x and with them on y.
const OFFSET_PER_MOVE: Vec2 = Vec2::new(-1.0, 1.0);

/// The two rectangles, in the view's space. The content's scale does not count.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub content: Rect,
    pub view: Rect,
}

impl Extent {
    pub fn of(game: &Game, id: ComponentId) -> Option<Self> {
        let content = game.node(game.component::<ScrollView>(id)?.content?)?;
        let (rect, at) = (content.rect(), content.position());
        let view = game.node(content.parent()?)?.rect();
        Some(Self { content: Rect::new(rect.x + at.x, rect.y + at.y, rect.width, rect.height), view })
    }

    /// How much larger the content is than the view.
    pub fn excess(self) -> Vec2 {
        self.content.size().to_vec2() - self.view.size().to_vec2()
    }

    /// Along each axis, whether the content is smaller than the view.
    pub fn fits(self) -> [bool; 2] {
        self.excess().cmplt(Vec2::ZERO).into()
    }

    pub fn max_offset(self) -> Vec2 {
        self.excess().max(Vec2::ZERO)
    }

    pub fn offset(self) -> Vec2 {
        Vec2::new(self.view.x - self.content.x, self.content.max().y - self.view.max().y)
    }

    /// The move that takes the content to an offset.
    pub fn way_to(self, offset: Vec2) -> Vec2 {
        (offset - self.offset()) * OFFSET_PER_MOVE
    }

    /// A move, less any part of it along an axis where the content fits.
    pub fn allowed(self, by: Vec2) -> Vec2 {
        Vec2::select(self.fits().into(), Vec2::ZERO, by)
    }

    /// The move that brings the content back from past its ends.
    pub fn way_back(self) -> Vec2 {
        self.allowed(self.way_to(self.offset().min(self.max_offset()).max(Vec2::ZERO)))
    }

    pub fn is_past_an_end(self) -> bool {
        self.way_back().abs().max_element() > NEGLIGIBLE
    }

    pub fn after(self, by: Vec2) -> Self {
        Self { content: Rect { x: self.content.x + by.x, y: self.content.y + by.y, ..self.content }, ..self }
    }
}
