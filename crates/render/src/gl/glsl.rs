//! From the GLSL ES 1.0 of effects to the GLSL that every device has.

/// What is put before a name that newer versions of the language have taken.
pub(super) const OWN: &str = "own_name_";

/// Words that GLSL ES 1.0 leaves free.
const KEYWORDS: &str = "active case centroid common filter layout noperspective partition patch resource sample smooth \
                        subroutine uint";
/// Functions that it lacks, and that its shaders therefore often define.
const FUNCTIONS: &str = "acosh asinh atanh cosh determinant inverse isinf isnan modf noise1 noise2 noise3 noise4 \
                         outerProduct round roundEven sinh tanh transpose trunc";
const TYPES: &str = "bool float int mat2 mat3 mat4 vec2 vec3 vec4";
/// The switch that is on wherever there are derivatives.
pub(super) const DERIVATIVES: &str = "CC_SUPPORT_standard_derivatives";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Each word, with all that follows it up to the next. The first may be empty.
fn words(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    std::iter::from_fn(move || {
        let (word, rest) = text.split_at(text.find(|letter| !is_letter(letter)).unwrap_or(text.len()));
        let gap;
        (gap, text) = rest.split_at(rest.find(is_letter).unwrap_or(rest.len()));
        (!word.is_empty() || !gap.is_empty()).then_some((word, gap))
    })
}

/// What follows a directive, if the line has it.
fn directive<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix(name)?;
    rest.split("//").next().filter(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// The names whose values `#if` tests and that the shader does not define. GLSL ES refuses those undefined.
pub(super) fn switches(source: &str) -> Vec<&str> {
    let defines = |name: &str| {
        let mut defined = source.lines().filter_map(|line| words(directive(line, "define")?.trim_start()).next());
        defined.any(|(word, _)| word == name)
    };
    let mut found = Vec::new();
    for condition in source.lines().filter_map(|line| directive(line, "if").or_else(|| directive(line, "elif"))) {
        let mut previous = "";
        for (word, _) in words(condition) {
            let is_name = word.starts_with(char::is_alphabetic) && !word.starts_with("GL_");
            if is_name && word != "defined" && previous != "defined" && !found.contains(&word) && !defines(word) {
                found.push(word);
            }
            previous = word;
        }
    }
    found
}

/// The same shader for GLSL ES 3.0 and GLSL 3.3, line for line.
pub(super) fn modernise(source: &str, is_vertex: bool) -> String {
    let pairs = words(source).zip(words(source).skip(1));
    let declared = pairs.filter(|((kind, gap), _)| is_among(kind, TYPES) && gap.trim().is_empty());
    let own_functions: Vec<_> = declared.map(|(_, (name, _))| name).filter(|name| is_among(name, FUNCTIONS)).collect();
    let mut modern = String::new();
    for line in source.lines() {
        let is_needless = directive(line, "extension").or(directive(line, "version")).is_some();
        for (word, gap) in words(line).filter(|_| !is_needless) {
            let is_sampler = word == "texture" && !gap.trim_start().starts_with('(');
            if is_sampler || is_among(word, KEYWORDS) || own_functions.contains(&word) {
                modern += OWN;
            }
            modern += match word {
                "varying" if is_vertex => "out",
                "attribute" | "varying" => "in",
                "texture2D" => "texture",
                "texture2DLod" | "texture2DLodEXT" => "textureLod",
                "texture2DProj" => "textureProj",
                "gl_FragColor" => "effect_output[0]",
                "gl_FragData" => "effect_output",
                "GL_OES_standard_derivatives" => "__VERSION__",
                word => word,
            };
            modern += gap;
        }
        modern.push('\n');
    }
    modern
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn switches_are_the_names_that_nothing_defines() {
        let source = "#define OWN 2\n#if A && OWN > 1 // B\n# elif defined(C) || D == GL_ES\n#ifdef E\n#if !A";
        assert_eq!(switches(source), ["A", "D"]);
    }

    #[test]
    fn names_that_the_language_has_taken_are_changed() {
        let source = "#extension X\nvarying vec2 sample;\nfloat round(float x);\ntexture2D(texture, round(trunc(x)))";
        let modern = "\nin vec2 @sample;\nfloat @round(float x);\ntexture(@texture, @round(trunc(x)))\n";
        assert_eq!(modernise(source, false), modern.replace('@', OWN));
    }
}
