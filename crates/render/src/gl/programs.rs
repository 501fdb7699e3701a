//! The shaders: programs for meshes and for each power of two of textures, each compiled on first use.

use glam::Affine2;
use glow::HasContext;
use nucifera_scene::draw::{Quad, TEXTURES_PER_BATCH};
use nucifera_scene::{Error, Result};

use super::plan::{Draw, Geometry};
use super::{device_error, differs, table};

/// The programs for quads come first, and then the one for meshes.
const MESH_VARIANT: usize = TEXTURES_PER_BATCH.ilog2() as usize + 1;

/// How many texture units the program for this many textures reads.
pub(super) fn slots_for(textures: usize) -> usize {
    textures.next_power_of_two()
}

pub(super) struct Programs {
    pub prologue: &'static str,
    /// Whether quads are looked up in a [`table`].
    pub reads_table: bool,
    /// A shader that may discard is slower on many devices, so each program comes without that and with it.
    variants: [[Option<Program>; 2]; MESH_VARIANT + 1],
    in_use: Option<glow::Program>,
}

struct Program {
    handle: glow::Program,
    transform: Uniform<Affine2>,
    filled_slots: Uniform<u32>,
    words: Uniform<[u32; 2]>,
    alpha_threshold: Uniform<f32>,
}

struct Uniform<T> {
    location: Option<glow::UniformLocation>,
    value: Option<T>,
}

impl<T> Uniform<T> {
    fn new(gl: &glow::Context, program: glow::Program, name: &str) -> Self {
        // SAFETY: the context is current, and the program is its own.
        Self { location: unsafe { gl.get_uniform_location(program, name) }, value: None }
    }
}

impl Programs {
    pub fn new(gl: &glow::Context) -> Result<Self> {
        let &glow::Version { major, minor, is_embedded, .. } = gl.version();
        let prologue = if cfg!(target_family = "wasm") || is_embedded && major >= 3 {
            "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision mediump sampler2D;\n"
        } else if (major, minor) >= (3, 3) {
            "#version 330 core\n"
        } else {
            let needed = "OpenGL 3.3 or OpenGL ES 3 is needed";
            return Err(Error::Platform(format!("{needed}, but the graphics driver has version {major}.{minor}")));
        };
        Ok(Self { prologue, reads_table: false, variants: Default::default(), in_use: None })
    }

    /// Has a program of another's making used.
    pub fn bind(&mut self, gl: &glow::Context, program: Option<glow::Program>) {
        if differs(&mut self.in_use, program) {
            // SAFETY: the context is current, and the program is its own.
            unsafe { gl.use_program(program) };
        }
    }

    /// Makes the next draw call use the program that suits it.
    pub fn select(&mut self, gl: &glow::Context, textures: &[Option<glow::Texture>], draw: &Draw) -> Result<()> {
        let (slots, transform, discards) = (slots_for(textures.len()), draw.transform, draw.alpha_threshold > 0.0);
        let is_mesh = matches!(draw.geometry, Geometry::Mesh { .. });
        let variant = if is_mesh { MESH_VARIANT } else { slots.ilog2() as usize };
        let program = match &mut self.variants[variant][usize::from(discards)] {
            Some(program) => program,
            missing => {
                let prologue = format!(
                    "{}#define QUADS_PER_ROW {}\n",
                    self.prologue,
                    u32::from(self.reads_table) * table::QUADS_PER_ROW
                );
                missing.insert(Program::link(gl, &prologue, slots, is_mesh, discards).map_err(device_error)?)
            }
        };
        let filled_slots = textures.iter().rev().fold(0, |bits, texture| bits << 1 | u32::from(texture.is_some()));
        let filled_slots = filled_slots << draw.first_slot;
        // SAFETY: the context is current, and each uniform is given a value of its own type.
        unsafe {
            if differs(&mut self.in_use, Some(program.handle)) {
                gl.use_program(self.in_use);
            }
            if differs(&mut program.transform.value, Some(transform)) {
                gl.uniform_matrix_3x2_f32_slice(program.transform.location.as_ref(), false, &transform.to_cols_array());
            }
            if discards && differs(&mut program.alpha_threshold.value, Some(draw.alpha_threshold)) {
                gl.uniform_1_f32(program.alpha_threshold.location.as_ref(), draw.alpha_threshold);
            }
            if let Geometry::Mesh { tint, flags, .. } = draw.geometry {
                let tint = bytemuck::cast(tint);
                if differs(&mut program.words.value, Some([tint, flags])) {
                    gl.uniform_2_u32(program.words.location.as_ref(), tint, flags);
                }
            } else if differs(&mut program.filled_slots.value, Some(filled_slots)) {
                gl.uniform_1_u32(program.filled_slots.location.as_ref(), filled_slots);
            }
        }
        Ok(())
    }
}

/// Makes a program whose `attributes` are at their places in that list.
pub(super) fn link(
    gl: &glow::Context,
    vertex: &str,
    fragment: &str,
    attributes: &[&str],
) -> Result<glow::Program, String> {
    // SAFETY: the context is current, and a deleted shader lives on for as long as it is attached.
    unsafe {
        let handle = gl.create_program()?;
        let mut shaders = Vec::new();
        for (stage, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            shaders.push(shader);
            gl.attach_shader(handle, shader);
        }
        (0..).zip(attributes).for_each(|(location, name)| gl.bind_attrib_location(handle, location, name));
        gl.link_program(handle);
        // In a browser, each question waits for the graphics process, so logs are asked for only on failure.
        let logs = || shaders.iter().map(|&shader| gl.get_shader_info_log(shader)).collect::<String>();
        let log = (!gl.get_program_link_status(handle)).then(|| logs() + &gl.get_program_info_log(handle));
        shaders.into_iter().for_each(|shader| gl.delete_shader(shader));
        if let Some(log) = log {
            gl.delete_program(handle);
            return Err(format!("a shader did not compile: {log}"));
        }
        Ok(handle)
    }
}

impl Program {
    /// The new program is left in use.
    fn link(gl: &glow::Context, prologue: &str, slots: usize, is_mesh: bool, discards: bool) -> Result<Self, String> {
        let vertex = if is_mesh { include_str!("mesh.vert") } else { include_str!("quad.vert") };
        let (is_mesh, discards, grey, feathered) = (u8::from(is_mesh), u8::from(discards), Quad::GREY, Quad::FEATHERED);
        let defines = format!(
            "#define SLOTS {slots}\n#define ONE_OF_ALL ONE_OF_{slots}\n#define IS_MESH {is_mesh}\n\
             #define DISCARDS {discards}\n#define GREY {grey}u\n#define FEATHERED {feathered}u\n"
        );
        let fragment = [prologue, &defines, include_str!("quad.frag")].concat();
        let handle = link(gl, &[prologue, vertex].concat(), &fragment, &[])?;
        let units: [i32; TEXTURES_PER_BATCH] = std::array::from_fn(|unit| unit as i32);
        // SAFETY: the context is current, and the program is its own.
        unsafe {
            gl.use_program(Some(handle));
            gl.uniform_1_i32_slice(gl.get_uniform_location(handle, "textures").as_ref(), &units[..slots]);
            gl.uniform_1_i32_slice(gl.get_uniform_location(handle, "quads").as_ref(), &[table::UNIT as i32]);
            Ok(Self {
                handle,
                transform: Uniform::new(gl, handle, "transform"),
                filled_slots: Uniform::new(gl, handle, "filled_slots"),
                words: Uniform::new(gl, handle, "words"),
                alpha_threshold: Uniform::new(gl, handle, "alpha_threshold"),
            })
        }
    }
}
