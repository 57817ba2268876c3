//! A raffle's people: their details, prizes for some of them, latecomers, and very many.

use serde_json::{Value, json};

use crate::hall_harness::{Client, host};
use crate::harness::{fixture, folder};

const STAFF: &str = "Staff no,Name,Department,Mobile
101,Ann Lee,Sales,07700 900001
102,Bo Ray,Sales,07700 900002
103,Cy Fox,=IT,07700 900003
104,Di Moss,Finance,07700 900004
";

/// Plans a raffle among names in which nobody wins twice, starts it, and gives its id.
fn start(hall: &Client, names: &str, prizes: &str) -> Value {
    hall.act("raffles", json!({ "among": "names", "names": names, "prizes": prizes, "once_each": true }));
    hall.act("raffles/start", json!({}));
    hall.state()["raffle"]["id"].clone()
}

fn drawn(hall: &Client) -> Vec<String> {
    let draws = hall.state()["raffle"]["draws"].clone();
    draws.as_array().unwrap().iter().map(|draw| draw["ticket"].as_str().unwrap().to_owned()).collect()
}

fn sorted(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names
}

#[test]
fn a_winner_stays_out_without_their_accents_unless_that_is_somebody_else() {
    let folder = folder();
    let hall = host(&folder, "");
    start(&hall, "Zoë Brown | Team: Red\nHòa | Team: Red\nHoa | Team: Blue", "Mug x2 | Team: Red");
    hall.act("raffles/draw", json!({ "count": 2 }));
    hall.act("raffles/end", json!({}));
    start(&hall, "Zoe Brown\nHoa\nTom Lee", "Cap x2");
    assert_eq!(hall.state()["raffle"]["tickets"], 2);
    hall.act("raffles/draw", json!({ "count": 2 }));
    assert_eq!(sorted(drawn(&hall)), ["Hoa", "Tom Lee"]);
}

#[test]
fn winners_come_with_their_details_but_a_phone_number_only_when_asked_for() {
    let folder = folder().with("staff.csv", STAFF);
    let hall = host(&folder, "");
    let id = start(&hall, STAFF, "Cap | department: =it\nMug x3");
    hall.act("raffles/draw", json!({ "count": 4 }));
    hall.act("raffles/end", json!({}));
    let (state, stranger) = (hall.state(), hall.with_key(""));
    assert_eq!(state["raffle"]["draws"][0]["details"], json!([["Staff no", "103"], ["Department", "=IT"]]));
    let table = hall.get(&format!("/api/raffles/{id}/winners.csv")).body;
    assert!(table.contains("winner,Staff no,Department\nRaffle,1,Cap,Cy Fox,103,'=IT\n"), "{table}");
    let receipt = stranger.get(&format!("/api/raffles/{id}/receipt")).body;
    let command =
        |flags| folder.run(&format!("raffle --names staff.csv --prize 'Cap | Staff no: 104' {flags}"));
    assert_eq!(command("--format json").json()["winners"][0]["details"]["Department"], "Finance");
    for text in [stranger.get("/api/state").body, table, receipt, command("--format json").json().to_string()]
    {
        assert!(!text.contains("07700 9"), "{text}");
    }
    assert!(hall.get(&format!("/api/raffles/{id}/winners.csv?all_details")).body.contains("07700 900003"));
    command("--all-details").shows(&["Di Moss", "104", "07700 900004"]);
    hall.act("raffles/detail", json!({ "id": id, "heading": "Staff no", "shown": false }));
    assert_eq!(hall.state()["raffle"]["draws"][0]["details"], json!([["Department", "=IT"]]));
}

#[test]
fn prizes_are_pasted_from_a_sheet_and_namesakes_are_exported_by_their_plain_name() {
    let folder = folder();
    let hall = host(&folder, "");
    let id = start(&hall, "Staff no,Name\n101,Ann Lee\n102,Ann Lee", "Third\tMug\t2");
    hall.act("raffles/draw", json!({ "count": 2 }));
    let table = hall.get(&format!("/api/raffles/{id}/winners.csv")).body;
    assert!(
        table.contains(",Third Mug,Ann Lee,101\n") && table.contains(",Third Mug,Ann Lee,102\n"),
        "{table}"
    );
}

