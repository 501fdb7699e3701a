//! The layers of the prelude. The first is `cc` as Creator 2.4 has it, and each of the others adds to what is there.

use nucifera_scene::Dialect;

/// A module of the prelude that is evaluated, and in a site downloaded, only for the games that need it.
struct Layer {
    entry: &'static str,
    /// The dialects that always have it.
    dialects: &'static [Dialect],
    /// A game of another dialect has it if its scripts hold one of these, which are parted by spaces.
    words: &'static str,
}

const LAYERS: [Layer; 8] = [
    Layer { entry: "materials.js", dialects: &[], words: "setProperty setBlend BLEND_" },
    Layer { entry: "remote.js", dialects: &[Dialect::Creator1], words: "loadRemote loader.load(" },
    Layer { entry: "element-textures.js", dialects: &[], words: "initWithElement" },
    Layer {
        entry: "older/event-manager.js",
        dialects: &[Dialect::Creator1, Dialect::Classic],
        words: "eventManager cc.EventListener",
    },
    Layer {
        entry: "older/early-2.js",
        dialects: &[Dialect::Creator1, Dialect::Classic],
        words: "cc.p( cc.pool vmath RawAsset _updateRenderData getInstantiated sharedMaterials getXMLHttpRequest \
                alignWithScreen convertToGL convertToUI setClearColor cc.KEY cc.clamp cc.lerp cc.degreesTo \
                cc.radiansTo cc.isChildClassOf cc.info cc.TextAlignment cc.VerticalTextAlignment cc.BlendFunc \
                director.getVisible director.setDisplayStats director.isDisplayStats adjustViewPort",
    },
    Layer {
        entry: "seldom.js",
        dialects: &[],
        words: "Assembler RenderFlow RenderData MeshBuffer Pipeline LoadingItems AssetLibrary deserialize textUtils \
                profiler cc.internal cc.primitive rotate3D CurveRange GradientRange pipeline Manager.parser \
                Manager.factory dependUtil builtins Manager.utils downloader presets cacheManager Object.Flags \
                OptimizationPolicy clearCharCache purgeCachedData logID warnID errorID getWorldScale getWorldRotation \
                Matrix2D CameraMatrix CameraToWorldMatrix",
    },
    Layer { entry: "creator1/index.js", dialects: &[Dialect::Creator1], words: "" },
    Layer { entry: "classic/index.js", dialects: &[Dialect::Classic], words: "" },
];

/// The modules of the [`PRELUDE`](crate::PRELUDE) that a host evaluates, in order. `is_used` says whether the game's
/// scripts may hold a word; a host for which size does not matter says yes to all.
pub fn prelude_entries(dialect: Dialect, is_used: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let is_needed = |layer: &&Layer| layer.dialects.contains(&dialect) || layer.words.split_whitespace().any(&is_used);
    ["index.js"].into_iter().chain(LAYERS.iter().filter(is_needed).map(|layer| layer.entry)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_has_the_layers_of_its_dialect_and_of_its_words() {
        assert_eq!(prelude_entries(Dialect::Creator2, |_| false), ["index.js"]);
        assert_eq!(prelude_entries(Dialect::Creator2, |w| w == "eventManager"), ["index.js", "older/event-manager.js"]);
        assert!(!prelude_entries(Dialect::Creator2, |_| true).contains(&"creator1/index.js"));
        assert_eq!(prelude_entries(Dialect::Creator1, |_| false).last(), Some(&"creator1/index.js"));
        assert!(!prelude_entries(Dialect::Creator1, |_| true).contains(&"classic/index.js"));
        assert_eq!(prelude_entries(Dialect::Classic, |_| false).last(), Some(&"classic/index.js"));
    }
}
