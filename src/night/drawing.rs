//! A pattern written out. Receipts and night files hold this form, so its fields can't be renamed.

use serde::{Deserialize, Serialize};

use super::refusal::{Refusal, one_line};
use crate::bingo::{Pattern, Variant};

/// A pattern with all its shapes, so that what is stored never depends on a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Drawing {
    pub(crate) name: String,
    pub(crate) shapes: Vec<DrawnShape>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DrawnShape {
    #[serde(default)]
    label: String,
    /// Rows of `X` and `.`, or of the marks for tickets.
    pub(super) grid: Vec<String>,
}

impl Drawing {
    pub(crate) fn of(pattern: &Pattern) -> Self {
        let shapes = pattern
            .shapes()
            .iter()
            .map(|shape| DrawnShape { label: shape.label().into(), grid: shape.grid(pattern.variant()) });
        Self { name: pattern.name().into(), shapes: shapes.collect() }
    }

    pub(crate) fn pattern(&self, variant: Variant) -> Result<Pattern, Refusal> {
        let is_row = |row: &String| {
            !row.is_empty() && row.chars().all(|mark| matches!(mark, 'X' | '.' | '1'..='9' | '<' | '>'))
        };
        let mut labels = Vec::new();
        for DrawnShape { label, grid } in &self.shapes {
            if grid.len() != variant.rows() || !grid.iter().all(is_row) {
                return Err(Refusal::Invalid(message!("night-bad-grid", variant, rows = variant.rows())));
            }
            labels.push(one_line(message!("field-label"), label, 80)?);
        }
        let name = one_line(message!("field-pattern"), &self.name, 40)?;
        let grids = labels.iter().zip(&self.shapes).map(|(label, shape)| (&**label, &*shape.grid));
        Pattern::from_grids(variant, &name, grids)
            .map_err(|cause| Refusal::Invalid(message!("night-bad-pattern", cause)))
    }
}
