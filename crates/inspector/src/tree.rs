//! The live tree of nodes.

use std::collections::HashSet;

use egui::{RichText, ScrollArea, Sense, Ui, vec2};
use nucifera_scene::{Game, NodeId};

/// Nodes this near the root start with their children shown.
const OPEN_DEPTH: usize = 2;
const MOST_INDENTS: usize = 24;

/// What a node is called in a list. One with no name, as most classic ones are, goes by its first component.
pub fn name_of(game: &Game, id: NodeId) -> String {
    let Some(node) = game.node(id) else { return String::new() };
    let class = node.components().next().and_then(|component| game.class_of(component));
    match node.name() {
        "" if node.is_scene() => "(scene)".into(),
        "" => format!("({})", class.map_or("node", |class| &game.classes()[class].name)),
        name => name.chars().take(80).map(|letter| if letter.is_control() { ' ' } else { letter }).collect(),
    }
}

#[derive(Default)]
pub struct Tree {
    pub selected: Option<NodeId>,
    /// The nodes that are open though deep, or closed though near the root.
    toggled: HashSet<NodeId>,
    wants_scroll: bool,
}

impl Tree {
    fn is_open(&self, node: NodeId, depth: usize) -> bool {
        (depth < OPEN_DEPTH) != self.toggled.contains(&node)
    }

    fn toggle(&mut self, node: NodeId) {
        if !self.toggled.remove(&node) {
            self.toggled.insert(node);
        }
    }

    /// Selects a node, and brings it into sight.
    pub fn reveal(&mut self, game: &Game, node: NodeId) {
        let above: Vec<_> = game.node(node).iter().flat_map(|node| node.lineage().skip(1)).collect();
        for (depth, &parent) in above.iter().rev().enumerate() {
            if !self.is_open(parent, depth) {
                self.toggle(parent);
            }
        }
        (self.selected, self.wants_scroll) = (Some(node), true);
    }

    /// The nodes whose parents are open, each with its depth.
    fn rows(&self, game: &Game) -> Vec<(NodeId, usize)> {
        let (mut rows, mut pending) = (Vec::new(), Vec::from_iter(game.scene().map(|scene| (scene, 0))));
        while let Some((id, depth)) = pending.pop() {
            rows.push((id, depth));
            if let Some(node) = game.node(id).filter(|_| self.is_open(id, depth)) {
                let first = pending.len();
                pending.extend(node.children().map(|child| (child, depth + 1)));
                pending[first..].reverse();
            }
        }
        rows
    }

    pub fn show(&mut self, ui: &mut Ui, game: &Game) {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        let (rows, height) = (self.rows(game), ui.spacing().interact_size.y);
        let mut area = ScrollArea::both().id_salt("tree").auto_shrink(false);
        if std::mem::take(&mut self.wants_scroll)
            && let Some(row) = rows.iter().position(|row| Some(row.0) == self.selected)
        {
            area = area.vertical_scroll_offset((row as f32 * height - ui.available_height() / 2.0).max(0.0));
        }
        area.show_rows(ui, height, rows.len(), |ui, shown| {
            for &(id, depth) in &rows[shown] {
                ui.push_id(id, |ui| ui.horizontal(|ui| self.show_row(ui, game, id, depth)));
            }
        });
    }

    fn show_row(&mut self, ui: &mut Ui, game: &Game, id: NodeId, depth: usize) {
        let Some(node) = game.node(id) else { return };
        ui.add_space(depth.min(MOST_INDENTS) as f32 * 10.0);
        let arrow = ui.allocate_response(vec2(14.0, 14.0), Sense::click());
        if node.children().next().is_some() {
            egui::collapsing_header::paint_default_icon(ui, self.is_open(id, depth).into(), &arrow);
            if arrow.clicked() {
                self.toggle(id);
            }
        }
        let name = RichText::new(name_of(game, id));
        let name = if node.is_active_in_hierarchy() { name } else { name.weak() };
        if ui.selectable_label(self.selected == Some(id), name).clicked() {
            self.selected = Some(id);
        }
    }
}
