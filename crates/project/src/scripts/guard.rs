//! Limits on nesting. swc's parser and passes recurse without any, and its parser backtracks without any.

use std::cell::Cell;

use swc_common::{BytePos, Span, Spanned};
use swc_ecma_ast::{EsVersion, Expr, Module, ObjectLit, Pat, Stmt, Tpl, TsEntityName, TsNamespaceBody, TsType};
use swc_ecma_parser::error::Error;
use swc_ecma_parser::input::Tokens;
use swc_ecma_parser::unstable::{Token, TokenAndSpan, TokenFlags, TokenValue};
use swc_ecma_parser::{Context, SyntaxFlags};
use swc_ecma_visit::{Visit, VisitWith};

/// How deeply expressions, statements, patterns and types may nest. Each `+` of a sum is a level.
pub const MAX_DEPTH: usize = 2000;

/// The stack that the parser may fill. It is enough for [`MAX_DEPTH`] levels in an unoptimised build.
const PARSER_STACK: usize = 128 << 20;

/// The stack for a thread that compiles sources of up to `length` bytes. Only the part that is used takes memory.
pub fn stack_size(length: usize) -> usize {
    // A chain such as `a.b.c` is parsed by a loop, but dropped by recursion.
    2 * PARSER_STACK + 128 * length
}

/// What the parser may still use of the stack and of time.
pub struct Budget {
    stack_start: usize,
    tokens_left: Cell<usize>,
    /// Where it ran out.
    pub spent_at: Cell<Option<BytePos>>,
}

impl Budget {
    pub fn new(length: usize) -> Self {
        Self { stack_start: stack_position(), tokens_left: Cell::new(200_000 + 16 * length), spent_at: Cell::new(None) }
    }
}

fn stack_position() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

/// A lexer whose text ends early when the budget is spent.
#[derive(Clone)]
pub struct Limited<'a, I> {
    pub lexer: I,
    pub budget: &'a Budget,
}

macro_rules! delegate {
    (& { $(fn $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)* }) => {
        $(fn $name(&self, $($argument: $kind),*) $(-> $result)? { self.lexer.$name($($argument),*) })*
    };
    (&mut { $(fn $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)* }) => {
        $(fn $name(&mut self, $($argument: $kind),*) $(-> $result)? { self.lexer.$name($($argument),*) })*
    };
}

impl<I: Tokens> Tokens for Limited<'_, I> {
    type Checkpoint = I::Checkpoint;

    fn next_token(&mut self) -> TokenAndSpan {
        let Budget { stack_start, tokens_left, spent_at } = self.budget;
        if let Some(end) = spent_at.get() {
            return TokenAndSpan::new(Token::Eof, Span::new(end, end), false);
        }
        let token = self.lexer.next_token();
        tokens_left.set(tokens_left.get() - 1);
        if tokens_left.get() == 0 || stack_start.abs_diff(stack_position()) > PARSER_STACK {
            spent_at.set(Some(token.span.hi));
        }
        token
    }

    delegate!(&{
        fn ctx() -> Context;
        fn syntax() -> SyntaxFlags;
        fn target() -> EsVersion;
        fn checkpoint_save() -> Self::Checkpoint;
        fn diagnostic_checkpoint_save() -> (usize, usize);
        fn read_string(span: Span) -> &str;
        fn start_pos() -> BytePos;
        fn end_pos() -> BytePos;
        fn has_errors() -> bool;
        fn token_flags() -> TokenFlags;
        fn clone_token_value() -> Option<TokenValue>;
        fn get_token_value() -> Option<&TokenValue>;
    });

    delegate!(&mut {
        fn set_ctx(context: Context);
        fn ctx_mut() -> &mut Context;
        fn checkpoint_load(checkpoint: Self::Checkpoint);
        fn diagnostic_checkpoint_load(checkpoint: (usize, usize));
        fn set_expr_allowed(allow: bool);
        fn set_next_regexp(start: Option<BytePos>);
        fn add_error(error: Error);
        fn add_module_mode_error(error: Error);
        fn take_errors() -> Vec<Error>;
        fn take_script_module_errors() -> Vec<Error>;
        fn update_token_flags(update: impl FnOnce(&mut TokenFlags));
        fn take_token_value() -> Option<TokenValue>;
        fn set_token_value(value: Option<TokenValue>);
        fn first_token() -> TokenAndSpan;
        fn scan_jsx_token() -> TokenAndSpan;
        fn scan_jsx_open_el_terminal_token() -> TokenAndSpan;
        fn scan_jsx_identifier(start: BytePos) -> TokenAndSpan;
        fn scan_jsx_attribute_value() -> TokenAndSpan;
        fn rescan_jsx_open_el_terminal_token(reset: BytePos) -> TokenAndSpan;
        fn rescan_jsx_token(reset: BytePos) -> TokenAndSpan;
        fn rescan_type_gt(span: Span) -> TokenAndSpan;
        fn rescan_template_token(start: BytePos, at_backtick: bool) -> TokenAndSpan;
    });
}

/// The first place in a module that is deeper than [`MAX_DEPTH`].
pub fn too_deep(module: &Module) -> Option<BytePos> {
    let mut gauge = Gauge { depth: 0, found: None };
    module.visit_with(&mut gauge);
    gauge.found
}

struct Gauge {
    depth: usize,
    found: Option<BytePos>,
}

macro_rules! levels {
    ($($name:ident: $node:ty),*) => {
        $(fn $name(&mut self, node: &$node) { self.descend(node, 1) })*
    };
}

impl Gauge {
    fn descend(&mut self, node: &(impl VisitWith<Self> + Spanned), levels: usize) {
        if self.depth + levels > MAX_DEPTH {
            self.found.get_or_insert(node.span_lo());
            return;
        }
        self.depth += levels;
        node.visit_children_with(self);
        self.depth -= levels;
    }
}

impl Visit for Gauge {
    levels!(
        visit_expr: Expr,
        visit_stmt: Stmt,
        visit_pat: Pat,
        visit_ts_type: TsType,
        visit_ts_entity_name: TsEntityName,
        visit_ts_namespace_body: TsNamespaceBody
    );

    /// A template is flat, but is lowered to a sum.
    fn visit_tpl(&mut self, template: &Tpl) {
        self.descend(template, template.exprs.len());
    }

    /// Each spread is lowered to a call around those before it.
    fn visit_object_lit(&mut self, object: &ObjectLit) {
        self.descend(object, object.props.iter().filter(|property| property.is_spread()).count());
    }
}
