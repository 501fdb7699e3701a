//! Copying trees. A prefab is read once into a detached tree, and its instances are copies of that.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::store::Links;
use super::{Flags, NONE, Node, NodeMut};
use crate::asset::AnyAsset;
use crate::class::Value;
use crate::{ComponentId, Game, NodeId, Target};

/// From each original to its copy, while a tree's references are being redirected.
pub(crate) type Copies = FxHashMap<Target, Target>;

impl Game {
    /// Copies a node and all below it. The copy has no parent, listeners, actions or z index. References inside the
    /// tree point at the copies, and other references and assets are shared.
    pub fn instantiate(&mut self, original: NodeId) -> Option<NodeMut<'_>> {
        self.nodes.row(original)?;
        let mut nodes: SmallVec<[(NodeId, NodeId); 16]> = SmallVec::new();
        let mut components: SmallVec<[(ComponentId, ComponentId); 16]> = SmallVec::new();
        let mut ancestors: SmallVec<[(u32, u32); 16]> = SmallVec::new();
        let mut index = original.index;
        while index != NONE {
            let copy = self.copy_node(index as usize);
            while let Some(&(above, above_copy)) = ancestors.last() {
                if above == self.nodes.links[index as usize].parent {
                    self.nodes.append(above_copy, copy.index);
                    if self.rules.z_index_is_exact {
                        self.sort_later_if_needed(copy.index);
                    }
                    break;
                }
                ancestors.pop();
            }
            ancestors.push((index, copy.index));
            nodes.push((self.nodes.id(index), copy));
            for position in 0..self.nodes.details[index as usize].components.len() {
                let source = self.nodes.details[index as usize].components[position];
                components.extend(self.copy_component(source, copy).map(|made| (source, made)));
            }
            index = self.nodes.following(index, original.index, true);
        }
        if components.iter().any(|&(source, _)| self.may_hold_references(source)) {
            let nodes = nodes.iter().map(|&(source, copy)| (source.into(), copy.into()));
            let copies = nodes.chain(components.iter().map(|&(source, copy)| (source.into(), copy.into()))).collect();
            let outer = std::mem::replace(&mut self.copies, copies);
            self.redirect_references(&components);
            self.copies = outer;
        }
        Some(Node { game: self, id: nodes[0].1 })
    }

    fn copy_node(&mut self, row: usize) -> NodeId {
        let nodes = &mut self.nodes;
        let copy = nodes.create(nodes.details[row].name.clone());
        let (source, made) = (nodes.hot[row], copy.index());
        let flags = source.flags & (Flags::ACTIVE | Flags::SKEWED | Flags::HAS_DEPTH);
        nodes.hot[made] = super::Hot { generation: copy.generation, flags, place: 0, ..source };
        nodes.extent[made] = nodes.extent[row];
        let z_index = if self.rules.z_index_is_exact { nodes.links[row].z_index } else { 0 };
        nodes.links[made] = Links { z_index, group: nodes.links[row].group, ..Links::default() };
        if let Some(mut rare) = nodes.details[row].rare.clone() {
            rare.uuid = None;
            nodes.details[made].rare = Some(rare);
        }
        copy
    }

    fn may_hold_references(&self, component: ComponentId) -> bool {
        let class = self.class_of(component).map(|class| &self.classes[class]);
        class.is_some_and(|class| class.is_scripted || class.saved.iter().any(|field| field.refers))
    }

    fn redirect_references(&mut self, components: &[(ComponentId, ComponentId)]) {
        let mut scripted = Vec::new();
        for &(source, copy) in components {
            let Some(class) = self.class_of(copy) else { continue };
            let this = Value::Component(copy);
            for field in self.classes[class].saved.clone().iter().filter(|field| field.refers) {
                let value = field.access.get(self, &this);
                let value = self.copy_of(&value);
                // The value has the type that the field itself gave, so this cannot fail.
                _ = field.access.set(self, &this, &value);
            }
            if self.classes[class].is_scripted {
                scripted.push((source, copy));
            }
        }
        if let Some(scripts) = self.scripts.clone().filter(|_| !scripted.is_empty()) {
            scripts.copy_components(self, &scripted);
        }
    }

    /// Objects that it holds in its turn are shared, which closes any cycle.
    fn copy_object(&mut self, original: &AnyAsset) -> Option<Value> {
        let class = self.classes.saved_object(original.class())?;
        let (original, copy) = (Value::Asset(original.clone()), Value::Asset(self.create_asset(class)?));
        for field in self.classes[class].saved.clone().iter() {
            let value = field.access.get(self, &original);
            let value =
                if matches!(value, Value::Node(_) | Value::Component(_)) { self.copy_of(&value) } else { value };
            _ = field.access.set(self, &copy, &value);
        }
        Some(copy)
    }

    /// While a tree is being copied, the copy of a node or a component in it. A saved object is copied
    /// anew, and any other value is its own copy.
    pub fn copy_of(&mut self, value: &Value) -> Value {
        let original = match value {
            Value::Node(id) => Target::Node(*id),
            Value::Component(id) => Target::Component(*id),
            Value::List(items) => return Value::List(items.iter().map(|item| self.copy_of(item)).collect()),
            Value::Asset(asset) => return self.copy_object(asset).unwrap_or_else(|| value.clone()),
            _ => return value.clone(),
        };
        match self.copies.get(&original) {
            Some(Target::Node(id)) => Value::Node(*id),
            Some(Target::Component(id)) => Value::Component(*id),
            _ => value.clone(),
        }
    }
}
