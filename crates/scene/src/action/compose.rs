//! Making actions out of actions.

use super::{Action, Ease, Kind, MOMENT, Part};
use crate::Target;

/// Does nothing for a while.
pub fn delay(seconds: f64) -> Action {
    Action::new(seconds, Kind::Delay)
}

/// Does one thing after another. Time left over from one goes to the next.
pub fn sequence(actions: impl IntoIterator<Item = Action>) -> Action {
    let mut total = 0.0;
    let mut parts = Vec::new();
    for action in actions {
        let before = total;
        total += action.duration;
        if total == 0.0 && !parts.is_empty() {
            total = MOMENT;
        }
        parts.push(Part { action, share: before / total, finished: false });
    }
    group(parts, total, |parts| Kind::Sequence { parts, current: None })
}

/// Does several things at once, for as long as the longest takes.
pub fn spawn(actions: impl IntoIterator<Item = Action>) -> Action {
    let actions: Vec<_> = actions.into_iter().collect();
    let longest = actions.iter().map(Action::duration).fold(0.0, f64::max);
    let share = |action: &Action| if action.duration == longest { 1.0 } else { action.duration / longest };
    let parts = actions.into_iter().map(|action| Part { share: share(&action), action, finished: false });
    group(parts.collect(), longest, Kind::Spawn)
}

fn group(mut parts: Vec<Part>, duration: f64, kind: impl FnOnce(Box<[Part]>) -> Kind) -> Action {
    match parts.len() {
        0 => delay(0.0),
        1 => parts.remove(0).action,
        _ => Action::new(duration, kind(parts.into())),
    }
}

/// Plays an action's timeline from its end to its start.
pub fn reverse_time(action: impl Into<Action>) -> Action {
    let action = action.into();
    Action::new(action.duration, Kind::Backwards(Box::new(action)))
}

/// Has another target do an action, as a step of this one's.
pub fn targeted(target: impl Into<Target>, action: impl Into<Action>) -> Action {
    let action = action.into();
    Action::new(action.duration, Kind::Targeted(target.into(), Box::new(action)))
}

impl Action {
    /// Warps the action's time with a curve.
    pub fn ease(mut self, ease: Ease) -> Self {
        self.ease = ease;
        self
    }

    /// Multiplies the speed of the action's own clock. Inside a sequence, spawn or repeat it has no clock of its
    /// own, so give this to the outermost action or to what [`forever`](Self::forever) repeats.
    pub fn speed(mut self, factor: f64) -> Self {
        self.speed *= factor;
        self
    }

    /// This action and then another, which may be one that goes on [`forever`](Self::forever).
    pub fn then(self, next: impl Into<Action>) -> Self {
        let mut next = next.into();
        if let Kind::Loop { intro, laps: None, .. } = &mut next.kind {
            *intro = Some(Box::new(match intro.take() {
                Some(later) => self.then(*later),
                None => self,
            }));
            return next;
        }
        match self.kind {
            Kind::Sequence { parts, .. } if self.ease.is_linear() && self.speed == 1.0 => {
                sequence(parts.into_iter().map(|part| part.action).chain([next]))
            }
            _ => sequence([self, next]),
        }
    }

    /// This action and another at the same time.
    pub fn with(self, other: impl Into<Action>) -> Self {
        spawn([self, other.into()])
    }

    /// The action a number of times. Relative moves add up.
    pub fn repeat(self, laps: u32) -> Self {
        Self::new(self.duration * f64::from(laps), Kind::Repeat { body: Box::new(self), laps, done: 0 })
    }

    /// The action again and again, until it is stopped.
    pub fn forever(self) -> Self {
        self.looped(None)
    }

    /// Like [`repeat`](Self::repeat), but each lap is started anew on a clock of its own, as the `repeat` method of
    /// Cocos's actions does. It cannot be a part of another action.
    pub fn looped(self, laps: Option<u32>) -> Self {
        let duration = laps.map_or(f64::NAN, |laps| self.duration * f64::from(laps));
        Self::new(duration, Kind::Loop { intro: None, body: Box::new(self), laps, done: 0, past_intro: false })
    }

    /// The action and then its [reverse](Self::reverse), or its timeline backwards if it has no reverse.
    pub fn yoyo(self) -> Self {
        if let Some(back) = self.reverse() {
            return sequence([self, back]);
        }
        let duration = self.duration * 2.0;
        let there_and_back = Ease::custom(|ratio| 1.0 - (2.0 * ratio - 1.0).abs());
        Self::new(duration, Kind::Spawn(Box::new([Part { action: self, share: 1.0, finished: false }])))
            .ease(there_and_back)
    }

    /// The action that undoes this one. One that aims at an absolute goal has none.
    pub fn reverse(&self) -> Option<Self> {
        self.reverse_with(Ease::mirrored)
    }

    /// Like [`reverse`](Self::reverse), with a rule of the caller's for turning easings round.
    pub fn reverse_with(&self, turn: fn(&Ease) -> Ease) -> Option<Self> {
        let back = |action: &Action| action.reverse_with(turn);
        let reversed = match &self.kind {
            Kind::Delay => self.clone(),
            Kind::Instant(forwards, backwards) => Self::new(0.0, Kind::Instant(backwards.clone(), forwards.clone())),
            Kind::Motion(motion) => Self::new(self.duration, Kind::Motion(motion.reverse()?)),
            Kind::Tween(tween) => tween.reverse(turn)?.into(),
            Kind::Follow(_) | Kind::Custom(_) | Kind::Loop { intro: Some(_), .. } => return None,
            Kind::Sequence { parts, .. } => {
                sequence(parts.iter().rev().map(|part| back(&part.action)).collect::<Option<Vec<_>>>()?)
            }
            Kind::Spawn(parts) => {
                let late = |part: &Part| match part.share {
                    1.0 => back(&part.action),
                    _ => Some(sequence([delay(self.duration - part.action.duration), back(&part.action)?])),
                };
                spawn(parts.iter().map(late).collect::<Option<Vec<_>>>()?)
            }
            Kind::Repeat { body, laps, .. } => back(body)?.repeat(*laps),
            Kind::Loop { body, laps, .. } => back(body)?.looped(*laps),
            Kind::Backwards(inner) => return Some((**inner).clone()),
            Kind::Targeted(target, inner) => targeted(*target, back(inner)?),
        };
        Some(Self { ease: turn(&self.ease), speed: self.speed, ..reversed })
    }
}
