//! Playing an action: its clock, and how a ratio of its time reaches its parts.

use super::{Action, Kind, MOMENT, Part};
use crate::{Game, Target};

impl Action {
    /// Readies the action, reading the values that it starts from.
    pub(super) fn start(&mut self, game: &mut Game, target: Target) {
        self.elapsed = f64::NAN;
        match &mut self.kind {
            Kind::Delay | Kind::Instant(..) | Kind::Follow(_) => {}
            Kind::Motion(motion) => motion.start(game, target),
            Kind::Tween(tween) => tween.start(game, target),
            Kind::Custom(custom) => custom.start(game, target),
            Kind::Sequence { current, .. } => *current = None,
            Kind::Spawn(parts) => {
                for part in parts {
                    part.finished = false;
                    part.action.start(game, target);
                }
            }
            Kind::Repeat { body, done, .. } => {
                *done = 0;
                body.start(game, target);
            }
            Kind::Loop { intro, body, done, past_intro, .. } => {
                (*done, *past_intro) = (0, intro.is_none());
                intro.as_mut().unwrap_or(body).start(game, target);
            }
            Kind::Backwards(inner) => inner.start(game, target),
            Kind::Targeted(other, inner) => inner.start(game, *other),
        }
    }

    /// Moves the action's own clock on, and says whether it is over.
    pub(super) fn advance(&mut self, game: &mut Game, target: Target, dt: f64) -> bool {
        let dt = dt * self.speed;
        match &mut self.kind {
            Kind::Follow(follow) => return !follow.keep_up(game, target),
            Kind::Loop { intro, body, laps, done, past_intro } => {
                let lap = if *past_intro { &mut *body } else { intro.as_mut().unwrap_or(body) };
                if !lap.advance(game, target, dt) {
                    return false;
                }
                let left_over = (lap.elapsed - lap.duration).min(body.duration);
                *done = done.saturating_add(u32::from(std::mem::replace(past_intro, true)));
                if laps.is_some_and(|laps| *done >= laps) {
                    return true;
                }
                body.start(game, target);
                if !body.is_instant() {
                    // Cocos starts each lap from nothing, so its loops fall behind by up to a frame a lap.
                    body.elapsed = if game.rules.classic_action_timing { 0.0 } else { left_over.max(0.0) };
                    body.update(game, target, body.ratio());
                }
                return false;
            }
            _ => {}
        }
        self.elapsed = if self.elapsed.is_nan() { 0.0 } else { self.elapsed + dt };
        self.update(game, target, self.ratio());
        self.elapsed >= self.duration
    }

    fn ratio(&self) -> f64 {
        (self.elapsed / self.duration.max(MOMENT)).clamp(0.0, 1.0)
    }

    fn update(&mut self, game: &mut Game, target: Target, ratio: f64) {
        let ratio = self.ease.apply(game, ratio);
        match &mut self.kind {
            Kind::Delay | Kind::Follow(_) | Kind::Loop { .. } => {}
            Kind::Instant(effect, _) => effect(game, target),
            Kind::Motion(motion) => motion.update(game, target, ratio),
            Kind::Tween(tween) => tween.update(game, target, ratio),
            Kind::Custom(custom) => custom.update(game, target, ratio),
            Kind::Sequence { parts, current } => update_sequence(parts, current, game, target, ratio),
            Kind::Spawn(parts) => parts.iter_mut().for_each(|part| part.update_in_spawn(game, target, ratio)),
            Kind::Repeat { body, laps, done } => update_repeat(body, *laps, done, game, target, ratio),
            Kind::Backwards(inner) => inner.update(game, target, 1.0 - ratio),
            Kind::Targeted(other, inner) => inner.update(game, *other, ratio),
        }
    }

    /// Tidies up after an action that has reached its end. One that is stopped early is left as it is.
    pub(super) fn finish(&mut self, game: &mut Game, target: Target) {
        match &mut self.kind {
            Kind::Motion(motion) => motion.finish(game, target),
            Kind::Custom(custom) => custom.finish(game, target),
            Kind::Sequence { parts, current: Some(current) } => parts[*current as usize].action.finish(game, target),
            Kind::Spawn(parts) => {
                parts.iter_mut().filter(|part| !part.finished).for_each(|part| part.action.finish(game, target));
            }
            Kind::Loop { body: inner, .. } | Kind::Backwards(inner) => inner.finish(game, target),
            Kind::Targeted(other, inner) => inner.finish(game, *other),
            _ => {}
        }
    }

    fn complete(&mut self, game: &mut Game, target: Target) {
        self.update(game, target, 1.0);
        self.finish(game, target);
    }
}

impl Part {
    fn update_in_spawn(&mut self, game: &mut Game, target: Target, ratio: f64) {
        if self.share == 1.0 {
            self.action.update(game, target, ratio);
        } else if ratio < self.share && !self.action.is_instant() {
            self.finished = false;
            self.action.update(game, target, ratio / self.share);
        } else if !std::mem::replace(&mut self.finished, true) {
            self.action.complete(game, target);
        }
    }
}

fn update_sequence(parts: &mut [Part], current: &mut Option<u32>, game: &mut Game, target: Target, mut ratio: f64) {
    // Cocos pairs a sequence up from the left. Peeling parts off the right in the same way rounds in the same way,
    // so a callback that is due exactly on a frame comes on the same one.
    let mut due = parts.len() - 1;
    while due > 0 && ratio < parts[due].share {
        ratio = if parts[due].share == 0.0 { 1.0 } else { ratio / parts[due].share };
        due -= 1;
    }
    if due > 0 {
        let share = parts[due].share;
        ratio = if share == 1.0 { 1.0 } else { (ratio - share) / (1.0 - share) };
    }
    let before = current.replace(due as u32).map(|before| before as usize);
    if before != Some(due) {
        for (index, part) in parts.iter_mut().enumerate().take(due).skip(before.unwrap_or(0)) {
            if before != Some(index) {
                part.action.start(game, target);
            } else if part.action.is_instant() {
                continue;
            }
            part.action.complete(game, target);
        }
        parts[due].action.start(game, target);
    } else if parts[due].action.is_instant() {
        return;
    }
    let wraps = ratio > 1.0 && game.rules.classic_action_timing;
    parts[due].action.update(game, target, if wraps { ratio % 1.0 } else { ratio });
}

fn update_repeat(body: &mut Action, laps: u32, done: &mut u32, game: &mut Game, target: Target, ratio: f64) {
    let share = if body.is_instant() { 0.0 } else { 1.0 / f64::from(laps) };
    let end_of = |lap: u32| share * f64::from(lap);
    let reaches_next_lap = ratio >= end_of(done.saturating_add(1));
    while *done < laps && (ratio > end_of(*done + 1) || ratio >= 1.0) {
        body.complete(game, target);
        *done += 1;
        if *done < laps {
            body.start(game, target);
        }
    }
    if *done < laps && !body.is_instant() {
        // On the frame that passes a lap, Cocos takes the rest as a share of all the laps rather than of one.
        let lags = reaches_next_lap && game.rules.classic_action_timing;
        let into_lap = if lags { ratio - end_of(*done) } else { ratio * f64::from(laps) - f64::from(*done) };
        body.update(game, target, into_lap);
    }
}
