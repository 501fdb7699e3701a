//! The QuickJS runtime of one game: starting it, calling into it, and stopping scripts that do not return.

use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr::null_mut;
use std::rc::{Rc, Weak};
use std::time::Instant;

use nucifera_scene::class::{Kind, Value};
use nucifera_scene::component::Hook;
use nucifera_scene::{Error, Game, Result};
use nucifera_script::{Bridge, Engine, Entry, Handle, PRELUDE, Table, prelude_entries};
use rquickjs_sys as q;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Limits;
use crate::convert::Atoms;
use crate::raw::{Context, Js, Outcome, Thrown, ffi, new_number};

/// Stack traces show the prelude's files under this, which tells them from a game's.
const PRELUDE_FOLDER: &str = "nucifera:prelude/";

/// What the prelude hands over as it starts: see `link` in its `host.js`.
pub struct Links {
    pub tables: [Js; 4],
    /// The constructors of `Vec2`, `Vec3`, `Size`, `Rect` and `Color`.
    pub value_types: [Js; 5],
    pub value_prototypes: [Js; 5],
    pub wrap: Js,
    pub hold: Js,
    pub entries: Js,
}

pub struct Host {
    runtime: *mut q::JSRuntime,
    pub context: Context,
    pub node_class: q::JSClassID,
    pub atoms: Atoms,
    /// The game that the innermost call into JavaScript was made with, or null.
    game: Cell<*mut Game>,
    bridge: OnceCell<Weak<Bridge>>,
    pub links: OnceCell<Links>,
    entries: RefCell<FxHashMap<&'static str, Js>>,
    /// Rejected promises that have no handler yet, each with its reason.
    rejections: RefCell<Vec<(Js, Js)>>,
    limits: Limits,
    entered_at: Cell<Instant>,
    /// Why scripts are being stopped, once they are.
    stop_cause: OnceCell<String>,
}

impl Host {
    pub fn new(limits: Limits) -> Result<Rc<Self>> {
        let runtime = ffi!(q::JS_NewRuntime());
        let context = Context(if runtime.is_null() { null_mut() } else { ffi!(q::JS_NewContext(runtime)) });
        if context.0.is_null() {
            return Err(Error::Platform("there is no memory for a JavaScript engine".into()));
        }
        let mut node_class = 0;
        let definition = q::JSClassDef {
            class_name: c"Object".as_ptr(),
            finalizer: None,
            gc_mark: None,
            call: None,
            exotic: null_mut(),
        };
        ffi!(q::JS_NewClass(runtime, q::JS_NewClassID(runtime, &raw mut node_class), &definition));
        let host = Rc::new(Self {
            runtime,
            context,
            node_class,
            atoms: Atoms::new(context),
            game: Cell::new(null_mut()),
            bridge: OnceCell::new(),
            links: OnceCell::new(),
            entries: RefCell::default(),
            rejections: RefCell::default(),
            limits,
            entered_at: Cell::new(Instant::now()),
            stop_cause: OnceCell::new(),
        });
        // The runtime is the host's own, so it never outlives this pointer.
        let opaque = Rc::as_ptr(&host).cast_mut().cast();
        ffi!(q::JS_SetContextOpaque(context.0, opaque));
        ffi!(q::JS_SetMaxStackSize(runtime, limits.stack as _));
        ffi!(q::JS_SetInterruptHandler(runtime, Some(should_stop), opaque));
        ffi!(q::JS_SetHostPromiseRejectionTracker(runtime, Some(track_rejection), opaque));
        ffi!(q::JS_SetModuleLoaderFunc(runtime, None, Some(load_module), opaque));
        Ok(host)
    }

