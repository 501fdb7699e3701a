//! From a pose to where the bones are: the hierarchy, inverse kinematics and transform constraints.

use glam::{Affine2, FloatExt, Mat2, Vec2};
use nucifera_rig::{Armature, BONE, Inherit, Local, Rule, Shape};

use super::puppet::Puppet;

/// Working space, which all of a game's puppets share so that a frame allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    pub plays: Vec<super::tracks::Play>,
    pub under: Vec<f32>,
    pub nearest: Vec<f32>,
    joints: Vec<Joint>,
    path: super::path::Path,
}

/// A bone, as constraints have left it.
#[derive(Clone, Copy)]
pub(super) struct Joint {
    local: Local,
    inherit: Inherit,
    has_moved: bool,
    /// Whether a constraint has set its place in the world, which its numbers do not yet give.
    is_in_world: bool,
}

pub(super) struct Solver<'a> {
    pub data: &'a Armature,
    pub world: &'a mut [Affine2],
    joints: &'a mut [Joint],
}

/// Visits where each vertex of a shape is. `deform` is empty or has two numbers for each point.
#[inline]
pub(super) fn place(shape: &Shape, deform: &[f32], world: &[Affine2], bone: &Affine2, mut visit: impl FnMut(Vec2)) {
    let moves = deform.as_chunks().0.iter().chain(std::iter::repeat(&[0.0; 2]));
    let points = shape.points.iter().zip(moves).map(|(&at, &by)| Vec2::from(at) + Vec2::from(by));
    if shape.weights.is_empty() {
        return points.for_each(|point| visit(bone.transform_point2(point)));
    }
    let mut sum = Vec2::ZERO;
    for (point, weight) in points.zip(&shape.weights) {
        sum += world.get(usize::from(weight.bone)).unwrap_or(bone).transform_point2(point) * weight.share;
        if weight.is_last {
            visit(std::mem::take(&mut sum));
        }
    }
}

pub(super) fn turn(direction: Vec2) -> Mat2 {
    let direction = direction.normalize_or(Vec2::X);
    Mat2::from_cols(direction, direction.perp())
}

/// The space in which a bone's rotation is measured.
fn frame(inherit: Inherit, parent: Mat2) -> Mat2 {
    let (across, area) = (parent.x_axis, parent.determinant());
    match inherit {
        Inherit::All | Inherit::Direction(_) => parent,
        Inherit::Nothing => Mat2::IDENTITY,
        Inherit::Scale if across == Vec2::ZERO => Mat2::from_diagonal(Vec2::new(0.0, parent.y_axis.length())),
        Inherit::Scale => {
            let lengths = Vec2::new(across.length(), area.abs() / across.length());
            turn(across) * Mat2::from_diagonal(lengths) * turn(across).transpose()
        }
        Inherit::Angle(true) if area < 0.0 => turn(across) * Mat2::from_diagonal(Vec2::new(1.0, -1.0)),
        Inherit::Angle(_) => turn(across),
        Inherit::Unturned => parent * turn(across).transpose(),
    }
}

