//! A start from a Linux desktop, with scripts that stand in for its terminal and its browser.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::harness::{Folder, PROGRAM, folder};

/// Each stand-in writes its arguments to a file of its own name and `.asked`.
fn desktop() -> Folder {
    ["x-terminal-emulator", "browser"].into_iter().fold(folder(), |folder, name| {
        let folder = folder.with(name, "#!/bin/sh\necho \"$@\" >\"$0.asked\"\n");
        std::fs::set_permissions(folder.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
        folder
    })
}

fn on(desktop: &Folder, program: &str) -> Command {
    let mut command = Command::new(program);
    let path = format!("{}:/usr/bin:/bin", desktop.path("").display());
    command.envs([("LC_ALL", "C"), ("DISPLAY", "none"), ("PATH", &path)]).env_remove("LANGUAGE");
    command.env("XDG_DATA_HOME", desktop.path("data")).env("BROWSER", desktop.path("browser"));
    command
}

fn asked(desktop: &Folder, name: &str) -> String {
    let read = |_| {
        std::thread::sleep(Duration::from_millis(20));
        std::fs::read_to_string(desktop.path(&format!("{name}.asked")))
            .ok()
            .filter(|text| text.ends_with('\n'))
    };
    (0..500).find_map(read).expect(name).trim().to_owned()
}

fn window(desktop: &Folder) -> PtySession {
    let mut command = on(desktop, PROGRAM);
    command.arg("--own-window");
    spawn_command(command, Some(20_000)).unwrap()
}

#[test]
fn a_file_manager_gets_a_window_and_a_script_still_gets_the_menu() {
    let desktop = desktop();
    let start = |output: Stdio| {
        on(&desktop, "setsid").args(["--wait", PROGRAM]).stdin(Stdio::null()).stdout(output).output().unwrap()
    };
    assert!(String::from_utf8(start(Stdio::piped()).stdout).unwrap().contains("Enter choice"));
    assert!(!desktop.path("x-terminal-emulator.asked").exists());
    assert!(start(Stdio::null()).status.success());
    assert_eq!(asked(&desktop, "x-terminal-emulator"), format!("-e {PROGRAM} --own-window"));
}

#[test]
fn the_window_opens_the_browser_and_says_how_to_stop() {
    let desktop = desktop();
    let mut window = window(&desktop);
    window.exp_string(concat!("drawhall ", env!("CARGO_PKG_VERSION"))).unwrap();
    let (_, address) = window.exp_regex("http://[0-9.:]+/#token=[0-9a-f]{32}").unwrap();
    window.exp_string("To stop, close it or press Ctrl-C.").unwrap();
    assert_eq!(asked(&desktop, "browser"), address);
    window.send_control('c').unwrap();
    window.exp_string("Everything is saved.").unwrap();
}

#[test]
fn an_error_stays_on_screen_until_enter() {
    let desktop = desktop().with("data", "in the way");
    let mut window = window(&desktop);
    window.exp_string("data/drawhall").unwrap();
    window.exp_string("Press Enter to close this window.").unwrap();
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(window.process().status(), Some(WaitStatus::StillAlive));
    window.send_line("").unwrap();
    assert!(matches!(window.process().wait().unwrap(), WaitStatus::Exited(_, 2)));
}
