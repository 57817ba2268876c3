//! The `console` examples in the README, the manual and the fixtures.

#[test]
fn console_examples_print_what_they_show() {
    trycmd::TestCases::new()
        .register_bin("drawhall", std::path::Path::new(crate::harness::PROGRAM))
        .env("LC_ALL", "C")
        .env("LANGUAGE", "en")
        .case("README.md")
        .case("tests/fixtures/reports.md")
        .case("docs/**/*.md");
}
