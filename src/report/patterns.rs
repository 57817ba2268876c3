//! Patterns, drawn as their files draw them.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::sheet::{self, write_csv};
use super::table::list;
use super::write_json;
use crate::Language;
use crate::bingo::{Pattern, Shape};
use crate::message::Arg;
use crate::report::{Format, Style};
use crate::text::{capitalised, harmless};

/// A built-in name becomes words, and the host's own stays as it was typed.
pub(crate) fn title(pattern: &Pattern, language: Language) -> String {
    let (variant, name) = (pattern.variant(), pattern.name());
    if name == "coverall" && variant.layout().says_full_house {
        return say!(language, "page-full-house");
    }
    if !Pattern::built_in_names(variant).any(|known| known == name) {
        return name.to_owned();
    }
    let word = |word: &str| if word.len() == 1 { word.to_uppercase() } else { word.to_owned() };
    capitalised(&Vec::from_iter(language.pattern(name).split('-').map(word)).join(" "))
}

fn as_json(pattern: &Pattern) -> Value {
    let shape = |shape: &Shape| json!({ "label": shape.label(), "grid": shape.grid(pattern.variant()) });
    let shapes: Value = pattern.shapes().iter().map(shape).collect();
    json!({ "name": pattern.name(), "description": pattern.description(), "shapes": shapes })
}

/// One pattern is drawn in full, and of several, each one's first few shapes.
pub(crate) fn write(out: &mut dyn Write, style: Style, patterns: &[Pattern]) -> io::Result<()> {
    let (variant, language) = (patterns[0].variant(), style.language);
    match style.format {
        Format::Json => write_json(
            out,
            &json!({ "game": variant.name(), "patterns": patterns.iter().map(as_json).collect::<Value>() }),
        ),
        Format::Csv => {
            let shapes = patterns
                .iter()
                .flat_map(|pattern| pattern.shapes().iter().map(move |shape| (pattern, shape)));
            let rows = shapes.map(|(pattern, shape)| {
                [pattern.name(), shape.label(), &shape.grid(variant).join(" ")].map(sheet::text)
            });
            write_csv(out, &["pattern", "shape", "grid"], rows)
        }
        Format::Text => {
            let is_alone = patterns.len() == 1;
            patterns.iter().try_for_each(|pattern| draw(out, style, pattern, is_alone))?;
            if is_alone { Ok(()) } else { writeln!(out, "{}", say!(language, "patterns-see-all", variant)) }
        }
    }
}

fn draw(out: &mut dyn Write, style: Style, pattern: &Pattern, is_whole: bool) -> io::Result<()> {
    let (variant, shapes, name) =
        (pattern.variant(), pattern.shapes(), style.paint.bold(&harmless(pattern.name())));
    let count = say!(style.language, "count-shapes", count = Arg::count(shapes.len()));
    // The name stays beside its translation, since it is what `--pattern` takes.
    let translated = Some(style.language.pattern(pattern.name())).filter(|words| words != pattern.name());
    let name = translated.map_or(name.clone(), |words| format!("{name} {words}"));
    let description = harmless(&style.language.description(pattern));
    writeln!(out, "{}", format!("{name} ({count})  {description}").trim_end())?;
    for side_by_side in shapes.chunks(30 / variant.columns()).take(if is_whole { usize::MAX } else { 1 }) {
        let grids: Vec<Vec<String>> = side_by_side.iter().map(|shape| shape.grid(variant)).collect();
        let spaced = |row: &String| row.chars().flat_map(|mark| [' ', mark]).collect();
        let rows = (0..variant.rows()).map(|row| grids.iter().map(|grid| spaced(&grid[row])).collect());
        writeln!(out, "{}\n", list("<<<<<<", rows))?;
    }
    Ok(())
}
