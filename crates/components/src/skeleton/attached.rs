//! Nodes that follow bones. They are known by their names, which are Creator's, so that a scene can save them.

use glam::Affine2;
use nucifera_scene::asset::{Asset, AssetType};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::math::Affine;
use nucifera_scene::{ComponentId, Game, NodeId};

use super::{Puppet, Skeleton};

const ROOT: &str = "ATTACHED_NODE_TREE";
const PREFIX: &str = "ATTACHED_NODE:";

/// A node, with its bone and the armature that has that.
#[derive(Clone)]
pub(super) struct Attached {
    node: NodeId,
    puppet: Asset<Puppet>,
    bone: usize,
    /// For a nested armature's topmost bone, the armature and the slot that show it.
    holder: Option<(Asset<Puppet>, usize)>,
}

fn child(game: &mut Game, parent: NodeId, name: &str, makes: bool) -> Option<NodeId> {
    let is_it = |&id: &NodeId| game.node(id).is_some_and(|node| node.name() == name && !node.is_doomed());
    let found = game.node(parent)?.children().find(is_it);
    found.or_else(|| Some(game.node_mut(parent).filter(|_| makes)?.spawn(name).id()))
}

fn has_bone(puppet: &Puppet, top: usize, name: &str) -> bool {
    let is_under =
        |bone| std::iter::successors(Some(bone), |&it: &usize| puppet.data().bones[it].parent).any(|it| it == top);
    let mut slots = puppet.slots.iter().zip(&puppet.data().slots);
    let is_within = |nested: &Puppet| (0..nested.world.len()).any(|bone| has_bone(nested, bone, name));
    puppet.find_bone(name).is_some_and(is_under)
        || slots.any(|(slot, setup)| {
            slot.shown.nested.as_ref().is_some_and(|it| is_under(setup.bone) && is_within(&it.get()))
        })
}

/// Finds the nodes that there are, after making those that lead to the bones that `is_wanted`.
pub(super) fn bind(game: &mut Game, id: ComponentId, wanted: Wanted) -> Option<NodeId> {
    game.component_mut::<Skeleton>(id)?.live.attached.clear();
    let puppet = game.component::<Skeleton>(id)?.puppet()?;
    let root = child(game, game.node_of(id)?, ROOT, wanted != Wanted::None)?;
    let (mut all, mut waiting) = (Vec::new(), vec![(puppet, root, None)]);
    while let Some((puppet, top, holder)) = waiting.pop() {
        let (kit, armature) = (puppet.get().kit.clone(), puppet.get().armature);
        let (data, mut nodes) = (&kit.rig.armatures[armature], Vec::new());
        for (bone, setup) in data.bones.iter().enumerate() {
            let makes =
                wanted == Wanted::All || matches!(wanted, Wanted::Named(name) if has_bone(&puppet.get(), bone, name));
            let parent = setup.parent.map_or(Some(top), |parent| nodes[parent]);
            let node = parent.and_then(|parent| child(game, parent, &[PREFIX, &setup.name].concat(), makes));
            let holder = Option::clone(&holder).filter(|_| setup.parent.is_none());
            all.extend(node.map(|node| Attached { node, puppet: puppet.clone(), bone, holder }));
            nodes.push(node);
        }
        for (index, (slot, setup)) in puppet.get().slots.iter().zip(&data.slots).enumerate() {
            let nested = slot.shown.nested.clone().zip(nodes[setup.bone]);
            waiting.extend(nested.map(|(nested, node)| (nested, node, Some((puppet.clone(), index)))));
        }
    }
    game.component_mut::<Skeleton>(id)?.live.attached = all;
    follow(game, id);
    Some(root)
}

/// Which bones are to have nodes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted<'a> {
    None,
    Named(&'a str),
    All,
}

impl Attached {
    fn mount(&self) -> Option<Affine> {
        let puppet = self.puppet.get();
        let outer = match (&self.holder, puppet.data().bones[self.bone].parent) {
            (Some((holder, slot)), _) => holder.get().slots[*slot].shown.place(),
            (_, parent) => parent.map_or(Affine2::IDENTITY, |parent| puppet.world[parent].inverse()),
        };
        let mount = outer * puppet.world[self.bone];
        mount.is_finite().then(|| Affine::from_cols_array(&mount.to_cols_array().map(f64::from)))
    }
}

pub(super) fn follow(game: &mut Game, id: ComponentId) {
    for index in 0.. {
        let Some(it) = game.component::<Skeleton>(id).and_then(|it| it.live.attached.get(index)) else { return };
        if let (Some(mount), Some(mut node)) = (it.mount(), game.node_mut(it.node)) {
            node.set_mount(mount);
        }
    }
}

pub(super) fn nodes(game: &mut Game, id: ComponentId, bone: &str) -> Vec<NodeId> {
    let all = game.component::<Skeleton>(id).into_iter().flat_map(|skeleton| &skeleton.live.attached);
    let named = all.filter(|it| it.puppet.get().data().bones[it.bone].name == bone).map(|it| it.node);
    named.filter(|&node| game.node(node).is_some_and(|node| !node.is_doomed())).collect()
}

fn destroy(game: &mut Game, id: ComponentId, nodes: impl IntoIterator<Item = NodeId>) {
    nodes.into_iter().for_each(|node| _ = game.node_mut(node).map(|mut node| _ = node.detach().destroy()));
    bind(game, id, Wanted::None);
}

/// A component's `attachUtil`.
#[derive(Default)]
pub(super) struct AttachUtil(pub Option<ComponentId>);

impl AssetType for AttachUtil {
    const CLASS: &'static str = "SkeletonAttachUtil";
}

pub(super) fn class() -> ClassBuilder<AttachUtil> {
    type This = Asset<AttachUtil>;
    ClassBuilder::<AttachUtil>::object()
        .method("getAttachedRootNode", |game: &mut Game, it: This| bind(game, it.get().0?, Wanted::None))
        .method("generateAllAttachedNodes", |game: &mut Game, it: This| bind(game, it.get().0?, Wanted::All))
        .method("getAttachedNodes", |game: &mut Game, it: This, bone: String| Some(nodes(game, it.get().0?, &bone)))
        .method("generateAttachedNodes", |game: &mut Game, it: This, bone: String| {
            bind(game, it.get().0?, Wanted::Named(&bone));
            Some(nodes(game, it.get().0?, &bone))
        })
        .method("destroyAttachedNodes", |game: &mut Game, it: This, bone: String| {
            let named = nodes(game, it.get().0?, &bone);
            it.get().0.map(|id| destroy(game, id, named))
        })
        .method("destroyAllAttachedNodes", |game: &mut Game, it: This| {
            let root = bind(game, it.get().0?, Wanted::None);
            it.get().0.map(|id| destroy(game, id, root))
        })
}
