//! From a script's plan of an action to the engine's action. A plan is a list: a name, then its arguments.

use std::rc::Rc;

use nucifera_scene::action::{self, Access, Action, CustomAction, Ease, Track};
use nucifera_scene::class::{Callback, FromValue, Kind, Value};
use nucifera_scene::math::{Color, Vec2};
use nucifera_scene::{Error, Game, Result, Target};

use crate::handles::{ask, hold_for, target_of};
use crate::steps::Steps;

/// Cocos swaps the two ends of only some curves when it reverses an action, and takes the root of a power.
fn classic_reverse(ease: &Ease) -> Ease {
    use Ease::*;
    match ease {
        Power(power) => Power(power.recip()),
        Bezier(values) => Bezier(Rc::new([values[3], values[2], values[1], values[0]])),
        Chain(eases) => Chain(eases.iter().map(classic_reverse).collect()),
        SineIn | SineOut | ExpoIn | ExpoOut | BackIn | BackOut | BounceIn | BounceOut | SpringIn(_) | SpringOut(_) => {
            ease.mirrored()
        }
        _ => ease.clone(),
    }
}

/// A script's subclass of an interval action.
struct Scripted([Callback; 3]);

impl CustomAction for Scripted {
    fn start(&self, game: &mut Game, _: Target) {
        self.0[0].call(game, &[]);
    }

    fn update(&self, game: &mut Game, _: Target, ratio: f64) {
        self.0[1].call(game, &[Value::Number(ratio)]);
    }

    fn finish(&self, game: &mut Game, _: Target) {
        self.0[2].call(game, &[]);
    }
}

/// A property that only the script can reach.
struct ScriptProperty {
    get: Callback,
    set: Callback,
    goal: Option<Callback>,
}

impl Access for ScriptProperty {
    fn get(&self, game: &mut Game, _: Target) -> Value {
        ask(&self.get, game, &[], Kind::Data)
    }

    fn set(&self, game: &mut Game, _: Target, value: Value) {
        self.set.call(game, &[value]);
    }

    fn goal(&self, game: &mut Game) -> Option<Value> {
        self.goal.as_ref().map(|goal| ask(goal, game, &[], Kind::Data))
    }
}

struct Plan<'a>(&'a [Value]);

impl<'a> Plan<'a> {
    fn name(&self) -> &'a str {
        if let Value::Text(name) = self.at(0) { name } else { "" }
    }

    fn at(&self, index: usize) -> &'a Value {
        self.0.get(index).unwrap_or(&Value::Undefined)
    }

    fn number(&self, index: usize) -> f64 {
        self.at(index).to_number()
    }

    fn pair(&self, index: usize) -> Vec2 {
        Vec2::new(self.number(index), self.number(index + 1))
    }

    fn get<T: FromValue>(&self, index: usize) -> Result<T> {
        T::from_value(self.at(index))
            .ok_or_else(|| Error::Refused(format!("{}: an argument must be {}", self.name(), T::KIND)))
    }

    fn controls(&self) -> Result<[Vec2; 3]> {
        let points: Vec<Vec2> = self.get(2)?;
        points.first_chunk().copied().ok_or_else(|| Error::Refused(format!("{} needs three points", self.name())))
    }
}

pub(crate) struct Planner<'a> {
    pub game: &'a mut Game,
    /// What the action will run on, and so what its callbacks are held for.
    pub target: Target,
}

