//! Between QuickJS's values and the engine's.

use nucifera_scene::class::{Kind, Value};
use nucifera_scene::math::{Color, Rect, Size, Vec2, Vec3};
use nucifera_script::{Handle, MOST_NESTING};
use rquickjs_sys as q;

use crate::host::Host;
use crate::raw::{Atom, Context, Js, Outcome, ffi, new_number};

/// The kinds of the prelude's value types, in the order in which it links them.
const VALUE_KINDS: [Kind; 5] = [Kind::Vec2, Kind::Vec3, Kind::Size, Kind::Rect, Kind::Color];

pub struct Atoms {
    pub handle: Atom,
    point: [Atom; 3],
    sides: [Atom; 2],
    channels: [Atom; 4],
    pub update: Atom,
    pub late_update: Atom,
}

impl Atoms {
    pub fn new(context: Context) -> Self {
        let atom = |name| context.atom(name);
        Self {
            handle: atom("__handle"),
            point: ["x", "y", "z"].map(atom),
            sides: ["width", "height"].map(atom),
            channels: ["r", "g", "b", "a"].map(atom),
            update: atom("update"),
            late_update: atom("lateUpdate"),
        }
    }
}

fn fields<const N: usize>(object: &Js, names: [Atom; N], missing: f64) -> Outcome<[f64; N]> {
    let mut numbers = [missing; N];
    for (number, name) in numbers.iter_mut().zip(names) {
        let field = object.get(name)?;
        if !field.is_undefined() {
            *number = field.to_number()?;
        }
    }
    Ok(numbers)
}

impl Host {
    /// The handle of an object of the engine's. A plain node has it where it is quickest to read, and others have
    /// it as a property.
    #[inline]
    pub fn handle_of(&self, object: &Js) -> Outcome<Option<Handle>> {
        let opaque = ffi!(q::JS_GetOpaque(object.raw, self.node_class));
        if !opaque.is_null() {
            return Ok(Some(Handle(opaque.addr() as u64)));
        }
        let handle = if object.is_object() { object.get(self.atoms.handle)? } else { return Ok(None) };
        Ok(if handle.is_undefined() { None } else { Some(Handle(handle.to_number()? as u64)) })
    }

    #[inline]
    pub fn object(&self, handle: Handle) -> Outcome<Js> {
        let links = self.links()?;
        let object = links.tables[handle.table() as usize].item(handle.index())?;
        if object.is_undefined() {
            links.wrap.call(q::JS_UNDEFINED, &mut [new_number(handle.to_number())])
        } else {
            Ok(object)
        }
    }

    fn value_type<const N: usize>(&self, kind: Kind, numbers: [f64; N]) -> Outcome<Js> {
        let place = VALUE_KINDS.iter().position(|&known| known == kind).unwrap_or(0);
        let ([x, y, z], [width, height], links) = (self.atoms.point, self.atoms.sides, self.links()?);
        // Giving an object its fields from here takes far less than its constructor does.
        let names: &[Atom] = match kind {
            Kind::Vec2 | Kind::Vec3 => &[x, y, z],
            Kind::Size => &[width, height],
            Kind::Rect => &[x, y, width, height],
            _ => return links.value_types[place].construct(&mut numbers.map(new_number)),
        };
        let object = self.context.own(ffi!(q::JS_NewObjectProto(self.context.0, links.value_prototypes[place].raw)))?;
        // As in the constructors, only a `Vec3` keeps NaN and minus zero.
        let kept = numbers.map(|number| if kind == Kind::Vec3 || number.abs() > 0.0 { number } else { 0.0 });
        let mut fields = names.iter().zip(kept.into_iter().chain([0.0]));
        fields.try_for_each(|(&name, number)| object.define_atom(name, self.context.number(number)))?;
        Ok(object)
    }

    pub fn to_js(&self, value: &Value) -> Outcome<Js> {
        let context = self.context;
        match value {
            Value::Undefined => Ok(context.plain(q::JS_UNDEFINED)),
            Value::Null => Ok(context.plain(q::JS_NULL)),
            Value::Bool(truth) => Ok(context.plain(if *truth { q::JS_TRUE } else { q::JS_FALSE })),
            Value::Number(number) => Ok(context.number(*number)),
            Value::Text(text) => context.text(text),
            Value::Bytes(bytes) => context.bytes(bytes),
            Value::Vec2(point) => self.value_type(Kind::Vec2, point.to_array()),
            Value::Vec3(point) => self.value_type(Kind::Vec3, point.to_array()),
            Value::Size(size) => self.value_type(Kind::Size, [size.width, size.height]),
            Value::Rect(rect) => self.value_type(Kind::Rect, [rect.x, rect.y, rect.width, rect.height]),
            Value::Color(color) => self.value_type(Kind::Color, color.to_channels()),
            Value::Error(message) => {
                context.global()?.get_named(c"Error")?.construct(&mut [context.text(message)?.raw])
            }
            Value::List(items) => context.array(items.iter().map(|item| self.to_js(item)).collect::<Outcome<_>>()?),
            Value::Map(entries) => {
                let object = context.object()?;
                entries.iter().try_for_each(|(name, value)| object.define(name, self.to_js(value)?))?;
                Ok(object)
            }
            Value::Node(_) | Value::Component(_) | Value::Asset(_) | Value::Foreign(_) => {
                let handle = self.with_game(|game| self.bridge().handle_of(game, value));
                handle.map_or(Ok(context.plain(q::JS_NULL)), |handle| self.object(handle))
            }
        }
    }

