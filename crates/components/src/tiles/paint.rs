//! From cells to quads.

use std::ops::Range;

use glam::{Affine2, UVec2, Vec2};
use nucifera_scene::draw::{Blend, Painting, Quad};
use nucifera_scene::math::Color;

use super::TiledLayer;
use super::sheet::Sheet;

impl TiledLayer {
    /// Paints the cells whose turns in the order of drawing are in a range.
    pub(super) fn paint(&self, turns: Range<u32>, painting: &mut Painting) {
        let (grid, state) = (&self.grid, &*self.state);
        let [a, b] = state.window.map(|cell| grid.in_order(cell));
        let (min, max, columns) = (a.min(b), a.max(b), grid.size.x.max(1));
        for row in min.y.max(turns.start / columns)..=max.y.min(turns.end / columns) {
            for column in (min.x..=max.x).filter(|column| turns.contains(&(row * columns + column))) {
                self.paint_cell(grid.in_order(UVec2::new(column, row)), painting);
            }
        }
        // A tile's node can bring it into view from anywhere.
        for pose in &state.poses {
            let at = grid.in_order(pose.cell);
            if at != at.clamp(min, max) && turns.contains(&(at.y * columns + at.x)) {
                self.paint_cell(pose.cell, painting);
            }
        }
    }

    fn paint_cell(&self, cell: UVec2, painting: &mut Painting) -> Option<()> {
        let (index, state) = (self.grid.index(cell)?, &*self.state);
        let tile = *self.tiles.get(index).filter(|&&tile| tile != 0)?;
        let mut gid = tile & !Self::FLAGS;
        if let Ok(place) = self.animations.binary_search_by_key(&gid, |animation| animation.gid) {
            let (shown, until) = self.animations[place].at(state.time);
            state.next_frame.set(Some(state.next_frame.get().map_or(until, |due| due.min(until))));
            gid = shown;
        }
        let sheet = Sheet::of(&self.sheets, gid)?;
        let (space, color) = match state.poses.binary_search_by_key(&index, |pose| pose.index) {
            Ok(place) => (state.poses[place].transform.as_affine2(), state.poses[place].color),
            Err(_) => (Affine2::from_translation((self.grid.corner(cell) + sheet.offset).as_vec2()), Color::WHITE),
        };
        let sign = |flag| if tile & flag == 0 { 1.0 } else { -1.0 };
        let size = sheet.tile.as_vec2();
        let edges = [Vec2::X * size * sign(Self::FLIP_X), Vec2::NEG_Y * size * sign(Self::FLIP_Y)];
        let [across, down] = if tile & Self::FLIP_DIAGONAL == 0 { edges } else { [edges[1], edges[0]] };
        let origin = space.transform_point2(state.origin.as_vec2() + (size - across - down) / 2.0).into();
        let [across, down] = [across, down].map(|edge| space.transform_vector2(edge).into());
        painting.switch_to(&sheet.texture, Blend::NORMAL);
        painting.quads.push(Quad { across, down, origin, color, slot: 0, uv: sheet.uv(gid) });
        Some(())
    }
}
