//! Drawing with a game's own shaders. They want plain vertices, so their quads and meshes are unfolded every frame.

use std::mem::offset_of;
use std::ops::Range;
use std::rc::Rc;

use glam::{Affine2, Mat4, Vec2, Vec4};
use glow::HasContext;
use nucifera_scene::Result;
use nucifera_scene::draw::{Batch, Material, Mixing, Quad, Uniform, Vertex};

use super::plan::{Draw, Geometry, Plan, Stencil, Step, Turn};
use super::shaders::{Program, Shaders};
use super::{Device, device_error};
use crate::clips::Area;

/// A draw call's part of [`Effects`].
pub(super) struct Shaded {
    program: Rc<Program>,
    mixing: Mixing,
    vertices: Range<usize>,
    numbers: Range<usize>,
}

#[derive(Default)]
pub(super) struct Effects {
    pub shaders: Shaders,
    /// The plan's triangles, three vertices each, and those that the device has.
    vertices: Vec<Vertex>,
    sent: Vec<Vertex>,
    /// The values of the plan's uniforms.
    numbers: Vec<f32>,
    objects: Option<(glow::VertexArray, glow::Buffer)>,
}

fn matrix(Affine2 { matrix2, translation }: Affine2) -> Mat4 {
    let [x, y] = [matrix2.x_axis, matrix2.y_axis].map(|axis| axis.extend(0.0).extend(0.0));
    // Depth is flattened, as there is no depth buffer.
    Mat4::from_cols(x, y, Vec4::ZERO, translation.extend(0.0).extend(1.0))
}

/// Adds the value of one of the uniforms that the engine sets, and tells whether the name is one.
fn add_builtin(name: &str, turn: &Turn, placement: Affine2, numbers: &mut Vec<f32>) -> bool {
    let with_reciprocals = |size: Vec2| Vec4::from((size, size.recip())).to_array();
    let (to_clip, size) = (turn.pass.transform, turn.viewport.size().as_vec2());
    match name {
        "cc_matViewProj" | "cc_matProj" => numbers.extend(matrix(to_clip).as_ref()),
        "cc_matViewProjInv" | "cc_matProjInv" => numbers.extend(matrix(to_clip.inverse()).as_ref()),
        "cc_matView" | "cc_matViewInv" => numbers.extend(Mat4::IDENTITY.as_ref()),
        "cc_matWorld" => numbers.extend(matrix(placement).as_ref()),
        "cc_matWorldIT" => numbers.extend(matrix(placement.inverse()).transpose().as_ref()),
        "cc_time" => numbers.extend(turn.list.time),
        "cc_screenSize" | "cc_nativeSize" => numbers.extend(with_reciprocals(size)),
        "cc_screenScale" => numbers.extend([1.0; 4]),
        "cc_cameraPos" => numbers.extend(to_clip.inverse().translation.to_array()),
        _ => return false,
    }
    true
}

impl Effects {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.numbers.clear();
    }

    /// Adds the triangles of some quads of a batch. It gives what is left to take them into the world: a mesh stays
    /// in its node's space for a shader that moves it itself.
    fn unfold(&mut self, batch: &Batch, quads: &[Quad], is_local: bool) -> Affine2 {
        let Some(part) = &batch.mesh else {
            for quad in quads.iter().filter(|quad| quad.across != [0.0; 2]) {
                let [origin, across, down] = [quad.origin, quad.across, quad.down].map(Vec2::from);
                self.vertices.extend([(0, 1), (1, 1), (0, 0), (0, 0), (1, 1), (1, 0)].map(|(s, t): (usize, usize)| {
                    Vertex {
                        position: (origin + across * s as f32 + down * t as f32).into(),
                        uv: [quad.uv[s * 2], quad.uv[t * 2 + 1]],
                        color: quad.color,
                    }
                }));
            }
            return Affine2::IDENTITY;
        };
        let Some(placement) = quads[0].placement().map(|it| it.as_affine2()) else { return Affine2::IDENTITY };
        let (applied, left) = if is_local { (Affine2::IDENTITY, placement) } else { (placement, Affine2::IDENTITY) };
        let mesh = part.mesh.get();
        let indices = &mesh.indices[mesh.parts[part.part].start as usize..mesh.parts[part.part].end as usize];
        self.vertices.extend(indices.as_chunks::<3>().0.as_flattened().iter().map(|&index| {
            let Vertex { position, uv, color } = mesh.vertices[index as usize];
            Vertex {
                position: applied.transform_point2(position.into()).into(),
                uv,
                color: color.tinted(quads[0].color),
            }
        }));
        left
    }
}