    pub fn to_value(&self, value: &Js, kind: Kind, depth: usize) -> Outcome<Value> {
        Ok(match value.tag() {
            q::JS_TAG_UNDEFINED => Value::Undefined,
            q::JS_TAG_NULL => Value::Null,
            _ if kind == Kind::Text => Value::Text(value.to_text()?),
            _ if kind == Kind::Bool => Value::Bool(value.to_bool()),
            q::JS_TAG_BOOL => Value::Bool(value.to_bool()),
            q::JS_TAG_INT | q::JS_TAG_FLOAT64 => Value::Number(value.to_number()?),
            _ if kind == Kind::Number => Value::Number(value.to_number()?),
            q::JS_TAG_STRING | q::JS_TAG_STRING_ROPE => Value::Text(value.to_text()?),
            q::JS_TAG_OBJECT => return self.object_to_value(value, kind, depth),
            _ => return self.hold(value),
        })
    }

    fn object_to_value(&self, object: &Js, kind: Kind, depth: usize) -> Outcome<Value> {
        let atoms = &self.atoms;
        let corner = || fields(object, [atoms.point[0], atoms.point[1]], 0.0).map(Vec2::from);
        let size = || fields(object, atoms.sides, 0.0).map(Size::from);
        Ok(match kind {
            Kind::Vec2 => Value::Vec2(corner()?),
            Kind::Vec3 => Value::Vec3(Vec3::from(fields(object, atoms.point, 0.0)?)),
            Kind::Size => Value::Size(size()?),
            Kind::Rect => {
                Value::Rect(corner().and_then(|at| size().map(|size| Rect::new(at.x, at.y, size.width, size.height)))?)
            }
            Kind::Color => Value::Color(Color::from_channels(fields(object, atoms.channels, 255.0)?)),
            Kind::Bytes => object.to_bytes()?.map_or(Value::Bool(false), Value::Bytes),
            // A live array is a proxy, which QuickJS does not count as one.
            Kind::List(item) if object.is_array() || object.is_proxy() => self.list(object, *item, depth)?,
            Kind::Data if object.is_array() => self.list(object, kind, depth)?,
            _ => match self.handle_of(object)? {
                Some(handle) => self.with_game(|game| self.bridge().value_of(game, handle)),
                None if kind == Kind::Data && !object.is_function() => self.plain_data(object, depth)?,
                None if matches!(kind, Kind::Any | Kind::Data) => self.hold(object)?,
                // No parameter of an object's kind takes this, so the call is refused by name.
                None => Value::Bool(false),
            },
        })
    }

    fn descend(&self, depth: usize) -> Outcome<usize> {
        if depth >= MOST_NESTING {
            return Err(self.context.throw_type_error(&format!("a value is nested more than {MOST_NESTING} deep")));
        }
        Ok(depth + 1)
    }

    fn list(&self, array: &Js, kind: Kind, depth: usize) -> Outcome<Value> {
        let depth = self.descend(depth)?;
        let items = (0..array.length()?).map(|index| self.to_value(&array.item(index)?, kind, depth));
        Ok(Value::List(items.collect::<Outcome<_>>()?))
    }

    fn plain_data(&self, object: &Js, depth: usize) -> Outcome<Value> {
        let (prototype, depth) = (object.prototype()?, self.descend(depth)?);
        if let Some(place) = self.links()?.value_prototypes.iter().position(|known| known.is_same_object(&prototype)) {
            return self.object_to_value(object, VALUE_KINDS[place], depth);
        }
        let entries =
            object.entries()?.into_iter().map(|(name, value)| Ok((name, self.to_value(&value, Kind::Data, depth)?)));
        Ok(Value::Map(entries.collect::<Outcome<_>>()?))
    }

    fn hold(&self, value: &Js) -> Outcome<Value> {
        let index = self.links()?.hold.call(q::JS_UNDEFINED, &mut [value.raw])?.to_number()?;
        Ok(self.bridge().adopt(index as u32))
    }
}
