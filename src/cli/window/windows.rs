//! Explorer gives a console program a window of its own.

use windows_sys::Win32::System::Console::{GetConsoleProcessList, SetConsoleTitleW};

/// A command prompt would share the console with us.
pub(super) fn is_from_the_desktop() -> bool {
    let mut programs = [0; 2];
    // SAFETY: the call writes no more ids than it is told there is room for.
    super::has_terminal()
        && unsafe { GetConsoleProcessList(programs.as_mut_ptr(), programs.len() as u32) } == 1
}

pub(super) fn start_again_in_a_window() -> bool {
    false
}

pub(super) fn set_title(title: &str) {
    let title = Vec::from_iter(title.encode_utf16().chain([0]));
    // SAFETY: the text ends in a zero, and outlives the call.
    unsafe { SetConsoleTitleW(title.as_ptr()) };
}
