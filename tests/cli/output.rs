//! Writing a result harms nothing else.

use crate::harness::{assert_has, fixture, folder, run};

const CHECK: &str = "check ssq --bet '1 2 3 4 5 6+7' --draw '1 2 3 4 5 9+7'";

#[test]
fn force_never_replaces_an_input() {
    for (content, command) in [
        (b"1 2 3 4 5 6+7".to_vec(), "check ssq ./in.txt --draw '1 2 3 4 5 9+7'"),
        (b"1 2 3 4 5 6+7".to_vec(), "check ssq --bet '1 2 3 4 5 6+7' --results in.txt"),
        (b"Ann,1".to_vec(), &format!("{CHECK} --shares in.txt")),
        (b"8 20 55 70".to_vec(), "claim --deck F7QM-3XWF --card 1 --calls-file in.txt"),
        (fixture("samples/cards/ticket.txt"), "claim bingo90 --card-file in.txt --calls '1 2'"),
        (fixture("rules-v1.toml"), "pick in.txt"),
        (fixture("rules-v1.toml"), "odds in.txt"),
        (fixture("samples/pattern/diagonal.txt"), "odds bingo75 --pattern in.txt"),
        (fixture("receipt-v1.json"), "verify in.txt"),
    ] {
        let folder = folder().with("in.txt", &content);
        folder.run(&format!("{command} -o in.txt --force")).refuses(&["in.txt", "files to read"]);
        assert_eq!(std::fs::read(folder.path("in.txt")).unwrap(), content);
    }
}

#[test]
fn an_extension_that_promises_another_format_is_refused() {
    for name in ["report.png", "report.XLSX", "report.docx", "report.pdf"] {
        let folder = folder();
        assert_eq!(folder.run(&format!("{CHECK} -o {name}")).code, 2, "{name}");
        assert!(!folder.path(name).exists());
    }
    run("cards --count 1 -o cards.png").refuses(&["png"]);
}

#[test]
fn a_sum_beyond_counting_is_refused() {
    let rules = r#"
        format = 1
        id = "huge"
        name = "Huge"
        currency = "USD"
        [[version]]
        price = 1
        max_stake = 1000
        line_multipliers = { 1000 = 1 }
        pools = [{ name = "main", highest = 99, pick = 8 }]
        tiers = [{ match = "0, 1, 2, 3", prize = 9999999999999 }]"#;
    let every_ball = Vec::from_iter((1..=99).map(|ball| ball.to_string())).join(" ");
    let folder = folder()
        .with("huge.toml", rules)
        .with("t", format!("{every_ball} 1000x stake 1000\n").repeat(10_000));
    folder.run("check huge.toml t --draw '1 2 3 4 5 6 7 8'").refuses(&["larger than the limit"]);
}

#[test]
fn a_guessed_encoding_that_changes_a_name_is_noted() {
    let check = |tickets: &[u8], flags: &str| {
        folder().with("t", tickets).run(&format!("check ssq t --draw '1 2 3 4 5 9+7' {flags}")).ok()
    };
    assert_has(&check(b"Ren\xe9e: 1 2 3 4 5 6+7", ""), &["windows-1252", "Renée", "--encoding"]);
    assert!(!check(b"Ren\xe9e: 1 2 3 4 5 6+7", "--encoding windows-1252").contains("--encoding"));
    assert!(!check("Renée: 1 2 3 4 5 6+7".as_bytes(), "").contains("--encoding"));
}

#[cfg(unix)]
mod unix {
    use std::fs::{Permissions, read_dir, read_link, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn force_keeps_permissions_and_a_link_s_target() {
        let folder = folder().with("real.txt", "old");
        set_permissions(folder.path("real.txt"), Permissions::from_mode(0o600)).unwrap();
        symlink("real.txt", folder.path("link.txt")).unwrap();
        folder.run(&format!("{CHECK} -o link.txt --force")).ok();
        assert_eq!(read_link(folder.path("link.txt")).unwrap().to_str(), Some("real.txt"));
        assert_has(&folder.read("real.txt"), &["Third prize"]);
        assert_eq!(folder.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn an_input_is_known_under_another_name() {
        let folder = folder().with("in.txt", "Ann,1");
        std::fs::hard_link(folder.path("in.txt"), folder.path("same.txt")).unwrap();
        folder.run(&format!("{CHECK} --shares in.txt -o same.txt --force")).refuses(&["files to read"]);
    }

    #[test]
    fn ctrl_c_leaves_no_draft() {
        let folder = folder();
        let mut child = folder.command("cards --count 100000 -o cards.pdf").spawn().unwrap();
        let files = || read_dir(folder.path("")).unwrap().count();
        while files() == 0 {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!((child.wait().unwrap().code(), files()), (Some(130), 0));
    }
}
