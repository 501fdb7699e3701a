//! The device's copy of the quads: one buffer, kept between frames and patched.

use std::mem::offset_of;
use std::ops::Range;

use glow::HasContext;
use nucifera_scene::draw::{DrawList, Quad};
use nucifera_scene::sort::sort_by_rank;
use nucifera_scene::{Error, Result};

use super::state::State;
use super::{device_error, differs, table};
use crate::stale::Stale;

const STRIDE: i32 = size_of::<Quad>() as i32;
const MIN_QUADS: u32 = 256;
/// GL takes offsets into a buffer as signed 32-bit numbers.
const MAX_QUADS: u32 = (i32::MAX / STRIDE) as u32;

/// The locations of the vertex shader's inputs.
const EDGES: u32 = 0;
const PACKED: u32 = 1;
const UV: u32 = 2;

#[derive(Default)]
pub(super) struct Instances {
    array: Option<glow::VertexArray>,
    buffer: Option<glow::Buffer>,
    /// They stay bound until a mesh needs its own.
    is_bound: bool,
    capacity: u32,
    /// Whether the quads are in a [`table`], and not in the buffer.
    uses_table: bool,
    /// Whether this is Mesa's driver that draws nothing (`GALLIUM_NOOP=1`), with which the CPU's share is timed.
    is_noop_driver: bool,
    /// The quad that the attributes point at.
    first: Option<u32>,
    stale: Stale,
    drawn: Vec<Range<u32>>,
    uploads: Vec<Range<u32>>,
}

impl Instances {
    pub fn new(gl: &glow::Context) -> Result<Self> {
        // SAFETY: the context is current, and the objects are its own.
        let (array, buffer) = unsafe {
            let array = Some(gl.create_vertex_array().map_err(device_error)?);
            gl.bind_vertex_array(array);
            for location in [EDGES, PACKED, UV] {
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_divisor(location, 1);
            }
            (array, Some(gl.create_buffer().map_err(device_error)?))
        };
        // SAFETY: the context is current, and the parameter is a string.
        let is_noop_driver = cfg!(target_os = "linux") && unsafe { gl.get_parameter_string(glow::RENDERER) } == "NOOP";
        Ok(Self { array, buffer, is_noop_driver, ..Self::default() })
    }

    pub fn uses_table(&self) -> bool {
        table::MAY_BE_USED && self.uses_table
    }

    pub fn use_table(&mut self, gl: &glow::Context, state: &mut State) -> Result<()> {
        // SAFETY: the context is current.
        let without_attributes = unsafe { gl.create_vertex_array() }.map_err(device_error)?;
        *self = Self { array: Some(without_attributes), uses_table: true, ..Self::default() };
        table::create(gl, state)
    }

    /// Takes note that another array or buffer is being bound.
    pub fn give_way(&mut self) {
        self.is_bound = false;
    }

    fn bind(&mut self, gl: &glow::Context) {
        if differs(&mut self.is_bound, true) {
            // SAFETY: the context is current, and the objects are its own.
            unsafe {
                gl.bind_vertex_array(self.array);
                gl.bind_buffer(glow::ARRAY_BUFFER, self.buffer);
            }
        }
    }

    /// Takes note of what changed.
    pub fn update(&mut self, list: &DrawList) {
        self.stale.update(list.quads.len() as u32, &list.changed);
    }

