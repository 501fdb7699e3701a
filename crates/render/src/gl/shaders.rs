//! The programs of effects, compiled on first use for each set of switches.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;

use glow::HasContext;
use nucifera_scene::Error;
use nucifera_scene::asset::{Asset, WeakAsset};
use nucifera_scene::draw::{Shader, TEXTURES_PER_BATCH};
use rustc_hash::FxHashMap;

use super::glsl;
use super::programs::{Programs, link};

/// By location.
pub(super) const ATTRIBUTES: [&str; 4] = ["a_position", "a_uv0", "a_color", "a_dist"];

/// A uniform that a program reads, other than a sampler.
pub(super) struct Input {
    pub name: String,
    /// How many numbers it takes.
    pub length: usize,
    location: glow::UniformLocation,
    /// How many numbers each of its elements has, which tells its type with `kind`.
    width: usize,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Floats,
    Integers,
    Matrix,
}

pub(super) struct Program {
    pub handle: glow::Program,
    pub inputs: Vec<Input>,
    /// By texture unit.
    pub samplers: Vec<String>,
    /// The inputs' numbers as the device has them, and working space.
    sent: RefCell<(Vec<f32>, Vec<i32>)>,
}

struct Compiled {
    shader: WeakAsset<Shader>,
    /// Each with whether it is the vertex shader's.
    switches: Vec<(String, bool)>,
    /// By the values of the switches. One that does not compile is `None`.
    variants: Vec<(Vec<i32>, Option<Rc<Program>>)>,
}

#[derive(Default)]
pub(super) struct Shaders {
    by_key: FxHashMap<usize, Compiled>,
    values: Vec<i32>,
    /// What has not compiled, until it is reported.
    pub faults: Vec<Error>,
}

impl Shaders {
    /// Deletes the programs whose effects are gone.
    pub fn sweep(&mut self, gl: &glow::Context, programs: &mut Programs) {
        for (_, gone) in self.by_key.extract_if(|_, kept| !kept.shader.is_alive()) {
            // GL may give its name to the next program.
            programs.bind(gl, None);
            for program in gone.variants.into_iter().filter_map(|(_, program)| program) {
                // SAFETY: the context is current, and the program is its own.
                unsafe { gl.delete_program(program.handle) };
            }
        }
    }

    pub fn resolve(
        &mut self,
        gl: &glow::Context,
        programs: &mut Programs,
        asset: &Asset<Shader>,
        switch: impl Fn(&str) -> i32,
    ) -> Option<Rc<Program>> {
        let shader = asset.get();
        let kept = self.by_key.entry(asset.key()).or_insert_with(|| {
            let mut switches = Vec::new();
            for (source, is_vertex) in [(&shader.vertex, true), (&shader.fragment, false)] {
                switches.extend(glsl::switches(source).into_iter().map(|name| (name.into(), is_vertex)));
            }
            Compiled { shader: asset.downgrade(), switches, variants: Vec::new() }
        });
        self.values.clear();
        self.values.extend(kept.switches.iter().map(|(name, _)| match name.as_str() {
            glsl::DERIVATIVES => 1,
            // Vertices come in the world's space.
            "CC_USE_MODEL" => 0,
            name => switch(name),
        }));
        if let Some((_, program)) = kept.variants.iter().find(|(values, _)| *values == self.values) {
            return program.clone();
        }
        let mut defines = [String::new(), String::new()];
        for ((name, is_vertex), value) in kept.switches.iter().zip(&self.values) {
            _ = writeln!(defines[usize::from(!is_vertex)], "#define {name} {value}");
        }
        let program = Program::new(gl, programs, &shader, &defines)
            .map_err(|log| self.faults.push(Error::file(&*shader.origin, log.trim_end())));
        let program = program.ok().map(Rc::new);
        kept.variants.push((self.values.clone(), program.clone()));
        program
    }
}

