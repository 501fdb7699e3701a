//! How properties are read and written.
//!
//! A browser downloads this code once for each type that it is made for, and there are hundreds of properties. So what
//! is generic is kept to the least, and traits of our own stand in for `dyn Fn`, whose three entries each copy the body.

use std::any::Any;
use std::marker::PhantomData;
use std::rc::Rc;

use super::{FromValue, IntoValue, Kind, Value};
use crate::node::{NodeMut, NodeNumber, NodeRef};
use crate::{Game, NodeId};

pub(crate) trait Access {
    /// `None` if the object is gone.
    fn get(&self, game: &mut Game, this: &Value) -> Option<Value>;

    /// `None` if the value is of the wrong type.
    fn set(&self, game: &mut Game, this: &Value, value: &Value) -> Option<()>;
}

/// An [`Access`] with what its errors and its empty value need.
pub(crate) struct Typed {
    pub name: &'static str,
    pub kind: Kind,
    pub access: Box<dyn Access>,
}

impl Typed {
    pub fn get(&self, game: &mut Game, this: &Value) -> Value {
        self.access.get(game, this).unwrap_or_else(|| self.kind.empty())
    }

    pub fn set(&self, game: &mut Game, this: &Value, value: &Value) -> crate::Result<()> {
        let refusal = || crate::Error::Refused(format!("{} must be {}", self.name, self.kind));
        self.access.set(game, this, value).ok_or_else(refusal)
    }
}

/// The one copy, for each type, of a conversion that would otherwise be inlined in every member.
#[inline(never)]
pub(super) fn read<V: FromValue>(value: &Value) -> Option<V> {
    V::from_value(value)
}

#[inline(never)]
pub(super) fn show<V: IntoValue>(value: V) -> Value {
    value.into_value()
}

/// Lends the data of an object to a closure, unless the object is gone.
pub(super) type Lend = fn(&mut Game, &Value, &mut dyn FnMut(&mut dyn Any));

/// A part of an object's data.
pub(super) trait Part {
    fn get(&self, data: &mut dyn Any) -> Option<Value>;
    fn set(&self, data: &mut dyn Any, value: &Value) -> Option<()>;
}

pub(super) struct Field<T, V>(pub fn(&mut T) -> &mut V);

impl<T: 'static, V: FromValue + Clone> Part for Field<T, V> {
    fn get(&self, data: &mut dyn Any) -> Option<Value> {
        Some(show(self.0(data.downcast_mut()?).clone()))
    }

    fn set(&self, data: &mut dyn Any, value: &Value) -> Option<()> {
        *self.0(data.downcast_mut()?) = read(value)?;
        Some(())
    }
}

pub(super) struct Accessor<T, V, Get, Set>(pub Get, pub Set, pub PhantomData<fn(T, V)>);

impl<T: 'static, V: FromValue, Get: Fn(&T) -> V, Set: Fn(&mut T, V)> Part for Accessor<T, V, Get, Set> {
    fn get(&self, data: &mut dyn Any) -> Option<Value> {
        Some(show(self.0(data.downcast_mut()?)))
    }

    fn set(&self, data: &mut dyn Any, value: &Value) -> Option<()> {
        self.1(data.downcast_mut()?, read(value)?);
        Some(())
    }
}

pub(super) struct Derived<T, V>(pub fn(&T) -> V);

impl<T: 'static, V: IntoValue> Part for Derived<T, V> {
    fn get(&self, data: &mut dyn Any) -> Option<Value> {
        Some(show(self.0(data.downcast_mut()?)))
    }

    fn set(&self, _: &mut dyn Any, _: &Value) -> Option<()> {
        Some(())
    }
}

pub(super) struct InData {
    pub lend: Lend,
    pub part: Rc<dyn Part>,
    /// Whether a change is followed up, as none of a file's is.
    pub tells: bool,
}

impl Access for InData {
    fn get(&self, game: &mut Game, this: &Value) -> Option<Value> {
        let mut value = None;
        (self.lend)(game, this, &mut |data| value = self.part.get(data));
        value
    }

    fn set(&self, game: &mut Game, this: &Value, value: &Value) -> Option<()> {
        let mut outcome = Some(());
        (self.lend)(game, this, &mut |data| outcome = self.part.set(data, value));
        match this {
            _ if !self.tells || outcome.is_none() => {}
            Value::Component(id) => game.component_changed(*id),
            _ => game.repaint_all(),
        }
        outcome
    }
}

pub(super) struct InGame<This, V>(pub fn(&mut Game, This) -> V, pub Option<fn(&mut Game, This, V)>);

impl<This: FromValue, V: FromValue> Access for InGame<This, V> {
    fn get(&self, game: &mut Game, this: &Value) -> Option<Value> {
        Some(show(self.0(game, read(this)?)))
    }

    fn set(&self, game: &mut Game, this: &Value, value: &Value) -> Option<()> {
        let value = read(value)?;
        if let Some((this, set)) = read(this).zip(self.1) {
            set(game, this, value);
        }
        Some(())
    }
}

fn node_of<'a>(game: &'a Game, this: &Value) -> Option<NodeRef<'a>> {
    game.node(NodeId::from_value(this)?)
}

/// Changes a node, unless it is gone.
fn change(game: &mut Game, this: &Value, change: impl FnOnce(&mut NodeMut)) -> Option<()> {
    if let Some(mut node) = NodeId::from_value(this).and_then(|id| game.node_mut(id)) {
        change(&mut node);
    }
    Some(())
}

pub(super) struct FromNode<V>(pub fn(NodeRef) -> V);

impl<V: IntoValue> Access for FromNode<V> {
    fn get(&self, game: &mut Game, this: &Value) -> Option<Value> {
        Some(show(self.0(node_of(game, this)?)))
    }

    fn set(&self, _: &mut Game, _: &Value, _: &Value) -> Option<()> {
        Some(())
    }
}

pub(super) struct InNode<V>(pub FromNode<V>, pub fn(&mut NodeMut, V));

impl<V: FromValue> Access for InNode<V> {
    fn get(&self, game: &mut Game, this: &Value) -> Option<Value> {
        self.0.get(game, this)
    }

    fn set(&self, game: &mut Game, this: &Value, value: &Value) -> Option<()> {
        let value = read(value)?;
        change(game, this, |node| self.1(node, value))
    }
}

impl Access for NodeNumber {
    fn get(&self, game: &mut Game, this: &Value) -> Option<Value> {
        Some(Value::Number(node_of(game, this)?.number(*self)))
    }

    fn set(&self, game: &mut Game, this: &Value, value: &Value) -> Option<()> {
        change(game, this, |node| match (*self, value) {
            (Self::Scale, &Value::Vec2(scale)) => _ = node.set_scale(scale),
            _ => _ = node.set_number(*self, value.to_number()),
        })
    }
}