impl Plan {
    /// Adds the draw calls of a batch that has a material. If its effect cannot be drawn, it adds none and says so.
    #[inline(never)]
    pub(super) fn add_shaded(
        &mut self,
        turn: &Turn,
        (batch, material): (&Batch, &Material),
        quads: Range<u32>,
        (scissor, stencil): (Option<Area>, Stencil),
        device: &mut Device,
    ) -> Option<()> {
        let effect = material.effect()?.get();
        let passes = effect.techniques.get(material.technique())?;
        let quads = &turn.list.quads[quads.start as usize..quads.end as usize];
        let target = turn.surface.map(|surface| surface.texture);
        let mut is_drawn = false;
        for pass in passes.iter().enumerate() {
            let Device { gl, programs, effects, .. } = device;
            let switch = |name: &str| material.switch(name, pass);
            let Some(program) = effects.shaders.resolve(gl, programs, &pass.1.shader, switch) else { continue };
            is_drawn = true;
            for quads in quads.chunk_by(|a, b| a.slot == b.slot) {
                let Some(own) = batch.textures.get(quads[0].slot as usize & 0xff) else { continue };
                let effects = &mut device.effects;
                let (first_vertex, first_number) = (effects.vertices.len(), effects.numbers.len());
                let placement = effects.unfold(batch, quads, program.inputs.iter().any(|it| it.name == "cc_matWorld"));
                if effects.vertices.len() == first_vertex {
                    continue;
                }
                for input in &program.inputs {
                    let end = effects.numbers.len() + input.length;
                    if !add_builtin(&input.name, turn, placement, &mut effects.numbers) {
                        material.read_property(&input.name, pass, |value| {
                            if let Uniform::Numbers(numbers) = value {
                                effects.numbers.extend_from_slice(numbers);
                            }
                        });
                    }
                    effects.numbers.resize(end, 0.0);
                }
                let (vertices, numbers) = (first_vertex..effects.vertices.len(), first_number..effects.numbers.len());
                // A path has no picture of its own.
                let (first_texture, has_picture) = (self.textures.len(), quads[0].slot & Quad::FEATHERED == 0);
                for name in &program.samplers {
                    let given =
                        |value: &Uniform| if let Uniform::Texture(it) = value { Some(it.clone()) } else { None };
                    let texture = match has_picture && material.shows_own_texture(name, pass) {
                        true => Some(own.clone()),
                        false => material.read_property(name, pass, given).flatten(),
                    };
                    self.textures.push(texture.and_then(|it| device.texture(&it)).filter(|&it| Some(it) != target));
                }
                let shaded =
                    Shaded { program: program.clone(), mixing: material.mixing(batch.blend, pass), vertices, numbers };
                let draw = Draw {
                    geometry: Geometry::Shaded(shaded),
                    textures: first_texture..self.textures.len(),
                    first_slot: 0,
                    blend: batch.blend,
                    viewport: turn.viewport,
                    scissor,
                    stencil,
                    alpha_threshold: 0.0,
                    transform: turn.pass.transform,
                };
                if !self.join(turn, &draw, &device.effects.numbers) {
                    self.steps.push((turn.surface, Step::Draw(draw)));
                }
            }
        }
        is_drawn.then_some(())
    }

