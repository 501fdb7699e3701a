//! Reads a source project of Cocos Creator 1.x or 2.x, or of cocos2d-html5:
//! its assets, its settings and, with the `scripts` feature, its scripts.
//!
//! Nothing is written into the project's folder, and nothing outside that folder is read.
//!
//! ```no_run
//! use nucifera_project::Project;
//!
//! let project = Project::open("my-game")?;
//! let scene = project.read_asset(&project.find_scene(None)?.uuid)?;
//! println!("{} starts with {} records", project.settings().name, scene.records.len());
//! # Ok::<(), nucifera_scene::Error>(())
//! ```

mod builtin;
mod classic;
mod dialect;
mod folder;
mod import;
mod meta;
mod progress;
mod project;
mod scan;
#[cfg(feature = "scripts")]
mod scripts;
mod settings;
mod text;

pub use progress::{ShowProgress, Step};
pub use project::Project;
#[cfg(feature = "scripts")]
pub use scripts::{Mention, Script, Scripts, Usage, default_cache_dir};
pub use settings::Settings;
