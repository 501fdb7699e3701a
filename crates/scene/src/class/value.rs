//! Values whose type is known only at run time.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use crate::asset::AnyAsset;
use crate::math::{Color, Rect, Size, Vec2, Vec3};
use crate::{ComponentId, Game, NodeId};

/// An object that lives in a script host.
pub trait Foreign: Any {
    /// Calls it as a function. If it throws, the host reports that and the result is undefined.
    fn call(&self, game: &mut Game, arguments: &[Value]) -> Value;
}

impl fmt::Debug for dyn Foreign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Foreign")
    }
}

/// Anything that a property can hold, or a method or an event can be given.
#[derive(Clone, Debug, Default)]
pub enum Value {
    /// No value was given.
    #[default]
    Undefined,
    /// Nothing, on purpose.
    Null,
    /// True or false.
    Bool(bool),
    /// A number.
    Number(f64),
    /// Text.
    Text(Rc<str>),
    /// A point.
    Vec2(Vec2),
    /// A point with depth.
    Vec3(Vec3),
    /// A size.
    Size(Size),
    /// A rectangle.
    Rect(Rect),
    /// A colour.
    Color(Color),
    /// A node.
    Node(NodeId),
    /// A component.
    Component(ComponentId),
    /// An asset.
    Asset(AnyAsset),
    /// Raw bytes.
    Bytes(Rc<[u8]>),
    /// A list.
    List(Rc<[Value]>),
    /// Named values, in order.
    Map(Rc<[(Rc<str>, Value)]>),
    /// A failure's message. Scripts are given an `Error`.
    Error(Rc<str>),
    /// A script's own object or function.
    Foreign(Rc<dyn Foreign>),
}

impl Value {
    /// A map of named values.
    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Self {
        Self::Map(entries.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    /// Whether it is undefined or null.
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Undefined | Self::Null)
    }

    /// The items of a list; none for any other value.
    pub fn items(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The entries of a map; none for any other value.
    pub fn entries(&self) -> &[(Rc<str>, Value)] {
        if let Self::Map(entries) = self { entries } else { &[] }
    }

    /// A map's value for a name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.entries().iter().find(|(key, _)| **key == *name).map(|(_, value)| value)
    }

    /// The value as a number, by JavaScript's rules for numbers, truth values and text.
    pub fn to_number(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Bool(truth) => f64::from(u8::from(*truth)),
            Self::Null => 0.0,
            Self::Text(text) if text.trim().is_empty() => 0.0,
            Self::Text(text) => text.trim().parse().unwrap_or(f64::NAN),
            _ => f64::NAN,
        }
    }

    /// Whether JavaScript would take it as true.
    pub fn is_truthy(&self) -> bool {
        match self {
            Self::Undefined | Self::Null => false,
            Self::Bool(truth) => *truth,
            Self::Number(number) => *number != 0.0 && !number.is_nan(),
            Self::Text(text) => !text.is_empty(),
            _ => true,
        }
    }
}

/// The type that a property or a parameter wants. It tells a host how to read a script's object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No value.
    Void,
    /// True or false.
    Bool,
    /// A number.
    Number,
    /// Text. A host turns any other value but null and undefined into text, by its own rules.
    Text,
    /// Anything with `x` and `y`.
    Vec2,
    /// Anything with `x`, `y` and perhaps `z`.
    Vec3,
    /// Anything with `width` and `height`.
    Size,
    /// Anything with `x`, `y`, `width` and `height`.
    Rect,
    /// Anything with `r`, `g`, `b` and perhaps `a`.
    Color,
    /// A node.
    Node,
    /// A component.
    Component,
    /// An asset of the named class.
    Asset(&'static str),
    /// A typed array.
    Bytes,
    /// A list of one kind.
    List(&'static Kind),
    /// Anything; a script's own object stays itself, as a [`Foreign`].
    Any,
    /// Anything; arrays, plain objects and value types are copied, to any depth.
    Data,
}

impl Kind {
    /// What a member of this type gives when its object is gone.
    pub fn empty(self) -> Value {
        match self {
            Self::Void => Value::Undefined,
            Self::Bool => Value::Bool(false),
            Self::Number => Value::Number(0.0),
            Self::Text => Value::Text("".into()),
            Self::Vec2 => Value::Vec2(Vec2::ZERO),
            Self::Vec3 => Value::Vec3(Vec3::ZERO),
            Self::Size => Value::Size(Size::default()),
            Self::Rect => Value::Rect(Rect::default()),
            Self::Color => Value::Color(Color::WHITE),
            Self::List(_) => Value::List(Rc::new([])),
            _ => Value::Null,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Void => "nothing",
            Self::Bool => "true or false",
            Self::Number => "a number",
            Self::Text => "a string",
            Self::Vec2 | Self::Vec3 => "a point",
            Self::Size => "a size",
            Self::Rect => "a rectangle",
            Self::Color => "a colour",
            Self::Node => "a node",
            Self::Component => "a component",
            Self::Asset(class) => return write!(f, "a {class}"),
            Self::Bytes => "a typed array",
            Self::List(_) => "an array",
            Self::Any | Self::Data => "another kind of value",
        })
    }
}
