//! Masks: windows onto all that is below a node.

use std::f64::consts::TAU;

use nucifera_scene::asset::Asset;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::ComponentType;
use nucifera_scene::draw::{Clipping, Painting, Vertex};
use nucifera_scene::math::{Color, Rect, Vec2};
use nucifera_scene::{ComponentId, Game, script_enum};

use crate::SpriteFrame;

const FEWEST_SEGMENTS: u32 = 3;
const MOST_SEGMENTS: u32 = 10_000;

/// The shape of a mask, which fills its node's rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MaskType {
    /// The rectangle itself. While it is upright on the screen, this is the cheapest by far.
    #[default]
    Rect,
    /// An ellipse.
    Ellipse,
    /// The solid parts of a picture.
    Image,
}

script_enum!(MaskType { Rect: RECT = 0, Ellipse: ELLIPSE = 1, Image: IMAGE_STENCIL = 2 });

/// Limits where all that is below its node is drawn and can be touched.
#[derive(Clone, Debug)]
pub struct Mask {
    /// The shape.
    pub kind: MaskType,
    /// Whether the shape is a hole, and not a window.
    pub is_inverted: bool,
    /// The picture of an image mask. Without one, nothing is hidden. Touches go by its whole rectangle.
    pub frame: Option<Asset<SpriteFrame>>,
    /// The least alpha, from 0 to 1, at which a pixel of the picture is a part of the shape.
    pub alpha_threshold: f64,
    /// How many sides an ellipse is drawn with.
    pub segments: u32,
}

impl Default for Mask {
    fn default() -> Self {
        Self { kind: MaskType::Rect, is_inverted: false, frame: None, alpha_threshold: 0.1, segments: 64 }
    }
}

impl Mask {
    /// A mask of the node's rectangle.
    pub fn rect() -> Self {
        Self::default()
    }

    /// A mask of the ellipse that fills the node's rectangle.
    pub fn ellipse() -> Self {
        Self { kind: MaskType::Ellipse, ..Self::default() }
    }

    /// A mask of a picture, stretched over the node's rectangle.
    pub fn image(frame: Asset<SpriteFrame>) -> Self {
        Self { kind: MaskType::Image, frame: Some(frame), ..Self::default() }
    }

    /// Makes the shape a hole.
    #[must_use]
    pub fn inverted(self) -> Self {
        Self { is_inverted: true, ..self }
    }

    fn set_segments(&mut self, sides: i32) {
        self.segments = (sides.max(0) as u32).clamp(FEWEST_SEGMENTS, MOST_SEGMENTS);
    }

    fn set_kind(&mut self, kind: MaskType) {
        self.kind = kind;
        self.frame.take_if(|_| kind != MaskType::Image);
    }
}

fn mask_and_area(game: &Game, id: ComponentId) -> Option<(&Mask, Rect)> {
    Some((game.component(id)?, game.node(game.node_of(id)?)?.rect()))
}

/// The centre and the radii of the ellipse that fills a rectangle.
fn ellipse_in(area: Rect) -> (Vec2, Vec2) {
    ((area.min() + area.max()) / 2.0, area.size().to_vec2() / 2.0)
}

fn paint(game: &mut Game, id: ComponentId, painting: &mut Painting) {
    let blank = game.blank_texture();
    let Some((mask, area)) = mask_and_area(game, id) else { return };
    let mut clipping = Clipping { is_inverted: mask.is_inverted, alpha_threshold: 0.0 };
    match mask.kind {
        MaskType::Rect => {
            painting.texture = Some(blank);
            painting.add(area, Rect::default(), false);
        }
        MaskType::Ellipse => {
            let ((centre, radii), sides) = (ellipse_in(area), mask.segments.clamp(FEWEST_SEGMENTS, MOST_SEGMENTS));
            let corners =
                (0..sides).map(|side| centre + radii * Vec2::from_angle(TAU * f64::from(side) / f64::from(sides)));
            painting.vertices.extend(corners.map(|corner| Vertex::new(corner, Vec2::ZERO, Color::WHITE)));
            painting.fan_out_from(0);
        }
        MaskType::Image => {
            let Some(frame) = mask.frame.as_ref().map(|frame| frame.get()) else { return };
            let Some(mut brush) = frame.brush(painting) else { return };
            brush.paint(frame.inside_margins(area), Rect::between(Vec2::ZERO, frame.rect().size().to_vec2()));
            clipping.alpha_threshold = mask.alpha_threshold as f32;
        }
    }
    painting.clipping = Some(clipping);
}

fn admits(game: &Game, id: ComponentId, point: Vec2) -> bool {
    mask_and_area(game, id).is_none_or(|(mask, area)| {
        let (centre, radii) = ellipse_in(area);
        let is_inside = match mask.kind {
            MaskType::Ellipse => ((point - centre) / radii).length_squared() < 1.0,
            _ => area.contains(point),
        };
        is_inside != mask.is_inverted
    })
}

impl ComponentType for Mask {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Mask")
            .enumeration::<MaskType>("Type")
            .saved(&["_type"], |mask| &mut mask.kind)
            .saved(&["_segments", "_segements"], |mask| &mut mask.segments)
            .accessor("type", |mask| mask.kind, Self::set_kind)
            // The misspelling is Creator's.
            .accessor("segements", |mask| mask.segments as i32, Self::set_segments)
            .field_saved_as("spriteFrame", &["_spriteFrame", "_N$spriteFrame"], |mask| &mut mask.frame)
            .field_saved_as("alphaThreshold", &["_N$alphaThreshold"], |mask| &mut mask.alpha_threshold)
            .field_saved_as("inverted", &["_N$inverted"], |mask| &mut mask.is_inverted)
            .limits_hits(admits)
            .paints(paint)
    }
}
