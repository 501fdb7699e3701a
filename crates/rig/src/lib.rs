//! The one record that Spine's and DragonBones' files become.
//!
//! y points up, angles are anticlockwise degrees and times are seconds. Every number that can be animated is a
//! *channel*: a place in one flat list, which starts with [`BONE`] numbers for each bone.

mod check;
mod local;

pub use local::{BONE, Local};
use serde::{Deserialize, Serialize};

/// The tool whose rules of playing a rig follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    /// Spine.
    #[default]
    Spine,
    /// DragonBones.
    DragonBones,
}

/// What a file holds: armatures, an atlas, or both.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Rig {
    /// What made it.
    pub tool: Tool,
    /// Spine has one.
    pub armatures: Vec<Armature>,
    /// The pictures.
    pub regions: Vec<Region>,
    /// What the file uses that was left out.
    pub unsupported: Vec<String>,
}

impl Rig {
    /// The record as bytes.
    ///
    /// # Errors
    ///
    /// If it is not consistent, or is past a limit.
    pub fn pack(&self) -> Result<Vec<u8>, String> {
        self.check()?;
        postcard::to_allocvec(self).map_err(|error| error.to_string())
    }

    /// Reads what [`pack`](Self::pack) wrote. Every index in the result is in range.
    ///
    /// # Errors
    ///
    /// If the bytes are anything else.
    pub fn unpack(bytes: &[u8]) -> Result<Self, String> {
        let rig: Self = postcard::from_bytes(bytes).map_err(|_| "the skeleton's record is damaged")?;
        rig.check().map(|()| rig)
    }
}

/// A picture in an atlas. Its measures are pixels, from the top left.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Region {
    /// What attachments call it.
    pub name: String,
    /// Which texture it is on.
    pub page: usize,
    /// Where it is there.
    pub corner: [f32; 2],
    /// How many quarter turns anticlockwise it is stored at.
    pub turns: u8,
    /// Its size when upright.
    pub size: [f32; 2],
    /// How much was trimmed from its left and top.
    pub trim: [f32; 2],
    /// Its size before trimming.
    pub full: [f32; 2],
    /// How large a pixel is shown, unless the attachment has a size.
    pub scale: f32,
}

/// Bones, what hangs from them, and their animations.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Armature {
    /// Its name.
    pub name: String,
    /// Every channel at rest.
    pub setup: Vec<f32>,
    /// Parents come first.
    pub bones: Vec<Bone>,
    /// From the back.
    pub slots: Vec<Slot>,
    /// In the order in which they act.
    pub constraints: Vec<Constraint>,
    /// The names by which slots choose among a skin's attachments. DragonBones' are `0`, `1` and so on.
    pub keys: Vec<String>,
    /// Those of every skin.
    pub attachments: Vec<Attachment>,
    /// The one named `default` is under any other.
    pub skins: Vec<Skin>,
    /// Its animations.
    pub animations: Vec<Animation>,
    /// The one that plays when none is named.
    pub default_animation: usize,
    /// How many frames DragonBones counts to a second.
    pub frame_rate: f32,
    /// The size that DragonBones gives its node.
    pub size: Option<[f32; 2]>,
}

/// What a bone takes from its parent, besides its position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Inherit {
    /// Everything.
    All,
    /// Nothing.
    Nothing,
    /// The stretch along its axes.
    Scale,
    /// The way that it would point, and the mirroring if this holds.
    Direction(bool),
    /// The angle, which is added to its own, and the mirroring if this holds.
    Angle(bool),
    /// Everything, once the parent's angle is taken from its own.
    Unturned,
}

/// A joint.
#[derive(Debug, Serialize, Deserialize)]
pub struct Bone {
    /// Its name.
    pub name: String,
    /// What it hangs from.
    pub parent: Option<usize>,
    /// How far its tip is along its x axis.
    pub length: f32,
    /// What it takes from the parent.
    pub inherit: Inherit,
}

/// How a slot mixes with what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Blending {
    /// Covers it.
    Normal,
    /// Adds light.
    Add,
    /// Darkens it.
    Multiply,
    /// Lightens it.
    Screen,
}

/// A place on a bone that shows one attachment at a time.
#[derive(Debug, Serialize, Deserialize)]
pub struct Slot {
    /// Its name.
    pub name: String,
    /// Its bone.
    pub bone: usize,
    /// The first of seven channels: red, green, blue and alpha, then the colour of the picture's black.
    pub channel: usize,
    /// Which of [`Armature::keys`] it shows at rest.
    pub key: Option<usize>,
    /// How it is drawn.
    pub blending: Blending,
}

/// Something that moves bones after the animations have.
#[derive(Debug, Serialize, Deserialize)]
pub struct Constraint {
    /// Its name.
    pub name: String,
    /// What it moves.
    pub bones: Vec<usize>,
    /// A slot for a path, and otherwise a bone.
    pub target: usize,
    /// The first of its five channels.
    pub channel: usize,
    /// The skins under which alone it acts, if it depends on them.
    pub skins: Option<Vec<usize>>,
    /// What it does.
    pub rule: Rule,
}

