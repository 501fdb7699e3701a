//! Which engine a project's scripts were written for.

use nucifera_scene::Dialect;

use crate::scan::SourceFile;

/// The first version of the texture importer that came with Creator 2.
const TEXTURES_OF_CREATOR_2: [u32; 3] = [2, 1, 0];

/// Editors record their version from about 2.1 on. Before that the metas of images tell, as an editor rewrites them all
/// when it opens a project. Scenes keep their layout until they are saved again, so they are the last resort.
pub fn detect(editor_version: Option<&str>, files: &[SourceFile]) -> Dialect {
    let of_kind = |extensions: &'static [&str]| files.iter().filter(|file| extensions.contains(&&*file.extension));
    let mut images = of_kind(&["png", "jpg", "jpeg"]).filter(|image| image.meta.has("ver")).peekable();
    let is_old = match editor_version {
        Some(version) if version.starts_with("2.") => false,
        _ if images.peek().is_some() => images.all(|image| image.meta.is_older_than(TEXTURES_OF_CREATOR_2)),
        Some(version) => version.starts_with("1."),
        None => {
            let mut scenes = of_kind(&["fire"]).filter_map(|scene| scene.text().ok()).peekable();
            scenes.peek().is_some() && scenes.all(|text| text.contains("\"_scaleX\""))
        }
    };
    if is_old { Dialect::Creator1 } else { Dialect::Creator2 }
}