    /// The host of a context that is calling back, and the game that it is running for.
    ///
    /// # Safety
    ///
    /// The context is a host's, and is running. The references are dropped before the callback returns.
    #[inline]
    pub unsafe fn calling<'a>(context: *mut q::JSContext) -> (&'a Self, &'a mut Game) {
        // SAFETY: JavaScript runs only within `enter`, which lends the game for just that long. Any reference that an
        // outer callback has to it is the one that was lent, or lies unused above that one.
        unsafe {
            let host = &*q::JS_GetContextOpaque(context).cast::<Self>();
            (host, &mut *host.game.get())
        }
    }

    pub fn bridge(&self) -> Rc<Bridge> {
        self.bridge.get().and_then(Weak::upgrade).expect("a game holds its bridge")
    }

    /// Lends the game to scripts for the length of `work`, which must be all that uses it meanwhile.
    #[inline]
    pub fn enter<T>(&self, game: &mut Game, work: impl FnOnce() -> T) -> T {
        let outer = self.game.replace(game);
        if outer.is_null() {
            self.entered_at.set(Instant::now());
            ffi!(q::JS_UpdateStackTop(self.runtime));
        }
        let result = work();
        self.game.set(outer);
        result
    }

    /// Runs Rust code with the game that has been lent. It must not run JavaScript, except through `enter`.
    #[inline]
    pub fn with_game<T>(&self, work: impl FnOnce(&mut Game) -> T) -> T {
        assert!(!self.game.get().is_null(), "values are converted only within `enter`");
        // SAFETY: the game is lent, and whoever lent it does not use it until `enter` returns.
        work(unsafe { &mut *self.game.get() })
    }

    pub fn load_prelude(&self, game: &mut Game, bridge: &Rc<Bridge>) -> Result<()> {
        _ = self.bridge.set(Rc::downgrade(bridge));
        let (classes, entries) = (bridge.describe(game), prelude_entries(game.config().dialect, |_| true));
        self.enter(game, || {
            let load = || {
                self.context.global()?.define("__nuciferaHost", crate::natives::host_object(self, &classes)?)?;
                let start: String = entries.iter().map(|entry| format!("import '{PRELUDE_FOLDER}{entry}';")).collect();
                self.context.evaluate(&start, "start", q::JS_EVAL_TYPE_MODULE)
            };
            let outcome = load();
            ffi!(q::JS_SetModuleLoaderFunc(self.runtime, Some(refuse_module), None, null_mut()));
            let failure = match outcome {
                Ok(_) => self.rejections.take().pop().map(|(_, reason)| reason),
                Err(Thrown) => Some(self.context.take_exception()),
            };
            failure.map_or(Ok(()), |failure| {
                Err(Error::Script(format!("the prelude failed: {}", self.describe(&failure))))
            })
        })
    }

    fn stack_of(&self, error: &Js) -> Rc<str> {
        let stack = error.get_named(c"stack").ok().filter(|stack| !stack.is_undefined());
        stack.and_then(|stack| stack.to_text().ok()).unwrap_or_default()
    }

    fn describe(&self, error: &Js) -> String {
        format!("{}\n{}", error.to_text().unwrap_or_default(), self.stack_of(error).trim_end())
    }

    pub fn links(&self) -> Outcome<&Links> {
        self.links.get().ok_or_else(|| self.context.throw_type_error("the prelude has not been linked"))
    }

    fn function(&self, entry: Entry) -> Outcome<Js> {
        let name = match entry {
            Entry::Held(index) => return self.links()?.tables[Table::Held as usize].item(index),
            Entry::Named(name) => name,
        };
        if let Some(function) = self.entries.borrow().get(name) {
            return Ok(function.clone());
        }
        let function = self.links()?.entries.get_named(&CString::new(name).unwrap_or_default())?;
        self.entries.borrow_mut().insert(name, function.clone());
        Ok(function)
    }

    /// Hands the pending exception to the prelude, or ends the run if the script was stopped.
    fn catch(&self, component: q::JSValue) {
        let error = self.context.take_exception();
        if !self.try_report(&error, component) {
            // The stack is used up, so it waits to be told with the rejections.
            self.rejections.borrow_mut().push((error.clone(), error));
        }
    }

    fn report(&self, error: &Js) {
        if !self.try_report(error, q::JS_UNDEFINED) {
            self.with_game(|game| game.report(&Error::Script(self.describe(error))));
        }
    }

    fn try_report(&self, error: &Js, component: q::JSValue) -> bool {
        let bridge = self.bridge();
        if let Some(cause) = self.stop_cause.get() {
            let stack = self.stack_of(error);
            let frames = stack
                .lines()
                .filter(|line| !line.contains(&format!("({PRELUDE_FOLDER}")) && !line.contains("(native)"));
            bridge.finish(Err(Error::Script(frames.fold(cause.clone(), |text, frame| text + "\n" + frame))));
        } else if !bridge.has_finished()
            && self
                .function(Entry::Named("uncaught"))
                .and_then(|f| f.call(q::JS_UNDEFINED, &mut [error.raw, component]))
                .is_err()
        {
            drop(self.context.take_exception());
            return false;
        }
        true
    }

    pub fn run_jobs(&self, game: &mut Game) {
        let bridge = self.bridge();
        self.enter(game, || {
            while !bridge.has_finished() {
                let mut context = null_mut();
                match ffi!(q::JS_ExecutePendingJob(self.runtime, &raw mut context)) {
                    0 => break,
                    ..0 => self.catch(q::JS_UNDEFINED),
                    _ => {}
                }
            }
            self.rejections.take().iter().for_each(|(_, reason)| self.report(reason));
            if self.stop_cause.get().is_some() {
                self.report(&self.context.plain(q::JS_UNDEFINED));
            }
        });
    }

    pub fn run_next_task(&self, game: &mut Game) {
        self.call(game, Entry::Named("runNextTask"), &[], Kind::Void);
    }

    pub fn collect_garbage(&self) {
        ffi!(q::JS_RunGC(self.runtime));
    }

    fn try_call(&self, entry: Entry, arguments: &[Value], returns: Kind) -> Outcome<Value> {
        let function = self.function(entry)?;
        let values = arguments.iter().map(|argument| self.to_js(argument)).collect::<Outcome<SmallVec<[Js; 8]>>>()?;
        let mut raw: SmallVec<[q::JSValue; 8]> = values.iter().map(|value| value.raw).collect();
        let result = function.call(q::JS_UNDEFINED, &mut raw)?;
        if returns == Kind::Void { Ok(Value::Undefined) } else { self.to_value(&result, returns, 0) }
    }
}

