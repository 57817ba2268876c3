//! The `drawhall` program.

fn main() -> std::process::ExitCode {
    drawhall::internal::main()
}