impl Planner<'_> {
    fn callback(&self, value: &Value) -> Option<Callback> {
        Callback::from_value(value).inspect(|callback| hold_for(self.game, &callback.0, self.target))
    }

    fn required(&self, plan: &Plan, index: usize) -> Result<Callback> {
        self.callback(plan.at(index)).ok_or_else(|| Error::Refused(format!("{} needs a function", plan.name())))
    }

    /// A curve is a name, a function, or a list that starts with the name of a curve that takes arguments.
    pub fn ease(&mut self, curve: &Value) -> Ease {
        if let Some(callback) = self.callback(curve) {
            return Ease::Custom(Rc::new(move |game, t| {
                ask(&callback, game, &[Value::Number(t)], Kind::Number).to_number()
            }));
        }
        if let Value::Text(name) = curve {
            return Ease::named(name).unwrap_or_else(|| {
                self.game.warn_once(&format!("there is no easing called {name}, so it is linear"));
                Ease::Linear
            });
        }
        let plan = Plan(curve.items());
        match plan.name() {
            "power" => Ease::Power(plan.number(1)),
            "powerInOut" => Ease::PowerInOut(plan.number(1)),
            "springIn" => Ease::SpringIn(plan.number(1)),
            "springOut" => Ease::SpringOut(plan.number(1)),
            "springInOut" => Ease::SpringInOut(plan.number(1)),
            "bezier" => Ease::Bezier(Rc::new([1, 2, 3, 4].map(|index| plan.number(index)))),
            "chain" => Ease::Chain(plan.0[1..].iter().map(|curve| self.ease(curve)).collect()),
            "reverse" => classic_reverse(&self.ease(plan.at(1))),
            _ => Ease::Linear,
        }
    }

    /// A track is its property's name, its goal, a curve, a progress function and, for a script's own property,
    /// functions that get and set it.
    fn track(&mut self, track: &Value, is_relative: bool) -> Track {
        let plan = Plan(track.items());
        let mut track = match self.callback(plan.at(4)).zip(self.callback(plan.at(5))) {
            Some((get, set)) => {
                let access = ScriptProperty { get, set, goal: self.callback(plan.at(1)) };
                Track::through(Rc::new(access), plan.at(1).clone(), is_relative)
            }
            None => Track::new(plan.name(), plan.at(1).clone(), is_relative),
        };
        if !plan.at(2).is_nothing() {
            track = track.ease(self.ease(plan.at(2)));
        }
        match self.callback(plan.at(3)) {
            Some(progress) => track.progress(Rc::new(move |game, numbers| {
                ask(&progress, game, &numbers.map(Value::Number), Kind::Number).to_number()
            })),
            None => track,
        }
    }

    fn tween(&mut self, plan: &Plan) -> Action {
        let mut tween = action::tween(plan.number(1)).ease(self.ease(plan.at(4)));
        for track in plan.at(2).items() {
            tween = tween.track(self.track(track, plan.at(3).is_truthy()));
        }
        match self.callback(plan.at(5)) {
            Some(callback) => {
                tween.on_update(move |game, _, ratio| _ = callback.call(game, &[Value::Number(ratio)])).into()
            }
            None => tween.into(),
        }
    }

    fn parts(&mut self, plan: &Plan) -> Result<Vec<Action>> {
        plan.0[1..].iter().map(|part| self.action(part, false)).collect()
    }

    /// An action `has_clock` if it is stepped itself, and is not a stretch of another's timeline.
    pub fn action(&mut self, plan: &Value, has_clock: bool) -> Result<Action> {
        let plan = Plan(plan.items());
        let seconds = plan.number(1);
        Ok(match plan.name() {
            "moveBy" => action::move_by(seconds, plan.pair(2)),
            "moveTo" => action::move_to(seconds, plan.pair(2)),
            "scaleBy" => action::scale_by(seconds, plan.pair(2)),
            "scaleTo" => action::scale_to(seconds, plan.pair(2)),
            "skewBy" => action::skew_by(seconds, plan.pair(2)),
            "skewTo" => action::skew_to(seconds, plan.pair(2)),
            "rotateBy" => action::rotate_by(seconds, plan.number(2)),
            "rotateTo" => action::rotate_to(seconds, plan.number(2)),
            "jumpBy" => action::jump_by(seconds, plan.pair(2), plan.number(4), plan.number(5)),
            "jumpTo" => action::jump_to(seconds, plan.pair(2), plan.number(4), plan.number(5)),
            "bezierBy" => action::bezier_by(seconds, plan.controls()?),
            "bezierTo" => action::bezier_to(seconds, plan.controls()?),
            "splineBy" => action::cardinal_spline_by(seconds, &plan.get::<Vec<Vec2>>(2)?, plan.number(3)),
            "splineTo" => action::cardinal_spline_to(seconds, &plan.get::<Vec<Vec2>>(2)?, plan.number(3)),
            "fadeTo" => action::fade_to(seconds, plan.number(2)),
            "fadeIn" => action::fade_in(seconds),
            "fadeOut" => action::fade_out(seconds),
            "tintTo" => {
                action::tint_to(seconds, Color::from_channels([plan.number(2), plan.number(3), plan.number(4), 255.0]))
            }
            "tintBy" => action::tint_by(seconds, [2, 3, 4].map(|index| plan.number(index))),
            "blink" => action::blink(seconds, plan.number(2)),
            "delay" => action::delay(seconds),
            "tween" => self.tween(&plan),
            "custom" => {
                let callbacks = [self.required(&plan, 2)?, self.required(&plan, 3)?, self.required(&plan, 4)?];
                Action::custom(seconds, Scripted(callbacks))
            }
            "steps" if nucifera_scene::HAS_OLDER_DIALECTS => Action::custom(
                seconds,
                Steps {
                    object: plan.at(2).clone(),
                    property: plan.get(3)?,
                    values: plan.at(4).items().into(),
                    starts: plan.get(5)?,
                    laps: plan.number(6),
                    restores: plan.at(7).is_truthy(),
                    before: Default::default(),
                    shown: Default::default(),
                },
            ),
            "follow" => action::follow(plan.get(1)?, plan.get(2)?),
            "place" => action::place(plan.pair(1)),
            "show" => action::show(),
            "hide" => action::hide(),
            "toggleVisibility" => action::toggle_visibility(),
            "removeSelf" if plan.at(1).is_truthy() => action::remove_self(),
            "removeSelf" => action::call(|game, target| {
                if let Some(mut node) = if let Target::Node(node) = target { game.node_mut(node) } else { None } {
                    node.detach();
                }
            }),
            "destroySelf" => action::destroy_self(),
            "flipX" => action::flip_x(plan.at(1).is_truthy()),
            "flipY" => action::flip_y(plan.at(1).is_truthy()),
            "call" => {
                let callback = self.required(&plan, 1)?;
                action::call(move |game, _| _ = callback.call(game, &[]))
            }
            "sequence" => action::sequence(self.parts(&plan)?),
            "spawn" => action::spawn(self.parts(&plan)?),
            "repeat" => {
                let body = self.action(plan.at(1), false)?;
                // Cocos repeats an instant action once less than it is asked to.
                let laps = plan.number(2) - f64::from(u8::from(body.duration() == 0.0));
                body.repeat(laps as u32)
            }
            "forever" => self.action(plan.at(1), true)?.forever(),
            "loop" if has_clock => self.action(plan.at(1), true)?.looped(plan.get(2)?),
            // Within a timeline, Cocos counts a loop with no end as two laps.
            "loop" => self.action(plan.at(1), false)?.repeat(plan.get::<Option<u32>>(2)?.unwrap_or(2)),
            "speed" => self.action(plan.at(1), has_clock)?.speed(plan.number(2)),
            "ease" => self.action(plan.at(1), has_clock)?.ease(self.ease(plan.at(2))),
            "reverseTime" => action::reverse_time(self.action(plan.at(1), false)?),
            "targeted" => action::targeted(target_of(plan.at(1)), self.action(plan.at(2), false)?),
            "reverse" => {
                let reversed = self.action(plan.at(1), has_clock)?.reverse_with(classic_reverse);
                reversed.ok_or_else(|| Error::Refused("an action that aims at a goal cannot be reversed".into()))?
            }
            _ => return Err(Error::Refused("that is not an action".into())),
        })
    }
}
