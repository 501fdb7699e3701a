//! Finding which colliders overlap, and telling their nodes.

use nucifera_scene::class::{ClassBuilder, Value};
use nucifera_scene::math::{Rect, Vec2};
use nucifera_scene::sort::{rank_of, sort_by_rank};
use nucifera_scene::{ComponentId, Game, NodeId, Stage, event};

use super::colliders::{Collider, place};
use super::{debug, intersection};

/// A node's event: one of its colliders has begun to overlap another. The values are the other collider and its own.
pub const COLLISION_ENTER: &str = "collision-enter";
/// As [`COLLISION_ENTER`], in each later frame in which they still overlap.
pub const COLLISION_STAY: &str = "collision-stay";
/// As [`COLLISION_ENTER`], when they have parted, or one is disabled or changes its group.
pub const COLLISION_EXIT: &str = "collision-exit";

/// An event, and the method that components have for it.
pub(crate) type News = (&'static str, &'static str);
const ENTER: News = (COLLISION_ENTER, "onCollisionEnter");
const STAY: News = (COLLISION_STAY, "onCollisionStay");
const EXIT: News = (COLLISION_EXIT, "onCollisionExit");

/// An enabled collider.
#[derive(Clone, Copy)]
struct Member {
    id: ComponentId,
    bounds: Rect,
    /// When it was enabled.
    joined: u64,
    /// When it was enabled, or last changed its group.
    grouped: u64,
    /// Its group's bit, and those of the groups that the matrix then had it collide with.
    group: u32,
    meets: u32,
}

#[derive(Clone, Copy)]
struct Pair {
    /// Games can see in what order pairs are told.
    order: (u64, u64),
    colliders: [ComponentId; 2],
}

/// The collision manager: `game.service::<Collisions>()`. Groups collide as
/// [`Config::collision_matrix`](nucifera_scene::Config::collision_matrix) says.
#[derive(Default)]
pub struct Collisions {
    /// Whether colliders are tested, after actions and before timers. At first they are not.
    pub is_enabled: bool,
    /// Whether their shapes are drawn.
    pub draws_shapes: bool,
    /// Whether their bounding boxes are drawn along with their shapes.
    pub draws_bounds: bool,
    pub(super) canvas: Option<NodeId>,
    /// Those that have left are weeded out by the next test.
    members: Vec<Member>,
    left: Vec<(ComponentId, u64)>,
    clock: u64,
    /// In order.
    touching: Vec<Pair>,
    spare_pairs: Vec<Pair>,
    spare_news: Vec<(Pair, News)>,
}

impl Collisions {
    pub(super) fn collider_at(&self, place: usize) -> Option<ComponentId> {
        self.members.get(place).map(|member| member.id)
    }

    fn tick(&mut self) -> u64 {
        self.clock += 1;
        self.clock
    }

    /// Done in bulk, so that a scene's worth of colliders leaves in linear time.
    fn weed(&mut self) {
        if !self.left.is_empty() {
            let left: rustc_hash::FxHashMap<_, _> = self.left.drain(..).collect();
            self.members.retain(|member| left.get(&member.id).is_none_or(|&when| when < member.joined));
        }
    }
}

/// The bit of a collider's group, and those of the groups that it collides with.
pub(crate) fn groups_of(game: &Game, id: ComponentId) -> Option<(u32, u32)> {
    let group = game.node(game.node_of(id)?)?.group() as u32;
    let row = game.config().collision_matrix.get(group as usize).map_or(&[][..], |row| row);
    Some((1u32.wrapping_shl(group), row.iter().take(32).rfold(0, |bits, &meets| bits << 1 | u32::from(meets))))
}

pub(super) fn join(game: &mut Game, id: ComponentId) -> Option<()> {
    let (group, meets) = groups_of(game, id)?;
    game.on_behalf_of(id, game.node_of(id)?, event::GROUP_CHANGED, move |game, _| _ = regroup(game, id));
    let collisions = game.service::<Collisions>();
    let joined = collisions.tick();
    collisions.members.push(Member { id, bounds: Rect::default(), joined, grouped: joined, group, meets });
    Some(())
}

fn regroup(game: &mut Game, id: ComponentId) -> Option<()> {
    part(game, id);
    let (groups, collisions) = (groups_of(game, id)?, game.service::<Collisions>());
    let now = collisions.tick();
    for member in collisions.members.iter_mut().filter(|member| member.id == id) {
        (member.grouped, (member.group, member.meets)) = (now, groups);
    }
    Some(())
}

pub(super) fn leave(game: &mut Game, id: ComponentId) {
    game.forget_listeners_of(id);
    let collisions = game.service::<Collisions>();
    let now = collisions.tick();
    collisions.left.push((id, now));
    part(game, id);
}

