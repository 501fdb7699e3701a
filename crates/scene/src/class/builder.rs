//! How a class is declared.

use std::any::TypeId;
use std::marker::PhantomData;
use std::rc::Rc;

use super::access::{Access, Accessor, Derived, Field, FromNode, InData, InGame, InNode, Lend, Part, Typed};
use super::{Class, ClassId, Family, FromValue, IntoMethod, IntoValue, Kind, Method, Property, SavedField};
use super::{ScriptEnum, Types, Value};
use crate::asset::{Asset, AssetEntry, AssetFile, AssetType};
use crate::component::{AdmitFn, Hook, HookFn, PaintFn, Rows, Upcast};
use crate::node::{NodeMut, NodeNumber, NodeRef};
use crate::{ComponentId, Game, Result};

/// Declares a class whose instances hold a `T`.
#[must_use = "a class exists once it is given to `Game::declare`"]
pub struct ClassBuilder<T>(Box<Draft>, PhantomData<fn(T)>);

/// All of a builder that is not generic. It is boxed and its methods are not inlined, to keep a declaration's code small.
struct Draft {
    class: Class,
    base: Option<&'static str>,
    requires: Option<&'static str>,
    saved: Vec<Rc<SavedField>>,
    lend: Lend,
    new_rows: Option<fn() -> Box<dyn crate::component::AnyRows>>,
    upcast: Option<Upcast>,
}

