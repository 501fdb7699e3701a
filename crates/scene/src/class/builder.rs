//! How a class is declared.

use std::any::TypeId;
use std::rc::Rc;

use super::{Class, ClassId, Family, FromValue, Getter, IntoMethod, IntoValue, Kind, Property, SavedField};
use super::{ScriptEnum, Setter, Value};
use crate::asset::{Asset, AssetEntry, AssetFile, AssetType};
use crate::component::{AdmitFn, Hook, HookFn, PaintFn, Rows, Upcast};
use crate::node::{NodeMut, NodeNumber, NodeRef};
use crate::{ComponentId, Error, Game, NodeId, Result};

/// Lends the data of an object to a closure, unless the object is gone.
type Lend<T> = fn(&mut Game, &Value, &mut dyn FnMut(&mut T));

/// Declares a class whose instances hold a `T`.
#[must_use = "a class exists once it is given to `Game::declare`"]
pub struct ClassBuilder<T> {
    class: Class,
    base: Option<&'static str>,
    saved: Vec<Rc<SavedField>>,
    lend: Lend<T>,
    new_rows: Option<fn() -> Box<dyn crate::component::AnyRows>>,
    upcast: Option<Upcast>,
}

fn wrong_type(name: &str, kind: Kind) -> Error {
    Error::Refused(format!("{name} must be {kind}"))
}

fn setter<V: FromValue>(name: &'static str, set: impl Fn(&mut Game, &Value, V) + 'static) -> Setter {
    Box::new(move |game, this, value| {
        set(game, this, V::from_value(value).ok_or_else(|| wrong_type(name, V::KIND))?);
        Ok(())
    })
}