/// Ends a collider's contacts, the last first.
fn part(game: &mut Game, id: ComponentId) {
    loop {
        let touching = &mut game.service::<Collisions>().touching;
        let Some(place) = touching.iter().rposition(|pair| pair.colliders.contains(&id)) else { return };
        let pair = touching.remove(place);
        tell(game, pair, EXIT);
    }
}

fn tell(game: &mut Game, Pair { colliders: [a, b], .. }: Pair, news: News) {
    for (own, other) in [(a, b), (b, a)] {
        tell_node_of(game, own, news, &[other, own].map(Value::Component));
    }
}

/// Calls the method on each component of a collider's node, and then emits the event there.
pub(crate) fn tell_node_of(game: &mut Game, collider: ComponentId, (event, method): News, arguments: &[Value]) {
    let Some(node) = game.node_of(collider) else { return };
    let mut place = 0;
    while let Some(component) = game.node(node).and_then(|node| node.components().nth(place)) {
        game.call_method(&Value::Component(component), method, arguments);
        place += 1;
    }
    game.emit(node, event, arguments);
}

/// Sorts and sweeps along the axis on which the colliders are more spread out.
fn find_pairs(game: &Game, members: &mut [Member], pairs: &mut Vec<Pair>) {
    let corners = || members.iter().map(|member| member.bounds.min()).filter(|corner| corner.is_finite());
    let mean = corners().sum::<Vec2>() / members.len() as f64;
    let axis = corners().map(|corner| (corner - mean).abs()).sum::<Vec2>().max_position();
    sort_by_rank(members, |member| rank_of(member.bounds.min()[axis]));
    let shape = |member: &Member| game.component::<Collider>(member.id).map(|collider| &collider.world);
    for (place, a) in members.iter().enumerate() {
        let end = a.bounds.max()[axis];
        for b in members[place + 1..].iter().take_while(|b| b.bounds.min()[axis] <= end) {
            let (later, earlier) = if a.grouped > b.grouped { (a, b) } else { (b, a) };
            if later.meets & earlier.group != 0
                && intersection::rects(a.bounds, b.bounds)
                && game.node_of(a.id) != game.node_of(b.id)
                && shape(a).zip(shape(b)).is_some_and(|(a, b)| a.overlaps(b))
            {
                pairs.push(Pair { order: (later.grouped, earlier.joined), colliders: [later.id, earlier.id] });
            }
        }
    }
    sort_by_rank(pairs, |pair| u128::from(pair.order.0) << 48 | u128::from(pair.order.1));
}

/// All that happened in a frame is settled before any of it is told.
fn step(game: &mut Game) {
    let collisions = game.service::<Collisions>();
    collisions.weed();
    if !collisions.is_enabled {
        return;
    }
    let [mut now, before] = [&mut collisions.spare_pairs, &mut collisions.touching].map(std::mem::take);
    let (mut members, mut news) = (std::mem::take(&mut collisions.members), std::mem::take(&mut collisions.spare_news));
    members.iter_mut().for_each(|member| member.bounds = place(game, member.id).unwrap_or_default());
    now.clear();
    find_pairs(game, &mut members, &mut now);
    let mut earlier = before.iter().copied().peekable();
    for &pair in &now {
        news.extend(std::iter::from_fn(|| earlier.next_if(|old| old.order < pair.order)).map(|old| (old, EXIT)));
        news.push((pair, earlier.next_if(|old| old.order == pair.order).map_or(ENTER, |_| STAY)));
    }
    news.extend(earlier.map(|old| (old, EXIT)));
    let collisions = game.service::<Collisions>();
    (collisions.members, collisions.touching, collisions.spare_pairs) = (members, now, before);
    news.drain(..).for_each(|(pair, news)| tell(game, pair, news));
    game.service::<Collisions>().spare_news = news;
    debug::draw(game);
}

pub(super) fn install(game: &mut Game) {
    fn manager(game: &mut Game) -> &mut Collisions {
        game.service()
    }
    game.add_system(Stage::AfterActions, step);
    game.add_system(Stage::Purge, |game| *manager(game) = Collisions::default());
    game.declare(
        ClassBuilder::service("cc.CollisionManager")
            .property("enabled", |g, _: Value| manager(g).is_enabled, Some(|g, _, on| manager(g).is_enabled = on))
            .property("enabledDebugDraw", |g, _: Value| manager(g).draws_shapes, Some(|g, _, on| debug::switch(g, on)))
            .property(
                "enabledDrawBoundingBox",
                |g, _: Value| manager(g).draws_bounds,
                Some(|g, _, on| manager(g).draws_bounds = on),
            )
            .method("updateCollider", |game: &mut Game, id: ComponentId| _ = place(game, id)),
    );
}
