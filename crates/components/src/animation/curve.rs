//! The curves of clips: timing curves by Bézier handles, and motion paths.

use nucifera_scene::action::Ease;
use nucifera_scene::math::Vec2;

/// How many straight pieces stand for each arc of a motion path.
const PIECES: usize = 100;

fn cubic([a, b, c, d]: [Vec2; 4], t: f64) -> Vec2 {
    let s = 1.0 - t;
    a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
}

/// The timing curve from (0, 0) to (1, 1) with two handles, as in CSS.
pub(super) fn handles(first: Vec2, second: Vec2) -> Ease {
    let points = [Vec2::ZERO, first, second, Vec2::ONE];
    Ease::custom(move |time| {
        let (mut t, mut step) = (0.5, 0.25);
        for _ in 0..24 {
            t += if cubic(points, t).x < time { step } else { -step };
            step /= 2.0;
        }
        cubic(points, t).y
    })
}

/// A way between two positions that is travelled at an even speed: points, each with its distance from the start.
#[derive(Clone, Debug)]
pub(super) struct MotionPath(Vec<(f64, Vec2)>);

impl MotionPath {
    /// Each stop is a point, the handle by which it is reached and the handle by which it is left.
    pub fn new(from: Vec2, stops: &[[Vec2; 3]], to: Vec2) -> Self {
        let stops = [&[[from; 3]], stops, &[[to; 3]]].concat();
        let mut points = vec![(0.0, from)];
        for pair in stops.windows(2) {
            let arc = [pair[0][0], pair[0][2], pair[1][1], pair[1][0]];
            for piece in 1..=PIECES {
                let ((gone, last), point) = (points[points.len() - 1], cubic(arc, piece as f64 / PIECES as f64));
                points.push((gone + last.distance(point), point));
            }
        }
        Self(points)
    }

    /// The point at a share of the way. Beyond either end, it goes straight on.
    pub fn at(&self, share: f64) -> Vec2 {
        let last = self.0.len() - 1;
        let gone = share * self.0[last].0;
        let next = self.0.partition_point(|point| point.0 < gone).clamp(1, last);
        let ((start, from), (end, to)) = (self.0[next - 1], self.0[next]);
        if end > start { from.lerp(to, (gone - start) / (end - start)) } else { to }
    }
}
