//! `nucifera run --record` and `--video`.

use std::path::PathBuf;

use nucifera::{CompiledProject, Config, Game, Recording, Session};

use crate::video::{Film, parse_video};
use crate::{Failure, say};

/// The flags of `run` that keep a play.
#[derive(clap::Args)]
pub struct Capture {
    /// Write the play to this file, as a play test that repeats it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["headless", "watch", "web"])]
    record: Option<PathBuf>,
    /// What Math.random starts from in a recorded play [default: 1]
    #[arg(long, value_name = "N", requires = "record", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["headless", "watch", "web"])]
    seed: Option<i64>,
    /// With --headless, write the frames to this animated .gif or .png
    #[arg(long, value_name = "FILE", value_parser = parse_video, requires = "headless")]
    #[arg(conflicts_with_all = ["record", "watch", "web"])]
    video: Option<PathBuf>,
}

impl Capture {
    /// Call it before the project is opened, as that starts threads.
    pub fn prepare(&self) {
        if self.record.is_some() {
            crate::test::use_utc();
        }
    }

    /// Plays the game and keeps the play, if a flag asks for that.
    pub fn play(
        &self,
        compiled: &CompiledProject,
        config: &Config,
        scene: Option<&str>,
        session: &Session,
    ) -> Option<Result<(), Failure>> {
        let record = |file: &PathBuf| {
            let mut recording = Recording::to(file).map_err(Failure::Mistake)?;
            recording.scene = scene.map(Into::into);
            recording.seed = self.seed.map_or(recording.seed, |seed| seed as u32);
            say("Recording. As in a play test, the game has a virtual clock, seeded chance, no saves and no network.");
            Ok(compiled.record(config.clone(), &recording, session)?)
        };
        let film = |file: &PathBuf| {
            let (mut game, film) = (Game::with_config(config.clone()), Film::new(file));
            film.follow(&mut game);
            let played = compiled.player(game, scene)?.play(session);
            Ok(played.and(film.finish())?)
        };
        self.record.as_ref().map(record).or_else(|| self.video.as_ref().map(film))
    }
}