    /// Brings the quads that will be drawn up to date, and tells how many bytes that took.
    pub fn upload(
        &mut self,
        gl: &glow::Context,
        state: &mut State,
        quads: &[Quad],
        drawn: impl Iterator<Item = Range<u32>>,
    ) -> Result<u64> {
        if quads.len() > MAX_QUADS as usize {
            return Err(Error::Platform(format!("{} quads are past the limit of {MAX_QUADS}", quads.len())));
        }
        self.bind(gl);
        self.set_drawn(drawn);
        let len = quads.len() as u32;
        let stale: u32 = self.drawn.iter().map(|range| self.stale.count(range)).sum();
        if len > self.capacity {
            self.replace_storage(gl, state, len.max(self.capacity * 2).clamp(MIN_QUADS, MAX_QUADS));
        } else if stale == 0 {
            return Ok(0);
        } else if stale >= len - len / 4 && !self.is_noop_driver && !self.uses_table() {
            // Writing into storage that the last frame still reads would wait for it, or be copied twice.
            self.replace_storage(gl, state, self.capacity.min(len * 4).max(MIN_QUADS));
        }

        self.uploads.clear();
        for range in &self.drawn {
            self.stale.take(range, &mut self.uploads);
        }
        let mut sent = 0;
        for range in &self.uploads {
            let bytes: &[u8] = bytemuck::cast_slice(&quads[range.start as usize..range.end as usize]);
            if self.uses_table() {
                table::write(gl, state, quads, range.clone());
            } else {
                self.write(gl, glow::ARRAY_BUFFER, range.start as i32 * STRIDE, bytes);
            }
            sent += bytes.len() as u64;
        }
        Ok(sent)
    }

    /// Writes into the buffer that is bound to a target.
    pub fn write(&self, gl: &glow::Context, target: u32, offset: i32, bytes: &[u8]) {
        // SAFETY: the context is current, and a mapping that is not null is as long as `bytes`.
        unsafe {
            if !(cfg!(target_os = "linux") && self.is_noop_driver) {
                return gl.buffer_sub_data_u8_slice(target, offset, bytes);
            }
            // In Mesa 22.3, that driver crashes when it stages a write to a buffer in use. It reads no buffer, so the
            // bytes can go straight in.
            let access = glow::MAP_WRITE_BIT | glow::MAP_UNSYNCHRONIZED_BIT;
            let mapping = gl.map_buffer_range(target, offset, bytes.len() as i32, access);
            if !mapping.is_null() {
                mapping.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
                gl.unmap_buffer(target);
            }
        }
    }

    /// Keeps the union of the ranges, which overlap where passes do.
    fn set_drawn(&mut self, drawn: impl Iterator<Item = Range<u32>>) {
        self.drawn.clear();
        self.drawn.extend(drawn);
        sort_by_rank(&mut self.drawn, |range| range.start);
        self.drawn.dedup_by(|next, kept| {
            let joins = next.start <= kept.end;
            if joins {
                kept.end = kept.end.max(next.end);
            }
            joins
        });
    }

    fn replace_storage(&mut self, gl: &glow::Context, state: &mut State, capacity: u32) {
        self.capacity = capacity;
        self.stale.mark_all();
        if self.uses_table() {
            return table::resize(gl, state, capacity);
        }
        // SAFETY: the context is current, and no data is passed.
        unsafe { gl.buffer_data_size(glow::ARRAY_BUFFER, capacity as i32 * STRIDE, glow::DYNAMIC_DRAW) };
    }

    /// Draws quads that were among those last given to [`upload`](Self::upload).
    pub fn draw(&mut self, gl: &glow::Context, quads: &Range<u32>) {
        self.bind(gl);
        let at = |field: usize| quads.start as i32 * STRIDE + field as i32;
        // SAFETY: the context is current, and the attributes read only quads that the bound buffer holds.
        unsafe {
            if self.uses_table() {
                return gl.draw_arrays(glow::TRIANGLES, quads.start as i32 * 6, quads.len() as i32 * 6);
            }
            // WebGL 2 cannot start at an instance other than 0, so the attributes move instead.
            if differs(&mut self.first, Some(quads.start)) {
                gl.vertex_attrib_pointer_f32(EDGES, 4, glow::FLOAT, false, STRIDE, at(offset_of!(Quad, across)));
                gl.vertex_attrib_pointer_i32(PACKED, 4, glow::UNSIGNED_INT, STRIDE, at(offset_of!(Quad, origin)));
                gl.vertex_attrib_pointer_f32(UV, 4, glow::FLOAT, false, STRIDE, at(offset_of!(Quad, uv)));
            }
            gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, quads.len() as i32);
        }
    }
}
