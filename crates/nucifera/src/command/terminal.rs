//! Colour and progress bars. Neither is written where the output is not a terminal.

use std::fmt::Display;
use std::io::Write;

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use nucifera_project::Step;

const LABELS: [(&str, Style); 4] = [
    ("error:", AnsiColor::Red.on_default().bold()),
    ("warning:", AnsiColor::Yellow.on_default().bold()),
    ("FAIL ", AnsiColor::Red.on_default().bold()),
    ("PASS ", AnsiColor::Green.on_default().bold()),
];

/// Colours a label that starts the line, or that follows the name of a file.
fn coloured(line: &str) -> String {
    let starts = [0].into_iter().chain(line.find(": ").map(|place| place + 2));
    let mut found = starts.filter_map(|start| {
        let (label, style) = LABELS.iter().find(|(label, _)| line[start..].starts_with(label))?;
        let word = label.trim_end();
        Some(format!("{}{style}{word}{style:#}{}", &line[..start], &line[start + word.len()..]))
    });
    found.next().unwrap_or_else(|| line.into())
}

/// The stream may have been closed, as `head` closes it.
fn write<S: anstream::stream::RawStream + anstream::stream::AsLockedWrite>(mut stream: S, text: &str) {
    _ = match anstream::AutoStream::choice(&stream) {
        anstream::ColorChoice::Never => stream.write_all(text.as_bytes()),
        choice => {
            let text: String = text.split_inclusive('\n').map(coloured).collect();
            anstream::AutoStream::new(stream, choice).write_all(text.as_bytes())
        }
    };
}

/// Writes a line to standard error, with `error:`, `warning:`, `PASS` and `FAIL` in colour.
pub fn say(line: impl Display) {
    write(std::io::stderr(), &format!("{line}\n"));
}

/// Writes to standard output, with the same colours.
pub fn print(text: &str) {
    write(std::io::stdout(), text);
}

/// A bar on standard error, which is cleared when the work ends.
pub fn progress_bar(work: &'static str, steps: usize) -> Step {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}").expect("the template is well formed");
    let bar = ProgressBar::new(steps as u64).with_style(style.progress_chars("=> ")).with_message(work);
    bar.tick();
    Box::new(move || bar.inc(1))
}
