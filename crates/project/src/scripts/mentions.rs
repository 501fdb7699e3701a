//! What a script names of the engine and of the project, found without running it.

use std::thread;

use nucifera_scene::{Error, Result};
use swc_common::sync::Lrc;
use swc_common::{FileName, GLOBALS, Globals, Mark, SourceMap, Span, SyntaxContext};
use swc_ecma_ast::{
    AssignExpr, AssignTarget, CallExpr, Callee, Expr, Lit, MemberExpr, MemberProp, Program, SimpleAssignTarget,
};
use swc_ecma_transforms_base::resolver;
use swc_ecma_visit::{Visit, VisitWith};

use super::compile::{Language, Source};
use super::parse::parse_as;
use super::{Script, Scripts, guard};

/// The globals that engines put their API in.
const NAMESPACES: [&str; 6] = ["cc", "sp", "dragonBones", "ccui", "ccs", "cp"];

/// A place where a script names something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The script's file.
    pub file: String,
    /// The line in that.
    pub line: Option<u32>,
    /// What is named, such as `cc.director.loadScene`, or `require`.
    pub name: String,
    /// How it is used.
    pub usage: Usage,
}

/// How a script uses a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Usage {
    /// It reads it or calls it.
    Read,
    /// It gives it a value.
    Assigned,
    /// It calls it with a string literal first.
    CalledWith(String),
}

struct Finder {
    globals: SyntaxContext,
    found: Vec<(Span, String, Usage)>,
}

impl Finder {
    /// The dotted name of an expression that is only a chain of members from a namespace.
    fn name_of(&self, member: &MemberExpr) -> Option<String> {
        let MemberProp::Ident(last) = &member.prop else { return None };
        let owner = match &*member.obj {
            Expr::Ident(root) if root.ctxt == self.globals && NAMESPACES.contains(&&*root.sym) => root.sym.to_string(),
            Expr::Member(owner) => self.name_of(owner)?,
            _ => return None,
        };
        Some(format!("{owner}.{}", last.sym))
    }
}

impl Visit for Finder {
    fn visit_member_expr(&mut self, member: &MemberExpr) {
        match self.name_of(member) {
            Some(name) => self.found.push((member.span, name, Usage::Read)),
            None => member.visit_children_with(self),
        }
    }

    fn visit_assign_expr(&mut self, assignment: &AssignExpr) {
        if let AssignTarget::Simple(SimpleAssignTarget::Member(member)) = &assignment.left
            && let Some(name) = self.name_of(member)
        {
            self.found.push((member.span, name, Usage::Assigned));
            return assignment.right.visit_with(self);
        }
        assignment.visit_children_with(self);
    }

    fn visit_call_expr(&mut self, call: &CallExpr) {
        if let (Callee::Expr(callee), Some(Expr::Lit(Lit::Str(text)))) =
            (&call.callee, call.args.first().map(|it| &*it.expr))
        {
            let name = match &**callee {
                Expr::Ident(name) if name.ctxt == self.globals && name.sym == "require" => Some("require".into()),
                Expr::Member(member) => self.name_of(member),
                _ => None,
            };
            self.found
                .extend(name.map(|name| (text.span, name, Usage::CalledWith(text.value.to_string_lossy().into()))));
        }
        call.visit_children_with(self);
    }
}

/// A script that does not parse mentions nothing. That is told when it is compiled or run.
fn mentions_of(script: &Script) -> Vec<Mention> {
    let files = Lrc::<SourceMap>::default();
    let file = files.new_source_file(FileName::Anon.into(), script.code.clone());
    let source = Source { file: script.file.clone(), text: script.code.clone(), language: Language::JavaScript };
    let Ok(mut program) = parse_as(&source, &file, script.source_map.is_none()).map(Program::Module) else {
        return Vec::new();
    };
    let unresolved = Mark::new();
    program.mutate(resolver(unresolved, Mark::new(), false));
    let mut finder = Finder { globals: SyntaxContext::empty().apply_mark(unresolved), found: Vec::new() };
    program.visit_with(&mut finder);
    let mention = |(span, name, usage): (Span, _, _)| {
        let place = files.lookup_char_pos(span.lo);
        let line = script.original_position(place.line as u32, place.col.0 as u32 + 1).map(|(line, _)| line);
        Mention { file: script.file.clone(), line, name, usage }
    };
    finder.found.into_iter().map(mention).collect()
}

impl Scripts {
    /// What the project's own scripts name of the engine's API, and what they require.
    ///
    /// # Errors
    ///
    /// If no thread can be started.
    pub fn mentions(&self) -> Result<Vec<Mention>> {
        let own: Vec<_> = self.plugins.iter().chain(&self.modules).filter(|script| !script.name.is_empty()).collect();
        let stack = guard::stack_size(own.iter().map(|script| script.code.len()).max().unwrap_or(0));
        let work = || GLOBALS.set(&Globals::new(), || own.iter().flat_map(|script| mentions_of(script)).collect());
        let failure = |cause: String| Error::Platform(format!("the scripts cannot be read through: {cause}"));
        thread::scope(|scope| {
            let worker = thread::Builder::new().stack_size(stack).spawn_scoped(scope, work);
            worker.map_err(|cause| failure(cause.to_string()))?.join().map_err(|_| failure("the parser failed".into()))
        })
    }
}
