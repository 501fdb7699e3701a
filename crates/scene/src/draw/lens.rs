//! What the older dialects and transitions let come between a node and its parent as it is drawn: a camera that moves
//! only its targets, opacity that does not cascade, colour that does, and hiding. Drawing asks here only in a game that
//! has one of them.

use glam::{Affine2, Mat2, Vec2, Vec4};

use crate::math::Color;
use crate::node::{Nodes, Rare, Switches};
use crate::{Camera, Game};

#[derive(Default)]
pub(crate) struct Lens {
    /// From the world to the screen, for the targets.
    transform: Affine2,
    /// The rows of the targets that are not inside another.
    targets: Vec<u32>,
    /// Whether any node has been told to keep its opacity from its children.
    pub stops_opacity: bool,
    /// The z index below which a child is drawn behind its parent, once any has had one.
    pub behind_below: Option<i16>,
    /// Whether any node may have one of its [`Switches`] on, or be placed from its parent's corner.
    pub has_switches: bool,
    /// A subtree that fades as a whole, with how much of it is left.
    pub faded: Option<(u32, f32)>,
}

/// A node's colour, times those that are passed on to it.
#[inline(never)]
pub(super) fn tint_of(nodes: &Nodes, node: u32) -> Color {
    let passing = nodes.lineage(node).skip(1).take_while(|&row| nodes.switches(row).contains(Switches::PASSES_COLOR));
    passing.fold(nodes.hot[node as usize].color, |color, row| color.tinted(nodes.hot[row as usize].color))
}

impl Lens {
    #[inline]
    pub fn is_in_use(&self) -> bool {
        crate::HAS_OLDER_DIALECTS
            && (self.has_switches
                || self.faded.is_some()
                || self.stops_opacity
                || self.behind_below.is_some()
                || !self.targets.is_empty())
    }

    /// The basis, origin and alpha that a node takes from its parent, given the parent's own. The alpha of what is
    /// hidden is negative.
    #[inline(never)]
    pub fn pass_on(&self, nodes: &Nodes, node: u32, (basis, origin, alpha): (Vec4, Vec2, f32)) -> (Vec4, Vec2, f32) {
        let passes = |rare: &Rare| match nodes.places_from_corner {
            true => rare.switches.contains(Switches::PASSES_OPACITY),
            false => rare.cascades_opacity,
        };
        let cascades = nodes.details[nodes.links[node as usize].parent as usize].rare(passes);
        let alpha = match self.faded {
            _ if alpha.is_sign_negative() || nodes.switches(node).contains(Switches::HIDDEN) => -1.0,
            Some((root, share)) if node == root || !cascades && nodes.lineage(node).any(|row| row == root) => share,
            _ if cascades => alpha,
            _ => 1.0,
        };
        let mut outer = Affine2::from_mat2_translation(Mat2::from_cols_array(&basis.into()), origin);
        outer.translation = outer.transform_point2(nodes.displacement(node).as_vec2());
        let outer = if self.targets.contains(&node) { self.transform * outer } else { outer };
        (outer.matrix2.to_cols_array().into(), outer.translation, alpha)
    }

    /// Where the world is, for what a node paints in the world's coordinates.
    pub fn world_of(&self, nodes: &Nodes, node: u32) -> Affine2 {
        let is_moved = self.is_in_use() && nodes.lineage(node).any(|row| self.targets.contains(&row));
        if is_moved { self.transform } else { Affine2::IDENTITY }
    }
}

impl Game {
    /// Has the targets of the camera drawn anew if it has moved, or has others.
    pub(super) fn focus_lens(&mut self) {
        let camera = self.screen_cameras().next();
        let transform = camera.map_or(Affine2::IDENTITY, |camera| self.world_to_screen(camera).as_affine2());
        let all = camera.and_then(|camera| self.component::<Camera>(camera)).map_or(&[][..], |camera| &camera.targets);
        let nodes = all.iter().flatten().filter_map(|&id| self.node(id));
        let outermost = nodes.filter(|node| !node.lineage().skip(1).any(|above| all.contains(&Some(above))));
        let targets = outermost.map(|node| node.id().index);
        if !targets.clone().eq(self.drawing.lens.targets.iter().copied()) {
            self.drawing.lens.targets = targets.collect();
            self.drawing.reorder_all();
        }
        if std::mem::replace(&mut self.drawing.lens.transform, transform) != transform {
            for at in 0..self.drawing.lens.targets.len() {
                self.drawing.moved(self.nodes.hot[self.drawing.lens.targets[at] as usize].place);
            }
        }
    }
}
