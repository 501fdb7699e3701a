//! Joins our own ES modules into one compact script. They have no cycles and no bindings that change, so each can
//! become a function that returns its exports.

use std::collections::HashMap;

use swc_atoms::Atom;
use swc_common::sync::Lrc;
use swc_common::{FileName, GLOBALS, Globals, Mark, SourceMap};
use swc_ecma_ast::{
    Decl, EsVersion, ExportSpecifier, Id, ImportSpecifier, Module, ModuleDecl, ModuleItem, Pat, Program, Stmt,
};
use swc_ecma_codegen::text_writer::JsWriter;
use swc_ecma_codegen::{Config, Emitter};
use swc_ecma_parser::{Syntax, parse_file_as_module};
use swc_ecma_transforms_base::rename::{Renamer, renamer};
use swc_ecma_transforms_base::{hygiene, resolver};

use crate::SOURCES;

/// The modules that have been written so far.
#[derive(Default)]
pub struct Bundle {
    pub code: String,
    /// The variable that holds each one's exports; empty while it is being written.
    variables: HashMap<String, String>,
}

fn resolve(from: &str, relative: &str) -> String {
    let mut parts: Vec<_> = from.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

fn bound_names(pattern: &Pat, names: &mut Vec<String>) {
    match pattern {
        Pat::Ident(name) => names.push(name.sym.to_string()),
        Pat::Array(array) => array.elems.iter().flatten().for_each(|element| bound_names(element, names)),
        other => panic!("an export's pattern cannot be bundled: {other:?}"),
    }
}

fn minify(files: Lrc<SourceMap>, statements: Vec<Stmt>) -> String {
    let mut code = Vec::new();
    let writer = JsWriter::new(files.clone(), "\n", &mut code, None);
    let module = Module { body: statements.into_iter().map(ModuleItem::Stmt).collect(), ..Module::default() };
    let config = Config::default().with_target(EsVersion::latest()).with_minify(true);
    Emitter { cfg: config, cm: files, comments: None, wr: writer }.emit_module(&module).expect("memory takes any text");
    String::from_utf8_lossy(&code).into()
}

fn parse(path: &str, text: String) -> (Lrc<SourceMap>, Module) {
    let files = Lrc::<SourceMap>::default();
    let file = files.new_source_file(FileName::Custom(path.into()).into(), text);
    let module = parse_file_as_module(&file, Syntax::default(), EsVersion::latest(), None, &mut Vec::new());
    (files, module.unwrap_or_else(|error| panic!("{path} does not parse: {error:?}")))
}

/// Gives variables short names, but for classes, whose names games can see.
struct Shorten;

impl Renamer for Shorten {
    type Target = Atom;
    const MANGLE: bool = true;
    const RESET_N: bool = false;

    fn new_name_for(&self, _: &Id, count: &mut usize) -> Atom {
        const LETTERS: &[u8] = b"etnirosacuhldfpmgvybwxkjqz";
        let (letter, round) = (char::from(LETTERS[*count % LETTERS.len()]), *count / LETTERS.len());
        *count += 1;
        if round == 0 { letter.to_string() } else { format!("{letter}{round}") }.into()
    }

    fn preserve_name(&self, (name, _): &Id) -> bool {
        name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
    }
}

/// A script with its comments and spaces taken out, and its variables' names shortened.
pub fn compact(script: &str) -> String {
    let (files, module) = parse("script", script.into());
    let mut program = Program::Module(module);
    GLOBALS.set(&Globals::new(), || {
        let top_level_mark = Mark::new();
        program.mutate(resolver(Mark::new(), top_level_mark, false));
        program.mutate(renamer(hygiene::Config { top_level_mark, ..hygiene::Config::default() }, Shorten));
    });
    minify(files, program.expect_module().body.into_iter().filter_map(ModuleItem::stmt).collect())
}

impl Bundle {
    /// Has a module that exports nothing count as written.
    pub fn leave_out(&mut self, path: &str) {
        self.variables.insert(path.into(), "({})".into());
    }

    /// Writes a module after those that it imports, unless it has been written, and gives its variable. The sources
    /// are part of this program, so a fault in one is a bug, and panics.
    pub fn add(&mut self, path: &str) -> String {
        if let Some(variable) = self.variables.get(path) {
            assert!(!variable.is_empty(), "{path} is in a cycle of imports");
            return variable.clone();
        }
        self.variables.insert(path.into(), String::new());
        let (_, source) =
            SOURCES.iter().find(|(known, _)| *known == path).unwrap_or_else(|| panic!("there is no {path}"));
        let (files, module) = parse(path, String::from_utf8_lossy(source).into());
        let (mut imports, mut statements, mut exports) = (String::new(), Vec::new(), Vec::new());
        for item in module.body {
            match item {
                ModuleItem::Stmt(statement) => statements.push(statement),
                ModuleItem::ModuleDecl(ModuleDecl::Import(import)) => {
                    let from = self.add(&resolve(path, &import.src.value.to_string_lossy()));
                    let mut names = Vec::new();
                    for specifier in import.specifiers {
                        match specifier {
                            ImportSpecifier::Named(named) => names.push(match named.imported {
                                Some(imported) => format!("{}:{}", imported.atom(), named.local.sym),
                                None => named.local.sym.to_string(),
                            }),
                            whole => imports += &format!("const {}={from};", whole.local().sym),
                        }
                    }
                    imports += &format!("const{{{}}}={from};", names.join(","));
                }
                ModuleItem::ModuleDecl(ModuleDecl::ExportDecl(export)) => {
                    match &export.decl {
                        Decl::Fn(function) => exports.push(function.ident.sym.to_string()),
                        Decl::Class(class) => exports.push(class.ident.sym.to_string()),
                        Decl::Var(all) => all.decls.iter().for_each(|one| bound_names(&one.name, &mut exports)),
                        other => panic!("{path} has an export that cannot be bundled: {other:?}"),
                    }
                    statements.push(Stmt::Decl(export.decl));
                }
                ModuleItem::ModuleDecl(ModuleDecl::ExportNamed(export)) => {
                    let from = export.src.map(|source| self.add(&resolve(path, &source.value.to_string_lossy())) + ".");
                    for named in export.specifiers.into_iter().filter_map(ExportSpecifier::named) {
                        let name = named.exported.as_ref().unwrap_or(&named.orig).atom();
                        exports.push(format!("{name}:{}{}", from.as_deref().unwrap_or_default(), named.orig.atom()));
                    }
                }
                ModuleItem::ModuleDecl(other) => panic!("{path} has an export that cannot be bundled: {other:?}"),
            }
        }
        let variable = format!("${}", path.trim_start_matches("crates/").replace(|c: char| !c.is_alphanumeric(), "_"));
        let (body, exports) = (minify(files, statements), exports.join(","));
        self.code += &format!("const {variable}=(()=>{{{imports}{body};return{{{exports}}}}})();\n");
        self.variables.insert(path.into(), variable.clone());
        variable
    }
}
