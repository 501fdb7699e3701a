//! The draw list: all that a renderer knows of a frame. It is kept from frame to frame and patched.

use std::ops::Range;

use glam::Affine2;
use smallvec::SmallVec;

use super::{Material, MeshPart};
use crate::asset::{Asset, Texture};
use crate::math::{Affine, Color, Rect};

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
    /// Which of its batch's textures it shows, in the lowest byte, with [`GREY`](Self::GREY) and
    /// [`FEATHERED`](Self::FEATHERED) above that.
    pub slot: u32,
    /// Left, top, right and bottom in the texture, as fractions. The image's first row is at 0.
    pub uv: [f32; 4],
}

impl Quad {
    /// The bit of [`slot`](Self::slot) that replaces red, green and blue, once they are tinted, with
    /// `0.2126 r + 0.7152 g + 0.0722 b`.
    pub const GREY: u32 = 1 << 8;
    /// The bit of [`slot`](Self::slot) that softens a mesh's edges: alpha falls to 0 over the last pixel before the
    /// texture coordinate `u` reaches -1 or 1.
    pub const FEATHERED: u32 = 1 << 9;
    /// The bit of [`slot`](Self::slot) with which a quad of a [`Painting`](super::Painting) takes its node's opacity and
    /// not its colour. It never reaches the draw list.
    pub const OWN_COLOR: u32 = 1 << 10;
    /// A quad that keeps a place. It has no area, and is out of every camera's sight.
    pub const EMPTY: Self =
        Self { across: [0.0; 2], down: [0.0; 2], origin: [1e30; 2], color: Color::WHITE, slot: 0, uv: [0.0; 4] };

    /// For the quad of a [mesh's batch](Batch::mesh): from the mesh's coordinates to the world's. `None` if nothing of
    /// the mesh can be seen.
    pub fn placement(&self) -> Option<Affine> {
        let [left, top, right, bottom] = self.uv.map(f64::from);
        let from_box = Affine::from_cols_array(&[right - left, 0.0, 0.0, bottom - top, left, top]).inverse();
        let placement = Affine2::from_cols_array_2d(&[self.across, self.down, self.origin]).as_daffine2() * from_box;
        placement.matrix2.determinant().is_normal().then_some(placement)
    }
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

    /// How alpha itself is blended, where it is drawn, under some [flags](Quad::slot). As in Creator, it follows the
    /// colours, save that a [feathered](Quad::FEATHERED) mesh never makes what is under it less solid.
    pub fn of_alpha(self, flags: u32) -> Self {
        if flags & Quad::FEATHERED != 0 && self.src == BlendFactor::SrcAlpha {
            Self { src: BlendFactor::One, ..self }
        } else {
            self
        }
    }
}

impl Default for Blend {
    fn default() -> Self {
        Self::NORMAL
    }
}

/// A run of quads that one draw call can draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// Its part of [`DrawList::quads`].
    pub quads: Range<u32>,
    /// What the quads' slots stand for; at most [`TEXTURES_PER_BATCH`].
    pub textures: SmallVec<[Asset<Texture>; TEXTURES_PER_BATCH]>,
    /// The blend of all its quads.
    pub blend: Blend,
    /// The passes that draw it: those whose [`Pass::bit`] is set here.
    pub seen_by: u32,
    /// Which of [`DrawList::clips`] it is drawn inside.
    pub clip: Option<u32>,
    /// With this, the batch has one texture and one quad, and draws these triangles in the quad's stead. The quad is
    /// the box around them, and gives them its [placement](Quad::placement), its colour and its flags.
    pub mesh: Option<MeshPart>,
    /// With this, the batch is one node's, and is drawn with the material's effect by a renderer that has shaders.
    pub material: Option<Asset<Material>>,
}

/// How a shape limits what is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clipping {
    /// Whether what is drawn is kept outside the shape, and not inside it.
    pub is_inverted: bool,
    /// The shape leaves out its pixels whose alpha, from 0 to 1, is below this.
    pub alpha_threshold: f32,
}

/// A shape that limits where batches are drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// The earlier clip that this one is inside, which applies as well.
    pub parent: Option<u32>,
    /// Its part of [`DrawList::quads`]. No pass sees their batches, which may be meshes.
    pub shape: Range<u32>,
    /// How the shape is used.
    pub clipping: Clipping,
}

/// One camera's turn at the frame, or at a texture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pass {
    /// The pass draws the batches that have this bit in [`Batch::seen_by`].
    pub bit: u32,
    /// The part of the frame that it draws into, in device pixels from the bottom left.
    pub viewport: Rect,
    /// What the viewport is filled with first, if anything.
    pub clear: Option<Color>,
    /// From the quads' coordinates to the viewport, which runs from -1 to 1 with y upwards.
    pub transform: Affine2,
    /// The texture that it draws into in the frame's stead, bottom row first. The renderer keeps the result until the
    /// texture's image is replaced. Alpha there is cleared and blended as colours are, while the frame's stays opaque.
    /// Quads that show the texture itself are left out.
    pub target: Option<Asset<Texture>>,
    /// With this, only these quads are drawn, and clips whose shapes come before them do not apply.
    pub only: Option<Range<u32>>,
}

/// A frame. It starts opaque black, and the passes are drawn over that in order.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    /// The width and height of the frame in device pixels. If either is 0, only passes into textures are drawn.
    pub size: [u32; 2],
    /// Whether the frame starts clear and its alpha is blended as a texture's is. Its colours then count as
    /// premultiplied, as a page's canvas's do, and are divided by alpha when they are read.
    pub has_alpha: bool,
    /// What effects are told of time: the seconds since the start, those of this frame, and the frame's number.
    pub time: [f32; 3],
    /// Every quad of the scene, in drawing order and in world coordinates.
    pub quads: Vec<Quad>,
    /// The quads that differ from the list's last drawing, new ones included. The ranges ascend and do not overlap.
    pub changed: Vec<Range<u32>>,
    /// The batches, in order. Together they cover the quads.
    pub batches: Vec<Batch>,
    /// The clips that the batches name.
    pub clips: Vec<Clip>,
    /// The passes, in order.
    pub passes: Vec<Pass>,
}
