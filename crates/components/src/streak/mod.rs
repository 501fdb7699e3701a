//! Motion streaks: ribbons that follow a node and fade.

use std::collections::VecDeque;

use nucifera_scene::asset::{Asset, Texture};
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::{ComponentType, Hook};
use nucifera_scene::draw::{Blend, Painting, Vertex};
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::{ComponentId, Game};

/// A point in the world that the node has passed.
#[derive(Clone, Copy, Debug)]
struct Mark {
    at: Vec2,
    age: f64,
}

/// Leaves a fading ribbon in the world wherever its node goes.
#[derive(Clone, Debug)]
pub struct MotionStreak {
    /// The picture, whose bottom is at the node and whose top is at the tail. Without one, nothing is drawn.
    pub texture: Option<Asset<Texture>>,
    /// How many seconds the ribbon takes to fade.
    pub fade_time: f64,
    /// The ribbon's width.
    pub width: f64,
    /// How long a piece of the ribbon grows before the next is started.
    pub min_segment: f64,
    /// The tint.
    pub color: Color,
    /// How it mixes with what is under it.
    pub blend: Blend,
    /// Scripts can set this, and it changes nothing that is drawn.
    fast_mode: bool,
    /// The newest first. That one moves with the node.
    marks: VecDeque<Mark>,
}

impl Default for MotionStreak {
    fn default() -> Self {
        Self {
            texture: None,
            fade_time: 1.0,
            width: 64.0,
            min_segment: 1.0,
            color: Color::WHITE,
            blend: Blend::NORMAL,
            fast_mode: false,
            marks: VecDeque::new(),
        }
    }
}

impl MotionStreak {
    /// A streak of a texture and a width, which fades in so many seconds.
    pub fn new(texture: Asset<Texture>, width: f64, fade_time: f64) -> Self {
        Self { texture: Some(texture), width, fade_time, ..Self::default() }
    }

    /// Sets the tint.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets how it mixes with what is under it.
    #[must_use]
    pub fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Wipes the ribbon, as is wanted when the node jumps.
    pub fn reset(&mut self) {
        self.marks.clear();
    }

    /// Ages the ribbon and brings its head to a point. It says whether there was or is anything to see.
    fn follow(&mut self, at: Vec2, dt: f64) -> bool {
        let was_seen = self.marks.len() > 1;
        self.marks.iter_mut().for_each(|mark| mark.age += dt);
        let is_short = |head: &Mark, next: &Mark| head.at.distance(next.at) < self.min_segment;
        if self
            .marks
            .front()
            .is_some_and(|head| head.at == at || self.marks.get(1).is_some_and(|next| is_short(head, next)))
        {
            self.marks.pop_front();
        }
        self.marks.push_front(Mark { at, age: 0.0 });
        self.marks.truncate(self.marks.partition_point(|mark| mark.age <= self.fade_time));
        was_seen || self.marks.len() > 1
    }
}

fn follow(game: &mut Game, id: ComponentId, dt: f64) {
    let Some(at) = game.node_of(id).and_then(|node| game.node(node)).map(|node| node.world_position()) else { return };
    if game.component_mut::<MotionStreak>(id).is_some_and(|streak| streak.follow(at, dt)) {
        game.repaint(id);
    }
}

fn paint(game: &mut Game, id: ComponentId, painting: &mut Painting) {
    let Some(streak @ MotionStreak { texture: Some(texture), marks, .. }) = game.component(id) else { return };
    painting.switch_to(texture, streak.blend);
    (painting.is_in_world, painting.varies, painting.ignores_tint) = (true, true, game.shapes_ignore_tint());
    for (index, mark) in marks.iter().enumerate() {
        let (ahead, behind) = (marks[index.saturating_sub(1)].at, marks.get(index + 1).unwrap_or(mark).at);
        let left = (ahead - behind).normalize_or_zero().perp() * streak.width / 2.0;
        let life = 1.0 - mark.age / streak.fade_time;
        let color = Color { a: (f64::from(streak.color.a) * life) as u8, ..streak.color };
        let edges = [(mark.at + left, 1.0), (mark.at - left, 0.0)];
        painting.vertices.extend(edges.map(|(at, across)| Vertex::new(at, Vec2::new(across, life), color)));
    }
    let rungs = (1..marks.len() as u32).map(|mark| mark * 2);
    painting.indices.extend(rungs.flat_map(|rung| [rung - 2, rung - 1, rung, rung, rung - 1, rung + 1]));
}

fn reset(game: &mut Game, id: ComponentId) {
    game.edit(id, MotionStreak::reset);
}

impl ComponentType for MotionStreak {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.MotionStreak")
            .field_saved_as("texture", &["_texture"], |streak| &mut streak.texture)
            .field_saved_as("stroke", &["_stroke"], |streak| &mut streak.width)
            .field_saved_as("minSeg", &["_minSeg"], |streak| &mut streak.min_segment)
            .field_saved_as("color", &["_color"], |streak| &mut streak.color)
            .field_saved_as("fastMode", &["_fastMode"], |streak| &mut streak.fast_mode)
            .field_saved_as("fadeTime", &["_fadeTime"], |streak| &mut streak.fade_time)
            .field_saved_as("srcBlendFactor", &["_srcBlendFactor"], |streak| &mut streak.blend.src)
            .field_saved_as("dstBlendFactor", &["_dstBlendFactor"], |streak| &mut streak.blend.dst)
            .method("reset", reset)
            .on(Hook::Enable, |game, id, _| reset(game, id))
            .on(Hook::LateUpdate, follow)
            .paints(paint)
    }
}
