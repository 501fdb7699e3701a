//! The C functions that scripts call, and the `host` object through which the prelude gets them.

use std::ffi::{CStr, c_int};

use nucifera_scene::class::Value;
use nucifera_scene::node::NodeNumber;
use nucifera_script::{Handle, Member};
use rquickjs_sys as q;
use smallvec::SmallVec;

use crate::host::{Host, Links};
use crate::raw::{Js, Outcome, Thrown, ffi, new_number};

type Getter = unsafe extern "C" fn(*mut q::JSContext, q::JSValue) -> q::JSValue;
type Setter = unsafe extern "C" fn(*mut q::JSContext, q::JSValue, q::JSValue) -> q::JSValue;
type Numbered = unsafe extern "C" fn(*mut q::JSContext, q::JSValue, c_int, *mut q::JSValue, c_int) -> q::JSValue;

/// The functions of the `host` object, each with how many arguments it reads.
const HOST_FUNCTIONS: [(&CStr, c_int); 4] = [(c"member", 1), (c"newNode", 2), (c"evaluate", 2), (c"link", 1)];

fn finish(outcome: Outcome<Js>) -> q::JSValue {
    outcome.map_or(q::JS_EXCEPTION, Js::into_raw)
}

unsafe extern "C" fn get_number<const NUMBER: usize>(context: *mut q::JSContext, this: q::JSValue) -> q::JSValue {
    // SAFETY: QuickJS is calling from a host's context.
    let (host, _) = unsafe { Host::calling(context) };
    let Ok(handle) = host.handle_of(&host.context.borrow(this)) else { return q::JS_EXCEPTION };
    let number = host.with_game(|game| Some(game.node(handle?.node()?)?.number(NodeNumber::ALL[NUMBER].1)));
    new_number(number.unwrap_or(0.0))
}

unsafe extern "C" fn set_number<const NUMBER: usize>(
    context: *mut q::JSContext,
    this: q::JSValue,
    value: q::JSValue,
) -> q::JSValue {
    // SAFETY: QuickJS is calling from a host's context.
    let (host, _) = unsafe { Host::calling(context) };
    if NUMBER == NodeNumber::Scale as usize && host.context.borrow(value).is_object() {
        return set_scales(host, this, value).map_or(q::JS_EXCEPTION, |()| q::JS_UNDEFINED);
    }
    let Ok(number) = host.context.borrow(value).to_number() else { return q::JS_EXCEPTION };
    let Ok(handle) = host.handle_of(&host.context.borrow(this)) else { return q::JS_EXCEPTION };
    host.with_game(|game| {
        game.node_mut(handle?.node()?).map(|mut node| _ = node.set_number(NodeNumber::ALL[NUMBER].1, number))
    });
    q::JS_UNDEFINED
}

#[cold]
fn set_scales(host: &Host, this: q::JSValue, vector: q::JSValue) -> Outcome<()> {
    let along = |axis| host.context.borrow(vector).get_named(axis)?.to_number();
    let (scale, handle) = ([along(c"x")?, along(c"y")?], host.handle_of(&host.context.borrow(this))?);
    host.with_game(|game| game.node_mut(handle?.node()?).map(|mut node| _ = node.set_scale(scale)));
    Ok(())
}

macro_rules! accessors {
    ($($number:literal)*) => {
        /// A node's plain numbers skip the class table, as games read and write them for every node in every frame.
        const ACCESSORS: [(Getter, Setter); NodeNumber::ALL.len()] = [$((get_number::<$number>, set_number::<$number>)),*];
    };
}
accessors!(0 1 2 3 4 5 6 7 8 9 10 11 12 13);

unsafe extern "C" fn call_member(
    context: *mut q::JSContext,
    this: q::JSValue,
    count: c_int,
    arguments: *mut q::JSValue,
    number: c_int,
) -> q::JSValue {
    // SAFETY: QuickJS is calling from a host's context, with `count` arguments.
    let (host, given) = unsafe { (Host::calling(context).0, (0..count as usize).map(|index| *arguments.add(index))) };
    let bridge = host.bridge();
    let member = &bridge.members()[number as usize];
    let mut values = SmallVec::<[Value; 6]>::new();
    for (index, raw) in member.takes_this().then_some(this).into_iter().chain(given).enumerate() {
        let Some(kind) = member.parameter(index) else { break };
        match host.to_value(&host.context.borrow(raw), kind, 0) {
            Ok(value) => values.push(value),
            Err(Thrown) => return q::JS_EXCEPTION,
        }
    }
    finish(match host.with_game(|game| member.call(game, &values)) {
        Ok(result) => host.to_js(&result),
        Err(error) => Err(host.context.throw_type_error(&error.to_string())),
    })
}

