//! `drawhall open`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use crate::cli::browser::{open_browser, open_for_a_person};
use crate::cli::failure::Outcome;
use crate::cli::photos::PhotoFlags;
use crate::cli::terminal::remark;
use crate::cli::{interrupt, seed};
use crate::server::{HomeServer, Started};
use crate::store::usual_folder;
use crate::{Chance, Language};

/// Open the home page in the browser, where every job needs no command
#[derive(Default, clap::Args)]
#[command(
    after_help = concat!(
        "A double click on the program does the same. It runs until Ctrl-C, and only this computer can ",
        "reach it.\n\nExample:\n  drawhall open"
    )
)]
pub(crate) struct Open {
    /// Where pools and nights are kept [default: the system's folder for your data]
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// The port; 0 takes a free one [default: 7574]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,
    #[command(flatten)]
    photos: PhotoFlags,
    /// Don't open the browser
    #[arg(long)]
    no_browser: bool,
}

impl Open {
    pub(super) fn run(self, language: Language) -> Outcome {
        let show = if self.no_browser { |_: &str, _| {} } else { open_for_a_person };
        self.serve(show, language).map(drop)
    }

    /// What a double click does. Says whether the page was this program's own, and not an earlier one's.
    pub(crate) fn at_a_click(language: Language) -> Outcome<bool> {
        Self::default().serve(open_browser, language)
    }

    fn serve(self, show: fn(&str, Language), language: Language) -> Outcome<bool> {
        let folder = self
            .folder
            .map_or_else(usual_folder, |folder| Ok(std::path::absolute(&folder).unwrap_or(folder)))?;
        let (chance, notify) = (
            Chance::new("home", &seed::from_system()?),
            Arc::new(move |notice| remark(&language.say(&notice))),
        );
        // Scripts read the address by its English label, and the page goes on even if nobody does.
        let announce = |url: &str, remarks: &[String]| {
            let _ = writeln!(std::io::stdout(), "Home: {url}");
            remark(&remarks.join("\n\n"));
            show(url, language);
        };
        let server = match HomeServer::start(
            folder.clone(),
            self.photos.folder(|| Ok(folder.clone()))?,
            self.port,
            chance,
            notify,
        )? {
            Started::Now(server) => server,
            Started::Earlier(url) => {
                announce(&url, &[say!(language, "home-already-running")]);
                return Ok(false);
            }
        };
        let (stop, stopped) = tokio::sync::oneshot::channel();
        let _stopper = interrupt::on_interrupt(move || stop.send(()).unwrap_or_default());
        let saved_in = say!(language, "home-saved-in", folder = folder.display());
        announce(
            &server.url(),
            &[say!(language, "home-running"), say!(language, "home-how-to-stop"), saved_in],
        );
        server.serve_until(stopped);
        remark(&format!("\n{}", say!(language, "home-stopped")));
        Ok(true)
    }
}
