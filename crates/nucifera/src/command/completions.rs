//! `nucifera completions`.

use std::io::Write;

use clap::CommandFactory;

/// Prints a script that has a shell complete this command's words.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(nucifera completions bash)
  nucifera completions zsh > ~/.zfunc/_nucifera
  nucifera completions fish > ~/.config/fish/completions/nucifera.fish")]
pub struct Arguments {
    /// The shell to write for
    shell: clap_complete::Shell,
}

pub fn run(Arguments { shell }: Arguments) {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::Command::command(), "nucifera", &mut script);
    // The reader may have gone, as `head` does.
    _ = std::io::stdout().write_all(&script);
}