/// QuickJS takes every kind of function as one type, and calls it as `kind` says.
fn function(host: &Host, pointer: *const (), kind: q::JSCFunctionEnum, length: c_int, number: usize) -> Outcome<Js> {
    // SAFETY: each caller gives a function whose signature is the one that QuickJS uses for `kind`.
    let generic = unsafe { std::mem::transmute::<*const (), q::JSCFunction>(pointer) };
    host.context.own(ffi!(q::JS_NewCFunction2(host.context.0, generic, c"".as_ptr(), length, kind, number as c_int)))
}

fn numbered(host: &Host, pointer: Numbered, length: c_int, number: usize) -> Outcome<Js> {
    function(host, pointer as *const (), q::JSCFunctionEnum_JS_CFUNC_generic_magic, length, number)
}

fn member(host: &Host, number: usize) -> Outcome<Js> {
    let bridge = host.bridge();
    // QuickJS keeps a function's number in 16 bits.
    match bridge.members().get(number).filter(|_| number <= i16::MAX as usize) {
        Some(Member::Getter(property)) if let Some(number) = property.number => {
            function(host, ACCESSORS[number as usize].0 as *const (), q::JSCFunctionEnum_JS_CFUNC_getter, 0, 0)
        }
        Some(Member::Setter(property)) if let Some(number) = property.number => {
            function(host, ACCESSORS[number as usize].1 as *const (), q::JSCFunctionEnum_JS_CFUNC_setter, 1, 0)
        }
        Some(_) => numbered(host, call_member, 0, number),
        None => Err(host.context.throw_type_error("there is no such member")),
    }
}

fn new_node(host: &Host, prototype: &Js, handle: Handle) -> Outcome<Js> {
    let node = host.context.own(ffi!(q::JS_NewObjectProtoClass(host.context.0, prototype.raw, host.node_class)))?;
    if let Ok(bits) = usize::try_from(handle.0) {
        ffi!(q::JS_SetOpaque(node.raw, std::ptr::without_provenance_mut(bits)));
    }
    node.define_atom(host.atoms.handle, host.context.number(handle.to_number()))?;
    Ok(node)
}

fn several<const N: usize>(each: impl Fn(u32) -> Outcome<Js>) -> Outcome<[Js; N]> {
    (0..N as u32).map(each).collect::<Outcome<Vec<_>>>()?.try_into().map_err(|_| Thrown)
}

fn link(host: &Host, links: &Js) -> Outcome<Js> {
    let (tables, types) = (links.get_named(c"tables")?, links.get_named(c"valueTypes")?);
    _ = host.links.set(Links {
        tables: several(|index| tables.item(index))?,
        value_types: several(|index| types.item(index))?,
        value_prototypes: several(|index| types.item(index)?.get_named(c"prototype"))?,
        wrap: links.get_named(c"wrap")?,
        hold: links.get_named(c"hold")?,
        entries: links.get_named(c"entries")?,
    });
    Ok(host.context.plain(q::JS_UNDEFINED))
}

unsafe extern "C" fn call_host(
    context: *mut q::JSContext,
    _: q::JSValue,
    _: c_int,
    arguments: *mut q::JSValue,
    which: c_int,
) -> q::JSValue {
    // SAFETY: QuickJS is calling from a host's context, and pads the arguments to the function's length.
    let (host, argument) = unsafe { (Host::calling(context).0, |index: usize| *arguments.add(index)) };
    let argument = |index| host.context.borrow(argument(index));
    let run = || match which {
        0 => member(host, argument(0).to_number()? as usize),
        1 => new_node(host, &argument(0), Handle(argument(1).to_number()? as u64)),
        2 => {
            let (source, file) = (argument(0).to_text()?, argument(1).to_text()?);
            match host.with_game(|game| game.service::<Option<crate::Bytecode>>().clone()) {
                Some(bytecode) => bytecode.evaluate(host.context, source, file),
                None => host.context.evaluate(&source, &file, q::JS_EVAL_TYPE_GLOBAL),
            }
        }
        _ => link(host, &argument(0)),
    };
    finish(run())
}

/// The prelude's `host`: see its `host.js`.
pub fn host_object(host: &Host, classes: &Value) -> Outcome<Js> {
    let object = host.context.object()?;
    for (which, (name, length)) in HOST_FUNCTIONS.into_iter().enumerate() {
        object.define(&name.to_string_lossy(), numbered(host, call_host, length, which)?)?;
    }
    object.define("classes", host.to_js(classes)?)?;
    Ok(object)
}
