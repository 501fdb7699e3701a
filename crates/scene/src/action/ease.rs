//! Easing curves.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::rc::Rc;

use crate::Game;

type Curve = Rc<dyn Fn(&mut Game, f64) -> f64>;

macro_rules! eases {
    ($($family:literal $curve:ident: $in:ident $out:ident $in_out:ident $out_in:ident, $about:literal;)*) => {
        /// A curve from the share of an action's time that has passed to the share of its change that is made.
        /// An `In` curve starts slowly, an `Out` curve ends slowly, and the others join one to the other.
        #[derive(Clone, Default)]
        pub enum Ease {
            /// No easing.
            #[default]
            Linear,
            /// Stays at the start.
            Constant,
            /// Smoothstep.
            Smooth,
            /// Smootherstep.
            Fade,
            $(
                #[doc = concat!($about, ", at the start.")]
                $in,
                #[doc = concat!($about, ", at the end.")]
                $out,
                #[doc = concat!($about, ", at both ends.")]
                $in_out,
                #[doc = concat!($about, ", in the middle.")]
                $out_in,
            )*
            /// The time raised to a power.
            Power(f64),
            /// A power at both ends.
            PowerInOut(f64),
            /// [`ElasticIn`](Self::ElasticIn) with a period of the caller's.
            SpringIn(f64),
            /// [`ElasticOut`](Self::ElasticOut) with a period of the caller's.
            SpringOut(f64),
            /// [`ElasticInOut`](Self::ElasticInOut) with a period of the caller's.
            SpringInOut(f64),
            /// A cubic Bézier curve in one dimension, by its four values.
            Bezier(Rc<[f64; 4]>),
            /// Several curves, each applied to the result of the one before.
            Chain(Rc<[Ease]>),
            /// A curve that may use the game. [`Ease::custom`] makes a plain one.
            Custom(Curve),
        }

        impl Ease {
            /// The curves that tweens know by name.
            pub fn names() -> impl Iterator<Item = &'static str> {
                ["linear", "constant", "smooth", "fade", $(
                    concat!($family, "In"), concat!($family, "Out"), concat!($family, "InOut"), concat!($family, "OutIn"),
                )*].into_iter()
            }

            /// The curve that tweens know by a name, such as `sineInOut`.
            pub fn named(name: &str) -> Option<Self> {
                Some(match name {
                    "linear" => Self::Linear,
                    "constant" => Self::Constant,
                    "smooth" => Self::Smooth,
                    "fade" => Self::Fade,
                    $(
                        concat!($family, "In") => Self::$in,
                        concat!($family, "Out") => Self::$out,
                        concat!($family, "InOut") => Self::$in_out,
                        concat!($family, "OutIn") => Self::$out_in,
                    )*
                    _ => return None,
                })
            }

            /// The curve that retraces this one when time runs backwards.
            pub fn mirrored(&self) -> Self {
                match self {
                    $(Self::$in => Self::$out, Self::$out => Self::$in,)*
                    Self::SpringIn(period) => Self::SpringOut(*period),
                    Self::SpringOut(period) => Self::SpringIn(*period),
                    Self::Chain(eases) => Self::Chain(eases.iter().map(Self::mirrored).collect()),
                    Self::Constant | Self::Power(_) | Self::Bezier(_) | Self::Custom(_) => {
                        let forwards = self.clone();
                        Self::Custom(Rc::new(move |game, t| 1.0 - forwards.apply(game, 1.0 - t)))
                    }
                    symmetric => symmetric.clone(),
                }
            }

            fn curve(&self, game: &mut Game, t: f64) -> f64 {
                match self {
                    Self::Linear => t,
                    Self::Constant => 0.0,
                    Self::Smooth => smooth(t.clamp(0.0, 1.0)),
                    Self::Fade => smoother(t.clamp(0.0, 1.0)),
                    // The two halves of a back curve overshoot by as much as a whole one.
                    _ if matches!(self, Self::BackInOut) => in_out(t, |t| overshoot(t, BACK * 1.525)),
                    $(
                        Self::$in => $curve(t),
                        Self::$out => out(t, $curve),
                        Self::$in_out => in_out(t, $curve),
                        Self::$out_in => in_out(t, |t| out(t, $curve)),
                    )*
                    Self::Power(power) => t.powf(*power),
                    Self::PowerInOut(power) => in_out(t, |t| t.powf(*power)),
                    Self::SpringIn(period) => spring(t, *period),
                    Self::SpringOut(period) => out(t, |t| spring(t, *period)),
                    Self::SpringInOut(period) => in_out(t, |t| spring(t, *period)),
                    Self::Bezier(values) => bezier(values, t),
                    Self::Chain(eases) => eases.iter().fold(t, |t, ease| ease.apply(game, t)),
                    Self::Custom(curve) => curve(game, t),
                }
            }
        }
    };
}

