//! How the size that a game was designed for fits the frame that it is shown in.

use crate::class::ClassBuilder;
use crate::event::{self, Emitter};
use crate::math::{Rect, Size, Vec2};
use crate::{Game, Rules, script_enum};

/// How the design size is fitted to the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResolutionPolicy {
    /// Stretches it to fill the frame.
    ExactFit,
    /// Fills the frame in proportion, cropping one direction.
    NoBorder,
    /// Shows all of it in proportion, with room to spare in one direction.
    ShowAll,
    /// Keeps its height, and makes the visible width whatever fills the frame.
    FixedHeight,
    /// Keeps its width, and makes the visible height whatever fills the frame.
    FixedWidth,
}

script_enum!(ResolutionPolicy {
    ExactFit: EXACT_FIT = 0,
    NoBorder: NO_BORDER = 1,
    ShowAll: SHOW_ALL = 2,
    FixedHeight: FIXED_HEIGHT = 3,
    FixedWidth: FIXED_WIDTH = 4,
});

/// The frame, the design size, and the scale between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    frame: Size,
    pixel_ratio: f64,
    design: Size,
    policy: ResolutionPolicy,
    no_border_crops: bool,
}

impl View {
    pub(crate) fn new(size: Size, rules: Rules) -> Self {
        let no_border_crops = rules.no_border_crops_view;
        Self { frame: size, pixel_ratio: 1.0, design: size, policy: ResolutionPolicy::FixedHeight, no_border_crops }
    }

    /// The size of the frame in device pixels.
    pub fn frame_size(&self) -> Size {
        self.frame
    }

    /// Device pixels for each logical pixel.
    pub fn pixel_ratio(&self) -> f64 {
        self.pixel_ratio
    }

    /// The size that the game was designed for.
    pub fn design_size(&self) -> Size {
        self.design
    }

    /// How the design size is fitted.
    pub fn policy(&self) -> ResolutionPolicy {
        self.policy
    }

    /// Device pixels for each design unit.
    pub fn scale(&self) -> Vec2 {
        let stretch = self.frame.to_vec2() / self.design.to_vec2();
        match self.policy {
            ResolutionPolicy::ExactFit => stretch,
            ResolutionPolicy::NoBorder => Vec2::splat(stretch.max_element()),
            ResolutionPolicy::ShowAll => Vec2::splat(stretch.min_element()),
            ResolutionPolicy::FixedHeight => Vec2::splat(stretch.y),
            ResolutionPolicy::FixedWidth => Vec2::splat(stretch.x),
        }
    }

    /// The size of the screen in design units. The two fixed policies make it differ from the design size.
    pub fn visible_size(&self) -> Size {
        match self.policy {
            ResolutionPolicy::FixedHeight => Size::new(self.frame.width / self.scale().x, self.design.height),
            ResolutionPolicy::FixedWidth => Size::new(self.design.width, self.frame.height / self.scale().y),
            ResolutionPolicy::NoBorder if self.no_border_crops => (self.frame.to_vec2() / self.scale()).into(),
            _ => self.design,
        }
    }

    /// Where the visible area lies in the frame, in device pixels.
    pub fn viewport(&self) -> Rect {
        let size = self.visible_size().to_vec2() * self.scale();
        let corner = ((self.frame.to_vec2() - size) / 2.0).round() + Vec2::ZERO;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// A point of the frame, from device pixels to design units.
    pub fn to_design(&self, pixels: Vec2) -> Vec2 {
        (pixels - self.viewport().min()) / self.scale()
    }

    /// The reverse of [`to_design`](Self::to_design).
    pub fn to_pixels(&self, design: Vec2) -> Vec2 {
        design * self.scale() + self.viewport().min()
    }
}

fn has_area(size: Size) -> bool {
    size.width > 0.0 && size.height > 0.0 && size.to_vec2().is_finite()
}

impl Game {
    /// The frame, the design size, and the scale between them.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Sets the design size and how it is fitted. A size with no area is refused with a warning.
    pub fn set_design_resolution(&mut self, size: impl Into<Size>, policy: ResolutionPolicy) {
        let design = size.into();
        if !has_area(design) {
            return self.warn(&format!("a design resolution of {}x{} has no area", design.width, design.height));
        }
        self.view = View { design, policy, ..self.view };
        self.emit(Emitter::View, event::DESIGN_RESOLUTION_CHANGED, &[]);
    }

    pub(crate) fn resize(&mut self, frame: Size, pixel_ratio: f64) {
        let resized = View { frame, pixel_ratio, ..self.view };
        if has_area(frame) && pixel_ratio > 0.0 && std::mem::replace(&mut self.view, resized) != resized {
            for name in [event::DESIGN_RESOLUTION_CHANGED, event::CANVAS_RESIZE, event::AFTER_RESIZE] {
                self.emit(Emitter::View, name, &[]);
            }
        }
    }
}

pub(crate) fn declare(game: &mut Game) {
    let class = ClassBuilder::service("cc.view")
        .enumeration::<ResolutionPolicy>("_policies")
        .method("getFrameSize", |g: &mut Game| Size::from(g.view.frame.to_vec2() / g.view.pixel_ratio))
        .method("getCanvasSize", |g: &mut Game| g.view.frame)
        .method("getDevicePixelRatio", |g: &mut Game| g.view.pixel_ratio)
        .method("getDesignResolutionSize", |g: &mut Game| g.view.design)
        .method("getResolutionPolicy", |g: &mut Game| g.view.policy)
        .method("getVisibleSize", |g: &mut Game| g.view.visible_size())
        .method("getVisibleSizeInPixel", |g: &mut Game| g.view.viewport().size())
        .method("getVisibleOrigin", |_: &mut Game| Vec2::ZERO)
        .method("getVisibleOriginInPixel", |_: &mut Game| Vec2::ZERO)
        .method("getViewportRect", |g: &mut Game| g.view.viewport())
        .method("getScaleX", |g: &mut Game| g.view.scale().x)
        .method("getScaleY", |g: &mut Game| g.view.scale().y)
        .method("setResolutionPolicy", |g: &mut Game, policy: ResolutionPolicy| {
            g.set_design_resolution(g.view.design, policy);
        })
        .method(
            "setDesignResolutionSize",
            |g: &mut Game, width: f64, height: f64, policy: Option<ResolutionPolicy>| {
                g.set_design_resolution([width, height], policy.unwrap_or(g.view.policy));
            },
        );
    game.declare(class);
}
