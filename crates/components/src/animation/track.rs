//! Tracks: the keys of one property, and that property on one object.

use std::rc::Rc;

use nucifera_scene::action::Ease;
use nucifera_scene::class::{FromValue, IntoValue, Property, Value};
use nucifera_scene::math::{Color, Rect, Vec2};
use nucifera_scene::node::NodeNumber;
use nucifera_scene::{Game, NodeId};

use super::curve::{self, MotionPath};

/// A key counts as reached this many seconds early, so that a sum of frames does not just miss it.
const EARLY: f64 = 1e-6;

#[derive(Clone)]
struct Key {
    time: f64,
    value: Value,
    /// The curve and the way to the next key.
    ease: Ease,
    path: Option<MotionPath>,
}

/// The values of one property over a clip's time. Numbers, points, sizes, rectangles and colours are blended between
/// keys, and other values change at them.
#[derive(Clone)]
pub struct Keyframes {
    path: Rc<str>,
    component: Option<Rc<str>>,
    property: Rc<str>,
    keys: Vec<Key>,
}

impl Keyframes {
    /// Keys for a property of the animated node, by the name that scripts use.
    pub fn new(property: &str) -> Self {
        Self { path: "".into(), component: None, property: property.into(), keys: Vec::new() }
    }

    /// Makes them the keys of the node at a path below the animated one.
    #[must_use]
    pub fn at(self, path: &str) -> Self {
        Self { path: path.into(), ..self }
    }

    /// Makes them the keys of the node's component of a class, such as `cc.Sprite`.
    #[must_use]
    pub fn of(self, class: &str) -> Self {
        Self { component: Some(class.into()), ..self }
    }

    /// Adds a key, at a time in seconds.
    #[must_use]
    pub fn key(self, time: f64, value: impl IntoValue) -> Self {
        self.eased_key(time, value, Ease::Linear)
    }

    /// Adds a key, with the curve from it to the next.
    #[must_use]
    pub fn eased_key(mut self, time: f64, value: impl IntoValue, ease: Ease) -> Self {
        self.insert(Key { time, value: value.into_value(), ease, path: None });
        self
    }

    fn insert(&mut self, key: Key) {
        self.keys.insert(self.keys.partition_point(|other| other.time <= key.time), key);
    }

    /// Adds the keys of a clip's `curveData`.
    pub(super) fn read(mut self, keys: &[Value]) -> Self {
        let is_position = self.component.is_none() && &*self.property == "position";
        let value_of = |key: &Value| match key.get("value") {
            Some(list @ Value::List(_)) if is_position => points::<1>(list)[0].into_value(),
            value => value.cloned().unwrap_or_default(),
        };
        for (index, key) in keys.iter().enumerate() {
            let ease = match key.get("curve") {
                Some(Value::Text(name)) => Ease::named(name).unwrap_or_default(),
                Some(list @ Value::List(_)) => curve::handles(points::<2>(list)[0], points::<2>(list)[1]),
                _ => Ease::Linear,
            };
            let stops: Vec<_> = key.get("motionPath").iter().flat_map(|path| path.items()).map(points).collect();
            let point = |at: usize| Vec2::from_value(&value_of(keys.get(at)?));
            let ends = point(index).zip(point(index + 1)).filter(|_| !stops.is_empty());
            let path = ends.map(|(from, to)| MotionPath::new(from, &stops, to));
            self.insert(Key { time: key.get("frame").map_or(0.0, Value::to_number), value: value_of(key), ease, path });
        }
        self
    }

    fn sample(&self, game: &mut Game, time: f64) -> Value {
        let next = self.keys.partition_point(|key| key.time <= time + EARLY);
        let from = &self.keys[next.saturating_sub(1)];
        let Some(to) = self.keys.get(next).filter(|_| next > 0) else { return from.value.clone() };
        let share = from.ease.apply(game, ((time - from.time) / (to.time - from.time)).max(0.0));
        match &from.path {
            Some(path) => path.at(share).into_value(),
            None => blend(&from.value, &to.value, share).unwrap_or_else(|| from.value.clone()),
        }
    }
}

