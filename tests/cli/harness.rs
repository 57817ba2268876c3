//! Runs the program in a scratch folder.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_drawhall");

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(project_file("tests/fixtures").join(path)).unwrap()
}

pub struct Folder(tempfile::TempDir);

pub fn folder() -> Folder {
    Folder(tempfile::tempdir().unwrap())
}

pub fn run(arguments: &str) -> Ran {
    folder().run(arguments)
}

impl Folder {
    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Arguments are split at spaces, except inside single quotes.
    pub fn command(&self, arguments: &str) -> Command {
        let parts = arguments.split('\'').enumerate();
        let words =
            parts.flat_map(
                |(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
            );
        let mut command = Command::new(PROGRAM);
        command.args(words).current_dir(self.0.path()).env("LC_ALL", "C").env_remove("LANGUAGE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.typing(arguments, "")
    }

    /// Answers yes if the one thing that stops a check is that its results are out of date, as fixtures are.
    pub fn run_on_old_results(&self, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        if ran.err.contains("there has been a draw since") {
            self.run(&format!("{arguments} --yes"))
        } else {
            ran
        }
    }

    pub fn typing(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(&mut self.command(arguments), input.as_ref())
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Stdout, after a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn shows(self, parts: &[&str]) {
        assert_has(&self.ok(), parts);
    }

    /// Exit 2, no result, and a message with these parts.
    #[track_caller]
    pub fn refuses(self, parts: &[&str]) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        assert_has(&self.err, parts);
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Answers as they are typed: one a line, given here with spaces between.
pub fn answers(answers: &str) -> String {
    answers.replace(' ', "\n") + "\n"
}
