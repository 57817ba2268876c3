//! `--lang zh` changes what people read, and not what scripts do.

use serde_json::Value;

use crate::harness::{Folder, finish, fixture, folder};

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
fn a_lottery_is_found_by_the_name_that_is_shown_in_either_language() {
    let folder = folder();
    for id in drawhall::lottery::Lottery::built_in_ids() {
        for language in ["en", "zh"] {
            let shown = folder.run(&format!("games {id} --lang {language}")).ok();
            let name = shown.split(['(', '（', ',', '，', '\n']).next().unwrap().trim();
            assert_eq!(folder.run(&format!("games '{name}' --lang {language}")).ok(), shown);
        }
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

#[test]
fn a_command_line_that_cant_be_read_is_explained_in_chinese() {
    for (command, part) in [
        ("cards --count 0", "--count <N> 不能是“0”：请给出从 1 到上限 1,000,000 的整数"),
        ("cards -n 1 --deck F7QM-3XWA", "--deck <CODE> 不能是“F7QM-3XWA”："),
        ("cards -n 1 --paper a5", "应为 a4, letter 之一"),
        ("host --port 70000", "允许范围内的整数"),
        ("host --port x", "允许范围内的整数"),
        ("cards", "缺少必需的参数 --count <N>"),
        ("cards --count", "--count <N> 后面缺少取值"),
        ("cards --cuont 1", "无法识别参数“--cuont”；是不是指 --count？"),
        ("cadrs", "没有“cadrs”这个命令；是不是指 cards？"),
        ("cards -n 1 -n 2", "--count <N> 只能写一次"),
        ("cards -n 1 --deck F7QM-3XWF --seed 1", "不能与 --seed <TEXT> 同时使用"),
        ("play bingo --step=3", "--step 不需要“3”"),
    ] {
        for arguments in [format!("--lang zh {command}"), format!("{command} --lang=ZH")] {
            folder().run(&arguments).refuses(&["错误：", part]);
        }
        let mut in_china = folder().command(command);
        finish(in_china.current_dir(".").env("LC_ALL", "zh_CN.UTF-8"), b"").refuses(&[part]);
        folder().run(command).refuses(&["error: ", "For more information, try '--help'."]);
    }
    folder().run("--lang zh cards --help").shows(&["Usage:"]);
}

#[cfg(unix)]
#[test]
fn the_operating_systems_errors_are_in_chinese() {
    let folder = with_receipt();
    folder.run("verify notes.txt/game.json --lang zh").refuses(&["路径中有一段不是文件夹"]);
    folder.run("verify notes.txt/game.json").refuses(&["Not a directory (os error 20)"]);
    folder.run("host --file absent/night.db --lang zh").refuses(&["没有这个文件或文件夹"]);
}

#[test]
fn patterns_and_shapes_are_in_chinese_in_text_alone() {
    let claim = format!("{CLAIM} 9,28,36,56,69");
    for (command, part) in [
        (&*claim, "宾果：第 1 行，"),
        (&*claim, "中奖图案为 一条线"),
        ("patterns", "two-lines 两条线 (66 种形状)  十二条线中的任意两条。"),
        ("odds bingo75 --cards 1 --pattern corners", "四角"),
    ] {
        folder().run(&format!("{command} --lang zh")).shows(&[part]);
        let json = |language| folder().run(&format!("{command} --format json --lang {language}")).json();
        assert_eq!(json("zh"), json("en"), "{command}");
    }
}

#[test]
fn the_menu_is_in_chinese() {
    let printed = folder().typing("--lang zh", "5\n1\n2\n1\n\n1\n0\n");
    printed.shows(&["5. 打印宾果卡\n6. 主持宾果之夜\n", "每局要多少张卡", "已保存为", "输入卡组码"]);
}
