//! One frame.

use super::Director;
use crate::class::Value;
use crate::event::{self, Emitter};
use crate::platform::Phase;
use crate::{Game, Stage};

/// A gap between two frames that is longer than this, in seconds, was a suspension and not a slow frame.
const LONGEST_FRAME: f64 = 1.0;

impl Director<'_> {
    /// Runs a frame, with `dt` from the platform's clock, or exactly one frame's time if there is no clock. It says
    /// whether anything was drawn.
    pub fn main_loop(&mut self) -> bool {
        let game = &mut *self.0;
        let is_coarse = game.rules.time_is_in_milliseconds && game.platform.clock.is_some();
        let now = game.platform.clock.as_ref().map(|clock| clock());
        let now = now.map(|now| if is_coarse { (now * 1000.0).floor() / 1000.0 } else { now });
        let measured = now.zip(std::mem::replace(&mut game.director.last_frame_at, now)).map(|(now, then)| now - then);
        let dt =
            measured.filter(|&dt| dt <= LONGEST_FRAME).unwrap_or(if is_coarse { 0.0 } else { 1.0 / game.frame_rate() });
        self.frame(dt, true)
    }

    /// A tool's frame: the caller gives `dt`, and chooses whether actions and timers run.
    ///
    /// A frame is a purge if one was asked for, and nothing while animation is stopped. Otherwise, unless the director
    /// is paused: before-update, `start`, `update`, the scheduler, `lateUpdate`, after-update and deferred destruction.
    /// Then any scene switch, before-visit, the visit, after-visit, drawing, the frame count and after-draw.
    pub fn frame(&mut self, dt: f64, runs_scheduler: bool) -> bool {
        let game = &mut *self.0;
        if game.director.is_in_frame {
            return false;
        }
        if std::mem::take(&mut game.director.wants_purge) {
            game.purge();
        }
        if game.director.is_stopped {
            return false;
        }
        let began = game.platform.clock.as_ref().map(|clock| clock());
        game.director.is_in_frame = true;
        game.director.delta_time = dt.max(0.0);
        game.director.total_time += game.director.delta_time;
        game.run_systems(Stage::FrameStart);
        game.call_service_slot("cc.director", "calculateDeltaTime", |game| Value::Number(game.now() * 1000.0));
        if !game.director.is_paused {
            game.run_logic(runs_scheduler);
        }
        game.present();
        game.director.is_in_frame = false;
        let cost = began.zip(game.platform.clock.as_ref()).map(|(began, clock)| clock() - began);
        game.drawing.meter.count_frame(dt, cost.unwrap_or(0.0));
        true
    }
}

impl Game {
    fn announce(&mut self, name: &str) {
        self.emit(Emitter::Director, name, &[]);
    }

    fn begin(&self, phase: Phase) {
        if let Some(profiler) = &self.platform.profiler {
            profiler(phase);
        }
    }

    fn run_logic(&mut self, runs_scheduler: bool) {
        self.begin(Phase::Update);
        self.announce(event::BEFORE_UPDATE);
        let dt = self.director.delta_time;
        self.update_components(dt);
        self.begin(Phase::Scheduler);
        if runs_scheduler {
            self.scheduler().advance(dt);
        }
        self.begin(Phase::LateUpdate);
        self.late_update_components(dt);
        self.begin(Phase::Layout);
        self.run_systems(Stage::AfterUpdate);
        self.announce(event::AFTER_UPDATE);
        self.sort_pending();
        self.destroy_doomed();
    }

    fn visit_scene(&mut self) {
        self.sort_pending();
        self.lagging.catch_up();
        self.update_draw_list();
    }

    /// Draws the scene as it now is, with no frame: no time passes, and no event is emitted. It is for a tool that
    /// changes a game which it is holding still.
    pub fn draw_still(&mut self) {
        self.visit_scene();
        self.redraw();
    }

    fn present(&mut self) {
        let ends_late = self.rules.frame_ends_late;
        if !ends_late {
            self.switch_scenes();
        }
        self.run_systems(Stage::BeforeVisit);
        self.announce(event::BEFORE_VISIT);
        self.begin(Phase::DrawList);
        self.visit_scene();
        self.announce(event::AFTER_VISIT);
        self.begin(Phase::Render);
        self.redraw();
        self.begin(Phase::Between);
        self.director.total_frames += u64::from(!ends_late);
        self.announce(event::AFTER_DRAW);
        if ends_late {
            self.switch_scenes();
            self.director.total_frames += 1;
        }
    }

    pub(crate) fn purge(&mut self) {
        self.drop_scenes();
        for target in self.action_targets().into_iter().chain(self.scheduler().targets()) {
            self.end_work_of(target);
        }
        self.run_systems(Stage::Purge);
        self.director.is_stopped = true;
    }
}
