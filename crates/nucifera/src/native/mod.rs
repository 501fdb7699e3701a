//! All that is for the desktop only.

#[cfg(feature = "scripts")]
mod check;
#[cfg(feature = "inspector")]
mod inspected;
#[cfg(feature = "scripts")]
mod network;
#[cfg(feature = "scripts")]
mod pictures;
#[cfg(feature = "scripts")]
mod play_test;
mod player;
#[cfg(feature = "project")]
mod project;
#[cfg(feature = "scripts")]
mod recorder;
#[cfg(feature = "scripts")]
mod scripts;
#[cfg(feature = "command")]
mod shipped;
#[cfg(feature = "watch")]
mod watch;

#[cfg(feature = "scripts")]
pub use check::{Finding, FindingKind, check};
pub use nucifera_desktop as desktop;
#[cfg(feature = "project")]
pub use nucifera_project::Project;
#[cfg(feature = "scripts")]
pub use pictures::TestPictures;
#[cfg(feature = "scripts")]
pub use play_test::TestOptions;
pub use player::{Player, Session};
#[cfg(feature = "scripts")]
pub use recorder::Recording;
#[cfg(feature = "scripts")]
pub use scripts::CompiledProject;

#[cfg(feature = "watch")]
pub use watch::{Change, Watch};

pub(crate) fn play(game: crate::Game, on_start: impl Fn(&mut crate::Game) + 'static) -> crate::Result<()> {
    let mut player = Player::new(game);
    #[cfg(feature = "project")]
    player.find_assets()?;
    player.on_start(on_start);
    #[cfg(feature = "inspector")]
    if cfg!(debug_assertions) {
        return player.play_with_inspector(&Session::default());
    }
    player.play(&Session::default())
}
