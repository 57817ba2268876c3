//! The flags that say how printed cards look.

use std::path::PathBuf;

use super::failure::Outcome;
use super::{choices, input};
use crate::bingo::Variant;
use crate::pdf::{Colour, Design, Theme};
use crate::store::pictures;

#[derive(Default, clap::Args)]
pub(super) struct DesignFlags {
    /// The PDF's look [default: plain]
    #[arg(long, value_parser = choices::theme(), ignore_case = true)]
    theme: Option<Theme>,
    /// Your own colour in place of the theme's, like teal or "#1f5fe0"
    #[arg(long, alias = "color", value_name = "COLOUR")]
    colour: Option<Colour>,
    /// A picture for every card's heading
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
    /// A letter over each column, like BINGO or GHOST
    #[arg(long, value_name = "TEXT")]
    letters: Option<String>,
    /// What the free square says
    #[arg(long, value_name = "TEXT")]
    free_text: Option<String>,
    /// Add pages with a card for each call, to cut out
    #[arg(long)]
    calling_cards: bool,
}

impl DesignFlags {
    /// Each flag, and whether it was given.
    pub(super) fn given(&self) -> [(&'static str, bool); 6] {
        [
            ("--theme", self.theme.is_some()),
            ("--colour", self.colour.is_some()),
            ("--logo", self.logo.is_some()),
            ("--letters", self.letters.is_some()),
            ("--free-text", self.free_text.is_some()),
            ("--calling-cards", self.calling_cards),
        ]
    }

    pub(super) fn design(&self, variant: Variant) -> Outcome<Design> {
        self.logo.iter().for_each(|logo| input::note_read(logo));
        let (logo, logo_jpeg) = match self.logo.as_deref().map(pictures::read_one).transpose()? {
            Some(item) => (item.picture, item.jpeg),
            None => (None, None),
        };
        let design = Design {
            theme: self.theme.unwrap_or_default(),
            colour: self.colour,
            logo,
            logo_jpeg,
            letters: self.letters.clone().unwrap_or_default(),
            free_text: self.free_text.clone().unwrap_or_default(),
            calling_cards: self.calling_cards,
        };
        design.check()?;
        design.unfit_for(variant).map_or(Ok(()), Err)?;
        if !design.free_text.is_empty() && variant.free_square().is_none() {
            refuse!("design-no-free-square");
        }
        Ok(design)
    }
}
