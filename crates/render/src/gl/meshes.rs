//! The device's copies of meshes, which follow their assets.

use std::collections::hash_map::Entry;
use std::mem::offset_of;
use std::ops::Range;

use glow::HasContext;
use nucifera_scene::Result;
use nucifera_scene::asset::{Asset, WeakAsset};
use nucifera_scene::draw::{Mesh, Vertex};
use rustc_hash::FxHashMap;

use super::device_error;
use super::instances::Instances;

#[derive(Default)]
pub(super) struct Meshes {
    by_key: FxHashMap<usize, Uploaded>,
    /// How many bytes have been sent since this was last taken.
    pub sent: u64,
}

struct Uploaded {
    asset: WeakAsset<Mesh>,
    revision: Option<u64>,
    array: glow::VertexArray,
    vertices: Buffer,
    indices: Buffer,
}

struct Buffer {
    target: u32,
    handle: glow::Buffer,
    capacity: usize,
}

impl Buffer {
    fn new(gl: &glow::Context, target: u32) -> Result<Self, String> {
        // SAFETY: the context is current, and the buffer is its own.
        unsafe {
            let handle = gl.create_buffer()?;
            gl.bind_buffer(target, Some(handle));
            Ok(Self { target, handle, capacity: 0 })
        }
    }

    /// Sends the items that have changed, or all of them if that is not known. It tells how many bytes that took.
    fn update<T: bytemuck::Pod>(
        &mut self,
        gl: &glow::Context,
        instances: &Instances,
        items: &[T],
        changed: Option<&Range<usize>>,
    ) -> Result<u64> {
        let size = size_of_val(items);
        let changed = changed.filter(|changed| size <= self.capacity && changed.end <= items.len());
        let span = changed.cloned().unwrap_or(0..items.len());
        if span.is_empty() {
            return Ok(0);
        }
        // SAFETY: the context is current, the buffer is its own, and no data is passed.
        unsafe {
            gl.bind_buffer(self.target, Some(self.handle));
            if span.len() == items.len() {
                // New storage waits for no frame that reads the old.
                let capacity = i32::try_from(size.next_power_of_two());
                let capacity = capacity.map_err(|_| device_error(format!("a mesh of {size} bytes is too large")))?;
                gl.buffer_data_size(self.target, capacity, glow::DYNAMIC_DRAW);
                self.capacity = capacity as usize;
            }
        }
        let bytes: &[u8] = bytemuck::cast_slice(&items[span.clone()]);
        instances.write(gl, self.target, (span.start * size_of::<T>()) as i32, bytes);
        Ok(bytes.len() as u64)
    }
}

/// Has the bound array read [`Vertex`]es from the bound buffer.
pub(super) fn point_at_vertices(gl: &glow::Context) {
    let attributes = [
        (2, glow::FLOAT, offset_of!(Vertex, position)),
        (2, glow::FLOAT, offset_of!(Vertex, uv)),
        (4, glow::UNSIGNED_BYTE, offset_of!(Vertex, color)),
    ];
    for (location, (count, kind, offset)) in (0..).zip(attributes) {
        let stride = size_of::<Vertex>() as i32;
        // SAFETY: the context is current, and the attributes lie within a vertex.
        unsafe {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_f32(location, count, kind, kind != glow::FLOAT, stride, offset as i32);
        }
    }
}

impl Uploaded {
    fn new(gl: &glow::Context, asset: &Asset<Mesh>) -> Result<Self, String> {
        // SAFETY: the context is current, and the array is its own.
        unsafe {
            let array = gl.create_vertex_array()?;
            gl.bind_vertex_array(Some(array));
            let (vertices, indices) =
                (Buffer::new(gl, glow::ARRAY_BUFFER)?, Buffer::new(gl, glow::ELEMENT_ARRAY_BUFFER)?);
            point_at_vertices(gl);
            Ok(Self { asset: asset.downgrade(), revision: None, array, vertices, indices })
        }
    }
}

impl Meshes {
    /// Deletes the copies whose meshes are gone.
    pub fn sweep(&mut self, gl: &glow::Context) {
        for (_, gone) in self.by_key.extract_if(|_, kept| !kept.asset.is_alive()) {
            // SAFETY: the context is current, and the objects are its own.
            unsafe {
                gl.delete_vertex_array(gone.array);
                gl.delete_buffer(gone.vertices.handle);
                gl.delete_buffer(gone.indices.handle);
            }
        }
    }

    /// The device's copy of a mesh, brought up to date.
    pub fn resolve(
        &mut self,
        gl: &glow::Context,
        instances: &mut Instances,
        asset: &Asset<Mesh>,
    ) -> Result<glow::VertexArray> {
        instances.give_way();
        let kept = match self.by_key.entry(asset.key()) {
            Entry::Occupied(kept) => kept.into_mut(),
            Entry::Vacant(place) => place.insert(Uploaded::new(gl, asset).map_err(device_error)?),
        };
        let mesh = asset.get();
        if kept.revision != Some(mesh.revision) {
            let is_next = kept.revision.take().is_some_and(|revision| revision + 1 == mesh.revision);
            // SAFETY: the context is current, and the array is its own.
            unsafe { gl.bind_vertex_array(Some(kept.array)) };
            self.sent +=
                kept.vertices.update(gl, instances, &mesh.vertices, is_next.then_some(&mesh.changed_vertices))?;
            self.sent += kept.indices.update(gl, instances, &mesh.indices, is_next.then_some(&mesh.changed_indices))?;
            kept.revision = Some(mesh.revision);
        }
        Ok(kept.array)
    }
}

/// Draws a part of a mesh that has been resolved.
pub(super) fn draw(gl: &glow::Context, instances: &mut Instances, array: glow::VertexArray, indices: &Range<u32>) {
    instances.give_way();
    // SAFETY: the context is current, and a mesh's parts and indices stay within its buffers.
    unsafe {
        gl.bind_vertex_array(Some(array));
        gl.draw_elements(glow::TRIANGLES, indices.len() as i32, glow::UNSIGNED_INT, indices.start as i32 * 4);
    }
}
