//! All that is for the desktop only.

#[cfg(feature = "scripts")]
mod check;
#[cfg(feature = "scripts")]
mod network;
#[cfg(feature = "scripts")]
mod play_test;
mod player;
#[cfg(feature = "project")]
mod project;
#[cfg(feature = "scripts")]
mod scripts;

#[cfg(feature = "scripts")]
pub use check::{Finding, FindingKind, check};
pub use nucifera_desktop as desktop;
#[cfg(feature = "project")]
pub use nucifera_project::Project;
#[cfg(feature = "scripts")]
pub use play_test::TestOptions;
pub use player::{Player, Session};
#[cfg(feature = "scripts")]
pub use scripts::CompiledProject;

pub(crate) fn play(game: crate::Game, on_start: impl Fn(&mut crate::Game) + 'static) -> crate::Result<()> {
    let mut player = Player::new(game);
    #[cfg(feature = "project")]
    player.find_assets()?;
    player.on_start(on_start);
    player.play(&Session::default())
}
