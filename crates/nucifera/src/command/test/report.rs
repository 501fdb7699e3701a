//! What tests say, in the order of their files however they overlap, and the JUnit file made of it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use nucifera::Error;
use nucifera::platform::{Level, Log, Platform};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use crate::say;

#[derive(Default)]
struct Case {
    file: PathBuf,
    /// What waits for the tests before this one to end.
    held: Vec<(Level, String)>,
    /// Its standard output and standard error, if they are kept.
    streams: Option<[String; 2]>,
    time: Duration,
    verdict: Option<Result<(), String>>,
}

struct Cases {
    all: Vec<Case>,
    /// The first that has not ended. It alone is heard as it runs.
    heard: usize,
}

/// A run of many tests, which threads share. Each is known by its place.
#[derive(Clone)]
pub struct Report(Arc<Mutex<Cases>>);

/// XML cannot hold most control characters even when they are escaped, so they become their Unicode pictures.
fn legible(text: &str) -> String {
    let legible = |letter| match letter {
        '\t' | '\n' => letter,
        '\0'..' ' => char::from_u32(0x2400 + u32::from(letter)).unwrap_or(letter),
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(legible).collect()
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

impl Case {
    fn write_junit(&self, xml: &mut Writer<impl Write>, suite: &str) -> io::Result<()> {
        let (file, time) = (legible(&self.file.display().to_string()), seconds(self.time));
        let facts = [("name", &*file), ("classname", suite), ("file", &file), ("time", &time)];
        let case = xml.create_element("testcase").with_attributes(facts).write_inner_content(|xml| {
            if let Some(Err(cause)) = &self.verdict {
                let cause = legible(cause);
                let message = ("message", cause.lines().next().unwrap_or_default());
                xml.create_element("failure").with_attribute(message).write_text_content(BytesText::new(&cause))?;
            }
            let streams = ["system-out", "system-err"].into_iter().zip(self.streams.iter().flatten());
            for (name, text) in streams.filter(|(_, text)| !text.is_empty()) {
                xml.create_element(name).write_text_content(BytesText::new(&legible(text)))?;
            }
            Ok(())
        });
        case.map(drop)
    }
}

impl Report {
    pub fn new(tests: &[PathBuf], keeps_output: bool) -> Self {
        let streams = keeps_output.then(Default::default);
        let all = tests.iter().map(|file| Case { file: file.clone(), streams: streams.clone(), ..Case::default() });
        Self(Arc::new(Mutex::new(Cases { all: all.collect(), heard: 0 })))
    }

    fn cases(&self) -> MutexGuard<'_, Cases> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A test's log. What the test prints goes to `file`, if there is one.
    pub fn log(&self, place: usize, file: Option<PathBuf>) -> Result<Box<dyn Log>, Error> {
        let create = |path: PathBuf| {
            let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(&path));
            file.map_err(|cause| Error::file(path.display().to_string(), cause)).map(|file| (file, path))
        };
        let (mut file, report, mut terminal) = (file.map(create).transpose()?, self.clone(), Platform::default().log);
        Ok(Box::new(move |level, text: &str| {
            let Cases { all, heard } = &mut *report.cases();
            if let Some(streams) = &mut all[place].streams {
                streams[usize::from(level != Level::Output)].extend([text, "\n"]);
            }
            match &mut file {
                Some((file, path)) if level == Level::Output => {
                    writeln!(file, "{text}").unwrap_or_else(|cause| say(format_args!("{}: {cause}", path.display())))
                }
                _ if place == *heard => terminal.write(level, text),
                _ => all[place].held.push((level, text.into())),
            }
        }))
    }

    /// Notes how a test went, and tells all that no earlier test now holds up.
    pub fn end(&self, place: usize, verdict: Result<(), Error>, time: Duration) {
        let (Cases { all, heard }, mut terminal) = (&mut *self.cases(), Platform::default().log);
        (all[place].verdict, all[place].time) = (Some(verdict.map_err(|error| error.to_string())), time);
        for case in &mut all[*heard..] {
            std::mem::take(&mut case.held).iter().for_each(|(level, text)| terminal.write(*level, text));
            match &case.verdict {
                Some(Ok(())) => say(format_args!("PASS {}", case.file.display())),
                Some(Err(cause)) => say(format_args!("{cause}\nFAIL {}", case.file.display())),
                None => break,
            }
            *heard += 1;
        }
    }

    pub fn failures(&self) -> usize {
        self.cases().all.iter().filter(|case| case.verdict != Some(Ok(()))).count()
    }

    pub fn write_junit(&self, path: &Path, suite: &str, time: Duration) -> Result<(), Error> {
        let (failures, suite, time) = (self.failures().to_string(), legible(suite), seconds(time));
        let cases = &self.cases().all;
        let count = cases.len().to_string();
        let facts = [("name", &*suite), ("tests", &count), ("failures", &failures), ("errors", "0"), ("time", &time)];
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut xml = Writer::new_with_indent(BufWriter::new(File::create(path)?), b' ', 2);
            xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
            xml.create_element("testsuites").with_attributes(facts).write_inner_content(|xml| {
                let element = xml.create_element("testsuite").with_attributes(facts);
                element.write_inner_content(|xml| cases.iter().try_for_each(|case| case.write_junit(xml, &suite)))?;
                Ok(())
            })?;
            writeln!(xml.get_mut()).and_then(|()| xml.get_mut().flush())
        };
        write().map_err(|cause| Error::file(path.display().to_string(), cause))
    }
}
