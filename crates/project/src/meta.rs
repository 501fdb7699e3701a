//! The `.meta` beside each file and folder.

use serde_json::{Map, Value};
use uuid::Uuid;

/// What the editor recorded of a file, or of an asset inside one. Each editor version writes other keys, so any key
/// may be absent. A file without a usable meta has the default, which has no keys.
#[derive(Debug, Default)]
pub struct Meta {
    /// Unique in the project once the scan is over.
    pub uuid: String,
    /// The assets inside the file, by name.
    pub subs: Vec<(String, Meta)>,
    fields: Map<String, Value>,
}

impl Meta {
    pub fn new(mut fields: Map<String, Value>) -> Self {
        let mut subs = Vec::new();
        if let Some(Value::Object(all)) = fields.remove("subMetas") {
            for (name, sub) in all {
                if let Value::Object(sub) = sub {
                    subs.push((name, Self::new(sub)));
                }
            }
        }
        let uuid = fields.get("uuid").and_then(Value::as_str).unwrap_or_default().to_owned();
        Self { uuid, subs, fields }
    }

    pub fn is_absent(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.fields.contains_key(key)
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.fields.get(key).filter(|value| !value.is_null())
    }

    /// The editor writes an empty string for "not set".
    pub fn text(&self, key: &str) -> Option<&str> {
        self.fields.get(key)?.as_str().filter(|text| !text.is_empty())
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.fields.get(key)?.as_f64()
    }

    pub fn flag(&self, key: &str, default: bool) -> bool {
        self.fields.get(key).and_then(Value::as_bool).unwrap_or(default)
    }

    /// Whether the importer that wrote it came before `version`.
    pub fn is_older_than(&self, version: [u32; 3]) -> bool {
        self.text("ver").unwrap_or_default().split('.').map(|part| part.parse().unwrap_or(0)).lt(version)
    }
}

/// A uuid that depends on `name` alone.
pub fn stable_uuid(name: impl AsRef<[u8]>) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_URL, name.as_ref())
}
