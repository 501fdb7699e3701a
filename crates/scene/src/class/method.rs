//! Methods: plain Rust closures, called with [`Value`]s.

use super::access::{read, show};
use super::{FromValue, IntoValue, Kind, Type, Types, Value};
use crate::node::NodeMut;
use crate::{Error, Game, Result};

/// Not `dyn Fn`, whose three entries would each hold a copy of the closure.
trait Body {
    fn call(&self, game: &mut Game, arguments: &[Value]) -> Result<Value, Fault>;
}

struct Closure<Run>(Run);

impl<Run: Fn(&mut Game, &[Value]) -> Result<Value, Fault>> Body for Closure<Run> {
    fn call(&self, game: &mut Game, arguments: &[Value]) -> Result<Value, Fault> {
        self.0(game, arguments)
    }
}

/// Why a call gave no value.
pub enum Fault {
    /// The argument at this index is of the wrong type.
    Argument(usize),
    /// The method itself failed.
    Failed(Error),
}

/// A method that scripts call by name.
pub struct Method {
    /// The name that scripts use.
    pub name: &'static str,
    /// Whether the first parameter is the object that it is called on.
    pub takes_this: bool,
    /// The types of the parameters.
    pub parameters: &'static [Kind],
    /// The type of the result.
    pub returns: &'static Kind,
    /// The types of both in more detail.
    pub types: Types,
    body: Box<dyn Body>,
}

impl Method {
    fn new(
        &(parameters, ref returns): &'static (&'static [Kind], Kind),
        types: Types,
        body: impl Fn(&mut Game, &[Value]) -> Result<Value, Fault> + 'static,
    ) -> Self {
        Self { name: "", takes_this: false, parameters, returns, types, body: Box::new(Closure(body)) }
    }

    /// Calls the method. Missing arguments are undefined. On an object that is gone, it does nothing.
    ///
    /// # Errors
    ///
    /// If an argument is of the wrong type, or the method fails.
    pub fn call(&self, game: &mut Game, arguments: &[Value]) -> Result<Value> {
        match self.body.call(game, arguments) {
            Ok(value) => Ok(value),
            Err(Fault::Argument(0)) if self.takes_this => Ok(self.returns.empty()),
            Err(Fault::Argument(index)) => {
                let (name, kind) = (self.name.trim_start_matches('_'), self.parameters[index]);
                let position = index + usize::from(!self.takes_this);
                Err(Error::Refused(format!("{name}: argument {position} must be {kind}")))
            }
            Err(Fault::Failed(error)) => Err(error),
        }
    }
}

/// What a method may return: a value, or a result whose error is thrown in the script.
pub trait Returned {
    /// The type of the value.
    const KIND: Kind;
    /// The same in more detail.
    const TYPE: Type;

    /// The value or the error.
    fn into_result(self) -> Result<Value>;
}

impl<T: IntoValue> Returned for T {
    const KIND: Kind = T::KIND;
    const TYPE: Type = T::TYPE;

    fn into_result(self) -> Result<Value> {
        Ok(show(self))
    }
}

impl<T: IntoValue> Returned for Result<T> {
    const KIND: Kind = T::KIND;
    const TYPE: Type = T::TYPE;

    fn into_result(self) -> Result<Value> {
        self.map(show)
    }
}

/// A closure that can be a method: it takes the game, or a node, and then up to seven [`FromValue`]s.
pub trait IntoMethod<Shape> {
    /// The method, which is yet to be named.
    fn into_method(self) -> Method;
}

/// Marks closures whose first parameter is the game.
pub struct OnGame;
/// Marks closures whose first parameter is a node.
pub struct OnNode;

#[inline(never)]
fn argument<T: FromValue>(arguments: &[Value], index: usize) -> Option<T> {
    read(arguments.get(index).unwrap_or(&Value::Undefined))
}

macro_rules! argument {
    ($arguments:ident, $index:expr) => {
        match argument($arguments, $index) {
            Some(argument) => argument,
            None => return Err(Fault::Argument($index)),
        }
    };
}

macro_rules! arity {
    ($($type:ident $index:literal)*) => {
        impl<Run, Out: Returned, $($type: FromValue),*> IntoMethod<(OnGame, Out, $($type),*)> for Run
        where
            Run: Fn(&mut Game, $($type),*) -> Out + 'static,
        {
            fn into_method(self) -> Method {
                let types = const { Types::new(&[$($type::TYPE,)* Out::TYPE]) };
                Method::new(const { &(&[$($type::KIND),*], Out::KIND) }, types, move |game, _arguments| {
                    self(game, $(argument!(_arguments, $index)),*).into_result().map_err(Fault::Failed)
                })
            }
        }

        impl<Run, Out: Returned, $($type: FromValue),*> IntoMethod<(OnNode, Out, $($type),*)> for Run
        where
            Run: Fn(&mut NodeMut, $($type),*) -> Out + 'static,
        {
            fn into_method(self) -> Method {
                let types = const { Types::new(&[Type::Plain(Kind::Node), $($type::TYPE,)* Out::TYPE]) };
                Method::new(const { &(&[Kind::Node, $($type::KIND),*], Out::KIND) }, types, move |game, arguments| {
                    let mut node = game.node_mut(argument!(arguments, 0)).ok_or(Fault::Argument(0))?;
                    self(&mut node, $(argument!(arguments, $index + 1)),*).into_result().map_err(Fault::Failed)
                })
            }
        }
    };
}

arity!();
arity!(A 0);
arity!(A 0 B 1);
arity!(A 0 B 1 C 2);
arity!(A 0 B 1 C 2 D 3);
arity!(A 0 B 1 C 2 D 3 E 4);
arity!(A 0 B 1 C 2 D 3 E 4 F 5);
arity!(A 0 B 1 C 2 D 3 E 4 F 5 G 6);
