//! A transform as the seven numbers that animators set.

use glam::{Affine2, Mat2, Vec2};
use serde::{Deserialize, Serialize};

/// How many channels a bone has.
pub const BONE: usize = 7;

/// x, y, rotation, the scales along x and y, and the further turns of the x and y axes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Local(pub [f32; BONE]);

impl Local {
    /// The place of x, which y follows.
    pub const X: usize = 0;
    /// The place of the rotation.
    pub const ROTATION: usize = 2;
    /// The place of the first scale.
    pub const SCALE: usize = 3;
    /// The place of the first shear.
    pub const SHEAR: usize = 5;
    /// What changes nothing.
    pub const IDENTITY: Self = Self([0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0]);

    /// The transform.
    #[inline]
    pub fn affine(&self) -> Affine2 {
        let [x, y, rotation, scale_x, scale_y, shear_x, shear_y] = self.0;
        let axis = |shear: f32| Vec2::from_angle((rotation + shear).to_radians());
        let across = axis(shear_x);
        let up = if shear_x == shear_y { across } else { axis(shear_y) }.perp();
        Affine2::from_mat2_translation(Mat2::from_cols(across * scale_x, up * scale_y), Vec2::new(x, y))
    }

    /// The numbers of a transform. Its scales are positive, so a mirror shows as a shear of half a turn.
    pub fn of(transform: Affine2) -> Self {
        let (across, up, at) = (transform.matrix2.x_axis, transform.matrix2.y_axis, transform.translation);
        let shear = (-across.dot(up)).atan2(across.perp_dot(up)).to_degrees();
        Self([at.x, at.y, across.to_angle().to_degrees(), across.length(), up.length(), 0.0, shear])
    }

    /// The angle from -180 to 180 that points as another does.
    #[inline]
    pub fn shortest(degrees: f32) -> f32 {
        degrees - 360.0 * (degrees / 360.0 - 0.5).ceil()
    }
}
