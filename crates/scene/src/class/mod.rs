//! The class table. Each class declares its properties, methods and enums once, beside its code, and that drives
//! scene loading, copying, tweens and the script hosts.

mod access;
mod builder;
mod by_name;
mod convert;
mod method;
mod slots;
mod types;
mod value;

use std::any::TypeId;
use std::rc::Rc;

use access::Typed;
pub use builder::ClassBuilder;
pub use convert::{Callback, Data, FromValue, IntoValue, ScriptEnum};
pub use method::{IntoMethod, Method, Returned};
use rustc_hash::FxHashMap;
pub use slots::TouchSlot;
pub use types::{Type, Types};
pub use value::{Foreign, Kind, Value};

use crate::asset::{AnyAsset, AssetEntry, AssetFile};
use crate::component::Behaviour;
use crate::node::NodeNumber;
use crate::{Game, Result};

/// Names a class in one game's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassId(pub(crate) u32);

impl ClassId {
    /// The class's place in [`Classes::iter`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a class's instances are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Nodes.
    Node,
    /// Components.
    Component,
    /// Assets.
    Asset,
    /// There is one instance, which is a part of the game. Its members take no `this`.
    Service,
}

/// A property that scripts and tweens read and write by name.
pub struct Property {
    /// The name that scripts use.
    pub name: &'static str,
    /// The type of its value.
    pub kind: Kind,
    /// The same in more detail.
    pub types: Types,
    /// For a node's plain numbers, which hosts and tweens reach directly.
    pub number: Option<NodeNumber>,
    /// Whether a script's changes to the value that it has read are written back.
    pub is_live: bool,
    is_writable: bool,
    access: Typed,
}

impl Property {
    /// Reads the property of an object. One that is gone gives the type's empty value.
    pub fn get(&self, game: &mut Game, this: &Value) -> Value {
        self.access.get(game, this)
    }

    /// Writes the property of an object, with all that follows from that.
    ///
    /// # Errors
    ///
    /// If the value is of the wrong type.
    pub fn set(&self, game: &mut Game, this: &Value, value: &Value) -> Result<()> {
        if self.is_writable { self.access.set(game, this, value) } else { Ok(()) }
    }

    /// Whether [`set`](Self::set) does anything.
    pub fn is_writable(&self) -> bool {
        self.is_writable
    }
}

/// A field that files store. It is written directly, with no side effects.
pub(crate) struct SavedField {
    /// Its keys in a record: today's first, then older ones.
    pub keys: Vec<&'static str>,
    /// Whether a copy of its tree must redirect it: it can hold a node, a component or a saved object.
    pub refers: bool,
    pub kind: Kind,
    pub access: Typed,
}

/// Finishes an asset whose saved fields have been read. The error is the cause alone.
pub(crate) type FinishAsset = Rc<dyn Fn(&mut Game, &AnyAsset, &AssetEntry, AssetFile) -> Result<(), String>>;

/// One class.
pub struct Class {
    /// Its name, such as `cc.Sprite`.
    pub name: Rc<str>,
    /// What its instances are.
    pub family: Family,
    /// The class that it extends.
    pub base: Option<ClassId>,
    /// Whether it exists by name only. It is reported when first used.
    pub is_unsupported: bool,
    /// Whether a script defined it.
    pub is_scripted: bool,
    /// Whether its instances are [objects](ClassBuilder::object), which come from no file of their own.
    pub is_object: bool,
    /// Its own properties.
    pub properties: Vec<Rc<Property>>,
    /// Its own methods.
    pub methods: Vec<Rc<Method>>,
    /// Those of its methods that scripts may replace, each with whether it takes a touch event.
    pub slots: Vec<(&'static str, bool)>,
    /// Values on the class itself: constants, and enums as maps.
    pub constants: Vec<(&'static str, Value)>,
    pub(crate) saved: Rc<[Rc<SavedField>]>,
    pub(crate) behaviour: Behaviour,
    pub(crate) new_asset: Option<fn(&str, &str, &str) -> AnyAsset>,
    pub(crate) finish_asset: Option<FinishAsset>,
}

/// All the classes of a game.
#[derive(Default)]
pub struct Classes {
    list: Vec<Class>,
    by_name: FxHashMap<Rc<str>, ClassId>,
    by_type: FxHashMap<TypeId, ClassId>,
    /// The slots and callbacks that scripts have replaced.
    overrides: Vec<(ClassId, Rc<str>)>,
}

impl Classes {
    /// The class of a name.
    pub fn find(&self, name: &str) -> Option<ClassId> {
        self.by_name.get(name).copied()
    }

    /// The class at a place in [`iter`](Self::iter).
    pub fn at(&self, index: usize) -> Option<ClassId> {
        (index < self.list.len()).then_some(ClassId(index as u32))
    }

    /// Every class, each after its base.
    pub fn iter(&self) -> impl Iterator<Item = (ClassId, &Class)> {
        self.list.iter().enumerate().map(|(index, class)| (ClassId(index as u32), class))
    }

    /// Whether a class is another, or extends it.
    pub fn is_a(&self, class: ClassId, ancestor: ClassId) -> bool {
        self.lineage(class).any(|id| id == ancestor)
    }

    /// A class's property, its own or inherited.
    pub fn property(&self, class: ClassId, name: &str) -> Option<&Rc<Property>> {
        self.lineage(class).flat_map(|id| &self[id].properties).find(|property| property.name == name)
    }

    /// The class of a name, if its instances are objects that are saved and copied with what holds them.
    pub(crate) fn saved_object(&self, name: &str) -> Option<ClassId> {
        self.find(name).filter(|&class| self[class].is_saved_object())
    }

    fn can_refer(&self, kind: Kind) -> bool {
        match kind {
            Kind::List(item) => self.can_refer(*item),
            Kind::Asset(class) => self.saved_object(class).is_some(),
            _ => matches!(kind, Kind::Node | Kind::Component | Kind::Any | Kind::Data),
        }
    }

    fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&id| self[id].base)
    }

