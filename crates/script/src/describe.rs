//! The class table as the prelude is given it, and calls to its members by number.

use std::rc::Rc;

use nucifera_scene::class::{Class, IntoValue, Kind, Method, Property, Value};
use nucifera_scene::{Game, Result};

use crate::Bridge;

/// Something that a script can call.
#[derive(Clone)]
pub enum Member {
    /// Reads a property of its first argument.
    Getter(Rc<Property>),
    /// Sets a property of its first argument to its second.
    Setter(Rc<Property>),
    /// A method.
    Method(Rc<Method>),
}

impl Member {
    /// Whether the first argument is the script's `this`.
    pub fn takes_this(&self) -> bool {
        !matches!(self, Self::Method(method) if !method.takes_this)
    }

    /// The type of each argument in turn.
    pub fn parameter(&self, index: usize) -> Option<Kind> {
        match self {
            // A service's properties have no use for `this`, and as a node it reads as nothing.
            Self::Getter(_) => [Kind::Node].get(index).copied(),
            Self::Setter(property) => [Kind::Node, property.kind].get(index).copied(),
            Self::Method(method) => method.parameters.get(index).copied(),
        }
    }

    /// Makes the call.
    ///
    /// # Errors
    ///
    /// If an argument is of the wrong type, or the member fails. A host throws it as a `TypeError`.
    pub fn call(&self, game: &mut Game, arguments: &[Value]) -> Result<Value> {
        let argument = |index| arguments.get(index).unwrap_or(&Value::Undefined);
        match self {
            Self::Getter(property) => Ok(property.get(game, argument(0))),
            Self::Setter(property) => property.set(game, argument(0), argument(1)).map(|()| Value::Undefined),
            Self::Method(method) => method.call(game, arguments),
        }
    }
}

fn describe_class(class: &Class, members: &mut Vec<Member>) -> Value {
    let mut number = |member: Member| {
        members.push(member);
        (members.len() - 1).into_value()
    };
    let mut properties = Vec::new();
    for property in &class.properties {
        let getter = number(Member::Getter(property.clone()));
        let setter = property.is_writable().then(|| number(Member::Setter(property.clone())));
        properties.push(vec![property.name.into_value(), getter, setter.into_value(), property.is_live.into_value()]);
    }
    let methods = class.methods.iter().map(|method| {
        vec![method.name.into_value(), number(Member::Method(method.clone())), method.takes_this.into_value()]
    });
    Value::map([
        ("methods", methods.collect::<Vec<_>>().into_value()),
        ("name", class.name.clone().into_value()),
        ("family", (class.family as u32).into_value()),
        ("base", class.base.map(|base| base.index()).into_value()),
        ("isUnsupported", class.is_unsupported.into_value()),
        ("isSavedObject", class.is_saved_object().into_value()),
        ("slots", Value::map(class.slots.iter().map(|&(name, takes_touch)| (name, takes_touch.into_value())))),
        ("properties", properties.into_value()),
        ("constants", Value::map(class.constants.iter().cloned())),
    ])
}

impl Bridge {
    /// Numbers every member of the game's classes, and describes them for the prelude's `host.classes`.
    pub fn describe(&self, game: &Game) -> Value {
        let mut members = Vec::new();
        let classes = game.classes().iter().map(|(_, class)| describe_class(class, &mut members)).collect();
        _ = self.members.set(members);
        Value::List(classes)
    }

    /// The members that [`describe`](Self::describe) has numbered.
    #[inline]
    pub fn members(&self) -> &[Member] {
        self.members.get().map_or(&[], Vec::as_slice)
    }
}