#[test]
fn a_file_keeps_its_details_on_its_way_through_the_box() {
    let folder = folder();
    let hall = host(&folder, "");
    let list =
        "姓名,部门,手机号\n王伟,销售,13800000001\n王伟,销售,13800000002\n王伟,研发,13900000003\n李娜,研发,\n";
    let given = json!({ "name": "a.csv", "text": list }).to_string();
    let lines = hall.send("POST /ui/raffles/names", "", &given).unwrap().json()["lines"].clone();
    start(&hall, &format!("{}赵磊", lines.as_str().unwrap()), "5");
    hall.act("raffles/draw", json!({ "count": 5 }));
    assert_eq!(sorted(drawn(&hall)), ["李娜", "王伟 · 1", "王伟 · 2", "王伟 · 3", "赵磊"]);
    let public = hall.with_key("").get("/api/state").body;
    assert!(public.contains(r#"["部门","研发"]"#) && !public.contains("0000001"), "{public}");
    assert!(hall.state()["host"]["raffles"][0]["namesakes"].to_string().contains("13900000003"));
}

#[test]
fn a_prize_for_nobody_or_for_too_few_stops_the_start() {
    let folder = folder();
    let hall = host(&folder, "--raffle");
    let id = hall.state()["next_raffle"]["id"].clone();
    for (prizes, cause) in [
        ("Cap | Team: Sales", "no detail called \\\"Team"),
        ("Cap | Department: Sales, Legal", "Legal"),
        ("Cap x2 | Department: Sales\nPen | Department: Sales", "3 prizes, and only 2 can win"),
    ] {
        hall.act(
            "raffles",
            json!({ "id": id, "among": "names", "names": STAFF, "prizes": prizes, "once_each": true }),
        );
        hall.post("raffles/start", json!({})).refuses(400, cause);
    }
}

#[test]
fn the_same_person_stays_out_of_a_later_raffle_and_a_namesake_does_not() {
    let folder = folder();
    let hall = host(&folder, "");
    start(&hall, "Ann Lee | Staff no: 0101 | Department: Sales", "");
    hall.act("raffles/draw", json!({}));
    hall.act("raffles/end", json!({}));
    start(&hall, "Staff No.,Name,Department\n101,Annie Lee-Ray,IT\n205,Ann Lee,Sales\n", "");
    assert_eq!(hall.state()["raffle"]["tickets"], 1);
    hall.act("raffles/draw", json!({}));
    assert_eq!(drawn(&hall), ["Ann Lee"]);
}

#[test]
fn changes_survive_a_kill_and_stand_in_a_receipt_that_holds() {
    let folder = folder();
    let mut hall = host(&folder, "");
    let id = start(&hall, STAFF, "Mug x2 | Department: Sales\nCap | Staff no: 101\nTrip");
    let first = hall.state()["raffle"]["fingerprint"].as_str().unwrap().to_owned();
    hall.act("raffles/draw", json!({}));
    hall.act("raffles/add-prize", json!({ "prize": "Bonus x2" }));
    hall.act("raffles/draw", json!({}));
    hall.post("raffles/add-latecomer", json!({ "name": "cy  fox" })).refuses(400, "in this raffle already");
    hall.act("raffles/add-latecomer", json!({ "name": "Ed Latey", "details": { "Department": "Sales" } }));
    hall.act("raffles/draw", json!({ "again": 1 }));
    assert_eq!(drawn(&hall)[2], "Ed Latey");
    hall.act("raffles/draw", json!({ "count": 2 }));
    hall.post("raffles/scene", json!({ "scene": { "tumble": {} } })).refuses(409, "night-nobody-left");
    hall.act("raffles/pass-over", json!({}));
    hall.act("raffles/add-latecomer", json!({ "name": "Flo Unseen" }));
    let before = hall.state()["raffle"].clone();
    assert_eq!(before["prizes"], json!(["Mug", "Mug", "Bonus", "Bonus", "Trip"]));
    drop(hall);
    hall = host(&folder, "");
    assert_eq!(
        [&hall.state()["raffle"]["draws"], &hall.state()["raffle"]["changes"]],
        [&before["draws"], &before["changes"]]
    );
    hall.act("raffles/end", json!({}));
    let receipt = hall.get(&format!("/api/raffles/{id}/receipt")).body;
    assert!(!receipt.contains("Unseen"));
    let verify = |noted: &str, text: &str| folder.typing(&format!("verify - --fingerprint {noted}"), text);
    let told =
        ["After draw 1, \"Bonus\" ×2 was added as prize 3", "a latecomer joined", "went to nobody", "holds."];
    verify(&first, &receipt).shows(&[&told[..], &["the changes since then (4)"]].concat());
    verify(before["latest_fingerprint"].as_str().unwrap(), &receipt).shows(&told);
    assert_eq!(verify(&first, &receipt.replace("Bonus", "Yacht")).code, 1);
}

#[test]
fn an_absent_winner_loses_the_prize_even_if_nobody_else_can_have_it() {
    let folder = folder();
    let hall = host(&folder, "");
    let id = start(&hall, STAFF, "£5 x2 | Department: Sales\nCap");
    hall.act("sales/currency", json!({ "code": "GBP" }));
    hall.act("raffles/draw", json!({ "count": 2 }));
    hall.post("raffles/draw", json!({ "again": 2 })).refuses(409, "night-nothing-to-draw");
    hall.act("raffles/pass-over", json!({ "again": 2 }));
    hall.post("raffles/pass-over", json!({ "again": 2 })).refuses(409, "night-nothing-to-draw");
    hall.post("raffles/add-latecomer", json!({ "name": "Tim Late, 07700 900999" }))
        .refuses(400, "just the name");
    hall.act("raffles/add-latecomer", json!({ "name": "Tim Late" }));
    hall.act("raffles/end", json!({}));
    assert_eq!(hall.get(&format!("/api/raffles/{id}/winners.csv")).body.lines().count(), 2);
    assert_eq!(hall.get("/api/closing").json()["prizes"], "5.00");
    folder
        .typing("verify -", hall.get(&format!("/api/raffles/{id}/receipt")).body)
        .shows(&["was absent", "holds."]);

    hall.act("raffles", json!({ "like": id, "prizes": "3" }));
    hall.act("raffles/start", json!({}));
    hall.act("raffles/draw", json!({ "count": 3 }));
    assert_eq!(sorted(drawn(&hall)), ["Cy Fox", "Di Moss", "Tim Late"]);
}

#[test]
fn tickets_and_phones_that_come_late_join_once() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("raffles", json!({ "tickets": "blue 1-3", "without": "2", "prizes": "2" }));
    hall.act("raffles/start", json!({}));
    hall.post("raffles/add-latecomer", json!({ "tickets": "Blue 2-4" })).refuses(400, "Blue 3");
    hall.post("raffles/add-latecomer", json!({ "tickets": "bleu 4-9" })).refuses(400, "no colour");
    hall.post("raffles/add-latecomer", json!({ "tickets": "blue 4-900" })).refuses(400, "check the numbers");
    hall.act("raffles/add-latecomer", json!({ "tickets": "2" }));
    assert!(hall.state()["raffle"]["changes"][0].to_string().contains("(blue 2)"));
    hall.act("raffles/add-prize", json!({}));
    hall.act("raffles/draw", json!({ "count": 3 }));
    assert_eq!(sorted(drawn(&hall)), ["blue 1", "blue 2", "blue 3"]);
    hall.act("raffles/end", json!({}));

    hall.join("Ann", 1);
    hall.act("raffles", json!({ "among": "phones" }));
    hall.act("raffles/start", json!({}));
    hall.join("Bob", 1);
    hall.act("raffles/add-latecomer", json!({}));
    hall.post("raffles/add-latecomer", json!({})).refuses(400, "nobody to add");
    assert_eq!(hall.state()["raffle"]["people"], 2);
}

#[test]
fn a_tumble_draws_nothing_and_its_length_changes_nothing() {
    let folder = folder();
    let hall = host(&folder, "");
    hall.act("raffles", json!({ "tickets": "1-100000", "prizes": "Mug x5" }));
    hall.act("raffles/start", json!({}));
    drop(hall);
    let twin = crate::harness::folder().with("night.db", std::fs::read(folder.path("night.db")).unwrap());
    let (hall, other) = (host(&folder, ""), host(&twin, ""));
    for _ in 0..3 {
        hall.act("raffles/scene", json!({ "scene": { "tumble": { "count": 5 } } }));
        assert_eq!(hall.get("/ui/raffles/tumble").json()["tickets"].as_array().unwrap().len(), 5000);
    }
    assert_eq!(drawn(&hall), [""; 0]);
    drop([&hall, &other].map(|own| own.act("raffles/draw", json!({ "count": 5 }))));
    assert_eq!((drawn(&hall), &hall.state()["raffle"]["scene"]), (drawn(&other), &json!("latest")));
}

#[test]
fn the_hall_takes_as_many_names_as_a_receipt_holds() {
    let folder = folder();
    let hall = host(&folder, "");
    let list = |count| String::from_iter((0..count).map(|place| format!("Guest {place}, 1\n")));
    hall.post("raffles", json!({ "among": "names", "names": list(100_001) })).refuses(400, "100,000 names");
    let id = start(&hall, &list(100_000), "Mug x1000");
    hall.act("raffles/draw", json!({ "count": 1000 }));
    assert!(hall.get("/api/state").body.len() < 500_000);
    hall.act("raffles/end", json!({}));
    folder.typing("verify -", hall.get(&format!("/api/raffles/{id}/receipt")).body).shows(&["holds."]);
}

#[test]
fn a_stored_raffle_with_parts_changes_and_pictures_opens_whole() {
    let folder = folder().with("night.db", fixture("night-v3-show.db"));
    let hall = host(&folder, "");
    let (stored, state): (Value, _) =
        (serde_json::from_slice(&fixture("receipt-v3-changes.json")).unwrap(), hall.state());
    assert_eq!(hall.get(&format!("/api/raffles/{}/receipt", state["raffle"]["id"])).json(), stored);
    assert_eq!(state["show"]["look"], "neon");
    let picture = state["raffle"]["tiers"][0]["picture"].as_str().unwrap();
    assert!(hall.get(&format!("/api/show/files/{picture}")).head.contains("image/png"));
    folder.typing("verify -", stored.to_string()).shows(&["holds."]);
}
