//! A start by double click: the home page, beside a window that says how to stop it.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "unix.rs")]
#[cfg_attr(windows, allow(unsafe_code, reason = "Windows offers its console only through C"))]
mod system;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use super::commands::Open;
use super::failure::Failure;
use super::terminal::{complain, remark};
use crate::Language;

/// How the program tells its own copy that it has made it a window.
const IN_A_WINDOW: &str = "--own-window";
const TITLE: &str = concat!("drawhall ", env!("CARGO_PKG_VERSION"));
const TIME_TO_READ: Duration = Duration::from_secs(4);

pub(super) struct DoubleClick {
    /// A file was dropped on the program's icon.
    has_file: bool,
}

fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

impl DoubleClick {
    pub(super) fn detect() -> Option<Self> {
        let arguments = Vec::from_iter(std::env::args_os().skip(1));
        if arguments == [IN_A_WINDOW] {
            return Some(Self { has_file: false });
        }
        let are_files = arguments.iter().map(Path::new).all(|path| path.is_absolute() && path.exists());
        (are_files && system::is_from_the_desktop()).then_some(Self { has_file: !arguments.is_empty() })
    }

    pub(super) fn open_home_page(self, language: Language) -> ExitCode {
        if !has_terminal() && system::start_again_in_a_window() {
            return ExitCode::SUCCESS;
        }
        system::set_title(TITLE);
        remark(&format!("{TITLE}\n{}\n ", "=".repeat(TITLE.len())));
        if self.has_file {
            remark(&say!(language, "window-dropped-file"));
        }
        match std::panic::catch_unwind(|| Open::at_a_click(language)) {
            Ok(Ok(is_own_page)) => {
                if !is_own_page && has_terminal() {
                    std::thread::sleep(TIME_TO_READ);
                }
                return ExitCode::SUCCESS;
            }
            Ok(Err(Failure::Refused(fault))) => complain(&fault, language),
            // A panic has printed its own account.
            Ok(Err(Failure::PipeClosed | Failure::InputEnded)) | Err(_) => {}
        }
        // The window would close with the program, and take the error with it.
        if has_terminal() {
            remark(&say!(language, "window-press-enter"));
            let _ = io::stdin().read_line(&mut String::new());
        }
        ExitCode::from(2)
    }
}
