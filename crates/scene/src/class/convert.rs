//! Between Rust types and [`Value`]s.

use std::rc::Rc;

use super::{Foreign, Kind, Type, Value};
use crate::asset::{AnyAsset, Asset, AssetType, Filter, Wrap};
use crate::draw::BlendFactor;
use crate::math::{Affine, Color, Rect, Size, Vec2, Vec3};
use crate::{ComponentId, Game, NodeId, Result};

/// A type that can become a [`Value`].
pub trait IntoValue {
    /// What kind of value it is.
    const KIND: Kind;
    /// The same in more detail.
    const TYPE: Type = Type::Plain(Self::KIND);

    /// The value.
    fn into_value(self) -> Value;
}

/// A type that can be read from a [`Value`]. Reading is as forgiving as JavaScript is.
pub trait FromValue: IntoValue + Sized {
    /// The value as this type, if it can be one.
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! convert {
    ($($type:ty: $kind:expr $(=> $detail:expr)?, |$this:ident| $into:expr, |$value:ident| $from:expr;)*) => {$(
        impl IntoValue for $type {
            const KIND: Kind = $kind;
            $(const TYPE: Type = $detail;)?

            fn into_value(self) -> Value {
                let $this = self;
                $into
            }
        }

        impl FromValue for $type {
            fn from_value($value: &Value) -> Option<Self> {
                $from
            }
        }
    )*};
}

macro_rules! only {
    ($value:ident, $variant:ident) => {
        if let Value::$variant(inner) = $value { Some(Clone::clone(inner)) } else { None }
    };
}

/// A function of a script's.
#[derive(Clone)]
pub struct Callback(pub Rc<dyn Foreign>);

impl Callback {
    /// Calls the function.
    pub fn call(&self, game: &mut Game, arguments: &[Value]) -> Value {
        self.0.call(game, arguments)
    }

    /// Calls a function, if there is one, as Cocos calls back after a load: with an error, or null and the result.
    pub fn tell<T: IntoValue>(callback: Option<Self>, game: &mut Game, outcome: Result<T>) {
        let arguments = match outcome {
            Ok(value) => [Value::Null, value.into_value()],
            Err(error) => [Value::Error(error.to_string().into()), Value::Null],
        };
        if let Some(callback) = callback {
            callback.call(game, &arguments);
        }
    }

    /// Makes a load's progress callback of a function, if there is one.
    pub fn progress(callback: Option<Self>) -> impl Fn(&mut Game, usize, usize) {
        move |game, done, total| {
            if let Some(callback) = &callback {
                callback.call(game, &[done.into_value(), total.into_value(), Value::map([])]);
            }
        }
    }
}

/// A value that is copied from a script to any depth: see [`Kind::Data`].
#[derive(Clone, Debug, Default)]
pub struct Data(pub Value);

fn point(value: &Value) -> Option<Vec3> {
    match value {
        Value::Vec2(point) => Some(point.extend(0.0)),
        Value::Vec3(point) => Some(*point),
        Value::Map(_) => {
            let axis = |name| value.get(name).map_or(0.0, Value::to_number);
            Some(Vec3::new(axis("x"), axis("y"), axis("z")))
        }
        _ => None,
    }
}

fn text(value: &Value) -> Option<Rc<str>> {
    match value {
        Value::Text(text) => Some(text.clone()),
        Value::Undefined | Value::Null => Some("".into()),
        Value::Bool(truth) => Some(truth.to_string().into()),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    }
}

convert! {
    Value: Kind::Any, |this| this, |value| Some(value.clone());
    Data: Kind::Data, |this| this.0, |value| Some(Data(value.clone()));
    Callback: Kind::Any => Type::Function, |this| Value::Foreign(this.0), |value| only!(value, Foreign).map(Callback);
    bool: Kind::Bool, |this| Value::Bool(this), |value| Some(value.is_truthy());
    f64: Kind::Number, |this| Value::Number(this), |value| Some(value.to_number());
    f32: Kind::Number, |this| Value::Number(this.into()), |value| Some(value.to_number() as f32);
    i32: Kind::Number, |this| Value::Number(this.into()), |value| Some(value.to_number() as i32);
    // Masks are written as negative numbers as often as not.
    u32: Kind::Number, |this| Value::Number(this.into()), |value| Some(value.to_number() as i64 as u32);
    u64: Kind::Number, |this| Value::Number(this as f64), |value| Some(value.to_number() as u64);
    usize: Kind::Number, |this| Value::Number(this as f64), |value| Some(value.to_number() as usize);
    Rc<str>: Kind::Text, |this| Value::Text(this), |value| text(value);
    String: Kind::Text, |this| Value::Text(this.into()), |value| text(value).map(|text| text.to_string());
    Rc<[u8]>: Kind::Bytes, |this| Value::Bytes(this), |value| only!(value, Bytes);
    Vec2: Kind::Vec2, |this| Value::Vec2(this), |value| point(value).map(Vec3::truncate);
    Vec3: Kind::Vec3, |this| Value::Vec3(this), |value| point(value);
    Size: Kind::Size, |this| Value::Size(this), |value| only!(value, Size);
    Rect: Kind::Rect, |this| Value::Rect(this), |value| only!(value, Rect);
    Color: Kind::Color, |this| Value::Color(this), |value| only!(value, Color);
    NodeId: Kind::Node, |this| Value::Node(this), |value| only!(value, Node);
    ComponentId: Kind::Component, |this| Value::Component(this), |value| only!(value, Component);
    AnyAsset: Kind::Asset("cc.Asset"), |this| Value::Asset(this), |value| only!(value, Asset);
}

impl IntoValue for () {
    const KIND: Kind = Kind::Void;

