//! The `console` examples in the README and the manual.

#[test]
fn console_examples_print_what_they_show() {
    trycmd::TestCases::new()
        .register_bin("drawhall", std::path::Path::new(crate::harness::PROGRAM))
        .env("LC_ALL", "C")
        .env("LANGUAGE", "en")
        .case("README.md")
        .case("docs/**/*.md");
}
