//! Draws the plain shapes that stand in for the editor's built-in images.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shape {
    Box,
    Disc,
    Glow,
    Tick,
}

#[derive(Debug, Deserialize)]
pub struct StandIn {
    pub size: [u32; 2],
    rect: Option<[f64; 4]>,
    shape: Shape,
    #[serde(default)]
    radius: f64,
    color: [u8; 3],
}

impl StandIn {
    /// The part of the image that is left after trimming.
    pub fn rect(&self) -> [f64; 4] {
        self.rect.unwrap_or([0.0, 0.0, self.size[0].into(), self.size[1].into()])
    }

    pub fn png(&self) -> Vec<u8> {
        let [width, height] = self.size;
        let [red, green, blue] = self.color;
        let from_centre = |at: u32, side: u32| f64::from(at) + 0.5 - f64::from(side) / 2.0;
        let pixel = |index| {
            let opacity = self.opacity(from_centre(index % width, width), from_centre(index / width, height));
            [red, green, blue, (opacity.clamp(0.0, 1.0) * 255.0).round() as u8]
        };
        let pixels: Vec<u8> = (0..width * height).flat_map(pixel).collect();
        crate::import::image::png(self.size, &pixels).expect("the pixels fill the image")
    }

    /// At a point measured from the centre, with y downwards. It is not yet clamped.
    fn opacity(&self, x: f64, y: f64) -> f64 {
        let radius = self.radius;
        match self.shape {
            Shape::Box => {
                let [_, _, width, height] = self.rect();
                let past = |at: f64, side: f64| (at.abs() - (side / 2.0 - radius)).max(0.0);
                let distance = past(x, width).hypot(past(y, height));
                if radius > 0.0 { radius + 0.5 - distance } else { f64::from(distance == 0.0) }
            }
            Shape::Disc => radius + 0.5 - x.hypot(y),
            Shape::Glow => 1.0 - x.hypot(y) / radius,
            Shape::Tick => {
                let from_corner_to = |end| distance_to_segment([x, y], [-3.0, 6.0], end);
                2.0 - from_corner_to([-8.0, 0.0]).min(from_corner_to([8.0, -7.0]))
            }
        }
    }
}

fn distance_to_segment(point: [f64; 2], start: [f64; 2], end: [f64; 2]) -> f64 {
    let [[x, y], [dx, dy]] = [point, end].map(|[x, y]| [x - start[0], y - start[1]]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    (x - along * dx).hypot(y - along * dy)
}
