//! Small rewrites where swc's passes differ from the editor's compilers, Babel and `tsc`.

use swc_common::util::take::Take;
use swc_common::{DUMMY_SP, SyntaxContext};
use swc_ecma_ast::{ArrayLit, Class, ClassMember, Expr, ForOfStmt, Function, Ident, Program};
use swc_ecma_utils::ExprFactory;
use swc_ecma_visit::{Visit, VisitMut, VisitMutWith, VisitWith};

/// Babel takes every file for an ES module, in which a top-level `this` is undefined.
pub struct UndefineTopLevelThis;

impl VisitMut for UndefineTopLevelThis {
    fn visit_mut_function(&mut self, _: &mut Function) {}

    fn visit_mut_class_member(&mut self, _: &mut ClassMember) {}

    fn visit_mut_expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::This(this) => *expr = *Expr::undefined(this.span),
            _ => expr.visit_mut_children_with(self),
        }
    }
}

/// `tsc` does not assign a field that has no initialiser. This runs once the field's decorators have been moved out.
pub struct DropBareFields;

impl VisitMut for DropBareFields {
    fn visit_mut_class(&mut self, class: &mut Class) {
        class.body.retain(|member| !matches!(member, ClassMember::ClassProp(field) if field.value.is_none()));
        class.visit_mut_children_with(self);
    }
}

/// `tsc` spreads any array-like into an array literal, while the loose pass spreads only true arrays.
pub struct SpreadArrayLikes {
    pub unresolved: SyntaxContext,
}

impl VisitMut for SpreadArrayLikes {
    fn visit_mut_array_lit(&mut self, array: &mut ArrayLit) {
        array.visit_mut_children_with(self);
        for item in array.elems.iter_mut().flatten().filter(|item| item.spread.is_some()) {
            let from = Ident::new("Array".into(), DUMMY_SP, self.unresolved).make_member("from".into());
            *item.expr = from.as_call(DUMMY_SP, vec![item.expr.take().as_arg()]);
        }
    }
}

/// The pass for `for of` would drop the `await` of a `for await`, so such a module has its async functions lowered.
pub fn has_for_await(program: &Program) -> bool {
    struct Search(bool);

    impl Visit for Search {
        fn visit_for_of_stmt(&mut self, statement: &ForOfStmt) {
            self.0 |= statement.is_await;
            statement.visit_children_with(self);
        }
    }

    let mut search = Search(false);
    program.visit_with(&mut search);
    search.0
}