    fn into_value(self) -> Value {
        Value::Undefined
    }
}

impl IntoValue for &str {
    const KIND: Kind = Kind::Text;

    fn into_value(self) -> Value {
        Value::Text(self.into())
    }
}

/// A transform is the list `a, b, c, d, tx, ty`.
impl IntoValue for Affine {
    const KIND: Kind = Kind::List(&Kind::Number);

    fn into_value(self) -> Value {
        Value::List(self.to_cols_array().map(Value::Number).into())
    }
}

impl<T: AssetType> IntoValue for Asset<T> {
    const KIND: Kind = Kind::Asset(T::CLASS);

    fn into_value(self) -> Value {
        Value::Asset(self.erase())
    }
}

impl<T: AssetType> FromValue for Asset<T> {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Asset(asset) = value { asset.downcast() } else { None }
    }
}

impl<T: IntoValue> IntoValue for Option<T> {
    const KIND: Kind = T::KIND;
    const TYPE: Type = Type::Optional(&T::TYPE);

    fn into_value(self) -> Value {
        self.map_or(Value::Null, T::into_value)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Option<Self> {
        if value.is_nothing() { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: IntoValue> IntoValue for Vec<T> {
    const KIND: Kind = Kind::List(&T::KIND);
    const TYPE: Type = Type::List(&T::TYPE);

    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::List(items) = value { items.iter().map(T::from_value).collect() } else { None }
    }
}

/// An enum that scripts and files know by number, and scripts by name too. See [`script_enum!`](crate::script_enum).
pub trait ScriptEnum {
    /// Each name with its number.
    const NAMES: &'static [(&'static str, i32)];
}

/// Gives each variant of an enum its name and number in scripts and files.
///
/// ```
/// #[derive(Clone, Copy)]
/// enum Side { Left, Right }
/// nucifera_scene::script_enum!(Side { Left: LEFT = 0, Right: RIGHT = 1 });
/// ```
#[macro_export]
macro_rules! script_enum {
    ($type:ty { $($variant:ident: $name:ident = $number:literal),* $(,)? }) => {
        impl $crate::class::ScriptEnum for $type {
            const NAMES: &'static [(&'static str, i32)] = &[$((stringify!($name), $number)),*];
        }

        impl $crate::class::IntoValue for $type {
            const KIND: $crate::class::Kind = $crate::class::Kind::Number;
            const TYPE: $crate::class::Type = $crate::class::Type::Enum(<Self as $crate::class::ScriptEnum>::NAMES);

            fn into_value(self) -> $crate::class::Value {
                $crate::class::Value::Number(f64::from(match self { $(Self::$variant => $number),* }))
            }
        }

        impl $crate::class::FromValue for $type {
            fn from_value(value: &$crate::class::Value) -> Option<Self> {
                match value.to_number() as i32 {
                    $($number => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

script_enum!(Filter { Nearest: NEAREST = 9728, Linear: LINEAR = 9729 });
script_enum!(Wrap { Repeat: REPEAT = 10497, Clamp: CLAMP_TO_EDGE = 33071, Mirror: MIRRORED_REPEAT = 33648 });
script_enum!(BlendFactor {
    Zero: ZERO = 0,
    One: ONE = 1,
    SrcColor: SRC_COLOR = 0x300,
    OneMinusSrcColor: ONE_MINUS_SRC_COLOR = 0x301,
    SrcAlpha: SRC_ALPHA = 0x302,
    OneMinusSrcAlpha: ONE_MINUS_SRC_ALPHA = 0x303,
    DstAlpha: DST_ALPHA = 0x304,
    OneMinusDstAlpha: ONE_MINUS_DST_ALPHA = 0x305,
    DstColor: DST_COLOR = 0x306,
    OneMinusDstColor: ONE_MINUS_DST_COLOR = 0x307,
});
