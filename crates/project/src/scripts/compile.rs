//! Compiles one script to loose ES5, as games expect. Async functions, generators and newer operators stay native.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use nucifera_scene::{Error, Result};
use swc_common::errors::{DiagnosticBuilder, HANDLER, Handler};
use swc_common::source_map::DefaultSourceMapGenConfig;
use swc_common::sync::Lrc;
use swc_common::{BytePos, FileName, GLOBALS, Globals, Mark, SourceMap, SyntaxContext};
use swc_ecma_ast::{EsVersion, Program};
use swc_ecma_codegen::Emitter;
use swc_ecma_codegen::text_writer::JsWriter;
use swc_ecma_compat_es2015 as es2015;
use swc_ecma_compat_es2022 as es2022;
use swc_ecma_transforms_base::assumptions::Assumptions;
use swc_ecma_transforms_base::fixer::{fixer, paren_remover};
use swc_ecma_transforms_base::helpers::{HELPERS, Helpers, inject_helpers};
use swc_ecma_transforms_base::hygiene::{self, hygiene_with_config};
use swc_ecma_transforms_base::resolver;
use swc_ecma_transforms_proposal::decorators;
use swc_ecma_visit::VisitMutWith;

use super::commonjs::CommonJs;
use super::parse::parse;
use super::prepare::{DropBareFields, SpreadArrayLikes, UndefineTopLevelThis, has_for_await};

/// All that decides the output besides the text.
#[derive(Clone, Copy, Debug)]
pub enum Language {
    JavaScript,
    TypeScript { es_module_interop: bool, downlevel_iteration: bool },
}

impl Language {
    pub fn is_typescript(self) -> bool {
        matches!(self, Self::TypeScript { .. })
    }
}

pub struct Source {
    pub file: String,
    pub text: String,
    pub language: Language,
}

pub struct Compiled {
    pub code: String,
    /// The source map, as JSON.
    pub map: String,
}

/// It needs the stack of [`super::guard::stack_size`].
pub fn compile(source: &Source) -> Result<Compiled> {
    let run = || GLOBALS.set(&Globals::new(), || HELPERS.set(&Helpers::new(false), || run_passes(source)));
    // swc's passes panic on some code that its parser accepts.
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::file(&source.file, format!("the script cannot be compiled: {}", cause.unwrap_or("no cause given"))))
    })
}

fn run_passes(source: &Source) -> Result<Compiled> {
    let files = Lrc::<SourceMap>::default();
    // The file is not named, so that the output can be cached by content alone.
    let file = files.new_source_file(FileName::Custom("source".into()).into(), source.text.clone());
    let mut program = Program::Module(parse(source, &file)?);

    let (unresolved, top_level) = (Mark::new(), Mark::new());
    program.mutate((resolver(unresolved, top_level, source.language.is_typescript()), paren_remover(None)));
    let commonjs = CommonJs::new(&program, source.language, SyntaxContext::empty().apply_mark(unresolved));

    let complaints = Complaints::default();
    let first_complaint = complaints.0.clone();
    HANDLER.set(&Handler::with_emitter(false, false, Box::new(complaints)), || {
        lower_language(&mut program, source.language, unresolved, top_level);
        lower_to_es5(&mut program, source.language, unresolved);
    });
    if let Some((position, cause)) = first_complaint.get() {
        let line = position.and_then(|position| file.lookup_line(position)).map(|index| index as u32 + 1);
        return Err(Error::File { file: source.file.clone(), line, cause: format!("syntax error: {cause}") });
    }

    let epilogue = commonjs.apply(&mut program);
    let hygiene = hygiene::Config { top_level_mark: top_level, ..hygiene::Config::hygiene_default() };
    program.mutate((inject_helpers(unresolved), hygiene_with_config(hygiene), fixer(None)));
    emit(&program, files, &epilogue).map_err(|error| Error::file(&source.file, error))
}

