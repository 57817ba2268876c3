//! Serde for cards, calls and patterns. What is read goes through the same checks as typed input.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Calls, Card, Columns, Pattern, Variant};

#[derive(Serialize, Deserialize)]
struct CardForm {
    game: Variant,
    rows: Vec<Vec<Option<u32>>>,
}

/// As `{"game": "bingo75", "rows": [[…], …]}`, with null for a free or blank square.
impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.rows().into_iter();
        let rows = rows.map(|row| row.iter().map(|square| square.number().map(u32::from)).collect());
        CardForm { game: self.variant(), rows: rows.collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let CardForm { game, rows } = CardForm::deserialize(deserializer)?;
        let needed = game.columns();
        if let Some(row) = rows.iter().find(|row| row.len() != needed) {
            let cause = message!("pattern-columns", found = row.len(), variant = game, needed);
            return Err(D::Error::custom(cause));
        }
        Self::new(game, &rows.concat(), Columns::Any).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
struct CallsForm {
    game: Variant,
    balls: Vec<u8>,
}

/// As `{"game": "bingo75", "balls": […]}`.
impl Serialize for Calls {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CallsForm { game: self.variant(), balls: self.balls().to_vec() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Calls {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let CallsForm { game, balls } = CallsForm::deserialize(deserializer)?;
        let mut calls = Self::new(game);
        balls.into_iter().try_for_each(|ball| calls.push(ball.into())).map_err(D::Error::custom)?;
        Ok(calls)
    }
}

#[derive(Serialize, Deserialize)]
struct PatternForm {
    game: Variant,
    name: String,
    #[serde(default)]
    description: String,
    shapes: Vec<ShapeForm>,
}

#[derive(Serialize, Deserialize)]
struct ShapeForm {
    #[serde(default)]
    label: String,
    grid: Vec<String>,
}

/// As its `game`, `name`, `description` and `shapes`, each a `label` and a `grid` of `X` and `.`.
impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, name, description) = (self.variant(), self.name().into(), self.description().into());
        let shapes = self
            .shapes()
            .iter()
            .map(|shape| ShapeForm { label: shape.label().into(), grid: shape.grid(game) });
        PatternForm { game, name, description, shapes: shapes.collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PatternForm { game, name, description, shapes } = PatternForm::deserialize(deserializer)?;
        let grids = shapes.iter().map(|shape| (&*shape.label, &*shape.grid));
        Ok(Self::from_grids(game, &name, grids).map_err(D::Error::custom)?.with_description(description))
    }
}