/// A property's type. In a browser this is no more than the reference.
type PropertyType = (&'static Kind, Types);

const fn type_of<V: IntoValue>() -> PropertyType {
    const { (&V::KIND, Types::new(&[V::TYPE])) }
}

impl Draft {
    #[inline(never)]
    fn new(name: &str, family: Family, base: Option<&'static str>, lend: Lend) -> Box<Self> {
        Box::new(Self {
            class: Class::new(name, family),
            base,
            requires: None,
            saved: Vec::new(),
            lend,
            new_rows: None,
            upcast: None,
        })
    }

    #[inline(never)]
    fn add_property(
        &mut self,
        name: &'static str,
        (&kind, types): PropertyType,
        access: Box<dyn Access>,
        is_writable: bool,
    ) {
        let access = Typed { name, kind, access };
        let property = Property { name, kind, types, number: None, is_live: false, is_writable, access };
        self.class.properties.push(Rc::new(property));
    }

    fn add_saved(&mut self, keys: &[&'static str], kind: Kind, access: Box<dyn Access>) {
        let access = Typed { name: keys[0], kind, access };
        self.saved.push(Rc::new(SavedField { keys: keys.to_vec(), refers: false, kind, access }));
    }

    /// It is a property unless its name is empty, and is saved if it has keys.
    #[inline(never)]
    fn add_part(
        &mut self,
        name: &'static str,
        keys: &[&'static str],
        kind: PropertyType,
        part: Box<dyn Part>,
        is_writable: bool,
    ) {
        let (lend, part) = (self.lend, Rc::<dyn Part>::from(part));
        if !keys.is_empty() {
            self.add_saved(keys, *kind.0, Box::new(InData { lend, part: part.clone(), tells: false }));
        }
        if !name.is_empty() {
            self.add_property(name, kind, Box::new(InData { lend, part, tells: !self.class.is_object }), is_writable);
        }
    }

    #[inline(never)]
    fn add_method(&mut self, name: &'static str, mut method: Method, is_static: bool) {
        (method.name, method.takes_this) = (name, !is_static && self.class.family != Family::Service);
        self.class.methods.push(Rc::new(method));
    }

    #[inline(never)]
    fn add_constant(&mut self, name: &'static str, value: Value) {
        self.class.constants.push((name, value));
    }

    #[inline(never)]
    fn add_enumeration(&mut self, name: &'static str, names: &[(&'static str, i32)]) {
        self.add_constant(name, Value::map(names.iter().map(|&(name, number)| (name, number.into_value()))));
    }

    #[inline(never)]
    fn set_paint(&mut self, paint: PaintFn) {
        (self.class.behaviour.paint, self.base) = (Some(paint), Some("cc.RenderComponent"));
        let materials = InGame(|game, id| game.materials(id), Some(Game::read_materials));
        self.add_saved(&["_materials"], Kind::List(&Kind::Asset("cc.Material")), Box::new(materials));
    }
}

impl<T: 'static> ClassBuilder<T> {
    fn new(name: &str, family: Family, base: Option<&'static str>, lend: Lend) -> Self {
        Self(Draft::new(name, family, base, lend), PhantomData)
    }

    /// Starts a component class whose instances cannot be made from a file or copied.
    pub(crate) fn bare_component(name: &str) -> Self {
        let lend: Lend = |game, this, visit| {
            if let Some(data) = ComponentId::from_value(this).and_then(|id| game.component_mut::<T>(id)) {
                visit(data);
            }
        };
        let mut builder = Self::new(name, Family::Component, Some("cc.Component"), lend);
        builder.0.new_rows = Some(|| Box::new(Rows::<T>::default()));
        builder
    }

    /// Starts a component class.
    pub fn component(name: &str) -> Self
    where
        T: Default + Clone,
    {
        let mut builder = Self::bare_component(name);
        builder.0.class.behaviour.new_row = Some(Rows::<T>::add_default_or_copy);
        builder
    }

    /// Starts an asset class.
    pub fn asset() -> Self
    where
        T: AssetType + Default,
    {
        let lend: Lend = |_, this, visit| {
            if let Some(asset) = Asset::<T>::from_value(this) {
                visit(&mut *asset.get_mut());
            }
        };
        let mut builder = Self::new(T::CLASS, Family::Asset, (T::CLASS != "cc.Asset").then_some("cc.Asset"), lend);
        builder.0.class.new_asset =
            Some(|class, uuid, name| Asset::identified(T::default(), class, uuid, name).erase());
        builder
    }

    /// Starts a class whose instances are shared as assets are, but come from no file: an animation's state, for one.
    /// One with saved fields is read and copied with what holds it, so declare it before the classes that do.
    pub fn object() -> Self
    where
        T: AssetType + Default,
    {
        let mut builder = Self::asset();
        (builder.0.base, builder.0.class.is_object) = (None, true);
        builder
    }

    /// Makes the property that was declared last a live one: when a script changes the point, size or array that it
    /// has read, as in `collider.offset.x = 5` or `button.clickEvents.push(handler)`, the change is written back.
    pub fn live(mut self) -> Self {
        if let Some(property) = self.0.class.properties.last_mut().and_then(Rc::get_mut) {
            property.is_live = true;
        }
        self
    }

    /// Makes an asset class into one that extends it, under another name and with the same data.
    pub(crate) fn subclass(mut self, name: &str) -> Self
    where
        T: AssetType,
    {
        self.0.class.name = name.into();
        self.extends(T::CLASS)
    }

    /// Names the class that this one extends.
    pub fn extends(mut self, base: &'static str) -> Self {
        self.0.base = Some(base);
        self
    }

    /// Names a component class that is added first when a script adds this one to a node that lacks it.
    pub fn requires(mut self, class: &'static str) -> Self {
        self.0.requires = Some(class);
        self
    }

    /// Extends a component class whose data this one's contains. The base's properties, methods and saved fields work
    /// on that part, [`Game::component`] finds it by its type, and its callbacks stand unless this class has its own.
    pub fn inherits<Base: 'static>(mut self, base: &'static str) -> Self
    where
        T: AsRef<Base> + AsMut<Base>,
    {
        self.0.upcast = Some(Upcast::new::<T, Base>());
        self.extends(base)
    }

    /// A field that is a property, and that files store under the same name.
    pub fn field<V: FromValue + Clone + 'static>(self, name: &'static str, field: fn(&mut T) -> &mut V) -> Self {
        self.field_saved_as(name, &[name], field)
    }

    /// A field that is a property, and that files store under any of `keys`, the newest first.
    pub fn field_saved_as<V>(mut self, name: &'static str, keys: &[&'static str], field: fn(&mut T) -> &mut V) -> Self
    where
        V: FromValue + Clone + 'static,
    {
        self.0.add_part(name, keys, type_of::<V>(), Box::new(Field(field)), true);
        self
    }

    /// A field that only files see.
    pub fn saved<V: FromValue + Clone + 'static>(self, keys: &[&'static str], field: fn(&mut T) -> &mut V) -> Self {
        self.field_saved_as("", keys, field)
    }

    /// A property that is worked out from the object's data.
    pub fn derived<V: IntoValue + 'static>(mut self, name: &'static str, get: fn(&T) -> V) -> Self {
        self.0.add_part(name, &[], type_of::<V>(), Box::new(Derived(get)), false);
        self
    }

    /// A property that is worked out from the object's data, and written back to it.
    pub fn accessor<V: FromValue + 'static>(
        mut self,
        name: &'static str,
        get: impl Fn(&T) -> V + 'static,
        set: impl Fn(&mut T, V) + 'static,
    ) -> Self {
        self.0.add_part(name, &[], type_of::<V>(), Box::new(Accessor(get, set, PhantomData)), true);
        self
    }

    /// A property that needs the game. `This` is the object's handle, or [`Value`] for a service.
    pub fn property<This: FromValue + 'static, V: FromValue + 'static>(
        mut self,
        name: &'static str,
        get: fn(&mut Game, This) -> V,
        set: Option<fn(&mut Game, This, V)>,
    ) -> Self {
        self.0.add_property(name, type_of::<V>(), Box::new(InGame(get, set)), set.is_some());
        self
    }

    /// A method. Unless the class is a service, the closure's first value is the object that it is called on.
    pub fn method<Shape>(mut self, name: &'static str, body: impl IntoMethod<Shape>) -> Self {
        self.0.add_method(name, body.into_method(), false);
        self
    }

    /// Makes the method that was declared last a slot.
    pub(crate) fn slot(mut self, takes_touch: bool) -> Self {
        self.0.class.slots.extend(self.0.class.methods.last().map(|method| (method.name, takes_touch)));
        self
    }

    /// A method of the class itself.
    pub fn function<Shape>(mut self, name: &'static str, body: impl IntoMethod<Shape>) -> Self {
        self.0.add_method(name, body.into_method(), true);
        self
    }

    /// A value on the class itself.
    pub fn constant(mut self, name: &'static str, value: impl IntoValue) -> Self {
        self.0.add_constant(name, value.into_value());
        self
    }

    /// An enum on the class itself.
    pub fn enumeration<E: ScriptEnum>(mut self, name: &'static str) -> Self {
        self.0.add_enumeration(name, E::NAMES);
        self
    }

    /// A component's callback. The last parameter is the frame's time for the two updates, and otherwise 0.
    pub fn on(mut self, hook: Hook, callback: HookFn) -> Self {
        self.0.class.behaviour.hooks[hook as usize] = Some(callback);
        self
    }

    /// What follows when a component is added from Rust, or any of its properties is set.
    pub fn on_change(mut self, callback: fn(&mut Game, ComponentId)) -> Self {
        self.0.class.behaviour.changed = Some(callback);
        self
    }

    /// Makes a component draw. While it is enabled, `paint` is called before a frame whenever the component, or its
    /// node's size or anchor, has changed.
    pub fn paints(mut self, paint: PaintFn) -> Self {
        self.0.set_paint(paint);
        self
    }

    /// Names the [built-in material](Game::builtin_material) that a component has by default, if not `2d-sprite`.
    pub fn material(mut self, name: &'static str) -> Self {
        self.0.class.behaviour.material = Some(name);
        self
    }

    /// Limits the hit test of a component's node and of all below it, while the component is enabled, to the points
    /// that `admits` lets through.
    pub fn limits_hits(mut self, admits: AdmitFn) -> Self {
        self.0.class.behaviour.admits = Some(admits);
        self
    }

    /// Where a component's callbacks come among the others': lower is earlier, and the default is 0.
    pub fn execution_order(mut self, order: i32) -> Self {
        self.0.class.behaviour.order = order;
        self
    }

    /// What finishes an asset once its saved fields are read. The error is the cause alone.
    pub fn on_load(mut self, finish: fn(&mut Game, &Asset<T>, &AssetEntry, AssetFile) -> Result<(), String>) -> Self
    where
        T: AssetType,
    {
        self.0.class.finish_asset = Some(Rc::new(move |game, asset, entry, file| {
            asset.downcast().map_or(Ok(()), |asset| finish(game, &asset, entry, file))
        }));
        self
    }

    pub(crate) fn behaviour(&mut self) -> &mut crate::component::Behaviour {
        &mut self.0.class.behaviour
    }
}

