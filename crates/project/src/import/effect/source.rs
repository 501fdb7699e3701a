//! From the editor's dialect of GLSL to GLSL ES 1.0.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Map, Value};

use crate::import::Input;

/// Includes may nest this deep.
const MOST_NESTING: usize = 16;

/// Our own versions of the editor's includes, which are laid out as an effect's programs are.
const INCLUDES: &str = include_str!("includes.glsl");

macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Vertex,
    Fragment,
}

/// The text with the same lines, less its comments.
pub fn without_comments(text: &str) -> String {
    let line_breaks = |comment: &Captures| "\n".repeat(comment[0].matches('\n').count());
    pattern!(r"//.*|/\*(?s:.*?)\*/").replace_all(&text.replace('\r', ""), line_breaks).into()
}

/// Where each function is defined, with its name.
fn functions(code: &str) -> Vec<(std::ops::Range<usize>, &str)> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(head) = pattern!(r"(?m)^[ \t]*(?:\w+\s+){1,2}(\w+)\s*\([^(){};#]*\)\s*\{").captures_at(code, from) {
        let (whole, name) = (head.get(0).map_or(0..0, |it| it.range()), head.extract::<1>().1[0]);
        let mut depth = 1;
        let closes = |byte: u8| {
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            depth == 0
        };
        let Some(length) = code[whole.end..].bytes().position(closes) else { break };
        from = whole.end + length + 1;
        found.push((whole.start..from, name));
    }
    found
}

/// The editor leaves these out, so effects that work in it may have faults in them. Lines keep their numbers.
fn without_unused_functions(mut code: String) -> String {
    for _ in 0..MOST_NESTING {
        let mut uses = FxHashMap::<&str, usize>::default();
        pattern!(r"\w+").find_iter(&code).for_each(|word| *uses.entry(word.as_str()).or_default() += 1);
        let is_unused = |(_, name): &(_, &str)| *name != "main" && uses.get(name) == Some(&1);
        let (mut kept, mut from) = (String::new(), 0);
        for (span, _) in functions(&code).into_iter().filter(is_unused) {
            kept += &code[from..span.start];
            // A directive may open in one function and close outside it.
            let directives =
                code[span.clone()].split('\n').map(|line| if line.trim_start().starts_with('#') { line } else { "" });
            kept += &directives.collect::<Vec<_>>().join("\n");
            from = span.end;
        }
        if from == 0 {
            break;
        }
        code = kept + &code[from..];
    }
    code
}

pub struct Sections<'a> {
    pub header: Option<&'a str>,
    programs: Vec<(&'a str, &'a str)>,
}

impl<'a> Sections<'a> {
    pub fn of(text: &'a str) -> Self {
        let header = pattern!(r"CCEffect\s*%\{((?s:.*?))\}%").captures(text).map(|it| it.extract::<1>().1[0]);
        let programs = pattern!(r"CCProgram\s+([\w-]+)\s*%\{((?s:.*?))\}%").captures_iter(text);
        Self { header, programs: programs.map(|it| it.extract().1).map(|[name, code]| (name, code)).collect() }
    }

    fn program(&self, name: &str) -> Option<&'a str> {
        self.programs.iter().find(|(own, _)| *own == name).map(|(_, code)| *code)
    }

    /// Adds a program or a file with all that it includes, unless it has been added.
    fn include(&self, input: &Input, name: &str, depth: usize, seen: &mut FxHashSet<String>) -> Result<String, String> {
        if !seen.insert(name.into()) {
            return Ok(String::new());
        }
        if depth > MOST_NESTING {
            return Err(format!("its includes nest more than {MOST_NESTING} deep"));
        }
        let from_file = || {
            let file = ["", ".inc", ".chunk"].iter().find_map(|ending| input.file_beside(&[name, ending].concat()))?;
            Some(without_comments(&String::from_utf8_lossy(&file.bytes().ok()?)))
        };
        let known = self.program(name).or_else(|| Sections::of(INCLUDES).program(name.trim_end_matches(".inc")));
        let code =
            known.map(String::from).or_else(from_file).ok_or(format!("there is no program or include {name:?}"))?;
        let mut whole = String::new();
        for line in code.lines() {
            match pattern!(r#"^\s*#\s*include\s*[<"]([^>"]+)"#).captures(line) {
                Some(included) => whole += &self.include(input, &included[1], depth + 1, seen)?,
                None => whole.extend([line, "\n"]),
            }
        }
        Ok(whole)
    }

    /// Compiles `program` or `program:function`. `switches` is given the first values that its pragmas state.
    pub fn compile(
        &self,
        input: &Input,
        name: &str,
        stage: Stage,
        switches: &mut Map<String, Value>,
    ) -> Result<String, String> {
        let (name, entry) = name.split_once(':').unwrap_or((name, "main"));
        let code = self.include(input, name, 0, &mut FxHashSet::default())?;
        for range in pattern!(r"#pragma\s+define\s+(\w+)\s+range\(\s*\[\s*(-?\d+)").captures_iter(&code) {
            switches.insert(range[1].into(), range[2].parse::<i32>().unwrap_or_default().into());
        }
        let code = pattern!(r"(?m)^[ \t]*#\s*pragma.*|\blayout\s*\([^)]*\)").replace_all(&code, "");
        let code = pattern!(r"\btexture\s*\(").replace_all(&code, "texture2D(");
        let code = pattern!(r"\buniform\s+\w+\s*\{([^}]*)\}\s*;?").replace_all(&code, |block: &Captures| {
            pattern!(r"(?m)^([ \t]*#.*)|\w[^;#]*;")
                .replace_all(&block[1], |member: &Captures| match member.get(1) {
                    Some(directive) => directive.as_str().into(),
                    None => format!("uniform {}", &member[0]),
                })
                .into_owned()
        });
        // A parameter's qualifier is followed by a bracket before any semicolon.
        let code = pattern!(r"\b(in|out)(\s+\w[^;(){}]*;)").replace_all(&code, |it: &Captures| match (&it[1], stage) {
            ("in", Stage::Vertex) => format!("attribute{}", &it[2]),
            ("out", Stage::Fragment) => {
                let name = it[2].trim_end_matches(';').split_whitespace().last().unwrap_or_default();
                format!("\n#define {name} gl_FragColor\n")
            }
            _ => format!("varying{}", &it[2]),
        });
        let output = if stage == Stage::Vertex { "gl_Position" } else { "gl_FragColor" };
        let main = if entry == "main" { String::new() } else { format!("void main() {{ {output} = {entry}(); }}\n") };
        Ok(without_unused_functions(code.into_owned() + &main))
    }
}
