//! `cc.Node` in the class table. Names with an underscore are the halves of methods whose overloads and `out`
//! parameters the prelude sorts out.

use std::rc::Rc;

use super::space::untransform;
use super::{Flags, NodeMut, NodeNumber, NodeRef};
use crate::class::{ClassBuilder, ClassId, Family, Value};
use crate::math::{Size, Vec2, Vec3};
use crate::{Error, Game, NodeId, Result, event};

type Builder = ClassBuilder<()>;

pub(crate) fn declare(game: &mut Game) {
    let class = NodeNumber::ALL
        .iter()
        .fold(Builder::root("cc.Node", Family::Node), |class, &(name, number)| class.node_number(name, number));
    let class = if crate::HAS_OLDER_DIALECTS { super::classic::members(super::older::members(class)) } else { class };
    let types = event::NODE_EVENT_TYPES.iter().map(|&(key, name)| (key, Value::Text(name.into())));
    game.declare(components(hierarchy(space(values(class)))).constant("EventType", Value::map(types)));
    game.declare_subclass("cc.Scene", "cc.Node");
    game.declare_subclass("cc.PrivateNode", "cc.Node");
}

fn depth(node: &NodeRef) -> (f64, f64) {
    node.game.nodes.details[node.row()].rare(|rare| (rare.z, rare.scale_z))
}

/// Depth is only kept, for scripts to read back: nothing is drawn in 3D.
fn set_depth(node: &mut NodeMut, z: Option<f64>, scale_z: Option<f64>) {
    let details = &mut node.game.nodes.details[node.id.index()];
    let old = details.rare(|rare| (rare.z, rare.scale_z));
    let new = (z.unwrap_or(old.0), scale_z.unwrap_or(old.1));
    if new != old {
        (details.rare_mut().z, details.rare_mut().scale_z) = new;
        node.game.nodes.hot[node.id.index()].flags.set(Flags::HAS_DEPTH, new.0 != 0.0);
    }
}

fn set_3d(node: &mut NodeMut, is_3d: bool) {
    if is_3d {
        node.game.unsupported("a 3D node");
    }
}

fn set_position(node: &mut NodeMut, point: Vec3) {
    set_depth(node, Some(point.z), None);
    node.set_position(point.truncate());
}

/// The first argument of a setter that takes either two numbers or one object.
enum NumberOr<T> {
    Number(f64),
    Whole(T),
}

impl<T: crate::class::IntoValue> crate::class::IntoValue for NumberOr<T> {
    const KIND: crate::class::Kind = T::KIND;

    fn into_value(self) -> Value {
        match self {
            Self::Number(number) => Value::Number(number),
            Self::Whole(whole) => whole.into_value(),
        }
    }
}

impl<T: crate::class::FromValue> crate::class::FromValue for NumberOr<T> {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Number(_) | Value::Text(_) => Some(Self::Number(value.to_number())),
            _ => T::from_value(value).map(Self::Whole),
        }
    }
}

impl<T> NumberOr<T> {
    /// The whole value. A missing second number is the same as the first.
    fn with(self, second: Option<f64>, join: fn(f64, f64) -> T) -> T {
        match self {
            Self::Number(first) => join(first, second.unwrap_or(first)),
            Self::Whole(whole) => whole,
        }
    }
}

fn group_name(node: NodeRef) -> String {
    let index = usize::try_from(node.group()).ok();
    index.and_then(|index| node.game.config.groups.get(index)).cloned().unwrap_or_default()
}

fn set_group_name(node: &mut NodeMut, name: String) {
    let index = node.game.config.groups.iter().position(|group| *group == name);
    node.set_group(index.map_or(-1, |index| index as i32));
}