eases! {
    "quad" square: QuadIn QuadOut QuadInOut QuadOutIn, "A square";
    "cubic" cube: CubicIn CubicOut CubicInOut CubicOutIn, "A cube";
    "quart" fourth: QuartIn QuartOut QuartInOut QuartOutIn, "A fourth power";
    "quint" fifth: QuintIn QuintOut QuintInOut QuintOutIn, "A fifth power";
    "sine" sine: SineIn SineOut SineInOut SineOutIn, "A quarter of a wave";
    "expo" exponential: ExpoIn ExpoOut ExpoInOut ExpoOutIn, "A doubling";
    "circ" circle: CircIn CircOut CircInOut CircOutIn, "A quarter of a circle";
    "elastic" elastic: ElasticIn ElasticOut ElasticInOut ElasticOutIn, "A wobble";
    "back" back: BackIn BackOut BackInOut BackOutIn, "An overshoot";
    "bounce" bounce: BounceIn BounceOut BounceInOut BounceOutIn, "Bounces";
}

impl Ease {
    /// A curve of the caller's. It should take 0 to 0 and 1 to 1.
    pub fn custom(curve: impl Fn(f64) -> f64 + 'static) -> Self {
        Self::Custom(Rc::new(move |_, t| curve(t)))
    }

    /// The curve's value at a share of the time.
    #[inline]
    pub fn apply(&self, game: &mut Game, t: f64) -> f64 {
        if self.is_linear() { t } else { self.curve(game, t) }
    }

    #[inline]
    pub(super) fn is_linear(&self) -> bool {
        matches!(self, Self::Linear)
    }
}

/// The pull that makes a back curve overshoot by a tenth.
const BACK: f64 = 1.70158;

fn out(t: f64, curve: impl Fn(f64) -> f64) -> f64 {
    1.0 - curve(1.0 - t)
}

fn in_out(t: f64, curve: impl Fn(f64) -> f64) -> f64 {
    if t < 0.5 { curve(t * 2.0) / 2.0 } else { 1.0 - curve(2.0 - t * 2.0) / 2.0 }
}

fn smooth(t: f64) -> f64 {
    t * t * (3.0 - 2.0 * t)
}

fn smoother(t: f64) -> f64 {
    cube(t) * (t * (t * 6.0 - 15.0) + 10.0)
}

fn square(t: f64) -> f64 {
    t * t
}

fn cube(t: f64) -> f64 {
    t * t * t
}

fn fourth(t: f64) -> f64 {
    square(square(t))
}

fn fifth(t: f64) -> f64 {
    fourth(t) * t
}

fn sine(t: f64) -> f64 {
    if t == 1.0 { t } else { 1.0 - (t * FRAC_PI_2).cos() }
}

fn exponential(t: f64) -> f64 {
    if t == 0.0 { t } else { (10.0 * (t - 1.0)).exp2() }
}

fn circle(t: f64) -> f64 {
    1.0 - (1.0 - t * t).sqrt()
}

fn spring(t: f64, period: f64) -> f64 {
    exponential(t) * ((t - 1.0) * TAU / period).cos()
}

fn elastic(t: f64) -> f64 {
    spring(t, 0.4)
}

fn overshoot(t: f64, pull: f64) -> f64 {
    if t == 1.0 { t } else { t * t * ((pull + 1.0) * t - pull) }
}

fn back(t: f64) -> f64 {
    overshoot(t, BACK)
}

/// Four parabolas of one width, each a quarter as high as the next. Time is in elevenths, counted from the end.
fn bounce(t: f64) -> f64 {
    let elevenths = (1.0 - t) * 11.0;
    let (peak, half_width) = match elevenths {
        ..4.0 => (0.0, 4.0),
        ..8.0 => (6.0, 2.0),
        ..10.0 => (9.0, 1.0),
        _ => (10.5, 0.5),
    };
    (square(half_width) - square(elevenths - peak)) / 16.0
}

fn bezier([a, b, c, d]: &[f64; 4], t: f64) -> f64 {
    let rest = 1.0 - t;
    cube(rest) * a + 3.0 * rest * t * (rest * b + t * c) + cube(t) * d
}