impl Engine for Host {
    fn call(&self, game: &mut Game, entry: Entry, arguments: &[Value], returns: Kind) -> Value {
        if self.bridge().has_finished() {
            return Value::Undefined;
        }
        self.enter(game, || {
            self.try_call(entry, arguments, returns).unwrap_or_else(|Thrown| {
                self.catch(q::JS_UNDEFINED);
                Value::Undefined
            })
        })
    }

    /// The loop is here and not in JavaScript, as the interpreter would take longer over it than the calls do.
    fn run_updates(&self, game: &mut Game, hook: Hook, dt: f64) {
        let (bridge, name) =
            (self.bridge(), if hook == Hook::Update { self.atoms.update } else { self.atoms.late_update });
        self.enter(game, || {
            while let Some(id) = self.with_game(|game| game.next_script_to_run()) {
                let Some(Ok(component)) = (!bridge.has_finished()).then(|| self.object(Handle::from(id))) else {
                    continue;
                };
                if component.get(name).and_then(|method| method.call(component.raw, &mut [new_number(dt)])).is_err() {
                    self.catch(component.raw);
                }
            }
        });
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        drop((self.links.take(), self.entries.take(), self.rejections.take()));
        ffi!(q::JS_FreeContext(self.context.0));
        ffi!(q::JS_FreeRuntime(self.runtime));
    }
}

unsafe extern "C" fn should_stop(context: *mut q::JSContext, _: *mut c_void) -> c_int {
    // SAFETY: QuickJS asks this of a context that is running.
    let (host, _) = unsafe { Host::calling(context) };
    let (now, Limits { patience, deadline, .. }) = (Instant::now(), host.limits);
    if now - host.entered_at.get() > patience {
        _ = host
            .stop_cause
            .set(format!("a script was stopped, as it had not returned after {} s", patience.as_secs_f64()));
    } else if deadline.is_some_and(|deadline| now > deadline) {
        _ = host.stop_cause.set("the scripts were stopped, as their time was up".into());
    }
    c_int::from(host.stop_cause.get().is_some() || host.bridge().has_finished())
}

unsafe extern "C" fn track_rejection(
    context: *mut q::JSContext,
    promise: q::JSValue,
    reason: q::JSValue,
    is_handled: bool,
    _: *mut c_void,
) {
    // SAFETY: a promise is rejected or handled only by a context that is running.
    let (host, _) = unsafe { Host::calling(context) };
    let [promise, reason] = [promise, reason].map(|raw| Js::clone(&host.context.borrow(raw)));
    let mut rejections = host.rejections.borrow_mut();
    if is_handled {
        rejections.retain(|(other, _)| !other.is_same_object(&promise));
    } else {
        rejections.push((promise, reason));
    }
}

/// Once the prelude has started, nothing can be imported: its modules hold what games must not reach.
unsafe extern "C" fn refuse_module(
    context: *mut q::JSContext,
    _: *const c_char,
    _: *const c_char,
    _: *mut c_void,
) -> *mut c_char {
    Context(context).throw_type_error("import() is not supported");
    null_mut()
}

unsafe extern "C" fn load_module(
    context: *mut q::JSContext,
    name: *const c_char,
    _: *mut c_void,
) -> *mut q::JSModuleDef {
    // SAFETY: QuickJS gives a running context and a terminated name.
    let (host, name) = unsafe { (Host::calling(context).0, CStr::from_ptr(name).to_string_lossy()) };
    let file = name.strip_prefix(PRELUDE_FOLDER);
    let module = match PRELUDE.iter().find(|(path, _)| Some(*path) == file) {
        Some((_, source)) => {
            host.context.evaluate(source, &name, q::JS_EVAL_TYPE_MODULE | q::JS_EVAL_FLAG_COMPILE_ONLY)
        }
        None => Err(host.context.throw_type_error(&format!("there is no module {name}"))),
    };
    // The context keeps the module, so this reference to it can go.
    module.map_or(null_mut(), |module| ffi!(q::JS_VALUE_GET_PTR(module.raw)).cast())
}