fn values(class: Builder) -> Builder {
    class
        .node_property("name", |n| n.game.nodes.details[n.row()].name.clone(), |n, name| _ = n.set_name(name))
        .node_getter("uuid", |n| n.uuid())
        .node_getter("isValid", |n| n.is_valid())
        .node_getter("_isDoomed", |n| n.is_doomed())
        .node_property("active", |n| n.is_active(), |n, active| _ = n.set_active(active))
        .node_getter("activeInHierarchy", |n| n.is_active_in_hierarchy())
        .node_property("position", |n| n.position().extend(depth(&n).0), set_position)
        .node_property("z", |n| depth(&n).0, |n, z| set_depth(n, Some(z), None))
        .node_property("scaleZ", |n| depth(&n).1, |n, scale| set_depth(n, None, Some(scale)))
        .node_property("eulerAngles", |n| Vec3::Z * n.angle(), |n, angles: Vec3| _ = n.set_angle(angles.z))
        .node_property("is3DNode", |_| false, set_3d)
        .node_property("color", |n| n.color(), |n, color| _ = n.set_color(color))
        .node_property("groupIndex", |n| n.group(), |n, group| _ = n.set_group(group))
        .node_property("group", group_name, set_group_name)
        .node_property("zIndex", |n| n.z_index(), |n, z_index| _ = n.set_z_index(z_index))
        .method("setPosition", |n: &mut NodeMut, x: NumberOr<Vec3>, y: Option<f64>, z: Option<f64>| match x {
            NumberOr::Number(x) => set_position(n, Vec3::new(x, y.unwrap_or(0.0), z.unwrap_or(0.0))),
            NumberOr::Whole(point) => set_position(n, point),
        })
        .method("setScale", |n: &mut NodeMut, x: NumberOr<Vec2>, y: Option<f64>| _ = n.set_scale(x.with(y, Vec2::new)))
        .method("getContentSize", |n: &mut NodeMut| n.size())
        .method("setContentSize", |n: &mut NodeMut, width: NumberOr<Size>, height: Option<f64>| {
            n.set_size(width.with(height, Size::new));
        })
        .method("getAnchorPoint", |n: &mut NodeMut| n.anchor())
        .method("setAnchorPoint", |n: &mut NodeMut, x: NumberOr<Vec2>, y: Option<f64>| {
            n.set_anchor(x.with(y, Vec2::new));
        })
        .method("pauseSystemEvents", |n: &mut NodeMut, below: bool| _ = n.set_pointer_paused(true, below))
        .method("resumeSystemEvents", |n: &mut NodeMut, below: bool| _ = n.set_pointer_paused(false, below))
        .method("_swallowTouches", |n: &mut NodeMut, swallow: bool| _ = n.set_swallows_touches(swallow))
        .node_getter("_hasEngineListeners", |n| n.has(Flags::HAS_ENGINE_LISTENERS))
        .method("_hitTest", |n: &mut NodeMut, point: Vec2| n.is_hit_by(point))
}

fn space(class: Builder) -> Builder {
    class
        .node_getter("right", |n| Vec2::from_angle(n.angle().to_radians()).extend(0.0))
        .node_getter("up", |n| Vec2::from_angle(n.angle().to_radians()).perp().extend(0.0))
        .method("_toWorld", |n: &mut NodeMut, point: Vec2| n.seen_world_transform().transform_point2(point))
        .method("_toLocal", |n: &mut NodeMut, point: Vec2| untransform(n.seen_world_transform(), point))
        .method("convertToWorldSpace", |n: &mut NodeMut, point: Vec2| n.to_world(point + n.rect().min()))
        .method("convertToNodeSpace", |n: &mut NodeMut, point: Vec2| n.to_local(point) - n.rect().min())
        .method("_transform", |n: &mut NodeMut, to_world: bool, from_corner: bool| {
            let transform = if to_world { n.world_transform() } else { n.transform_among_siblings() };
            transform * crate::math::Affine::from_translation(if from_corner { n.rect().min() } else { Vec2::ZERO })
        })
        .method("getBoundingBox", |n: &mut NodeMut| n.bounding_box())
        .method("getBoundingBoxToWorld", |n: &mut NodeMut| n.world_bounding_box())
}

/// Cocos lets a script go on after most mistakes with parents, so these are warnings.
fn set_parent(node: &mut NodeMut, parent: Option<NodeId>) {
    if let Err(error) = node.set_parent(parent) {
        node.game.warn(&error.to_string());
    }
}

fn add_child(parent: &mut NodeMut, child: NodeId, z_index: Option<i32>, name: Option<Rc<str>>) {
    let id = parent.id;
    let Some(mut child) = parent.game.node_mut(child) else { return };
    set_parent(&mut child, Some(id));
    z_index.map(|z_index| child.set_z_index(z_index));
    name.map(|name| child.set_name(name));
}

