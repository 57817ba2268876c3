//! `drawhall gather`

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Answer;
use crate::cli::failure::Outcome;
use crate::cli::input::InputFlags;
use crate::cli::terminal::{remark, stdout};
use crate::cli::{draft, names};
use crate::jobs::reading::{self, NewestDraw};
use crate::lottery::Lottery;
use crate::store::{Place, Published, download, moment};
use crate::{Fault, Language, Message, Source};

/// Fetch each lottery's results, for a published site to serve
#[derive(clap::Args)]
#[command(
    after_help = concat!(
        "A game whose results can't be fetched or read keeps its last good copy. ",
        "Exit 0 if all were gathered, and 1 if some weren't.\n\n",
        "Example:\n  drawhall gather site/results",
    )
)]
pub(super) struct Gather {
    /// Where the results go, a file for each game; it is made if need be
    folder: PathBuf,

    /// Lotteries by name, or their rule files [default: every built-in one that has results]
    games: Vec<String>,
}

/// What each address gave. Games that share one ask for it once.
type Downloads = HashMap<String, Result<Vec<u8>, Message>>;

impl Gather {
    pub(super) fn run(self, language: Language) -> Outcome<Answer> {
        let lotteries = self.lotteries()?;
        let unwritable =
            |error: std::io::Error| message!("output-unwritable", file = self.folder.display(), error);
        std::fs::create_dir_all(&self.folder).map_err(unwritable)?;
        let (mut downloads, mut answer) = (Downloads::new(), Answer::Given);
        for (game, lottery) in lotteries {
            let path = self.folder.join(Published::file_name(&game));
            let kept = Place::on_computer(&path).read().ok().and_then(|json| Published::from_json(&json));
            match fetch(&lottery, kept.as_ref(), &mut downloads) {
                Ok((published, draw)) => {
                    draft::write_file(&path, true, |out| Ok(out.write_all(&published.into_json())?))?;
                    // The rest are gathered even if nobody reads this.
                    let _ = writeln!(stdout(), "{}", say!(language, "gather-done", game, draw = draw.name));
                }
                Err(fault) => {
                    let cause = fault.headline();
                    remark(&match kept.and_then(|kept| kept.gathered) {
                        Some(gathered) => say!(language, "gather-kept", game, cause, gathered),
                        None => say!(language, "gather-none", game, cause),
                    });
                    answer = Answer::No;
                }
            }
        }
        Ok(answer)
    }

    /// Each with the name of its file.
    fn lotteries(&self) -> Outcome<Vec<(String, Lottery)>> {
        if self.games.is_empty() {
            let built_in = Lottery::built_in_ids().filter_map(|id| Some((id.into(), Lottery::built_in(id)?)));
            return Ok(built_in.filter(|(_, lottery)| lottery.results_address.is_some()).collect());
        }
        let named = |name: &String| {
            let lottery = names::lottery(name, &InputFlags::default(), message!("fetch-no-address"))?;
            let stem = Path::new(name).file_stem().unwrap_or_default();
            Ok((stem.to_string_lossy().to_lowercase(), lottery))
        };
        self.games.iter().map(named).collect()
    }
}

/// Results that read without a question, and go no less far than those that are `kept`.
fn fetch(
    lottery: &Lottery,
    kept: Option<&Published>,
    downloads: &mut Downloads,
) -> Result<(Published, NewestDraw), Fault> {
    let address = lottery.results_address.as_ref().ok_or_else(|| message!("fetch-no-address"))?;
    let site = download::site_of(address);
    let source = |bytes: &[u8]| Source::from_bytes(&site, bytes);
    let download = || download::results(address, |bytes| reading::holds_draws(lottery, source(bytes)));
    let bytes = downloads.entry(address.clone()).or_insert_with(download).clone()?;
    let newest = reading::newest_draw(lottery, source(&bytes))?;
    let known = kept.and_then(|kept| reading::newest_draw(lottery, source(&kept.bytes)).ok());
    if let Some(known) = known.filter(|known| newest.is_before(known)) {
        refuse!("gather-behind", site, draw = newest.name, known = known.name);
    }
    Ok((Published { site, bytes, gathered: Some(moment()) }, newest))
}
