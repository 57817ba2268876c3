//! Finds the rows of text in a photo, and reads them. It knows nothing of lotteries.

mod bend;
mod blots;
mod fence;
mod frame;
mod gaps;
mod models;
mod picture;
mod pixels;
mod search;
mod sight;
mod signs;
mod strip;
mod track;

pub(crate) use gaps::Gap;
pub(crate) use models::{HUB, MODEL_FILES, ModelFile, Models, ask_to_fetch, models_size};
pub(crate) use picture::Pictures;
pub(crate) use sight::{RowShape, Sight};
pub(crate) use signs::Guess;