/// What a constraint does.
#[derive(Debug, Serialize, Deserialize)]
pub enum Rule {
    /// One or two bones reach for the target. The channels are mix, softness, bend (1 or -1), compress and stretch.
    Reach {
        /// Whether stretching widens the bone too.
        is_uniform: bool,
    },
    /// Bones take after the target. The channels are the mixes of rotation, position, scale and shear.
    Copy {
        /// What is added to the target's numbers.
        offset: Local,
        /// Whether it works in the parents' spaces.
        is_local: bool,
        /// Whether it adds to what the bones have.
        is_relative: bool,
    },
    /// Bones lie along a path. The channels are the mixes of rotation and position, then position and spacing.
    Follow {
        /// What is added to each bone's angle.
        angle: f32,
        /// Whether the position is a fraction of the path.
        is_fraction: bool,
        /// How the spacing is measured.
        spacing: Spacing,
        /// Whether each bone points at the next, and not along the path.
        is_chain: bool,
        /// Whether each is stretched to reach the next.
        stretches: bool,
    },
}

/// How far apart bones are on a path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Spacing {
    /// A distance beyond the bone's length.
    Length,
    /// A distance.
    Fixed,
    /// A fraction of the path.
    Fraction,
}

/// A set of attachments.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Skin {
    /// Its name.
    pub name: String,
    /// Each is a slot, a key and an attachment.
    pub entries: Vec<[usize; 3]>,
}

/// A bone's share in a vertex.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Weight {
    /// The bone.
    pub bone: u16,
    /// Whether the vertex has no more.
    pub is_last: bool,
    /// The share.
    pub share: f32,
}

/// Vertices that follow bones.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shape {
    /// One for each weight, in its bone's space. Without weights, one for each vertex, in the slot's bone's.
    pub points: Vec<[f32; 2]>,
    /// Those of each vertex in turn.
    pub weights: Vec<Weight>,
    /// The first of the channels that move the points, two for each, if any animation does.
    pub deform: Option<usize>,
}

impl Shape {
    /// How many vertices it has.
    pub fn count(&self) -> usize {
        if self.weights.is_empty() { self.points.len() } else { self.weights.iter().filter(|w| w.is_last).count() }
    }
}

/// What a slot can show.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    /// Its name.
    pub name: String,
    /// The region that it shows.
    pub path: String,
    /// Its tint.
    pub color: [f32; 4],
    /// Where an image, a point or an armature is on the bone.
    pub place: Local,
    /// The vertices of any other form.
    pub shape: Shape,
    /// What it is.
    pub form: Form,
}

/// A kind of attachment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Form {
    /// A rectangle.
    Image {
        /// Its size, if that is not the region's.
        size: Option<[f32; 2]>,
        /// The point of it that is at its place, in fractions from the top left.
        pivot: [f32; 2],
    },
    /// Triangles.
    Mesh {
        /// The point of the picture at each vertex, in fractions from the top left.
        uvs: Vec<[f32; 2]>,
        /// Three vertices for each.
        triangles: Vec<u16>,
    },
    /// Curves, whose every knot is three vertices: a handle, itself and a handle. It is closed if this holds.
    Path(bool),
    /// An outline that limits what is drawn, up to and with this slot.
    Clip(Option<usize>),
    /// Another armature of the rig, and the animation that it plays when it is shown.
    Nested(usize, Option<String>),
    /// A point or a bounding box, which only scripts use.
    Marker,
}

/// How a value goes from one key to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Ease {
    /// All at once, at the end.
    Hold,
    /// Evenly.
    Linear,
    /// By straight lines through points of time and progress, the last of which is 1, 1.
    Through(Vec<[f32; 2]>),
}

/// Keys for a run of channels.
#[derive(Debug, Serialize, Deserialize)]
pub struct Timeline {
    /// The first channel.
    pub channel: usize,
    /// How many it has.
    pub width: usize,
    /// Whether they are angles, which are mixed the short way round.
    pub is_angle: bool,
    /// When each key is.
    pub times: Vec<f32>,
    /// How each leads to the next.
    pub eases: Vec<Ease>,
    /// The numbers of each in turn.
    pub values: Vec<f32>,
}

/// What a cue does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum CueKind {
    /// Tells the game.
    #[default]
    Event,
    /// Asks the game for a sound.
    Sound,
    /// Plays the animation of its name: in the armatures nested in its slot or on its bone, or else in its own.
    Play,
}

/// Something that happens at a moment of an animation.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cue {
    /// When.
    pub time: f32,
    /// What it does.
    pub kind: CueKind,
    /// Its name.
    pub name: String,
    /// The whole numbers that it carries.
    pub ints: Vec<i32>,
    /// The other numbers.
    pub floats: Vec<f64>,
    /// The texts.
    pub strings: Vec<String>,
    /// The bone that it concerns.
    pub bone: Option<usize>,
    /// The slot that it concerns.
    pub slot: Option<usize>,
}

/// The times at which a slot changes to another key, or to none.
pub type Switches = Vec<(f32, Option<usize>)>;

/// An animation.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Animation {
    /// Its name.
    pub name: String,
    /// How long a lap is.
    pub duration: f32,
    /// How many laps it plays unless told, where 0 is no end.
    pub laps: u32,
    /// How long it fades in unless told.
    pub fade: f32,
    /// How fast it plays unless told.
    pub speed: f32,
    /// What changes smoothly.
    pub timelines: Vec<Timeline>,
    /// The slots that change attachments.
    pub switches: Vec<(usize, Switches)>,
    /// Orders of all the slots, each with its time.
    pub orders: Vec<(f32, Vec<u16>)>,
    /// In the order of their times.
    pub cues: Vec<Cue>,
}
