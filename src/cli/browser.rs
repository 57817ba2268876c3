//! Opens a page in the user's browser.

use std::io::IsTerminal;

use super::terminal::remark;
use crate::Language;

/// Without a desktop, the only browser would be a text one that takes over this terminal.
pub(super) fn has_desktop() -> bool {
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some())
}

/// Does nothing for a script, which reads the address instead.
pub(crate) fn open_for_a_person(url: &str, language: Language) {
    if std::io::stdout().is_terminal() {
        open_browser(url, language);
    }
}

/// The browser is detached, so that it outlives our window and our Ctrl-C.
pub(crate) fn open_browser(url: &str, language: Language) {
    let chosen = std::env::var("BROWSER").ok().filter(|_| cfg!(unix)).unwrap_or_default();
    let mut programs = chosen.split(':').filter_map(|command| command.split_whitespace().next());
    let is_open = programs.any(|program| open::with_detached(url, program).is_ok());
    if !is_open && has_desktop() && open::that_detached(url).is_err() {
        remark(&say!(language, "host-open-browser"));
    }
}
