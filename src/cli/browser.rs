//! Opens a page in the user's browser.

use std::io::IsTerminal;

use super::terminal::remark;
use crate::Language;

pub(crate) fn open_browser(url: String, language: Language) {
    // Without a desktop, the only browser would be a text one that takes over this terminal.
    let has_desktop = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"].iter().any(|name| std::env::var_os(name).is_some());
    if has_desktop && std::io::stdout().is_terminal() {
        std::thread::spawn(move || {
            webbrowser::open(&url).inspect_err(|_| remark(&say!(language, "host-open-browser")))
        });
    }
}
