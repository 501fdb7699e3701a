//! The graph of what frames cost, by phase.

use std::collections::VecDeque;

use egui::{Align2, Color32, FontId, Rect, RichText, Sense, Ui, vec2};

use crate::stopwatch::{Costs, KEPT_FRAMES};

/// In the order of [`Phase`](nucifera_scene::platform::Phase).
const PHASES: [(&str, Color32); size_of::<Costs>() / size_of::<f64>()] = [
    ("update", Color32::from_rgb(90, 170, 255)),
    ("actions, clips, physics", Color32::from_rgb(255, 170, 70)),
    ("lateUpdate", Color32::from_rgb(190, 140, 255)),
    ("layout", Color32::from_rgb(110, 215, 130)),
    ("draw list", Color32::from_rgb(245, 225, 100)),
    ("renderer", Color32::from_rgb(255, 115, 130)),
    ("loads, timers", Color32::from_gray(170)),
];

pub fn show(ui: &mut Ui, frames: &VecDeque<Costs>) {
    let longest = frames.iter().map(|costs| costs.iter().sum()).fold(0.0, f64::max);
    // A scale in powers of two stays still from frame to frame.
    let top_ms = (longest * 1000.0).max(0.25).log2().ceil().exp2();
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 90.0), Sense::hover());
    let (area, width) = (response.rect, response.rect.width() / KEPT_FRAMES as f32);
    painter.rect_filled(area, 0.0, Color32::from_gray(12));
    for (age, costs) in frames.iter().rev().enumerate() {
        let (right, mut bottom) = (area.right() - age as f32 * width, area.bottom());
        for (cost, (_, color)) in costs.iter().zip(PHASES) {
            let top = bottom - (cost * 1000.0 / top_ms) as f32 * area.height();
            painter.add(bar(Rect::from_x_y_ranges(right - width..=right, top..=bottom), color));
            bottom = top;
        }
    }
    painter.text(
        area.min + vec2(3.0, 1.0),
        Align2::LEFT_TOP,
        format!("{top_ms} ms"),
        FontId::proportional(11.0),
        Color32::WHITE,
    );

    let mean =
        |cost: &dyn Fn(&Costs) -> f64| frames.iter().map(cost).sum::<f64>() * 1000.0 / frames.len().max(1) as f64;
    egui::Grid::new("phases").spacing([12.0, 0.0]).show(ui, |ui| {
        for (index, (name, color)) in PHASES.into_iter().enumerate().rev() {
            ui.label(RichText::new(name).color(color));
            ui.label(format!("{:.3} ms", mean(&|costs| costs[index])));
            ui.end_row();
        }
        ui.strong("mean frame");
        ui.strong(format!("{:.3} ms", mean(&|costs| costs.iter().sum())));
    });
}

/// A box with hard edges, as one that is thinner than a pixel would be softened away.
fn bar(area: Rect, color: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(area, color);
    mesh
}
