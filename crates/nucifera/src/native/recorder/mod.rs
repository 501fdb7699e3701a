//! Recording a play as a play test.
//!
//! The game in the window is itself under a play test, whose calls are made up as the player goes. So what is written
//! down is what was run.

mod script;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use nucifera_components::EditBox;
use nucifera_desktop::{App, Speakers, WindowError, WindowOptions, run_window, write_png};
use nucifera_scene::asset::Image;
use nucifera_scene::class::ClassBuilder;
use nucifera_scene::math::Size;
use nucifera_scene::platform::{AudioDevice, Input, Level, RenderType, Renderer, TextField, Typing};
use nucifera_scene::{Config, Error, Game, Result};
use nucifera_script::PlayTest;

use self::script::Script;
use crate::{CompiledProject, Player, Session, TestOptions};

/// A recording's first line.
const MARK: &str = "// Recorded by `nucifera run --record`, which may replace this file while this line is here.";

/// What a play is recorded into, and how it starts.
#[derive(Clone, Debug)]
pub struct Recording {
    file: PathBuf,
    /// The scene to start with, by name or path; by default the project's first.
    pub scene: Option<String>,
    /// What `Math.random` starts from.
    pub seed: u32,
}

impl Recording {
    /// Makes the file's folder, and checks now that a play will not be lost.
    ///
    /// # Errors
    ///
    /// If the file holds anything but a recording, or cannot be written.
    pub fn to(file: &Path) -> Result<Self> {
        let fault = |cause: &dyn ToString| Error::file(file.display().to_string(), cause.to_string());
        let mut options = fs::OpenOptions::new();
        if file.exists() {
            let old = fs::read(file).map_err(|cause| fault(&cause))?;
            if !old.is_empty() && !String::from_utf8_lossy(&old).trim_start_matches('\u{feff}').starts_with(MARK) {
                return Err(fault(&"this file is not a recording, so it is left alone"));
            }
            options.append(true).open(file).map_err(|cause| fault(&cause))?;
        } else {
            let made = file.parent().map_or(Ok(()), fs::create_dir_all);
            let made = made.and_then(|()| options.write(true).create_new(true).open(file).map(drop));
            made.and_then(|()| fs::remove_file(file)).map_err(|cause| fault(&cause))?;
        }
        Ok(Self { file: file.into(), scene: None, seed: TestOptions::default().seed })
    }
}

/// What the prelude's `obeyRecorder` and the recorder pass between them.
#[derive(Default)]
struct Link {
    script: Script,
    /// A call that is made before any step, and is not written down.
    question: Option<&'static str>,
    /// What the last call gave.
    answer: Option<String>,
    is_idle: bool,
}

fn next_call(game: &mut Game, answer: Option<String>) -> Option<String> {
    let (view, link) = (*game.view(), game.service::<Link>());
    let call = link.question.take().map(String::from).or_else(|| link.script.next_call(&view));
    (link.answer, link.is_idle) = (answer, call.is_none());
    call
}

struct Recorder<'a> {
    compiled: &'a CompiledProject,
    recording: &'a Recording,
    session: &'a Session,
    config: Config,
    /// The window's frame as it opened.
    first_resize: Option<Input>,
    player: Option<Player>,
    began: Instant,
    frames: u64,
    /// How the game failed, if it did.
    fault: Option<Error>,
    outcome: Result<()>,
}

impl Player {
    /// Has the test do all that waits.
    fn catch_up(&mut self) -> Result<()> {
        let Some(running) = &self.scripts else { return Ok(()) };
        self.game.service::<Link>().is_idle = false;
        running.engine.run_play_test_until(&mut self.game, |game| game.service::<Link>().is_idle);
        running.verdict()
    }
}

impl Recorder<'_> {
    fn script(&mut self) -> Option<&mut Script> {
        Some(&mut self.player.as_mut()?.game.service::<Link>().script)
    }

    fn note(&mut self, outcome: Result<()>) -> Result<()> {
        outcome.inspect_err(|fault| self.fault = Some(fault.clone()))
    }

    fn header(&self) -> Result<String> {
        let (project, Config { width, height, .. }) = (self.compiled.project(), &self.config);
        let mut header = format!("{MARK}\n");
        if let Some(scene) = project.first_scene(self.recording.scene.as_deref())? {
            header += &format!("// @scene {}\n// @dialect {}\n", scene.file, project.dialect().name());
        }
        header += &format!("// @size {width}x{height}\n// @seed {}\n", self.recording.seed);
        if self.config.render_mode == Some(RenderType::Canvas) {
            header += "// @renderer cpu\n";
        }
        // A slower machine may replay it.
        let timeout = self.began.elapsed().as_secs() * 4;
        if timeout > TestOptions::default().timeout.as_secs() {
            header += &format!("// @timeout {timeout}\n");
        }
        Ok(header)
    }

    fn write(&mut self, player: &mut Player) -> Result<()> {
        player.game.service::<Link>().script.drop_waiting();
        if self.fault.is_none() {
            player.game.service::<Link>().question = Some("t.digest()");
            _ = self.note(player.catch_up());
        }
        let Link { script, answer, .. } = player.game.service();
        script.write(&match &self.fault {
            Some(fault) => {
                let fault = fault.to_string();
                let first_line = fault.split(['\n', '\r', '\u{2028}', '\u{2029}']).next().unwrap_or_default();
                format!("// The game failed here: {first_line}")
            }
            None => {
                let digest = answer.take().unwrap_or_default();
                format!("t.equal(t.digest(), '{digest}', 'the replay must end as the play did');")
            }
        });
        let text = format!("{}module.exports = async function (t) {{\n{}}};\n", self.header()?, script.lines());
        let file = &self.recording.file;
        fs::write(file, text).map_err(|cause| Error::file(file.display().to_string(), cause))?;
        let news = format!("Recorded {} frames in {}", self.frames, file.display());
        player.game.platform.log.write(Level::Info, &news);
        if let Some(path) = &self.session.screenshot {
            // A window's picture is lost once it has been shown.
            player.game.redraw();
            write_png(path, &player.game.screenshot()?)?;
        }
        self.fault.clone().map_or(Ok(()), Err)
    }
}

