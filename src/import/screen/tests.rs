use super::*;

/// Each mention's kind and words.
fn screen(game: &str, words: &str) -> String {
    let lottery = Lottery::built_in(game).unwrap();
    let screened = Screen::new(&lottery, lottery.date_order).read(words);
    let kind = |mention: Mention| match mention {
        Mention::Clue(clue, sense) => {
            format!("{}/{sense:?}", format!("{clue:?}").split([' ', '(']).next().unwrap())
        }
        Mention::Issue { .. } => "Issue".into(),
        other => format!("{other:?}"),
    };
    let described =
        screened.found.iter().map(|found| format!("{} <{}>", kind(found.mention), screened.words(found)));
    described.collect::<Vec<_>>().join(" ")
}

#[test]
fn words_give_what_the_table_says() {
    let table = include_str!("../../../tests/fixtures/screen.txt").lines();
    let mut wrong = Vec::new();
    for line in table.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [game, words, expected] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let found = screen(game, words);
        if found != expected {
            wrong.push(format!("{game} | {words} | {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
