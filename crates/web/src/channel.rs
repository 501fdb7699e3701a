//! Values on their way between the engine and scripts: a stack of numbers that both sides read and write in place.
//! `page/channel.js` is the other end, and has the same tags.
//!
//! A message is written from the top, and whoever began an exchange puts the top back afterwards. So exchanges nest.

use std::rc::Rc;

use nucifera_scene::Game;
use nucifera_scene::class::{Kind, Value};
use nucifera_scene::math::{Color, Rect, Size, Vec2, Vec3};
use nucifera_script::{Bridge, Handle};
use smallvec::SmallVec;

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

/// Makes room for more words above the top.
#[unsafe(no_mangle)]
extern "C" fn reserve(count: u32) {
    with_header(|header| {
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

#[inline]
pub fn top() -> u32 {
    with_header(|header| header.top)
}

#[inline]
pub fn set_top(top: u32) {
    with_header(|header| header.top = top);
}

/// Lends some of the words. `work` must not use the channel.
#[inline]
fn with_words<T>(start: u32, count: usize, work: impl FnOnce(&mut [f64]) -> T) -> T {
    with_header(|header| {
        // SAFETY: the words are a leaked box of that capacity, which nothing else refers to meanwhile.
        let words = unsafe { std::slice::from_raw_parts_mut(header.words, header.capacity as usize) };
        work(&mut words[start as usize..][..count])
    })
}

#[inline]
fn push(tag: u32, numbers: &[f64]) {
    let (start, count) = (top(), numbers.len() + 1);
    reserve(count as u32);
    with_words(start, count, |words| {
        words[0] = tag.into();
        words[1..].copy_from_slice(numbers);
    });
    set_top(start + count as u32);
}

/// Text is UTF-8, and both it and bytes are packed eight to a word after their length.
fn push_bytes(tag: u32, bytes: &[u8]) {
    push(tag, &[bytes.len() as f64]);
    let (start, count) = (top(), bytes.len().div_ceil(8));
    reserve(count as u32);
    with_words(start, count, |words| bytemuck::cast_slice_mut(words)[..bytes.len()].copy_from_slice(bytes));
    set_top(start + count as u32);
}

pub fn write(game: &Game, bridge: &Bridge, value: &Value) {
    match value {
        Value::Undefined => push(UNDEFINED, &[]),
        Value::Null => push(NULL, &[]),
        Value::Bool(truth) => push(if *truth { TRUE } else { FALSE }, &[]),
        Value::Number(number) => push(NUMBER, &[*number]),
        Value::Text(text) => push_bytes(TEXT, text.as_bytes()),
        Value::Error(text) => push_bytes(ERROR, text.as_bytes()),
        Value::Bytes(bytes) => push_bytes(BYTES, bytes),
        Value::Vec2(point) => push(VEC2, &point.to_array()),
        Value::Vec3(point) => push(VEC3, &point.to_array()),
        Value::Size(size) => push(SIZE, &[size.width, size.height]),
        Value::Rect(rect) => push(RECT, &[rect.x, rect.y, rect.width, rect.height]),
        Value::Color(color) => push(COLOR, &color.to_channels()),
        Value::List(items) => {
            push(LIST, &[items.len() as f64]);
            items.iter().for_each(|item| write(game, bridge, item));
        }
        Value::Map(entries) => {
            push(MAP, &[entries.len() as f64]);
            for (name, value) in entries.iter() {
                push_bytes(TEXT, name.as_bytes());
                write(game, bridge, value);
            }
        }
        _ => match bridge.handle_of(game, value) {
            Some(handle) => push(HANDLE, &[handle.to_number()]),
            None => push(NULL, &[]),
        },
    }
}

#[inline]
fn take<const N: usize>(at: &mut u32) -> [f64; N] {
    *at += N as u32;
    with_words(*at - N as u32, N, |words| std::array::from_fn(|index| words[index]))
}

fn take_bytes<T>(at: &mut u32, make: impl FnOnce(&[u8]) -> T) -> T {
    let length = take::<1>(at)[0] as usize;
    let (start, count) = (*at, length.div_ceil(8));
    *at += count as u32;
    with_words(start, count, |words| make(&bytemuck::cast_slice(words)[..length]))
}

fn take_text(at: &mut u32) -> Rc<str> {
    take_bytes(at, |bytes| String::from_utf8_lossy(bytes).into())
}

/// Reads the value at a place, and moves past it. Reading a handle may begin another exchange.
pub fn read(game: &mut Game, bridge: &Bridge, at: &mut u32) -> Value {
    match take::<1>(at)[0] as u32 {
        NULL => Value::Null,
        FALSE => Value::Bool(false),
        TRUE => Value::Bool(true),
        NUMBER => Value::Number(take::<1>(at)[0]),
        TEXT => Value::Text(take_text(at)),
        BYTES => Value::Bytes(take_bytes(at, |bytes| bytes.into())),
        VEC2 => Value::Vec2(Vec2::from(take(at))),
        VEC3 => Value::Vec3(Vec3::from(take(at))),
        SIZE => Value::Size(Size::from(take::<2>(at))),
        COLOR => Value::Color(Color::from_channels(take(at))),
        RECT => {
            let [x, y, width, height] = take(at);
            Value::Rect(Rect::new(x, y, width, height))
        }
        HANDLE => bridge.value_of(game, Handle(take::<1>(at)[0] as u64)),
        HELD => bridge.adopt(take::<1>(at)[0] as u32),
        LIST => Value::List((0..take::<1>(at)[0] as u32).map(|_| read(game, bridge, at)).collect()),
        MAP => {
            let count = take::<1>(at)[0] as u32;
            let mut entry = || {
                *at += 1;
                (take_text(at), read(game, bridge, at))
            };
            Value::Map((0..count).map(|_| entry()).collect())
        }
        _ => Value::Undefined,
    }
}

/// Takes all the values from a place up off the channel.
#[inline]
pub fn read_all(game: &mut Game, bridge: &Bridge, start: u32) -> SmallVec<[Value; 6]> {
    let (mut at, end, mut values) = (start, top(), SmallVec::new());
    while at < end {
        values.push(read(game, bridge, &mut at));
    }
    set_top(start);
    values
}