impl App for Recorder<'_> {
    fn attach(&mut self, renderer: Box<dyn Renderer>) -> Result<()> {
        // A test starts at one device pixel for each pixel, so a finer screen is its first resize.
        let mut resize = self.first_resize;
        if let Some(Input::Resize { size, pixel_ratio }) = resize {
            [self.config.width, self.config.height] =
                [size.width, size.height].map(|side| (side / pixel_ratio).round().max(1.0) as u32);
            resize.take_if(|_| pixel_ratio == 1.0);
        }
        self.config.render_mode = Some(renderer.render_type()).filter(|kind| *kind == RenderType::Canvas);
        let mut game = Game::with_config(self.config.clone());
        PlayTest::prepare(&mut game, self.recording.seed, || 0.0, |_: &str, _: &Image| Ok(()), EditBox::receive);
        game.declare(ClassBuilder::service("recorder").method("next", next_call));
        game.platform.audio = Speakers::open().map(|speakers| Box::new(speakers) as Box<dyn AudioDevice>);
        game.platform.sounds_follow_frames = true;
        game.set_renderer(Some(renderer));
        resize.into_iter().for_each(|resize| game.service::<Link>().script.add_input(resize));
        let player = self.player.insert(self.compiled.player(game, self.recording.scene.as_deref())?);
        let started = player.start_test(&PlayTest { file: "recorder".into(), ..PlayTest::default() }).map(drop);
        let started = started.and_then(|()| player.catch_up());
        self.note(started)
    }

    fn input(&mut self, input: Input) {
        match self.script() {
            Some(script) => script.add_input(input),
            None => self.first_resize = Some(input),
        }
    }

    fn text_field(&self) -> Option<TextField> {
        self.player.as_ref()?.game.platform.text_field
    }

    fn typing(&mut self, typing: Typing) {
        let is_secret = self.text_field().is_some_and(|field| field.is_secret);
        let Some(Player { game, .. }) = &mut self.player else { return };
        if is_secret {
            game.warn_once("what is typed into a password box is written into the recording, as plain text");
        }
        game.service::<Link>().script.add_typing(typing);
    }

    fn frame(&mut self) -> Result<bool> {
        let Some(player) = &mut self.player else { return Ok(false) };
        let before = player.game.total_frames();
        player.game.service::<Link>().script.add_frame();
        self.frames += 1;
        let (outcome, drew) = (player.catch_up(), player.game.total_frames() != before);
        self.note(outcome).map(|()| drew)
    }

    fn frame_rate(&self) -> f64 {
        self.player.as_ref().map_or(self.config.frame_rate, |player| player.game.frame_rate())
    }

    fn has_ended(&self) -> bool {
        self.session.frames.is_some_and(|most| self.frames >= most)
            || self.player.as_ref().is_some_and(|player| player.game.has_ended())
    }

    fn close(&mut self) {
        if let Some(mut player) = self.player.take() {
            self.outcome = self.write(&mut player);
            player.game.set_renderer(None);
        }
    }
}

impl CompiledProject {
    /// Plays the project in a window as a play test runs it, and writes the play as a test that repeats it. Dates are
    /// in the process's time zone.
    ///
    /// # Errors
    ///
    /// If there is no display, the file cannot be written, or the game throws. That ends the play, which is written.
    pub fn record(&self, config: Config, recording: &Recording, session: &Session) -> Result<()> {
        let window = WindowOptions {
            title: format!("{} (recording)", config.title),
            size: Size::new(config.width.into(), config.height.into()),
            renderer: config.render_mode,
        };
        let mut recorder = Recorder {
            compiled: self,
            recording,
            session,
            config,
            first_resize: None,
            player: None,
            began: Instant::now(),
            frames: 0,
            fault: None,
            outcome: Ok(()),
        };
        let ran = run_window(window, &mut recorder).map_err(|error| match error {
            WindowError::Failed(error) => error,
            no_display => Error::Platform(format!("a play cannot be recorded, as {no_display}")),
        });
        recorder.outcome.and(ran)
    }
}
