//! Values on their way between the engine and scripts: a stack of numbers that both sides read and write in place.
//! `page/channel.js` is the other end, and has the same tags.
//!
//! A message is written from the top, and whoever began an exchange puts the top back afterwards. So exchanges nest.

use std::mem::MaybeUninit;
use std::rc::Rc;

use nucifera_scene::Game;
use nucifera_scene::class::{Kind, Value};
use nucifera_scene::math::{Color, Rect, Size, Vec2, Vec3};
use nucifera_script::{Bridge, Handle};

use crate::header::with_header;

const UNDEFINED: u32 = 0;
const NULL: u32 = 1;
const FALSE: u32 = 2;
const TRUE: u32 = 3;
const NUMBER: u32 = 4;
const TEXT: u32 = 5;
const VEC2: u32 = 6;
const VEC3: u32 = 7;
const SIZE: u32 = 8;
const RECT: u32 = 9;
const COLOR: u32 = 10;
const HANDLE: u32 = 11;
const BYTES: u32 = 12;
const LIST: u32 = 13;
const MAP: u32 = 14;
const ERROR: u32 = 15;
/// A script's own object, by the place at which it has just been held.
const HELD: u32 = 16;
/// Only in the codes of kinds: the counterpart of `HELD` for a value that is copied.
const DATA: u32 = 17;
/// In the code of a kind, each level of list adds this.
const LIST_OF: u32 = 32;

/// There are always this many words above the top, so that small values are written with no test of their own.
const SLACK: u32 = 64;
/// The most values in one message: `this` and a method's arguments.
const MOST_VALUES: usize = 8;

/// A kind as the page is told it: the tag that an object of that kind is sent with.
pub fn code_of(kind: Kind) -> u32 {
    match kind {
        Kind::Void => UNDEFINED,
        Kind::Bool => TRUE,
        Kind::Number => NUMBER,
        Kind::Text => TEXT,
        Kind::Vec2 => VEC2,
        Kind::Vec3 => VEC3,
        Kind::Size => SIZE,
        Kind::Rect => RECT,
        Kind::Color => COLOR,
        Kind::Node | Kind::Component | Kind::Asset(_) => HANDLE,
        Kind::Bytes => BYTES,
        Kind::List(item) => LIST_OF + code_of(*item),
        Kind::Any => HELD,
        Kind::Data => DATA,
    }
}

/// Makes room for more words above the top, and the slack above those.
#[unsafe(no_mangle)]
#[cold]
pub extern "C" fn reserve(count: u32) {
    with_header(|header| {
        let count = count + SLACK;
        if header.capacity - header.top >= count {
            return;
        }
        let mut words =
            vec![0.0; (header.top as usize + count as usize).next_power_of_two().max(1024)].into_boxed_slice();
        if !header.words.is_null() {
            // SAFETY: the old words are the box that was leaked here the time before, of that capacity.
            let old =
                unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(header.words, header.capacity as usize)) };
            words[..old.len()].copy_from_slice(&old);
        }
        (header.capacity, header.words) = (words.len() as u32, Box::leak(words).as_mut_ptr());
    });
}

#[inline(always)]
pub fn top() -> u32 {
    with_header(|header| header.top)
}

#[inline(always)]
pub fn set_top(top: u32) {
    with_header(|header| header.top = top);
}

/// A word's address, which holds until the channel is next written to.
#[inline(always)]
fn word(at: u32) -> *mut f64 {
    with_header(|header| header.words).wrapping_add(at as usize)
}

/// Takes words at the top.
#[inline(always)]
fn claim(count: u32) -> *mut f64 {
    let start = top();
    if start + count + SLACK > with_header(|header| header.capacity) {
        reserve(count);
    }
    set_top(start + count);
    word(start)
}

#[inline(always)]
fn push_numbers(tag: u32, count: u32, numbers: [f64; 4]) {
    let [a, b, c, d] = numbers;
    // SAFETY: what is past the claimed words falls in the slack.
    unsafe { claim(count + 1).cast::<[f64; 5]>().write([tag.into(), a, b, c, d]) };
}