    /// Makes a draw call part of the last, if only their vertices differ.
    fn join(&mut self, turn: &Turn, draw: &Draw, numbers: &[f32]) -> bool {
        let Some((surface, Step::Draw(last))) = self.steps.last_mut() else { return false };
        let (Geometry::Shaded(old), Geometry::Shaded(new)) = (&mut last.geometry, &draw.geometry) else { return false };
        let is_alike = Rc::ptr_eq(&old.program, &new.program)
            && (old.mixing, old.vertices.end) == (new.mixing, new.vertices.start)
            && surface.map(|it| it.texture) == turn.surface.map(|it| it.texture)
            && (last.viewport, last.scissor, last.stencil) == (draw.viewport, draw.scissor, draw.stencil)
            && self.textures[last.textures.clone()] == self.textures[draw.textures.clone()]
            && numbers[old.numbers.clone()] == numbers[new.numbers.clone()];
        if is_alike {
            old.vertices.end = new.vertices.end;
        }
        is_alike
    }
}

impl Device {
    /// Sends the plan's vertices unless the device has them, and tells how many bytes that took.
    pub(super) fn upload_shaded(&mut self) -> Result<u64> {
        let Self { gl, effects, instances, .. } = self;
        let bytes: &[u8] = bytemuck::cast_slice(&effects.vertices);
        if bytes.is_empty() || bytes == bytemuck::cast_slice::<_, u8>(&effects.sent) {
            return Ok(0);
        }
        instances.give_way();
        // SAFETY: the context is current, the objects are its own, and the attributes lie within a vertex.
        unsafe {
            if effects.objects.is_none() {
                let array = gl.create_vertex_array().map_err(device_error)?;
                let buffer = gl.create_buffer().map_err(device_error)?;
                gl.bind_vertex_array(Some(array));
                gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
                super::meshes::point_at_vertices(gl);
                // A path's distance from its middle is its `u`.
                gl.enable_vertex_attrib_array(3);
                let (stride, offset) = (size_of::<Vertex>() as i32, offset_of!(Vertex, uv) as i32);
                gl.vertex_attrib_pointer_f32(3, 1, glow::FLOAT, false, stride, offset);
                effects.objects = Some((array, buffer));
            }
            gl.bind_buffer(glow::ARRAY_BUFFER, effects.objects.map(|(_, buffer)| buffer));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STREAM_DRAW);
        }
        effects.sent.clone_from(&effects.vertices);
        Ok(bytes.len() as u64)
    }

    pub(super) fn draw_shaded(&mut self, shaded: &Shaded, textures: &[Option<glow::Texture>], blends_alpha: bool) {
        let Self { gl, state, effects, .. } = self;
        let [equation, src, dst] = shaded.mixing.color;
        let [alpha_equation, src_alpha, dst_alpha] =
            if blends_alpha { shaded.mixing.alpha } else { [Mixing::SUM, glow::ZERO, glow::ONE] };
        let is_sum = [equation, alpha_equation] == [Mixing::SUM; 2];
        state.set_factors(gl, [src, dst, src_alpha, dst_alpha]);
        state.bind_or_blank(gl, textures);
        self.programs.bind(gl, Some(shaded.program.handle));
        shaded.program.send(gl, &effects.numbers[shaded.numbers.clone()]);
        self.instances.give_way();
        // SAFETY: the context is current, and the vertices are among those that were sent.
        unsafe {
            gl.bind_vertex_array(effects.objects.map(|(array, _)| array));
            if !is_sum {
                gl.blend_equation_separate(equation, alpha_equation);
            }
            gl.draw_arrays(glow::TRIANGLES, shaded.vertices.start as i32, shaded.vertices.len() as i32);
            if !is_sum {
                gl.blend_equation(Mixing::SUM);
            }
        }
    }
}