    pub(crate) fn of_type<T: 'static>(&self) -> Option<ClassId> {
        self.by_type.get(&TypeId::of::<T>()).copied()
    }

    pub(crate) fn get_mut(&mut self, class: ClassId) -> &mut Class {
        &mut self.list[class.index()]
    }

    fn add(&mut self, class: Class, rust_type: Option<TypeId>) -> ClassId {
        let id = ClassId(self.list.len() as u32);
        // Scripts keep their own names, which may repeat and may be empty.
        if !class.is_scripted {
            self.by_name.insert(class.name.clone(), id);
        }
        self.by_type.extend(rust_type.map(|rust_type| (rust_type, id)));
        self.list.push(class);
        id
    }
}

impl std::ops::Index<ClassId> for Classes {
    type Output = Class;

    fn index(&self, class: ClassId) -> &Class {
        &self.list[class.index()]
    }
}

impl Game {
    /// The class table.
    pub fn classes(&self) -> &Classes {
        &self.classes
    }

    /// The class of a node, a component or an asset.
    pub fn class_of_value(&self, value: &Value) -> Option<ClassId> {
        match value {
            Value::Node(id) if self.node(*id)?.is_private() => self.classes.find("cc.PrivateNode"),
            Value::Node(id) => self.classes.find(if self.node(*id)?.is_scene() { "cc.Scene" } else { "cc.Node" }),
            Value::Component(id) => self.class_of(*id),
            Value::Asset(asset) => self.classes.find(asset.class()),
            _ => None,
        }
    }

    /// Adds a class that behaves as `base` does and has no members of its own.
    pub(crate) fn derive_class(&mut self, name: &str, base: ClassId, adjust: impl FnOnce(&mut Class)) -> ClassId {
        let parent = &self.classes[base];
        let mut class = Class {
            base: Some(base),
            is_unsupported: parent.is_unsupported,
            saved: parent.saved.clone(),
            behaviour: parent.behaviour.clone(),
            new_asset: parent.new_asset,
            finish_asset: parent.finish_asset.clone(),
            ..Class::new(name, parent.family)
        };
        adjust(&mut class);
        self.classes.add(class, None)
    }

    /// Adds another name for a kind of object, as a subclass that changes nothing.
    ///
    /// # Panics
    ///
    /// If there is no class called `base`.
    pub fn declare_subclass(&mut self, name: &str, base: &str) {
        self.derive_class(name, self.classes.find(base).expect("a base class is declared first"), |_| {});
    }

    /// Adds a class that the engine lacks, so that files and scripts that name it still load. It does nothing if the
    /// name is taken.
    ///
    /// # Panics
    ///
    /// If there is no class called `base`.
    pub fn declare_unsupported(&mut self, name: &str, base: &str) {
        if self.classes.find(name).is_none() {
            let base = self.classes.find(base).expect("a base class is declared first");
            self.derive_class(name, base, |class| class.is_unsupported = true);
        }
    }

    /// Says, once, that a class or its nearest engine class is unsupported, if it is.
    pub(crate) fn note_use_of(&mut self, class: ClassId) {
        if self.classes[class].is_unsupported {
            let engine_class = self.classes.lineage(class).find(|&id| !self.classes[id].is_scripted).unwrap_or(class);
            self.unsupported(&self.classes[engine_class].name.clone());
        }
    }
}

impl Class {
    /// Whether its instances are objects that files hold in place, and that are copied with the tree that has them.
    pub fn is_saved_object(&self) -> bool {
        self.is_object && !self.saved.is_empty()
    }

    fn new(name: &str, family: Family) -> Self {
        Self {
            name: name.into(),
            family,
            base: None,
            is_unsupported: false,
            is_scripted: false,
            is_object: false,
            properties: Vec::new(),
            methods: Vec::new(),
            slots: Vec::new(),
            constants: Vec::new(),
            saved: Rc::new([]),
            behaviour: Behaviour::default(),
            new_asset: None,
            finish_asset: None,
        }
    }
}