/// Text is UTF-8, and both it and bytes are packed eight to a word after their length.
fn push_bytes(tag: u32, bytes: &[u8]) {
    push_numbers(tag, 1, [bytes.len() as f64; 4]);
    // SAFETY: the claimed words hold that many bytes.
    unsafe { claim(bytes.len().div_ceil(8) as u32).cast::<u8>().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
}

pub fn write(game: &Game, bridge: &Bridge, value: &Value) {
    let one = |tag, number| (tag, 1, [number, 0.0, 0.0, 0.0]);
    let (tag, count, numbers) = match value {
        Value::Undefined => (UNDEFINED, 0, [0.0; 4]),
        Value::Null => (NULL, 0, [0.0; 4]),
        Value::Bool(truth) => (FALSE + u32::from(*truth), 0, [0.0; 4]),
        Value::Number(number) => one(NUMBER, *number),
        Value::Text(text) => return push_bytes(TEXT, text.as_bytes()),
        Value::Error(text) => return push_bytes(ERROR, text.as_bytes()),
        Value::Bytes(bytes) => return push_bytes(BYTES, bytes),
        Value::Vec2(point) => (VEC2, 2, [point.x, point.y, 0.0, 0.0]),
        Value::Vec3(point) => (VEC3, 3, [point.x, point.y, point.z, 0.0]),
        Value::Size(size) => (SIZE, 2, [size.width, size.height, 0.0, 0.0]),
        Value::Rect(rect) => (RECT, 4, [rect.x, rect.y, rect.width, rect.height]),
        Value::Color(color) => (COLOR, 4, color.to_channels()),
        Value::List(items) => one(LIST, items.len() as f64),
        Value::Map(entries) => one(MAP, entries.len() as f64),
        _ => bridge.handle_of(game, value).map_or((NULL, 0, [0.0; 4]), |handle| one(HANDLE, handle.to_number())),
    };
    push_numbers(tag, count, numbers);
    match value {
        Value::List(items) => items.iter().for_each(|item| write(game, bridge, item)),
        Value::Map(entries) => entries.iter().for_each(|(name, value)| {
            push_bytes(TEXT, name.as_bytes());
            write(game, bridge, value);
        }),
        _ => {}
    }
}

/// Reads the value at a place, and moves past it. Reading a handle may begin another exchange.
fn read(game: &mut Game, bridge: &Bridge, at: &mut u32) -> Value {
    // SAFETY: the place is below the top, and the slack is above that.
    let [tag, a, b, c, d] = unsafe { word(*at).cast::<[f64; 5]>().read() };
    let tag = tag as u32;
    *at += match tag {
        ..NUMBER => 1,
        VEC2 | SIZE => 3,
        VEC3 => 4,
        RECT | COLOR => 5,
        _ => 2,
    };
    match tag {
        NULL => Value::Null,
        FALSE | TRUE => Value::Bool(tag == TRUE),
        NUMBER => Value::Number(a),
        TEXT | BYTES => {
            // SAFETY: the page has written that many bytes after their length.
            let bytes = unsafe { std::slice::from_raw_parts(word(*at).cast::<u8>(), a as usize) };
            *at += bytes.len().div_ceil(8) as u32;
            if tag == BYTES {
                return Value::Bytes(bytes.into());
            }
            // SAFETY: the page writes text only as ASCII or through its `TextEncoder`.
            Value::Text(unsafe { str::from_utf8_unchecked(bytes) }.into())
        }
        VEC2 => Value::Vec2(Vec2::new(a, b)),
        VEC3 => Value::Vec3(Vec3::new(a, b, c)),
        SIZE => Value::Size(Size::new(a, b)),
        RECT => Value::Rect(Rect::new(a, b, c, d)),
        COLOR => Value::Color(Color::from_channels([a, b, c, d])),
        HANDLE => bridge.value_of(game, Handle(a as u64)),
        HELD => bridge.adopt(a as u32),
        LIST => Value::List((0..a as u32).map(|_| read(game, bridge, at)).collect()),
        MAP => {
            let mut entry = || {
                let name = if let Value::Text(name) = read(game, bridge, at) { name } else { Rc::default() };
                (name, read(game, bridge, at))
            };
            Value::Map((0..a as u32).map(|_| entry()).collect())
        }
        _ => Value::Undefined,
    }
}

/// Takes all the values from a place up off the channel, and lends them.
#[inline(always)]
pub fn read_all<T>(game: &mut Game, bridge: &Bridge, start: u32, work: impl FnOnce(&mut Game, &[Value]) -> T) -> T {
    let (mut at, end, mut count) = (start, top(), 0);
    let mut room = [const { MaybeUninit::<Value>::uninit() }; MOST_VALUES];
    while at < end {
        room[count].write(read(game, bridge, &mut at));
        count += 1;
    }
    set_top(start);
    // SAFETY: that many have been written, and each is dropped once, below.
    let values = unsafe { room[..count].assume_init_mut() };
    let result = work(game, values);
    for value in values {
        if !matches!(value, Value::Number(_) | Value::Node(_) | Value::Component(_)) {
            drop(std::mem::take(value));
        }
    }
    result
}