impl ClassBuilder<()> {
    /// Starts a class that has one instance, such as the director.
    pub fn service(name: &str) -> Self {
        Self::root(name, Family::Service)
    }

    pub(crate) fn root(name: &str, family: Family) -> Self {
        Self::new(name, family, None, |_, _, _| {})
    }

    pub(crate) fn node_getter<V: IntoValue + 'static>(mut self, name: &'static str, get: fn(NodeRef) -> V) -> Self {
        self.0.add_property(name, type_of::<V>(), Box::new(FromNode(get)), false);
        self
    }

    pub(crate) fn node_property<V: FromValue + 'static>(
        mut self,
        name: &'static str,
        get: fn(NodeRef) -> V,
        set: fn(&mut NodeMut, V),
    ) -> Self {
        self.0.add_property(name, type_of::<V>(), Box::new(InNode(FromNode(get), set)), true);
        self
    }

    pub(crate) fn node_number(mut self, name: &'static str, number: NodeNumber) -> Self {
        // Games from before 2.1 give `scale` a vector too.
        let kind = if number == NodeNumber::Scale { &Kind::Vec2 } else { &Kind::Number };
        self.0.add_property(name, (kind, type_of::<f64>().1), Box::new(number), true);
        if let Some(property) = self.0.class.properties.last_mut().and_then(Rc::get_mut) {
            property.number = Some(number);
        }
        self
    }
}

