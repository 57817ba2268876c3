//! Patterns, drawn as their files draw them.

use std::io::Write;

use serde_json::{Value, json};

use super::figures::counted;
use super::sheet::{self, write_csv};
use super::table::list;
use super::write_json;
use crate::bingo::{Pattern, Shape};
use crate::cli::failure::Outcome;
use crate::cli::output::Format;
use crate::cli::terminal::{Paint, harmless};

pub(crate) fn as_json(pattern: &Pattern) -> Value {
    let shape = |shape: &Shape| json!({ "label": shape.label(), "grid": shape.grid(pattern.variant()) });
    json!({ "name": pattern.name(), "description": pattern.description(), "shapes": pattern.shapes().iter().map(shape).collect::<Value>() })
}

/// One pattern is drawn in full, and of several, each one's first few shapes.
pub(crate) fn write(out: &mut dyn Write, format: Format, patterns: &[Pattern], paint: Paint) -> Outcome {
    let variant = patterns[0].variant();
    match format {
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
            let across = 30 / variant.columns();
            for pattern in patterns {
                let (shapes, name) = (pattern.shapes(), paint.bold(&harmless(pattern.name())));
                writeln!(
                    out,
                    "{}",
                    format!(
                        "{name} ({})  {}",
                        counted(shapes.len() as u64, "shape"),
                        harmless(pattern.description())
                    )
                    .trim_end()
                )?;
                for side_by_side in
                    shapes.chunks(across).take(if patterns.len() == 1 { usize::MAX } else { 1 })
                {
                    let grids: Vec<Vec<String>> =
                        side_by_side.iter().map(|shape| shape.grid(variant)).collect();
                    let spaced = |row: &String| row.chars().flat_map(|mark| [' ', mark]).collect();
                    writeln!(
                        out,
                        "{}\n",
                        list(
                            "<<<<<<",
                            (0..variant.rows())
                                .map(|row| grids.iter().map(|grid| spaced(&grid[row])).collect())
                        )
                    )?;
                }
            }
            if patterns.len() > 1 {
                writeln!(
                    out,
                    "To see all of a pattern's shapes: drawhall patterns {variant} --pattern NAME"
                )?;
            }
            Ok(())
        }
    }
}
