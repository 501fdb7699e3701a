//! Reaching an object's members by name, whether the class table has them or a script does.

use std::rc::Rc;

use super::Value;
use crate::{Game, Scripts};

impl Game {
    /// The script host, if it may have given an object members of its own.
    fn scripts_of(&self, object: &Value) -> Option<Rc<dyn Scripts>> {
        let is_known = match object {
            Value::Component(id) => self.is_shown_to_scripts(*id),
            Value::Node(id) => self.node(*id).is_some_and(|node| node.has(crate::node::Flags::SHOWN_TO_SCRIPTS)),
            other => !other.is_nothing(),
        };
        self.scripts.clone().filter(|_| is_known)
    }

    /// Calls a method by name: a script's if it has one, or else the class table's. It gives `None` if there is
    /// neither. An error is reported, and the result is then undefined.
    pub fn call_method(&mut self, object: &Value, name: &str, arguments: &[Value]) -> Option<Value> {
        if let Some(scripts) = self.scripts_of(object) {
            return scripts.call_method(self, object, name, arguments);
        }
        let lineage = self.classes.lineage(self.class_of_value(object)?);
        let method = lineage.flat_map(|class| &self.classes[class].methods).find(|method| method.name == name)?.clone();
        let arguments: Vec<_> = std::iter::once(object).chain(arguments).cloned().collect();
        Some(method.call(self, &arguments).inspect_err(|error| self.report(error)).unwrap_or_default())
    }

    /// Reads a property by name: the class table's if it has one, or else a script's. It is undefined if there is
    /// neither.
    pub fn get_property(&mut self, object: &Value, name: &str) -> Value {
        match self.class_of_value(object).and_then(|class| self.classes.property(class, name)).cloned() {
            Some(property) => property.get(self, object),
            None => {
                self.scripts_of(object).map_or(Value::Undefined, |scripts| scripts.get_property(self, object, name))
            }
        }
    }

    /// Writes a property by name, as [`get_property`](Self::get_property) finds it. An error is reported.
    pub fn set_property(&mut self, object: &Value, name: &str, value: &Value) {
        match self.class_of_value(object).and_then(|class| self.classes.property(class, name)).cloned() {
            Some(property) => _ = property.set(self, object, value).inspect_err(|error| self.report(error)),
            None => {
                self.scripts_of(object).into_iter().for_each(|scripts| scripts.set_property(self, object, name, value))
            }
        }
    }

    /// As [`Scripts::own_fields`].
    pub fn own_fields(&mut self, object: &Value) -> Value {
        self.scripts_of(object).map_or(Value::Undefined, |scripts| scripts.own_fields(self, object))
    }

    /// The component class that a file or a script calls by a name or an id.
    pub fn find_component_class(&mut self, name: &str) -> Option<super::ClassId> {
        let class = self.classes.find(name).or_else(|| self.scripts.clone()?.find_class(self, name));
        class.filter(|&class| self.classes[class].family == super::Family::Component)
    }
}