impl Game {
    /// Adds a class to the table.
    ///
    /// # Panics
    ///
    /// If the class that it extends has not been declared.
    pub fn declare<T: 'static>(&mut self, builder: ClassBuilder<T>) -> ClassId {
        self.declare_draft(*builder.0, TypeId::of::<T>())
    }

    #[inline(never)]
    fn declare_draft(&mut self, draft: Draft, data: TypeId) -> ClassId {
        let Draft { mut class, base, requires, mut saved, new_rows, upcast, .. } = draft;
        class.base = base.map(|base| self.classes.find(base).expect("a base class is declared first"));
        class.behaviour.requires = requires.and_then(|name| self.classes.find(name)).or(class.behaviour.requires);
        for field in saved.iter_mut().filter_map(Rc::get_mut) {
            field.refers = self.classes.can_refer(field.kind);
        }
        let inherited = upcast.zip(class.base).and_then(|(upcast, base)| {
            let base = &self.classes[base];
            saved.splice(..0, base.saved.iter().cloned());
            class.behaviour.inherit(&base.behaviour);
            Some((upcast, base.behaviour.table?))
        });
        class.saved = saved.into();
        class.behaviour.table = new_rows.map(|new_rows| self.components.add_table(new_rows(), inherited));
        self.classes.add(class, Some(data))
    }
}
