//! `drawhall open`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use crate::cli::browser::open_browser;
use crate::cli::failure::Outcome;
use crate::cli::terminal::remark;
use crate::cli::{interrupt, seed};
use crate::server::home::HomeServer;
use crate::store::shelf;
use crate::{Chance, Language};

/// Open the home page in the browser, where every job needs no command
#[derive(Default, clap::Args)]
#[command(
    after_help = "It runs until Ctrl-C, and only this computer can reach it.\n\nExample:\n  drawhall open"
)]
pub(super) struct Open {
    /// Where pools and nights are kept [default: the system's folder for your data]
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// The port; 0 takes a free one [default: 7574]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,
    /// Don't open the browser
    #[arg(long)]
    no_browser: bool,
}

impl Open {
    pub(super) fn run(self, language: Language) -> Outcome {
        let folder = self
            .folder
            .map_or_else(shelf::usual_folder, |folder| Ok(std::path::absolute(&folder).unwrap_or(folder)))?;
        let (chance, notify) = (
            Chance::new("home", &seed::from_system()?),
            Arc::new(move |notice| remark(&language.say(&notice))),
        );
        let server = HomeServer::start(folder.clone(), self.port, chance, notify)?;
        let (stop, stopped) = tokio::sync::oneshot::channel();
        let _stopper = interrupt::on_interrupt(move || stop.send(()).unwrap_or_default());
        // Scripts read the address by its English label, and the page goes on even if nobody does.
        let _ = writeln!(std::io::stdout(), "Home: {}", server.url());
        remark(&say!(language, "home-running", folder = folder.display()));
        if !self.no_browser {
            open_browser(server.url(), language);
        }
        server.serve_until(stopped);
        remark(&format!("\n{}", say!(language, "home-stopped")));
        Ok(())
    }
}
