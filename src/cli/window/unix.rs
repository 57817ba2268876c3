//! Finder runs a program in a new Terminal window. Linux's file managers give it no window at all.

use std::io::Write;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use same_file::Handle;

use super::{IN_A_WINDOW, has_terminal};
use crate::cli::browser::has_desktop;

/// Each with the flag after which it takes a command. The first is the user's choice on Debian and Ubuntu.
const TERMINALS: [(&str, &str); 8] = [
    ("x-terminal-emulator", "-e"),
    ("ptyxis", "--"),
    ("gnome-terminal", "--"),
    ("kgx", "--"),
    ("konsole", "-e"),
    ("xfce4-terminal", "-x"),
    ("mate-terminal", "-x"),
    ("xterm", "-e"),
];
/// A terminal that can't open fails within this.
const TIME_TO_FAIL: Duration = Duration::from_secs(1);

/// Both name the program by its whole path, which a person at a terminal seldom does.
pub(super) fn is_from_the_desktop() -> bool {
    let has_whole_path = std::env::args_os().next().is_some_and(|name| Path::new(&name).is_absolute());
    if cfg!(target_os = "macos") {
        return has_whole_path && has_terminal() && std::env::current_dir().ok() == dirs::home_dir();
    }
    has_whole_path && has_desktop() && is_unattended()
}

/// Nobody can type to the menu, and no script is reading it.
fn is_unattended() -> bool {
    let has_no_input =
        Handle::stdin().ok().is_some_and(|input| Handle::from_path("/dev/null").ok() == Some(input));
    let is_read = std::fs::metadata("/dev/stdout").is_ok_and(|about| about.file_type().is_fifo());
    has_no_input && !is_read && std::fs::File::open("/dev/tty").is_err()
}

pub(super) fn start_again_in_a_window() -> bool {
    let Ok(program) = std::env::current_exe() else { return false };
    let is_first_start = std::env::args_os().all(|argument| argument != IN_A_WINDOW);
    is_first_start
        && TERMINALS.iter().any(|(terminal, flag)| {
            Command::new(terminal).arg(flag).arg(&program).arg(IN_A_WINDOW).spawn().is_ok_and(|mut window| {
                std::thread::sleep(TIME_TO_FAIL);
                window.try_wait().is_ok_and(|ended| ended.is_none_or(|status| status.success()))
            })
        })
}

pub(super) fn set_title(title: &str) {
    if has_terminal() {
        let _ = write!(std::io::stderr(), "\x1b]0;{title}\x07");
    }
}
