//! Turns `import` and `export` into CommonJS, as Babel and `tsc` do.
//!
//! swc's own pass makes each export a getter. Games assign to other modules' exports, and read them every frame, so
//! here they are plain properties, set whenever their variable is.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use swc_common::util::take::Take;
use swc_common::{DUMMY_SP, Spanned, SyntaxContext};
use swc_ecma_ast::*;
use swc_ecma_utils::{ExprFactory, find_pat_ids, private_ident};
use swc_ecma_visit::{VisitMut, VisitMutWith};

use super::compile::Language;

/// A function that compiled code may call: its name, and the rest of its declaration.
type Helper = (&'static str, &'static str);

const MARK: Helper = ("__markModule", r#"() { Object.defineProperty(exports, "__esModule", { value: true }); }"#);
const DEFAULT_OF: Helper = ("__defaultOf", "(m) { return m && m.__esModule ? m : { default: m }; }");
const NAMESPACE_OF: Helper =
    ("__namespaceOf", "(m) { return m && m.__esModule ? m : Object.assign({}, m, { default: m }); }");
const FORWARD: Helper = (
    "__forward",
    "(m, key, name) { Object.defineProperty(exports, name, \
     { enumerable: true, configurable: true, get: function () { return m[key]; } }); }",
);
const FORWARD_ALL: Helper = (
    "__forwardAll",
    r#"(m) { for (var key in m) if (key !== "default" && !Object.hasOwn(exports, key)) __forward(m, key, key); }"#,
);
const IMPORT: Helper = ("__import", "(path) { return Promise.resolve().then(function () { return require(path); }); }");
const IMPORT_WITH_INTEROP: Helper = ("__importNamespace", "(path) { return __import(path).then(__namespaceOf); }");

pub struct CommonJs {
    language: Language,
    unresolved: SyntaxContext,
    /// The variables of TypeScript's `export let`, which live in `exports` so that writes from outside are seen.
    shared: FxHashSet<Id>,
    has_export_assignment: bool,
    /// The names under which each variable is exported.
    exported: FxHashMap<Id, Vec<String>>,
    /// What is written in place of each imported or shared variable.
    replacements: FxHashMap<Id, MemberExpr>,
    helpers: BTreeSet<Helper>,
}

impl CommonJs {
    /// Notes what is lost when `program` is lowered.
    pub fn new(program: &Program, language: Language, unresolved: SyntaxContext) -> Self {
        let mut shared = FxHashSet::default();
        for declaration in declarations(program).filter(|_| language.is_typescript()) {
            if let ModuleDecl::ExportDecl(ExportDecl { decl: Decl::Var(variables), .. }) = declaration
                && variables.kind != VarDeclKind::Const
            {
                shared.extend(find_pat_ids::<_, Id>(&variables.decls));
            }
        }
        Self {
            language,
            unresolved,
            shared,
            has_export_assignment: declarations(program).any(ModuleDecl::is_ts_export_assignment),
            exported: FxHashMap::default(),
            replacements: FxHashMap::default(),
            helpers: BTreeSet::new(),
        }
    }

    /// Rewrites a lowered program, and returns the code that must follow it.
    pub fn apply(mut self, program: &mut Program) -> String {
        let is_typescript = self.language.is_typescript();
        let names = self.collect_exports(program);
        let mut head = Vec::new();
        if is_typescript && !self.has_export_assignment && declarations(program).next().is_some() {
            head.push(self.call(MARK, Vec::new()).into_stmt());
        } else if !is_typescript && declarations(program).any(|declaration| !declaration.is_import()) {
            head.push(self.export("__esModule", true.into()).into_stmt());
        }
        for name in names.iter().filter(|name| !["default", "*"].contains(&name.as_str())) {
            head.push(self.export(name, *Expr::undefined(DUMMY_SP)).into_stmt());
        }

        let Program::Module(module) = program else { return String::new() };
        let (mut imports, mut body) = (Vec::new(), Vec::new());
        for item in module.body.take() {
            match item {
                ModuleItem::Stmt(statement) => body.push(statement),
                // Babel hoists imports, and `tsc` leaves them where they are.
                ModuleItem::ModuleDecl(declaration) if !is_typescript && source_of(&declaration).is_some() => {
                    self.lower(declaration, &mut imports);
                }
                ModuleItem::ModuleDecl(declaration) => self.lower(declaration, &mut body),
            }
        }
        // Functions are hoisted, so a module in a cycle can call them already.
        for Ident { sym, ctxt, .. } in body.iter().filter_map(|item| Some(&item.as_decl()?.as_fn_decl()?.ident)) {
            for name in self.exported.get(&(sym.clone(), *ctxt)).into_iter().flatten() {
                head.push(self.export(name, Ident::new(sym.clone(), DUMMY_SP, *ctxt).into()).into_stmt());
            }
        }
        module.body = head.into_iter().chain(imports).chain(body).map(ModuleItem::Stmt).collect();
        module.visit_mut_with(&mut self);

        let mut epilogue: String = self.helpers.iter().map(|(name, rest)| format!("function {name}{rest}\n")).collect();
        if !is_typescript && names == ["default"] {
            epilogue.push_str("module.exports = exports.default;\n");
        }
        epilogue
    }

    /// Lists the exported names, with `*` for each `export *`, and notes the variable behind those that have one.
    fn collect_exports(&mut self, program: &Program) -> Vec<String> {
        let mut exports: Vec<(String, Option<Id>)> = Vec::new();
        for declaration in declarations(program) {
            match declaration {
                ModuleDecl::ExportDecl(ExportDecl { decl, .. }) => {
                    let ids = match decl {
                        Decl::Var(variables) => find_pat_ids(&variables.decls),
                        Decl::Fn(function) => vec![function.ident.to_id()],
                        _ => Vec::new(),
                    };
                    exports.extend(ids.into_iter().map(|id: Id| (id.0.to_string(), Some(id))));
                }
                ModuleDecl::ExportNamed(NamedExport { specifiers, src, .. }) => {
                    exports.extend(specifiers.iter().map(|specifier| {
                        let local = match specifier.as_named().map(|named| &named.orig) {
                            Some(ModuleExportName::Ident(local)) if src.is_none() => Some(local.to_id()),
                            _ => None,
                        };
                        (exported_name(specifier), local)
                    }));
                }
                ModuleDecl::ExportDefaultDecl(ExportDefaultDecl { decl, .. }) => {
                    let function = decl.as_fn_expr().and_then(|function| function.ident.as_ref());
                    exports.push(("default".into(), function.map(Ident::to_id)));
                }
                ModuleDecl::ExportDefaultExpr(_) => exports.push(("default".into(), None)),
                ModuleDecl::ExportAll(_) => exports.push(("*".into(), None)),
                _ => {}
            }
        }
        for (name, id) in &exports {
            if let Some(id) = id {
                self.exported.entry(id.clone()).or_default().push(name.clone());
            }
        }
        self.replacements = self.shared.iter().map(|id| (id.clone(), member(self.global("exports"), &id.0))).collect();
        exports.into_iter().map(|(name, _)| name).collect()
    }

    fn lower(&mut self, declaration: ModuleDecl, out: &mut Vec<Stmt>) {
        let module = source_of(&declaration).map(|path| {
            let require = self.global("require").as_call(declaration.span(), vec![path.clone().as_arg()]);
            declare(private_ident!("_imported"), require, out)
        });
        match (declaration, module) {
            (ModuleDecl::Import(import), Some(module)) => {
                import.specifiers.into_iter().for_each(|specifier| self.import(specifier, &module, out));
            }
            (ModuleDecl::ExportAll(_), Some(module)) => {
                self.helpers.insert(FORWARD);
                out.push(self.call(FORWARD_ALL, vec![module.into()]).into_stmt());
            }
            (ModuleDecl::ExportNamed(export), Some(module)) => {
                for specifier in &export.specifiers {
                    let name = exported_name(specifier);
                    if let ExportSpecifier::Named(named) = specifier {
                        let key = named.orig.atom();
                        let holder = self.holder_of(&key, &module, out);
                        out.push(self.forward(holder, &key, &name));
                    } else {
                        let namespace = self.with_interop(NAMESPACE_OF, &module);
                        out.push(self.export(&name, namespace).into_stmt());
                    }
                }
            }
            (ModuleDecl::ExportDecl(export), _) => out.push(export.decl.into()),
            (ModuleDecl::ExportDefaultExpr(export), _) => out.push(self.export("default", *export.expr).into_stmt()),
            (ModuleDecl::ExportDefaultDecl(ExportDefaultDecl { decl: DefaultDecl::Fn(function), .. }), _) => {
                out.push(match function.ident {
                    Some(ident) => FnDecl { ident, declare: false, function: function.function }.into(),
                    None => self.export("default", function.into()).into_stmt(),
                });
            }
            // Classes and TypeScript's forms have been lowered, and `export { local }` needs no statement.
            _ => {}
        }
    }

    fn import(&mut self, specifier: ImportSpecifier, module: &Ident, out: &mut Vec<Stmt>) {
        let key = match &specifier {
            ImportSpecifier::Named(named) => {
                named.imported.as_ref().map_or(named.local.sym.clone(), |name| name.atom().into_owned())
            }
            ImportSpecifier::Default(_) => "default".into(),
            ImportSpecifier::Namespace(namespace) => {
                declare(namespace.local.clone(), self.with_interop(NAMESPACE_OF, module), out);
                return;
            }
        };
        let (local, holder) = (specifier.local().to_id(), self.holder_of(&key, module, out));
        for name in self.exported.remove(&local).unwrap_or_default() {
            out.push(self.forward(holder.clone(), &key, &name));
        }
        self.replacements.insert(local, member(holder, &key));
    }

    /// The object from which the export `key` of `module` is read.
    fn holder_of(&mut self, key: &str, module: &Ident, out: &mut Vec<Stmt>) -> Ident {
        if key != "default" || !self.has_interop() {
            return module.clone();
        }
        declare(private_ident!("_interop"), self.with_interop(DEFAULT_OF, module), out)
    }

    /// Whether a plain CommonJS module is given a default export.
    fn has_interop(&self) -> bool {
        !matches!(self.language, Language::TypeScript { es_module_interop: false, .. })
    }

    fn with_interop(&mut self, helper: Helper, module: &Ident) -> Expr {
        if self.has_interop() { self.call(helper, vec![module.clone().into()]) } else { module.clone().into() }
    }

    fn forward(&mut self, holder: Ident, key: &str, name: &str) -> Stmt {
        self.call(FORWARD, vec![holder.into(), key.into(), name.into()]).into_stmt()
    }

    fn call(&mut self, helper: Helper, arguments: Vec<Expr>) -> Expr {
        self.helpers.insert(helper);
        self.global(helper.0).as_call(DUMMY_SP, arguments.into_iter().map(ExprFactory::as_arg).collect())
    }

    fn global(&self, name: &str) -> Ident {
        Ident::new(name.into(), DUMMY_SP, self.unresolved)
    }

    /// `exports.name = value`
    fn export(&self, name: &str, value: Expr) -> Expr {
        value.make_assign_to(op!("="), member(self.global("exports"), name).into())
    }

    /// `value`, stored on the way in each export of `variable`.
    fn export_all(&self, variable: &Id, value: Expr) -> Expr {
        self.exported.get(variable).into_iter().flatten().fold(value, |value, name| self.export(name, value))
    }

    fn replacement(&self, variable: &Ident) -> Option<MemberExpr> {
        let replacement = self.replacements.get(&variable.to_id())?;
        Some(MemberExpr { span: variable.span, ..replacement.clone() })
    }
}

impl VisitMut for CommonJs {
    fn visit_mut_expr(&mut self, expr: &mut Expr) {
        let written = match &*expr {
            Expr::Assign(assignment) => assignment.left.as_ident().map(|target| target.id.clone()),
            Expr::Update(update) => update.arg.as_ident().cloned(),
            _ => None,
        };
        expr.visit_mut_children_with(self);
        match expr {
            Expr::Ident(variable) => {
                if let Some(replacement) = self.replacement(variable) {
                    *expr = replacement.into();
                }
            }
            Expr::Call(call) if call.callee.is_import() => {
                self.helpers.insert(IMPORT);
                let helper = if self.has_interop() { IMPORT_WITH_INTEROP } else { IMPORT };
                self.helpers.extend(self.has_interop().then_some(NAMESPACE_OF));
                *expr = self.call(helper, call.args.drain(..).map(|argument| *argument.expr).collect());
            }
            _ => {}
        }

        let Some(variable) = written else { return };
        let id = variable.to_id();
        if self.exported.get(&id).map_or(0, Vec::len) <= usize::from(self.shared.contains(&id)) {
            return;
        }
        *expr = if matches!(expr, Expr::Update(UpdateExpr { prefix: false, .. })) {
            // `[x++, exports.x = x][0]` has the old value and needs no temporary.
            let current = self.replacement(&variable).map_or(variable.into(), Expr::from);
            let elems = vec![Some(expr.take().as_arg()), Some(self.export_all(&id, current).as_arg())];
            ArrayLit { span: DUMMY_SP, elems }.computed_member(0.0).into()
        } else {
            self.export_all(&id, expr.take())
        };
    }

    fn visit_mut_simple_assign_target(&mut self, target: &mut SimpleAssignTarget) {
        match target.as_ident().and_then(|variable| self.replacement(variable)) {
            Some(replacement) => *target = replacement.into(),
            None => target.visit_mut_children_with(self),
        }
    }

    fn visit_mut_var_declarator(&mut self, declarator: &mut VarDeclarator) {
        declarator.visit_mut_children_with(self);
        if let (Pat::Ident(variable), Some(value)) = (&declarator.name, &mut declarator.init) {
            **value = self.export_all(&variable.to_id(), *value.take());
        }
    }

    fn visit_mut_callee(&mut self, callee: &mut Callee) {
        let was_variable = callee.as_expr().is_some_and(|callee| callee.is_ident());
        callee.visit_mut_children_with(self);
        // `(0, imported.f)()` calls with no `this`, as `f()` did.
        if let Callee::Expr(callee) = callee
            && was_variable
            && callee.is_member()
        {
            **callee = SeqExpr { span: callee.span(), exprs: vec![0.0.into(), callee.take()] }.into();
        }
    }
}

fn declarations(program: &Program) -> impl Iterator<Item = &ModuleDecl> {
    program.as_module().into_iter().flat_map(|module| &module.body).filter_map(ModuleItem::as_module_decl)
}

/// The path of the module that a declaration loads.
fn source_of(declaration: &ModuleDecl) -> Option<&Str> {
    match declaration {
        ModuleDecl::Import(import) => Some(&import.src),
        ModuleDecl::ExportAll(export) => Some(&export.src),
        ModuleDecl::ExportNamed(export) => export.src.as_deref(),
        _ => None,
    }
}

fn exported_name(specifier: &ExportSpecifier) -> String {
    match specifier {
        ExportSpecifier::Named(named) => named.exported.as_ref().unwrap_or(&named.orig).atom().to_string(),
        ExportSpecifier::Namespace(namespace) => namespace.name.atom().to_string(),
        ExportSpecifier::Default(default) => default.exported.sym.to_string(),
    }
}

fn member(object: Ident, key: &str) -> MemberExpr {
    if swc_ecma_utils::is_valid_prop_ident(key) { object.make_member(key.into()) } else { object.computed_member(key) }
}

/// Adds `var variable = value`, and returns the variable.
fn declare(variable: Ident, value: Expr, out: &mut Vec<Stmt>) -> Ident {
    out.push(VarDecl { span: value.span(), ..value.into_var_decl(VarDeclKind::Var, variable.clone().into()) }.into());
    variable
}