impl Program {
    fn new(
        gl: &glow::Context,
        programs: &mut Programs,
        shader: &Shader,
        defines: &[String; 2],
    ) -> Result<Self, String> {
        let link_after = |prologue: &str, output: &str, [vertex, fragment]: [&str; 2]| {
            let vertex = [prologue, &defines[0], "#line 1\n", vertex].concat();
            link(gl, &vertex, &[prologue, output, &defines[1], "#line 1\n", fragment].concat(), &ATTRIBUTES)
        };
        let modern = [glsl::modernise(&shader.vertex, true), glsl::modernise(&shader.fragment, false)];
        let output = "layout(location = 0) out vec4 effect_output[1];\n";
        let handle = link_after(programs.prologue, output, [&modern[0], &modern[1]]).or_else(|log| {
            // GLSL ES 3.0 is the stricter, as in wanting constants for globals.
            link_after("#version 100\nprecision highp float;\n", "", [&shader.vertex, &shader.fragment]).or(Err(log))
        })?;
        programs.bind(gl, Some(handle));
        let mut program = Self { handle, inputs: Vec::new(), samplers: Vec::new(), sent: RefCell::default() };
        // SAFETY: the context is current, and the program is its own and in use.
        unsafe {
            for uniform in (0..gl.get_active_uniforms(handle)).filter_map(|at| gl.get_active_uniform(handle, at)) {
                let Some(location) = gl.get_uniform_location(handle, &uniform.name) else { continue };
                let name = uniform.name.trim_end_matches("[0]").trim_start_matches(glsl::OWN).into();
                let (kind, width) = match uniform.utype {
                    glow::FLOAT => (Kind::Floats, 1),
                    glow::INT | glow::BOOL => (Kind::Integers, 1),
                    kind @ glow::FLOAT_VEC2..=glow::FLOAT_VEC4 => (Kind::Floats, kind - glow::FLOAT_VEC2 + 2),
                    kind @ glow::INT_VEC2..=glow::INT_VEC4 => (Kind::Integers, kind - glow::INT_VEC2 + 2),
                    kind @ glow::BOOL_VEC2..=glow::BOOL_VEC4 => (Kind::Integers, kind - glow::BOOL_VEC2 + 2),
                    kind @ glow::FLOAT_MAT2..=glow::FLOAT_MAT4 => (Kind::Matrix, (kind - glow::FLOAT_MAT2 + 2).pow(2)),
                    glow::SAMPLER_2D if program.samplers.len() < TEXTURES_PER_BATCH => {
                        gl.uniform_1_i32(Some(&location), program.samplers.len() as i32);
                        program.samplers.push(name);
                        continue;
                    }
                    _ => {
                        programs.bind(gl, None);
                        gl.delete_program(handle);
                        return Err(format!("the uniform {name} is not supported: it is no number and no 2D texture"));
                    }
                };
                let (width, length) = (width as usize, width as usize * uniform.size as usize);
                program.inputs.push(Input { name, length, location, width, kind });
            }
        }
        program.sent.get_mut().0.resize(program.inputs.iter().map(|input| input.length).sum(), 0.0);
        Ok(program)
    }

    /// Gives the program, which is in use, the numbers of all its inputs.
    pub fn send(&self, gl: &glow::Context, numbers: &[f32]) {
        let ((sent, integers), mut span) = (&mut *self.sent.borrow_mut(), 0..0);
        for input in &self.inputs {
            span = span.end..span.end + input.length;
            let (at, numbers) = (Some(&input.location), &numbers[span.clone()]);
            if sent[span.clone()] == *numbers {
                continue;
            }
            sent[span.clone()].copy_from_slice(numbers);
            integers.clear();
            integers.extend(numbers.iter().map(|&number| number as i32));
            // SAFETY: the context is current, and each uniform is given values of its own type and number.
            unsafe {
                match (input.kind, input.width) {
                    (Kind::Floats, 1) => gl.uniform_1_f32_slice(at, numbers),
                    (Kind::Floats, 2) => gl.uniform_2_f32_slice(at, numbers),
                    (Kind::Floats, 3) => gl.uniform_3_f32_slice(at, numbers),
                    (Kind::Floats, _) => gl.uniform_4_f32_slice(at, numbers),
                    (Kind::Integers, 1) => gl.uniform_1_i32_slice(at, integers),
                    (Kind::Integers, 2) => gl.uniform_2_i32_slice(at, integers),
                    (Kind::Integers, 3) => gl.uniform_3_i32_slice(at, integers),
                    (Kind::Integers, _) => gl.uniform_4_i32_slice(at, integers),
                    (Kind::Matrix, 4) => gl.uniform_matrix_2_f32_slice(at, false, numbers),
                    (Kind::Matrix, 9) => gl.uniform_matrix_3_f32_slice(at, false, numbers),
                    (Kind::Matrix, _) => gl.uniform_matrix_4_f32_slice(at, false, numbers),
                }
            }
        }
    }
}
