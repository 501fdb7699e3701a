//! The options that both the command line and a test's own first lines can give.

use std::path::Path;
use std::time::Duration;

use clap::{Args, FromArgMatches};
use nucifera::{Error, TestOptions};

use crate::{DialectFlag, Renderer, parse_size};

#[derive(Args)]
pub struct Settings {
    /// The scene to start with, by name or path [default: the project's start scene]
    #[arg(long)]
    pub scene: Option<String>,
    #[command(flatten)]
    pub dialect: DialectFlag,
    /// The size of the frame [default: 960x640]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u32; 2]>,
    /// What draws [default: gl, or cpu where there is none]
    #[arg(long)]
    renderer: Option<Renderer>,
    /// What Math.random starts from [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Fail a test that takes longer than this [default: 300]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<u64>,
}

impl Settings {
    /// Reads lines such as `// @seed 7` among the comments with which a test starts. Other tools' tags are passed over.
    pub fn of_test(test: &Path) -> Result<Self, Error> {
        let fault = |cause: &str| Error::file(test.display().to_string(), cause);
        let bytes = std::fs::read(test).map_err(|cause| fault(&cause.to_string()))?;
        let (text, command) = (String::from_utf8_lossy(&bytes), Self::augment_args(clap::Command::new("test")));
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.is_empty());
        let tags = lines.map_while(|line| line.strip_prefix("//")).filter_map(|line| line.trim().strip_prefix('@'));
        let words: Vec<_> = tags
            .map(|tag| tag.split_once(char::is_whitespace).unwrap_or((tag, "")))
            .filter(|(name, _)| command.get_arguments().any(|known| known.get_long() == Some(name)))
            .map(|(name, value)| format!("--{name}={}", value.trim()))
            .collect();
        let settings = command.no_binary_name(true).try_get_matches_from(words);
        settings.and_then(|matches| Self::from_arg_matches(&matches)).map_err(|error| {
            let text = error.to_string().replace("'--", "'@");
            fault(text.lines().next().unwrap_or_default().trim_start_matches("error: "))
        })
    }

    /// Puts those that were given in place of what `options` has.
    pub fn apply(&self, options: &mut TestOptions) {
        options.scene = self.scene.clone().or(options.scene.take());
        options.size = self.size.unwrap_or(options.size);
        options.renderer = self.renderer.map(Into::into).or(options.renderer);
        options.seed = self.seed.map_or(options.seed, |seed| seed as u32);
        options.timeout = self.timeout.map_or(options.timeout, Duration::from_secs);
    }
}