impl<T: 'static> ClassBuilder<T> {
    fn new(name: &str, family: Family, base: Option<&'static str>, lend: Lend<T>) -> Self {
        Self { class: Class::new(name, family), base, saved: Vec::new(), lend, new_rows: None, upcast: None }
    }

    /// Starts a component class whose instances cannot be made from a file or copied.
    pub(crate) fn bare_component(name: &str) -> Self {
        let lend: Lend<T> = |game, this, visit| {
            if let Some(data) = ComponentId::from_value(this).and_then(|id| game.component_mut::<T>(id)) {
                visit(data);
            }
        };
        let mut builder = Self::new(name, Family::Component, Some("cc.Component"), lend);
        builder.new_rows = Some(|| Box::new(Rows::<T>::default()));
        builder
    }

    /// Starts a component class.
    pub fn component(name: &str) -> Self
    where
        T: Default + Clone,
    {
        let mut builder = Self::bare_component(name);
        builder.class.behaviour.new_row = Some(Rows::<T>::add_default_or_copy);
        builder
    }

    /// Starts an asset class.
    pub fn asset() -> Self
    where
        T: AssetType + Default,
    {
        let lend: Lend<T> = |_, this, visit| {
            if let Some(asset) = Asset::<T>::from_value(this) {
                visit(&mut asset.get_mut());
            }
        };
        let mut builder = Self::new(T::CLASS, Family::Asset, (T::CLASS != "cc.Asset").then_some("cc.Asset"), lend);
        builder.class.new_asset = Some(|class, uuid, name| Asset::identified(T::default(), class, uuid, name).erase());
        builder
    }

    /// Starts a class whose instances are shared as assets are, but come from no file: an animation's state, for one.
    /// One with saved fields is read and copied with what holds it, so declare it before the classes that do.
    pub fn object() -> Self
    where
        T: AssetType + Default,
    {
        let mut builder = Self { base: None, ..Self::asset() };
        builder.class.is_object = true;
        builder
    }

    /// Makes the property that was declared last a live one: when a script changes the point, size or array that it
    /// has read, as in `collider.offset.x = 5` or `button.clickEvents.push(handler)`, the change is written back.
    pub fn live(mut self) -> Self {
        if let Some(property) = self.class.properties.last_mut().and_then(Rc::get_mut) {
            property.is_live = true;
        }
        self
    }

    /// Makes an asset class into one that extends it, under another name and with the same data.
    pub(crate) fn subclass(mut self, name: &str) -> Self
    where
        T: AssetType,
    {
        self.class.name = name.into();
        self.extends(T::CLASS)
    }

    /// Names the class that this one extends.
    pub fn extends(mut self, base: &'static str) -> Self {
        self.base = Some(base);
        self
    }

    /// Extends a component class whose data this one's contains. The base's properties, methods and saved fields work
    /// on that part, [`Game::component`] finds it by its type, and its callbacks stand unless this class has its own.
    pub fn inherits<Base: 'static>(mut self, base: &'static str) -> Self
    where
        T: AsRef<Base> + AsMut<Base>,
    {
        self.upcast = Some(Upcast::new::<T, Base>());
        self.extends(base)
    }

    fn getter<V: IntoValue + 'static>(&self, get: impl Fn(&mut T) -> V + 'static) -> Getter {
        let lend = self.lend;
        Box::new(move |game, this| {
            let mut value = None;
            lend(game, this, &mut |data| value = Some(get(data)));
            value.map_or_else(|| V::KIND.empty(), V::into_value)
        })
    }

    fn writer<V: FromValue>(&self, name: &'static str, tell: bool, set: impl Fn(&mut T, V) + 'static) -> Setter {
        let (lend, is_drawn) = (self.lend, !self.class.is_object);
        setter(name, move |game, this, value| {
            let mut value = Some(value);
            lend(game, this, &mut |data| value.take().map_or((), |value| set(data, value)));
            match this {
                Value::Component(id) if tell => game.component_changed(*id),
                Value::Asset(_) if tell && is_drawn => game.repaint_all(),
                _ => {}
            }
        })
    }

    fn add_property(mut self, name: &'static str, kind: Kind, get: Getter, set: Option<Setter>) -> Self {
        self.class.properties.push(Rc::new(Property { name, kind, number: None, is_live: false, get, set }));
        self
    }

    /// A field that is a property, and that files store under the same name.
    pub fn field<V: FromValue + Clone + 'static>(self, name: &'static str, field: fn(&mut T) -> &mut V) -> Self {
        self.field_saved_as(name, &[name], field)
    }

    /// A field that is a property, and that files store under any of `keys`, the newest first.
    pub fn field_saved_as<V>(self, name: &'static str, keys: &[&'static str], field: fn(&mut T) -> &mut V) -> Self
    where
        V: FromValue + Clone + 'static,
    {
        let get = self.getter(move |data| field(data).clone());
        let set = self.writer(name, true, move |data, value| *field(data) = value);
        self.add_property(name, V::KIND, get, Some(set)).saved(keys, field)
    }

    /// A field that only files see.
    pub fn saved<V: FromValue + Clone + 'static>(mut self, keys: &[&'static str], field: fn(&mut T) -> &mut V) -> Self {
        let get = self.getter(move |data| field(data).clone());
        let set = self.writer(keys[0], false, move |data, value| *field(data) = value);
        self.saved.push(Rc::new(SavedField { keys: keys.to_vec(), refers: false, kind: V::KIND, get, set }));
        self
    }

    /// A property that is worked out from the object's data.
    pub fn derived<V: IntoValue + 'static>(self, name: &'static str, get: impl Fn(&T) -> V + 'static) -> Self {
        let get = self.getter(move |data| get(data));
        self.add_property(name, V::KIND, get, None)
    }

    /// A property that is worked out from the object's data, and written back to it.
    pub fn accessor<V: FromValue + 'static>(
        self,
        name: &'static str,
        get: impl Fn(&T) -> V + 'static,
        set: impl Fn(&mut T, V) + 'static,
    ) -> Self {
        let (get, set) = (self.getter(move |data| get(data)), self.writer(name, true, set));
        self.add_property(name, V::KIND, get, Some(set))
    }

    /// A property that needs the game. `This` is the object's handle, or [`Value`] for a service.
    pub fn property<This: FromValue + 'static, V: FromValue + 'static>(
        self,
        name: &'static str,
        get: fn(&mut Game, This) -> V,
        set: Option<fn(&mut Game, This, V)>,
    ) -> Self {
        let get: Getter = Box::new(move |game, this| {
            This::from_value(this).map_or_else(|| V::KIND.empty(), |this| get(game, this).into_value())
        });
        let set = set.map(|set| {
            setter(name, move |game, this, value| This::from_value(this).map_or((), |this| set(game, this, value)))
        });
        self.add_property(name, V::KIND, get, set)
    }

    /// A method. Unless the class is a service, the closure's first value is the object that it is called on.
    pub fn method<Shape>(mut self, name: &'static str, body: impl IntoMethod<Shape>) -> Self {
        self.class.methods.push(Rc::new(body.into_method(name, self.class.family != Family::Service)));
        self
    }

    /// Makes the method that was declared last a slot.
    pub(crate) fn slot(mut self, takes_touch: bool) -> Self {
        self.class.slots.extend(self.class.methods.last().map(|method| (method.name, takes_touch)));
        self
    }

    /// A method of the class itself.
    pub fn function<Shape>(mut self, name: &'static str, body: impl IntoMethod<Shape>) -> Self {
        self.class.methods.push(Rc::new(body.into_method(name, false)));
        self
    }

    /// A value on the class itself.
    pub fn constant(mut self, name: &'static str, value: impl IntoValue) -> Self {
        self.class.constants.push((name, value.into_value()));
        self
    }

    /// An enum on the class itself.
    pub fn enumeration<E: ScriptEnum>(self, name: &'static str) -> Self {
        self.constant(name, Value::map(E::NAMES.iter().map(|&(name, number)| (name, number.into_value()))))
    }

    /// A component's callback. The last parameter is the frame's time for the two updates, and otherwise 0.
    pub fn on(mut self, hook: Hook, callback: HookFn) -> Self {
        self.class.behaviour.hooks[hook as usize] = Some(callback);
        self
    }

    /// What follows when a component is added from Rust, or any of its properties is set.
    pub fn on_change(mut self, callback: fn(&mut Game, ComponentId)) -> Self {
        self.class.behaviour.changed = Some(callback);
        self
    }

    /// Makes a component draw. While it is enabled, `paint` is called before a frame whenever the component, or its
    /// node's size or anchor, has changed.
    pub fn paints(mut self, paint: PaintFn) -> Self {
        self.class.behaviour.paint = Some(paint);
        let set = setter("_materials", |game, this, materials| {
            if let Some(id) = ComponentId::from_value(this) {
                game.read_materials(id, materials);
            }
        });
        let get: Getter =
            Box::new(|game, this| ComponentId::from_value(this).map(|id| game.materials(id)).into_value());
        let kind = Kind::List(&Kind::Asset("cc.Material"));
        self.saved.push(Rc::new(SavedField { keys: vec!["_materials"], refers: false, kind, get, set }));
        self.extends("cc.RenderComponent")
    }

    /// Names the [built-in material](Game::builtin_material) that a component has by default, if not `2d-sprite`.
    pub fn material(mut self, name: &'static str) -> Self {
        self.class.behaviour.material = Some(name);
        self
    }

    /// Limits the hit test of a component's node and of all below it, while the component is enabled, to the points
    /// that `admits` lets through.
    pub fn limits_hits(mut self, admits: AdmitFn) -> Self {
        self.class.behaviour.admits = Some(admits);
        self
    }

    /// Where a component's callbacks come among the others': lower is earlier, and the default is 0.
    pub fn execution_order(mut self, order: i32) -> Self {
        self.class.behaviour.order = order;
        self
    }

    /// What finishes an asset once its saved fields are read. The error is the cause alone.
    pub fn on_load(mut self, finish: fn(&mut Game, &Asset<T>, &AssetEntry, AssetFile) -> Result<(), String>) -> Self
    where
        T: AssetType,
    {
        self.class.finish_asset = Some(Rc::new(move |game, asset, entry, file| {
            asset.downcast().map_or(Ok(()), |asset| finish(game, &asset, entry, file))
        }));
        self
    }

    pub(crate) fn behaviour(&mut self) -> &mut crate::component::Behaviour {
        &mut self.class.behaviour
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

    pub(crate) fn node_getter<V: IntoValue + 'static>(self, name: &'static str, get: fn(NodeRef) -> V) -> Self {
        self.add_property(name, V::KIND, node_getter(get), None)
    }

    pub(crate) fn node_property<V: FromValue + 'static>(
        self,
        name: &'static str,
        get: fn(NodeRef) -> V,
        set: impl Fn(&mut NodeMut, V) + 'static,
    ) -> Self {
        self.add_property(name, V::KIND, node_getter(get), Some(node_setter(name, set)))
    }

    pub(crate) fn node_number(mut self, name: &'static str, number: NodeNumber) -> Self {
        let get = node_getter(move |node| node.number(number));
        let set = Some(node_setter(name, move |node, value| _ = node.set_number(number, value)));
        self.class.properties.push(Rc::new(Property {
            name,
            kind: Kind::Number,
            number: Some(number),
            is_live: false,
            get,
            set,
        }));
        self
    }
}

fn node_getter<V: IntoValue>(get: impl Fn(NodeRef) -> V + 'static) -> Getter {
    Box::new(move |game, this| {
        let node = NodeId::from_value(this).and_then(|id| game.node(id));
        node.map_or_else(|| V::KIND.empty(), |node| get(node).into_value())
    })
}

fn node_setter<V: FromValue>(name: &'static str, set: impl Fn(&mut NodeMut, V) + 'static) -> Setter {
    setter(name, move |game, this, value| {
        if let Some(mut node) = NodeId::from_value(this).and_then(|id| game.node_mut(id)) {
            set(&mut node, value);
        }
    })
}

impl Game {
    /// Adds a class to the table.
    ///
    /// # Panics
    ///
    /// If the class that it extends has not been declared.
    pub fn declare<T: 'static>(&mut self, builder: ClassBuilder<T>) -> ClassId {
        let ClassBuilder { mut class, base, mut saved, new_rows, upcast, .. } = builder;
        class.base = base.map(|base| self.classes.find(base).expect("a base class is declared first"));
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
        self.classes.add(class, Some(TypeId::of::<T>()))
    }
}
