//! The link between one game and one JavaScript engine.

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};

use nucifera_scene::class::{ClassId, IntoValue, Kind, Value};
use nucifera_scene::component::Hook;
use nucifera_scene::event::Event;
use nucifera_scene::{ChildChange, ComponentId, Error, Game, NodeId, Result, SavedScripts, Scripts, Stage};

use crate::collector::Collector;
use crate::handles::ShownAssets;
use crate::{Handle, Member};

/// A function of the prelude's that the engine calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// One of the prelude's `entries`, by name.
    Named(&'static str),
    /// A script's function, by its place in [`Table::Held`](crate::Table::Held).
    Held(u32),
}

/// A JavaScript engine that has the prelude in it.
pub trait Engine {
    /// Calls a function, and reads its result as `returns`. While it runs, the script's calls act on `game`. What it
    /// throws goes to the prelude's `uncaught`, and the result is then undefined.
    fn call(&self, game: &mut Game, entry: Entry, arguments: &[Value], returns: Kind) -> Value;

    /// Calls `update` or `lateUpdate` on each component that [`Game::next_script_to_run`] gives, as fast as it can.
    fn run_updates(&self, game: &mut Game, hook: Hook, dt: f64);
}

/// A script that runs as it is, in the global scope.
#[derive(Clone, Copy, Debug)]
pub struct Plugin<'a> {
    /// Its file, for error messages.
    pub file: &'a str,
    /// Its text.
    pub code: &'a str,
}

/// A compiled CommonJS module.
#[derive(Clone, Copy, Debug)]
pub struct Module<'a> {
    /// Its file, from the project's folder.
    pub file: &'a str,
    /// The id by which scenes name its component class.
    pub class_id: &'a str,
    /// Its body, which expects `require`, `module` and `exports`.
    pub code: &'a str,
}

impl Module<'_> {
    /// What comes before the body on its first line.
    pub const OPENING: &'static str = "(function (require, module, exports) {\"use strict\";";

    /// The module as a function expression.
    pub fn to_function(&self) -> String {
        format!("{}{}\n}})", Self::OPENING, self.code)
    }

    /// The code of which [`to_function`](Self::to_function) has made a function expression.
    pub fn code_in(function: &str) -> Option<&str> {
        function.strip_prefix(Self::OPENING)?.strip_suffix("\n})")
    }
}

/// Joins a game to a JavaScript engine.
pub struct Bridge {
    pub(crate) this: Weak<Self>,
    pub(crate) engine: Rc<dyn Engine>,
    pub(crate) members: OnceCell<Vec<Member>>,
    pub(crate) assets: RefCell<ShownAssets>,
    pub(crate) collector: RefCell<Collector>,
    /// Places in the table of held objects that the engine has let go of.
    pub(crate) dropped: RefCell<Vec<u32>>,
    /// How the scripts' run has ended, if it has.
    verdict: OnceCell<Result<()>>,
}

#[derive(Default)]
struct Installed(Weak<Bridge>);

impl Bridge {
    /// Makes `engine` a game's script host. Classes that are declared later are not in `cc`. The caller then
    /// evaluates the prelude.
    pub fn install(game: &mut Game, engine: Rc<dyn Engine>) -> Rc<Self> {
        let bridge = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            engine,
            members: OnceCell::new(),
            assets: RefCell::default(),
            collector: RefCell::default(),
            dropped: RefCell::default(),
            verdict: OnceCell::new(),
        });
        game.service::<Installed>().0 = Rc::downgrade(&bridge);
        game.set_scripts(bridge.clone());
        for declare in [
            crate::natives::declare,
            crate::actions::declare,
            crate::timers::declare,
            crate::events::declare,
            crate::watchers::declare,
        ] {
            declare(game);
        }
        game.add_system(Stage::FrameStart, |game| Self::of(game).tidy(game));
        bridge
    }

    /// The bridge of a game that has one, which is any game that has the prelude's own methods in its table.
    pub(crate) fn of(game: &mut Game) -> Rc<Self> {
        game.service::<Installed>().0.upgrade().expect("a game holds its bridge")
    }

    pub(crate) fn tell(&self, game: &mut Game, entry: &'static str, arguments: &[Value]) {
        self.engine.call(game, Entry::Named(entry), arguments, Kind::Void);
    }

    /// Runs a project's plug-ins, then every module. If one throws, that is the [verdict](Self::verdict).
    pub fn run_scripts(&self, game: &mut Game, plugins: &[Plugin], modules: &[Module]) {
        let plugins = plugins.iter().map(|plugin| vec![plugin.file, plugin.code]);
        let modules =
            modules.iter().map(|module| vec![module.file.into(), module.class_id.into(), module.to_function()]);
        let arguments = [plugins.collect::<Vec<_>>().into_value(), modules.collect::<Vec<Vec<String>>>().into_value()];
        self.tell(game, "runScripts", &arguments);
    }

    /// Runs the `setTimeout`, `setInterval` and `requestAnimationFrame` callbacks that are due, one for each call, on
    /// a host that has no timers of its own. It says whether there may be more. `is_new_turn` starts a frame's round.
    pub fn run_next_timer(&self, game: &mut Game, is_new_turn: bool) -> bool {
        self.engine.call(game, Entry::Named("runNextTimer"), &[is_new_turn.into_value()], Kind::Bool).is_truthy()
    }

    /// How many parts of a dotted name, such as `cc.view.getFrameSize`, scripts would find.
    pub fn parts_found(&self, game: &mut Game, name: &str) -> usize {
        let found = self.engine.call(game, Entry::Named("partsFound"), &[name.into_value()], Kind::Number);
        // A getter that throws is there.
        if found.is_nothing() { name.split('.').count() } else { found.to_number() as usize }
    }

    /// Whether a `require` in a file would find its module, once the scripts have been run.
    pub fn can_require(&self, game: &mut Game, request: &str, file: &str) -> bool {
        self.engine
            .call(game, Entry::Named("canRequire"), &[request, file].map(IntoValue::into_value), Kind::Bool)
            .is_truthy()
    }

    /// Ends the scripts' run, unless it has ended. A host runs no more of them afterwards.
    pub fn finish(&self, verdict: Result<()>) {
        _ = self.verdict.set(verdict);
    }

    /// Whether the scripts' run has ended.
    #[inline]
    pub fn has_finished(&self) -> bool {
        self.verdict.get().is_some()
    }

    /// How the scripts' run has ended, if it has: a play test has passed or failed, a script has thrown while it was
    /// being loaded, or one has been stopped.
    pub fn verdict(&self) -> Option<Result<()>> {
        self.verdict.get().cloned()
    }

    pub(crate) fn fail(&self, text: String) {
        self.finish(Err(Error::Script(text)));
    }
}