/// The points in a flat list of numbers.
fn points<const N: usize>(list: &Value) -> [Vec2; N] {
    let number = |at: usize| list.items().get(at).map_or(0.0, Value::to_number);
    std::array::from_fn(|at| Vec2::new(number(2 * at), number(2 * at + 1)))
}

fn blend(from: &Value, to: &Value, share: f64) -> Option<Value> {
    let mix = |from: f64, to: f64| from + (to - from) * share;
    Some(match (from, to) {
        (&Value::Number(from), &Value::Number(to)) => Value::Number(mix(from, to)),
        (Value::Vec3(from), Value::Vec3(to)) => Value::Vec3(from.lerp(*to, share)),
        (Value::Size(from), Value::Size(to)) => Value::Size(from.to_vec2().lerp(to.to_vec2(), share).into()),
        (Value::Rect(a), Value::Rect(b)) => {
            Value::Rect(Rect::new(mix(a.x, b.x), mix(a.y, b.y), mix(a.width, b.width), mix(a.height, b.height)))
        }
        (Value::Color(from), Value::Color(to)) => {
            let (from, to) = (from.to_channels(), to.to_channels());
            Value::Color(Color::from_channels(std::array::from_fn(|at| mix(from[at], to[at]))))
        }
        _ => Value::Vec2(Vec2::from_value(from)?.lerp(Vec2::from_value(to)?, share)),
    })
}

/// Where a track's values go. All names have been looked up, but for those that only a script knows.
enum Sink {
    Number(NodeId, NodeNumber),
    Position(NodeId),
    Scale(NodeId),
    Property(Value, Rc<Property>),
    Script(Value),
}

/// Keys, with the object that they move.
pub(super) struct Binding {
    keys: Rc<Keyframes>,
    sink: Sink,
}

impl Binding {
    /// It gives `None` if there are no keys, or no such node or component below `root`.
    pub fn new(game: &mut Game, root: NodeId, keys: &Rc<Keyframes>) -> Option<Self> {
        let is_point = Vec2::from_value(&keys.keys.first()?.value).is_some();
        let node = if keys.path.is_empty() { root } else { game.node(root)?.find(&keys.path)? };
        let object = match &keys.component {
            Some(name) => {
                let class = game.find_component_class(name)?;
                Value::Component(game.node(node)?.components_of(class).next()?)
            }
            None => Value::Node(node),
        };
        let property = game.classes().property(game.class_of_value(&object)?, &keys.property);
        let sink = match (&keys.component, &*keys.property, property) {
            (None, "position", _) => Sink::Position(node),
            (None, "scale", _) if is_point => Sink::Scale(node),
            (_, _, Some(property)) => match property.number {
                Some(number) => Sink::Number(node, number),
                None => Sink::Property(object, property.clone()),
            },
            (_, _, None) => Sink::Script(object),
        };
        Some(Self { keys: keys.clone(), sink })
    }

    pub fn apply(&self, game: &mut Game, time: f64) -> Option<()> {
        let value = self.keys.sample(game, time);
        match &self.sink {
            &Sink::Number(node, number) => _ = game.node_mut(node)?.set_number(number, value.to_number()),
            &Sink::Position(node) => _ = game.node_mut(node)?.set_position(Vec2::from_value(&value)?),
            &Sink::Scale(node) => _ = game.node_mut(node)?.set_scale(Vec2::from_value(&value)?),
            Sink::Property(object, property) => {
                // Most frames of a flip book show the picture that the last did, which need not be drawn anew.
                if let Value::Asset(new) = &value
                    && matches!(property.get(game, object), Value::Asset(old) if old == *new)
                {
                    return None;
                }
                property.set(game, object, &value).map_err(|error| game.report(&error)).ok()?;
            }
            Sink::Script(object) => game.set_property(object, &self.keys.property, &value),
        }
        Some(())
    }
}