/// Keeps the first error that a pass reports, such as the use of a private name that no class declares.
#[derive(Default)]
struct Complaints(Arc<OnceLock<(Option<BytePos>, String)>>);

impl swc_common::errors::Emitter for Complaints {
    fn emit(&mut self, diagnostic: &mut DiagnosticBuilder) {
        self.0.get_or_init(|| (diagnostic.span.primary_span().map(|span| span.lo), diagnostic.message()));
    }
}

/// Leaves standard JavaScript. Decorators come out in `tsc`'s shape for both languages.
fn lower_language(program: &mut Program, language: Language, unresolved: Mark, top_level: Mark) {
    if !language.is_typescript() {
        program.visit_mut_with(&mut UndefineTopLevelThis);
    }
    program.mutate(decorators(decorators::Config { legacy: true, ..Default::default() }));
    if language.is_typescript() {
        program.visit_mut_with(&mut DropBareFields);
        program.mutate(swc_ecma_transforms_typescript::strip(unresolved, top_level));
        program.visit_mut_with(&mut SpreadArrayLikes { unresolved: SyntaxContext::empty().apply_mark(unresolved) });
    }
}

fn lower_to_es5(program: &mut Program, language: Language, unresolved: Mark) {
    let fields = es2022::class_properties::Config {
        set_public_fields: true,
        constant_super: true,
        no_document_all: true,
        ..Default::default()
    };
    let classes = es2015::classes::Config {
        constant_super: true,
        no_class_calls: true,
        set_class_methods: true,
        super_is_callable_constructor: true,
    };
    let mut assumptions = Assumptions::default();
    assumptions.object_rest_no_symbols = true;
    assumptions.set_spread_properties = true;
    let indexes_arrays = matches!(language, Language::TypeScript { downlevel_iteration: false, .. });
    let iterates = matches!(language, Language::TypeScript { downlevel_iteration: true, .. });

    program.mutate((
        es2022::static_blocks(),
        es2022::private_in_object(),
        es2022::class_properties(fields, unresolved),
        swc_ecma_transformer::es2018_object_rest_spread(assumptions),
    ));
    if has_for_await(program) {
        let context = SyntaxContext::empty().apply_mark(unresolved);
        program.mutate(swc_ecma_transformer::es2017_async_to_generator(context, true));
    }
    program.mutate((
        es2015::block_scoped_functions(),
        es2015::template_literal(es2015::template_literal::Config {
            ignore_to_primitive: true,
            mutable_template: true,
        }),
        es2015::classes(classes),
        es2015::new_target(),
        es2015::spread(es2015::spread::Config { loose: !iterates }, unresolved),
        es2015::object_super(),
        es2015::shorthand(),
    ));
    program.mutate((
        es2015::for_of(es2015::for_of::Config { loose: !indexes_arrays, assume_array: indexes_arrays }),
        es2015::parameters(es2015::parameters::Config { ignore_function_length: true }, unresolved),
        es2015::arrow(unresolved),
        es2015::computed_properties(es2015::computed_props::Config { loose: true }),
        es2015::destructuring(es2015::destructuring::Config { loose: !iterates }),
        es2015::block_scoping(unresolved),
    ));
}

fn emit(program: &Program, files: Lrc<SourceMap>, epilogue: &str) -> Result<Compiled, Box<dyn std::error::Error>> {
    let (mut code, mut mappings, mut map) = (Vec::new(), Vec::new(), Vec::new());
    let mut writer = JsWriter::new(files.clone(), "\n", &mut code, Some(&mut mappings));
    // Indentation would grow with the square of the nesting.
    writer.set_indent_str("");
    let config = swc_ecma_codegen::Config::default().with_target(EsVersion::latest());
    Emitter { cfg: config, cm: files.clone(), comments: None, wr: writer }.emit_program(program)?;
    files.build_source_map(&mappings, None, DefaultSourceMapGenConfig).to_writer(&mut map)?;
    Ok(Compiled { code: String::from_utf8(code)? + epilogue, map: String::from_utf8(map)? })
}
