//! `--lang zh` changes what people read, and not what scripts do.

use serde_json::Value;

use crate::harness::{Folder, fixture, folder};

const CLAIM: &str = "claim --deck F7QM-3XWF --card 1 --calls";

fn with_receipt() -> Folder {
    folder().with("game.json", fixture("receipt-v1.json")).with("notes.txt", "bring chairs")
}

/// The JSON with its sentences blanked, which leaves its keys, their order, and its figures.
fn without_text(json: &Value) -> Value {
    match json {
        Value::String(_) => "".into(),
        Value::Array(items) => items.iter().map(without_text).collect(),
        Value::Object(fields) => fields.iter().map(|(key, value)| (key, without_text(value))).collect(),
        other => other.clone(),
    }
}

#[test]
fn reports_are_in_chinese_and_their_json_keeps_its_keys() {
    let folder = with_receipt();
    for (command, parts) in [
        (&*format!("{CLAIM} 9,28,36,56,69"), ["在第 5 次叫号（O69）时完成", "报奖及时"]),
        ("odds ssq", ["双色球", "固定奖金的回报"]),
        ("odds bingo75 --cards 1", ["精确计算", "平均叫号次数"]),
        ("games", ["双色球", "中心为免费格"]),
        ("games ssq", ["1-33 选 6（红球）", "中奖条件"]),
        ("verify game.json", ["已证实", "凭证核验通过。"]),
    ] {
        folder.run(&format!("{command} --lang zh")).shows(&parts);
        let english = folder.run(&format!("{command} --lang en")).ok();
        assert!(parts.iter().all(|part| !english.contains(part)), "{english}");
        let [english, chinese] = ["en", "zh"].map(|language| {
            without_text(&folder.run(&format!("{command} --format json --lang {language}")).json())
                .to_string()
        });
        assert_eq!(english, chinese, "{command}");
    }
}

#[test]
fn errors_are_in_chinese() {
    let folder = with_receipt();
    for (command, part) in [
        (&*format!("{CLAIM} 9,9"), "9 重复，第 1 次叫号时已叫过"),
        ("odds ssq --cards 3", "--cards 不适用于"),
        ("odds ssq --bet '1 2 3 4 5 34+7'", "红球 34 超出范围"),
        ("games sqq", "是不是指 ssq？"),
        ("verify notes.txt", "这不是凭证"),
    ] {
        folder.run(&format!("{command} --lang zh")).refuses(&["错误：", part]);
    }
}

#[test]
fn the_language_may_come_before_the_command() {
    assert_eq!(folder().run("--lang zh games ssq").ok(), folder().run("games ssq --lang zh").ok());
    folder().run("--seed 7 pick ssq").refuses(&["after the command"]);
}
