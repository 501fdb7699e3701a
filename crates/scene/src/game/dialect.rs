//! Where the engine's users disagree on how it behaves. This is the only place that knows who wants what.

/// Whose habits the engine follows. It is chosen once for a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// The Rust API's, with none of Cocos's quirks.
    #[default]
    Rust,
    /// Those of Cocos Creator 2, quirks included, as games were tuned against them.
    Creator2,
    /// Those of Cocos Creator 1.
    Creator1,
    /// Those of cocos2d-html5, which is Cocos2d-JS 3.
    Classic,
}

/// How the engine behaves where [`Dialect`]s disagree. Components read it from [`Game::rules`](crate::Game::rules).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rules {
    /// A paused game is given no input.
    pub pause_stops_input: bool,
    /// Coming into sight and a new frame rate both undo a pause.
    pub resumes_freely: bool,
    /// So does a scene's launch.
    pub launch_resumes: bool,
    /// A scene switch and the frame count wait until after the event that follows drawing.
    pub frame_ends_late: bool,
    /// A component that is disabled in mid-pass can make another miss its update, or get it twice.
    pub queues_fill_gaps_at_once: bool,
    /// Loops drop the time left over from a lap, repeats lag as they pass one, and sequences wrap an overshoot.
    pub classic_action_timing: bool,
    /// A node that changes parent may give scripts its old place in the world until the next frame.
    pub world_lags_reparenting: bool,
    /// Drawn shapes and streaks take no colour or opacity from their node.
    pub shapes_ignore_tint: bool,
    /// Without a camera nothing is drawn.
    pub needs_camera: bool,
    /// A component that is enabled in mid-frame starts at the top of the next.
    pub starts_wait_a_frame: bool,
    /// A measured `dt` is whole milliseconds, and 0 in the first frame and after a pause.
    pub time_is_in_milliseconds: bool,
    /// Persistent nodes are in no scene from before the old one is destroyed until the new one is about to run.
    pub persistent_nodes_wait_outside: bool,
    /// A mouse button that goes down reaches only the top node under the pointer.
    pub mouse_down_stops_at_top: bool,
    /// Only the nearest mask limits a hit test.
    pub only_nearest_mask_hits: bool,
    /// A child whose z index is below 0 is touched after its parent.
    pub negative_z_is_behind: bool,
    /// A child whose z index is below this is drawn behind its parent.
    pub draws_behind_below: Option<i16>,
    /// A z index is any number, and copies keep it.
    pub z_index_is_exact: bool,
    /// The whole scene is drawn with or without a camera, which moves only its [targets](crate::Camera::targets).
    pub camera_moves_targets: bool,
    /// A canvas keeps its own node over the visible area, and makes no camera.
    pub canvas_places_itself: bool,
    /// With no border, the visible size is that of the part of the design that shows.
    pub no_border_crops_view: bool,
    /// Widgets and layouts run just before drawing, even while the director is paused.
    pub arranges_before_visit: bool,
    /// A widget that aligns once is disabled afterwards.
    pub aligning_once_disables: bool,
    /// A label sizes its node as soon as it is changed.
    pub labels_resize_at_once: bool,
    /// A label whose text is taken away leaves its node's size as it is, until it is next enabled or refreshed.
    pub emptied_labels_keep_size: bool,
    /// Assigning whether a toggle is checked leaves its group alone.
    pub assigning_ignores_toggle_group: bool,
    /// A child is placed from its parent's bottom left corner, and takes its opacity only if the parent passes it on.
    pub children_start_at_corner: bool,
    /// The actions that hide, show and blink switch [visibility](crate::node::Node::set_visible).
    pub actions_switch_visibility: bool,
    /// A scene that is left is not destroyed, and of two that are run in one frame only the second is launched.
    pub scenes_outlive_their_run: bool,
    /// Nothing is drawn in the bars beside the design area.
    pub bars_are_empty: bool,
    /// A plain sprite's picture has its own size, whatever size the node is given.
    pub sprites_keep_their_size: bool,
    /// A label is whole units wide, and just as high as its lines.
    pub labels_are_whole_lines: bool,
}

impl Dialect {
    /// Those that a Creator project's scripts may be written in.
    pub const OF_SCRIPTS: [Self; 2] = [Self::Creator1, Self::Creator2];

    /// Its name, as the command line and a site's manifest have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::Creator1 => "creator-1",
            Self::Creator2 => "creator-2",
            Self::Classic => "classic-html5",
        }
    }

    /// The dialect of scripts that has a name.
    pub fn named(name: &str) -> Option<Self> {
        Self::OF_SCRIPTS.into_iter().chain([Self::Classic]).find(|dialect| dialect.name() == name)
    }

    /// How the engine behaves for it.
    pub fn rules(self) -> Rules {
        let (is_1, is_2) = (self == Self::Creator1, self == Self::Creator2);
        let (is_creator, is_classic) = (is_1 || is_2, self == Self::Classic);
        Rules {
            pause_stops_input: !is_creator && !is_classic,
            resumes_freely: is_creator,
            frame_ends_late: is_2,
            queues_fill_gaps_at_once: is_creator,
            classic_action_timing: is_creator || is_classic,
            world_lags_reparenting: is_2,
            shapes_ignore_tint: is_2 || is_classic,
            needs_camera: is_2,
            launch_resumes: is_2,
            starts_wait_a_frame: is_1,
            time_is_in_milliseconds: is_1,
            persistent_nodes_wait_outside: is_1,
            mouse_down_stops_at_top: is_1,
            only_nearest_mask_hits: is_1,
            negative_z_is_behind: is_1 || is_classic,
            draws_behind_below: is_1.then_some(-1).or(is_classic.then_some(0)),
            z_index_is_exact: is_1 || is_classic,
            camera_moves_targets: is_1,
            canvas_places_itself: is_1,
            no_border_crops_view: is_1,
            arranges_before_visit: is_1,
            aligning_once_disables: is_1,
            labels_resize_at_once: is_1 || is_classic,
            emptied_labels_keep_size: is_2,
            assigning_ignores_toggle_group: is_1,
            children_start_at_corner: is_classic,
            actions_switch_visibility: is_classic,
            scenes_outlive_their_run: is_classic,
            bars_are_empty: is_classic,
            sprites_keep_their_size: is_classic,
            labels_are_whole_lines: is_classic,
        }
    }
}
