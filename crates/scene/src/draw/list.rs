//! The draw list: all that a renderer knows of a frame. It is kept from frame to frame and patched.

use std::ops::Range;

use glam::Affine2;

use crate::asset::{Asset, Texture};
use crate::math::{Color, Rect};

/// The most textures that one batch samples. Every WebGL 2 and OpenGL 3.3 device has this many units.
pub const TEXTURES_PER_BATCH: usize = 16;

/// A textured parallelogram. Its point `(s, t)`, each from 0 to 1, is at `origin + s * across + t * down`, and
/// shows the texture at `(mix(uv[0], uv[2], s), mix(uv[1], uv[3], t))` multiplied by `color`.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Quad {
    /// The edge along which the texture's x grows.
    pub across: [f32; 2],
    /// The edge along which the texture's y grows.
    pub down: [f32; 2],
    /// The corner that shows the top left of the texture rectangle.
    pub origin: [f32; 2],
    /// The tint.
    pub color: Color,
    /// Which of its batch's textures it shows.
    pub slot: u32,
    /// Left, top, right and bottom in the texture, as fractions. The image's first row is at 0.
    pub uv: [f32; 4],
}

/// A factor of the blend equation. The numbers are OpenGL's, which scene files store too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
pub enum BlendFactor {
    /// 0.
    Zero = 0,
    /// 1.
    One = 1,
    /// The colour being drawn.
    SrcColor = 0x300,
    /// 1 less the colour being drawn.
    OneMinusSrcColor = 0x301,
    /// The alpha being drawn.
    SrcAlpha = 0x302,
    /// 1 less the alpha being drawn.
    OneMinusSrcAlpha = 0x303,
    /// The alpha already there.
    DstAlpha = 0x304,
    /// 1 less the alpha already there.
    OneMinusDstAlpha = 0x305,
    /// The colour already there.
    DstColor = 0x306,
    /// 1 less the colour already there.
    OneMinusDstColor = 0x307,
}

/// How what is drawn mixes with what is there: `drawn * src + there * dst`, in gamma space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// The factor of what is drawn.
    pub src: BlendFactor,
    /// The factor of what is there.
    pub dst: BlendFactor,
}

impl Blend {
    /// Ordinary transparency.
    pub const NORMAL: Self = Self { src: BlendFactor::SrcAlpha, dst: BlendFactor::OneMinusSrcAlpha };
    /// Adds light.
    pub const ADD: Self = Self { src: BlendFactor::SrcAlpha, dst: BlendFactor::One };
}

impl Default for Blend {
    fn default() -> Self {
        Self::NORMAL
    }
}

/// A run of quads that one draw call can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// Its part of [`DrawList::quads`].
    pub quads: Range<u32>,
    /// What the quads' slots stand for; at most [`TEXTURES_PER_BATCH`].
    pub textures: Vec<Asset<Texture>>,
    /// The blend of all its quads.
    pub blend: Blend,
    /// The passes that draw it: those whose [`Pass::bit`] is set here.
    pub seen_by: u32,
}

/// One camera's turn at the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    /// The pass draws the batches that have this bit in [`Batch::seen_by`].
    pub bit: u32,
    /// The part of the frame that it draws into, in device pixels from the bottom left.
    pub viewport: Rect,
    /// What the viewport is filled with first, if anything.
    pub clear: Option<Color>,
    /// From the quads' coordinates to the viewport, which runs from -1 to 1 with y upwards.
    pub transform: Affine2,
}

/// A frame. It starts opaque black, and the passes are drawn over that in order.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    /// The width and height of the frame in device pixels.
    pub size: [u32; 2],
    /// Every quad of the scene, in drawing order and in world coordinates.
    pub quads: Vec<Quad>,
    /// The quads that differ from the list's last drawing, new ones included. The ranges ascend and do not overlap.
    pub changed: Vec<Range<u32>>,
    /// The batches, in order. Together they cover the quads.
    pub batches: Vec<Batch>,
    /// The passes, in order.
    pub passes: Vec<Pass>,
}
