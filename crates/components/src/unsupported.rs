//! The classes of Creator 2.4 that exist by name only, so that files and scripts that name them still load.

use nucifera_scene::Game;

/// Each base with the classes that extend it, parted by spaces. A base comes before its own subclasses.
const FAMILIES: &[(&str, &str)] = &[
    (
        "cc.Component",
        "cc.SubContextView cc.WXSubContextView cc.SwanSubContextView cc.RigidBody cc.Joint \
         cc.StudioComponent cc.Light \
         cc.RigidBody3D cc.Collider3D cc.ConstantForce",
    ),
    ("cc.Animation", "cc.SkeletonAnimation"),
    ("cc.Collider", "cc.PhysicsCollider"),
    (
        "cc.PhysicsCollider",
        "cc.PhysicsChainCollider cc.PhysicsCircleCollider cc.PhysicsBoxCollider cc.PhysicsPolygonCollider",
    ),
    (
        "cc.Joint",
        "cc.DistanceJoint cc.RevoluteJoint cc.MouseJoint cc.MotorJoint cc.PrismaticJoint cc.WeldJoint cc.WheelJoint \
         cc.RopeJoint",
    ),
    ("cc.Collider3D", "cc.BoxCollider3D cc.SphereCollider3D"),
    (
        "cc.RenderComponent",
        "cc.MeshRenderer cc.ParticleSystem3D \
         sp.Skeleton dragonBones.ArmatureDisplay",
    ),
    ("cc.MeshRenderer", "cc.SkinnedMeshRenderer"),
    (
        "cc.Asset",
        "cc.BufferAsset cc.Mesh cc.Model cc.Skeleton \
         sp.SkeletonData dragonBones.DragonBonesAsset \
         dragonBones.DragonBonesAtlasAsset",
    ),
    ("cc.AnimationClip", "cc.SkeletonAnimationClip"),
];

/// What is left out without the feature `extras`.
const EXTRAS: &[(&str, &str)] = &[
    ("cc.Component", "cc.EditBox cc.RichText cc.TiledMap cc.TiledTile cc.TiledObjectGroup cc.VideoPlayer cc.WebView"),
    ("cc.RenderComponent", "cc.Graphics cc.MotionStreak cc.ParticleSystem cc.TiledLayer"),
    ("cc.Asset", "cc.VideoClip"),
];

pub(crate) fn install(game: &mut Game) {
    for (base, names) in FAMILIES.iter().chain(EXTRAS) {
        names.split(' ').for_each(|name| game.declare_unsupported(name, base));
    }
}