fn remove_child(parent: &mut NodeMut, child: Option<NodeId>, cleanup: Option<bool>) {
    let id = parent.id;
    if let Some(mut child) = child.and_then(|child| parent.game.node_mut(child)).filter(|n| n.parent() == Some(id)) {
        remove_from_parent(&mut child, cleanup);
    }
}

fn remove_from_parent(node: &mut NodeMut, cleanup: Option<bool>) {
    if node.parent().is_some() {
        if cleanup != Some(false) {
            node.cleanup();
        }
        node.detach();
    }
}

fn sibling_index(index: i32) -> usize {
    usize::try_from(index).unwrap_or(usize::MAX)
}

fn hierarchy(class: Builder) -> Builder {
    class
        .node_property("parent", |n| n.parent(), set_parent)
        .node_getter("childrenCount", |n| n.child_count())
        .method("_watchChildren", |n: &mut NodeMut| n.watch_children().children().collect::<Vec<_>>())
        .method("setParent", set_parent)
        .method("addChild", add_child)
        .method("insertChild", |n: &mut NodeMut, child: NodeId, index: i32| {
            add_child(n, child, None, None);
            NodeMut { game: n.game, id: child }.set_sibling_index(sibling_index(index));
        })
        .method("removeChild", remove_child)
        .method("removeFromParent", remove_from_parent)
        .method("removeAllChildren", |n: &mut NodeMut, cleanup: Option<bool>| {
            for child in n.children().collect::<Vec<_>>().into_iter().rev() {
                remove_child(n, Some(child), cleanup);
            }
        })
        .method("cleanup", |n: &mut NodeMut| _ = n.cleanup())
        .method("destroy", |n: &mut NodeMut| !n.is_doomed() && n.destroy().has(Flags::DOOMED))
        .method("destroyAllChildren", |n: &mut NodeMut| _ = n.destroy_children())
        .method("getChildByName", |n: &mut NodeMut, name: Rc<str>| n.child(&name))
        .method("getChildByUuid", |n: &mut NodeMut, uuid: Rc<str>| {
            n.children().find(|&child| n.game.node(child).is_some_and(|child| child.uuid() == uuid))
        })
        .method("_find", |n: &mut NodeMut, path: Rc<str>| n.find(&path))
        .method("_path", |n: &mut NodeMut| n.path())
        .method("isChildOf", |n: &mut NodeMut, above: Option<NodeId>| above.is_some_and(|above| n.is_within(above)))
        .method("getSiblingIndex", |n: &mut NodeMut| n.game.nodes.sibling_index(n.id.index))
        .method("setSiblingIndex", |n: &mut NodeMut, index: i32| _ = n.set_sibling_index(sibling_index(index)))
        .method("sortAllChildren", |n: &mut NodeMut| _ = n.sort_children())
        .method("_instantiate", |n: &mut NodeMut| n.game.instantiate(n.id).map(|copy| copy.id))
}

fn class_at(node: &NodeMut, index: usize) -> Result<ClassId> {
    node.game.classes.at(index).ok_or_else(|| Error::Refused("there is no such component class".into()))
}

fn components(class: Builder) -> Builder {
    class
        .method("_addComponent", |n: &mut NodeMut, class: usize| {
            class_at(n, class).map(|class| n.game.add_component_of(n.id, class))
        })
        .method("_getComponent", |n: &mut NodeMut, class: usize| {
            class_at(n, class).map(|class| n.components_of(class).next())
        })
        .method("_getComponents", |n: &mut NodeMut, class: usize| {
            class_at(n, class).map(|class| n.components_of(class).collect::<Vec<_>>())
        })
        .method("_getComponentInChildren", |n: &mut NodeMut, class: usize| {
            class_at(n, class)
                .map(|class| n.subtree().skip(1).find_map(|id| n.game.node(id)?.components_of(class).next()))
        })
        .method("_getComponentsInChildren", |n: &mut NodeMut, class: usize| {
            class_at(n, class).map(|class| n.components_below(class))
        })
}