impl Solver<'_> {
    fn parent(&self, bone: usize) -> Affine2 {
        self.data.bones[bone].parent.map_or(Affine2::IDENTITY, |parent| self.world[parent])
    }

    #[inline]
    fn put(&mut self, bone: usize) {
        let (Joint { local, inherit, .. }, parent) = (self.joints[bone], self.parent(bone));
        let own = local.affine();
        let outer = match inherit {
            Inherit::All => parent.matrix2,
            Inherit::Direction(mirrors) => {
                let direction = Vec2::from_angle(local.0[Local::ROTATION].to_radians());
                let flip = Vec2::new(1.0, if mirrors { parent.matrix2.determinant().signum() } else { 1.0 });
                turn(parent.matrix2 * direction) * Mat2::from_diagonal(flip) * turn(direction).transpose()
            }
            _ => frame(inherit, parent.matrix2),
        };
        self.world[bone] =
            Affine2::from_mat2_translation(outer * own.matrix2, parent.transform_point2(own.translation));
    }

    /// Brings along all that hangs from some bones. Those that are listed have been put where they belong.
    fn carry(&mut self, moved: &[usize]) {
        self.joints.iter_mut().for_each(|joint| joint.has_moved = false);
        moved.iter().for_each(|&bone| self.joints[bone].has_moved = true);
        for bone in moved.iter().min().copied().unwrap_or(usize::MAX)..self.joints.len() {
            if self.joints[bone].has_moved {
                self.adopt(bone);
            } else if self.data.bones[bone].parent.is_some_and(|parent| self.joints[parent].has_moved) {
                self.joints[bone].has_moved = true;
                self.put(bone);
            }
        }
    }

    /// Gives a bone that was moved in the world the numbers that put it there.
    fn adopt(&mut self, bone: usize) {
        let local = self.parent(bone).inverse() * self.world[bone];
        if self.joints[bone].is_in_world && local.is_finite() {
            self.joints[bone] =
                Joint { local: Local::of(local), inherit: Inherit::All, has_moved: true, is_in_world: false };
        }
    }

    pub fn set_world(&mut self, bone: usize, transform: Affine2) {
        (self.world[bone], self.joints[bone].is_in_world) = (transform, true);
    }

    /// From the world to the space in which a bone turns, with the bone at its origin.
    fn around(&self, bone: usize) -> impl Fn(Vec2) -> Vec2 + use<> {
        let inverse = frame(self.joints[bone].inherit, self.parent(bone).matrix2).inverse();
        let origin = self.world[bone].translation;
        move |point| inverse * (point - origin)
    }

    fn tip(&self, bone: usize) -> Vec2 {
        self.world[bone].transform_point2(Vec2::X * self.data.bones[bone].length)
    }

    fn rotate(&mut self, bone: usize, degrees: f32) {
        if degrees.is_finite() {
            self.joints[bone].local.0[Local::ROTATION] += Local::shortest(degrees);
        }
        self.put(bone);
    }

    fn aim(&mut self, bone: usize, target: Vec2) {
        let (around, world) = (self.around(bone), self.world[bone]);
        self.rotate(bone, angle_between(around(world.transform_point2(Vec2::X)), around(target)));
    }

    fn reach(
        &mut self,
        bones: &[usize],
        target: Vec2,
        [mix, softness, bend, compress, stretch]: [f32; 5],
        is_uniform: bool,
    ) {
        let (&[first, last] | &[first @ last]) = bones else { return };
        let (before, around) =
            ([first, last].map(|bone| self.joints[bone].local.0[Local::ROTATION]), self.around(first));
        let (goal, elbow) = (around(target), around(self.world[last].translation));
        let span = elbow.length() + elbow.distance(around(self.tip(last)));
        let excess = goal.length() / span;
        if excess.is_finite() && (excess > 1.0 && stretch != 0.0 || excess < 1.0 && compress != 0.0 && first == last) {
            let scales = &mut self.joints[first].local.0[Local::SCALE..][..1 + usize::from(is_uniform)];
            scales.iter_mut().for_each(|scale| *scale *= 1.0.lerp(excess, mix));
        }
        // A forearm's length changes with its angle if the upper arm is scaled unevenly, so that takes more rounds.
        let scale = &self.joints[first].local.0[Local::SCALE..];
        let rounds = if (scale[0].abs() - scale[1].abs()).abs() > 1e-4 { 4 } else { 1 };
        let soft = (softness * scale[0].abs()).min(span);
        // Near full reach the tip slows down, along a parabola that ends level.
        let into = ((goal.length() - span + soft) / (2.0 * soft)).min(1.0);
        let eased = soft > 0.0 && into > 0.0;
        let distance = if eased { span - soft * (1.0 - into).powi(2) } else { goal.length() };
        let origin = self.world[first].translation;
        let target = if eased { origin.lerp(target, distance / goal.length()) } else { target };
        for _ in 0..rounds {
            if first != last {
                let elbow = around(self.world[last].translation);
                let (upper, lower) = (elbow.length(), elbow.distance(around(self.tip(last))));
                let cosine = (upper * upper + distance * distance - lower * lower) / (2.0 * upper * distance);
                self.rotate(
                    first,
                    angle_between(elbow, goal) - bend.signum() * cosine.clamp(-1.0, 1.0).acos().to_degrees(),
                );
                self.put(last);
            }
            self.aim(last, target);
        }
        for (bone, before) in bones.iter().copied().zip(before) {
            let angle = &mut self.joints[bone].local.0[Local::ROTATION];
            *angle = before + Local::shortest(*angle - before) * mix;
            self.put(bone);
        }
    }

    fn copy(&mut self, bone: usize, target: usize, mixes: [f32; 5], offset: Local, [is_local, is_relative]: [bool; 2]) {
        let numbers = |bone: usize| if is_local { self.joints[bone].local.0 } else { Local::of(self.world[bone]).0 };
        let (mut own, mut goal, [rotate, translate, scale, shear, _]) = (numbers(bone), numbers(target), mixes);
        let sign = if is_local { 1.0 } else { self.world[target].matrix2.determinant().signum() };
        goal.iter_mut()
            .zip(offset.0)
            .zip([1.0, 1.0, sign, 1.0, 1.0, 0.0, sign])
            .for_each(|((it, by), sign)| *it += by * sign);
        if !is_local {
            [goal[0], goal[1]] = self.world[target].transform_point2(Vec2::from_slice(&offset.0)).into();
        }
        for (at, mix) in [translate, translate, rotate, scale, scale, 0.0, shear].into_iter().enumerate() {
            let is_scale = matches!(at, 3 | 4);
            let change = match (is_relative, is_scale) {
                (false, _) => goal[at] - own[at],
                (true, false) => goal[at],
                (true, true) => own[at] * (goal[at] - 1.0),
            };
            own[at] += mix * if at < Local::ROTATION || is_scale { change } else { Local::shortest(change) };
        }
        if is_local {
            self.joints[bone].local.0 = own;
            self.put(bone);
        } else {
            self.set_world(bone, Local(own).affine());
        }
    }
}