impl Scripts for Bridge {
    fn find_class(&self, game: &mut Game, name: &str) -> Option<ClassId> {
        let found = self.engine.call(game, Entry::Named("findClass"), &[name.into_value()], Kind::Number);
        game.classes().at(Some(found).filter(|found| !found.is_nothing())?.to_number() as usize)
    }

    fn create_component(&self, game: &mut Game, component: ComponentId) {
        // Passing it is what makes its object.
        self.tell(game, "meet", &[Value::Component(component)]);
    }

    fn call_hook(&self, game: &mut Game, component: ComponentId, hook: Hook, _dt: f64) {
        self.tell(game, "callHook", &[Value::Component(component), (hook as u32).into_value()]);
    }

    fn run_hooks(&self, game: &mut Game, hook: Hook, dt: f64) {
        self.engine.run_updates(game, hook, dt);
    }

    fn read_components(&self, game: &mut Game, saved: SavedScripts) {
        let components = saved.components.into_iter().map(|(index, id)| vec![index.into_value(), id.into_value()]);
        let objects = saved.objects.into_iter().map(|(index, object)| vec![index.into_value(), object]);
        let records = serde_json::Value::Object(saved.records).to_string().into_value();
        let arguments =
            [records, components.collect::<Vec<_>>().into_value(), objects.collect::<Vec<_>>().into_value()];
        self.tell(game, "readComponents", &arguments);
    }

    fn copy_components(&self, game: &mut Game, pairs: &[(ComponentId, ComponentId)]) {
        let pairs = pairs.iter().flat_map(|&(source, copy)| [source, copy].map(Value::Component));
        self.tell(game, "copyComponents", &[Value::List(pairs.collect())]);
    }

    fn call_method(&self, game: &mut Game, object: &Value, name: &str, arguments: &[Value]) -> Option<Value> {
        let arguments = [object.clone(), name.into_value(), Value::List(arguments.into())];
        let result = self.engine.call(game, Entry::Named("callMethod"), &arguments, Kind::Any);
        (!matches!(result, Value::Undefined)).then_some(result)
    }

    fn call_service(&self, game: &mut Game, service: &str, name: &str, arguments: &[Value]) {
        self.tell(game, "callService", &[service.into_value(), name.into_value(), Value::List(arguments.into())]);
    }

    fn event_object(&self, game: &mut Game, event: &Event) -> Value {
        crate::events::pass(game, event.current.into_value(), None, event)
    }

    fn get_property(&self, game: &mut Game, object: &Value, name: &str) -> Value {
        self.engine.call(game, Entry::Named("getProperty"), &[object.clone(), name.into_value()], Kind::Data)
    }

    fn set_property(&self, game: &mut Game, object: &Value, name: &str, value: &Value) {
        self.tell(game, "setProperty", &[object.clone(), name.into_value(), value.clone()]);
    }

    fn own_fields(&self, game: &mut Game, object: &Value) -> Value {
        self.engine.call(game, Entry::Named("ownFields"), std::slice::from_ref(object), Kind::Data)
    }

    fn children_changed(&self, game: &mut Game, parent: NodeId, change: ChildChange) {
        match change {
            ChildChange::Added(child) => self.tell(game, "childAdded", &[parent, child].map(Value::Node)),
            ChildChange::Removed(child) => self.tell(game, "childRemoved", &[parent, child].map(Value::Node)),
            ChildChange::Moved(child, to) => {
                self.tell(game, "childMoved", &[Value::Node(parent), Value::Node(child), to.into_value()]);
            }
            ChildChange::Reordered => self.tell(game, "childrenReordered", &[Value::Node(parent)]),
        }
    }

    fn release(&self, game: &mut Game, objects: &[Value]) {
        let handles: Vec<_> =
            objects.iter().filter_map(|object| self.handle_of(game, object)).map(Handle::to_number).collect();
        self.tell(game, "release", &[handles.into_value()]);
    }
}
