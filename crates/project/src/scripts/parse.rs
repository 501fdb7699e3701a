//! Parses a script, and words its syntax errors.

use nucifera_scene::{Error, Result};
use swc_common::{BytePos, SourceFile, Spanned};
use swc_ecma_ast::{EsVersion, Module, Script};
use swc_ecma_parser::error::SyntaxError;
use swc_ecma_parser::{EsSyntax, Lexer, Parser, Syntax, TsSyntax};

use super::compile::Source;
use super::guard::{self, Budget, Limited, MAX_DEPTH};
use crate::text;

pub fn parse(source: &Source, file: &SourceFile) -> Result<Module> {
    parse_as(source, file, false)
}

/// A global script `is_sloppy`, and may have octal numbers, `with` and the like.
pub fn parse_as(source: &Source, file: &SourceFile, is_sloppy: bool) -> Result<Module> {
    let syntax = if source.language.is_typescript() {
        Syntax::Typescript(TsSyntax { decorators: true, ..Default::default() })
    } else {
        Syntax::Es(EsSyntax { decorators: true, decorators_before_export: true, ..Default::default() })
    };
    let budget = Budget::new(source.text.len());
    let lexer = Lexer::new(syntax, EsVersion::latest(), file.into(), None);
    let mut parser = Parser::new_from(Limited { lexer, budget: &budget });
    let as_module =
        |Script { span, body, .. }| Module { span, body: body.into_iter().map(Into::into).collect(), shebang: None };
    let parsed = if is_sloppy { parser.parse_script().map(as_module) } else { parser.parse_module() };

    let error_at = |position: BytePos, cause: &str| {
        let line = file.lookup_line(position).map_or(1, |index| index as u32 + 1);
        Error::line(&source.file, line, cause)
    };
    if let Some(position) = budget.spent_at.get().or_else(|| guard::too_deep(parsed.as_ref().ok()?)) {
        return Err(error_at(position, &format!("the code is nested too deeply (at most {MAX_DEPTH} levels)")));
    }
    let recovered = parser.take_errors().into_iter().find(|error| !is_tolerated(error.kind(), syntax));
    match (recovered, parsed) {
        (None, Ok(module)) => Ok(Module { shebang: None, ..module }),
        (Some(error), _) | (None, Err(error)) => Err(text::merge_conflict(&source.file, &source.text)
            .unwrap_or_else(|| error_at(error.span_lo(), &format!("syntax error: {}", error.kind().msg())))),
    }
}

/// Whether the editor compiles code with this fault.
fn is_tolerated(error: &SyntaxError, syntax: Syntax) -> bool {
    use SyntaxError::*;
    match error {
        // A module is the body of a function.
        ReturnNotAllowed => true,
        // These say that a token is missing or out of place.
        TS1003 | TS1005 | TS1109 | TS1110 | TS1141 | TS1185 => false,
        // These and the other numbered ones are for the type checker to find, and it is not run.
        ConstDeclarationsRequireInitialization
        | DuplicateConstructor
        | GetterSetterCannotBeReadonly
        | ReadOnlyMethod
        | SetterReturnType
        | TsBindingPatCannotBeOptional
        | TsRequiredAfterOptional => syntax.typescript(),
        _ => syntax.typescript() && format!("{error:?}").starts_with("TS"),
    }
}