pub(super) fn angle_between(from: Vec2, to: Vec2) -> f32 {
    from.perp_dot(to).atan2(from.dot(to)).to_degrees()
}

impl Puppet {
    /// The numbers that move the points of what a slot shows, unless that is another armature's.
    pub(super) fn deform(&self, piece: &super::kit::Piece, shape: &Shape) -> &[f32] {
        let is_own = std::rc::Rc::ptr_eq(&piece.rig, &self.kit.rig) && piece.armature == self.armature;
        shape.deform.filter(|_| is_own).map_or(&[], |first| &self.pose[first..][..shape.points.len() * 2])
    }

    pub(super) fn solve(&mut self, Scratch { joints, path, .. }: &mut Scratch) {
        let mut world = std::mem::take(&mut self.world);
        let data = self.data();
        let joint = |(bone, &local): (&nucifera_rig::Bone, &[f32; BONE])| Joint {
            local: Local(local),
            inherit: bone.inherit,
            has_moved: false,
            is_in_world: false,
        };
        joints.clear();
        joints.extend(data.bones.iter().zip(self.pose.as_chunks().0).map(joint));
        for (bone, offset) in &self.offsets {
            for (at, (number, by)) in joints[*bone].local.0.iter_mut().zip(offset.0).enumerate() {
                *number = if matches!(at, 3 | 4) { *number * by } else { *number + by };
            }
        }
        let mut solver = Solver { data, world: &mut world, joints };
        (0..data.bones.len()).for_each(|bone| solver.put(bone));
        for it in &data.constraints {
            let mixes: [f32; 5] = std::array::from_fn(|at| self.pose[it.channel + at]);
            if it.skins.as_ref().is_some_and(|skins| !self.skin.is_some_and(|skin| skins.contains(&skin))) {
                continue;
            }
            match it.rule {
                Rule::Reach { .. } if mixes[0] == 0.0 => continue,
                Rule::Copy { .. } if mixes == [0.0; 5] => continue,
                Rule::Reach { is_uniform } => {
                    solver.reach(&it.bones, solver.world[it.target].translation, mixes, is_uniform)
                }
                Rule::Copy { offset, is_local, is_relative } => {
                    it.bones
                        .iter()
                        .for_each(|&bone| solver.copy(bone, it.target, mixes, offset, [is_local, is_relative]));
                }
                Rule::Follow { .. } => _ = path.follow(self, &mut solver, it, mixes),
            }
            solver.carry(&it.bones);
        }
        self.world = world;
    }
}
