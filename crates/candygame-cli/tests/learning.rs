//! `explain`, `table`, `tree`, `play`, `puzzles` and `page`: every flag and every JSON field.

mod common;

use common::Desk;
use serde_json::{Value, json};

fn typing(arguments: &str, input: impl AsRef<[u8]>) -> String {
    Desk::new().run(arguments, input, 0).0
}

fn text(arguments: &str) -> String {
    typing(arguments, "")
}

fn object(arguments: &str) -> Value {
    serde_json::from_str(&text(arguments)).unwrap()
}

fn refusal(arguments: &str) -> String {
    Desk::new().refusal(arguments, "")
}

#[track_caller]
fn assert_says(text: &str, phrases_in_order: &[&str]) {
    let flowing = text.split_whitespace().collect::<Vec<_>>().join(" ");
    phrases_in_order.iter().fold(flowing.as_str(), |rest, phrase| {
        rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} at its place in:\n{text}")).1
    });
}

#[test]
fn explain_as_json() {
    let expected = json!({
        "game": "ends", "length": 3, "winner": "first", "first_wins": true, "margin": 2.5, "scores": [4.5, 2],
        "best_moves": ["b1"],
        "moves": [
            {"move": "f1", "gain": 0.5, "margin": -1.5, "best": false},
            {"move": "b1", "gain": 4, "margin": 2.5, "best": true},
        ],
        "line": ["b1", "b1", "f1"],
        "review": [
            {"move": "f1", "player": "first", "loss": 4, "best_moves": ["b1"]},
            {"move": "b1", "player": "second", "loss": 0, "best_moves": ["b1"]},
        ],
    });
    assert_eq!(object("explain ends 0.5 2 4 --moves Left,r --json"), expected);
    assert_eq!(object("explain ends 0.5 2 4 --json").get("review"), None);
}

#[test]
fn a_review_names_each_mistake_and_what_it_lost() {
    let blunder = text("explain ends 0 0 7 6 5 6 1 --moves b,b,b,b,b,f,f");
    assert_says(
        &blunder,
        &["The fourth move gave away 2 and with it the game.", "the 0 from the front (f1)"],
    );
    assert_eq!(blunder.matches("gave away").count(), 1);
    assert_says(&text("explain ends 1 2 1 0 --moves b"), &["Every move was a best move."]);
    assert_says(&text("explain ends 1 1 3 2 --moves b"), &["gave away 2 and with it the game", "from here"]);
    assert_says(&text("explain front 1 1 --moves 1"), &["gave away 2 and with it the win"]);
    assert_says(&text("explain front 1 1 1 3 --moves 1"), &["gave away 4 and with it the tie"]);
    assert_says(&text("explain ends+low 1 5 --moves b"), &["gave away 8 and with it the game"]);
}

#[test]
fn explain_shows_what_greedy_play_gets() {
    let phrases = [
        "starts with the 2 from the back, which gives away 2",
        "Against a perfect opponent, the second player wins 4 to 3.",
        "Against a greedy opponent, the second player wins 4 to 3.",
    ];
    assert_says(&text("explain ends 1 1 3 2"), &phrases);
}

#[test]
fn an_illegal_move_lists_the_legal_ones() {
    assert_says(&refusal("explain front 1 2 3 4 5 --moves f,b"), &["move 2: b1 is not legal", "f1, f2, f3"]);
    assert_says(&refusal("explain ends 1 --moves f,f"), &["move 2", "the game is over"]);
    assert_says(&refusal("explain ends 1 2 3 --moves f,,f"), &["move 2", "not a move"]);
}

#[test]
fn a_long_game_shows_its_start_and_end() {
    let phrases = ["1. first", "10. second", "999,980 more moves", "1000000. second f1 1 500000 to 500000"];
    assert_says(&typing("explain ends", "1 ".repeat(1_000_000)), &phrases);
    let unbounded = typing("explain front:any", "-1 ".repeat(100_000));
    assert_says(&unbounded, &["other moves", "Against a greedy opponent, the game is too long to play out."]);
}

#[test]
fn a_problem_is_read_in_its_judges_format() {
    let (out, err) = Desk::new().run("explain spoj-twends", "4 3 2 10 4\n2 1 1\n0\n", 0);
    assert_says(&out, &["wins 13 to 6"]);
    assert_says(&err, &["several cases"]);
    assert_says(&typing("explain cses-1097 --count-line no", "2\n1 1\n"), &["wins 3 to 1"]);
}

#[test]
fn table_as_json() {
    let last = |gain| json!([{"move": "f1", "gain": gain, "to": null, "best": true}]);
    let step = |kind, cell| json!({"kind": kind, "cell": cell});
    let expected = json!({
        "game": "ends", "row": [1, 3],
        "cells": [
            {"start": 0, "length": 1, "lead": 1, "moves": last(1)},
            {"start": 1, "length": 1, "lead": 3, "moves": last(3)},
            {"start": 0, "length": 2, "lead": 2, "moves": [
                {"move": "f1", "gain": 1, "to": 1, "best": false},
                {"move": "b1", "gain": 3, "to": 0, "best": true},
            ]},
        ],
        "line": ["b1", "f1"],
        "steps": [step("call", 2), step("call", 1), step("fill", 1), step("call", 0), step("fill", 0), step("fill", 2)],
    });
    assert_eq!(object("table ends 1 3 --format json --steps --order top-down"), expected);
    assert_eq!(object("table front 1 1 1 --format json --order top-down")["steps"][5], step("memo-hit", 0));
    assert_eq!(object("table ends 1 3 --format json").get("steps"), None);
}

#[test]
fn table_steps_in_words() {
    let steps = text("table ends 1 3 2 6 --steps");
    assert_says(
        &steps,
        &["lead(0,0) = 1", "take the 6 from the back: 6 - lead(0,2) = 6 - 0 = 6 <- best", "b1 f1"],
    );
    assert_eq!(steps, text("table ends 1 3 2 6 --steps --order bottom-up"));
    assert_says(
        &text("table ends 1 3 2 6 --order top-down"),
        &["lead(2,2). Memo hit", "10 cells, with 3 memo hits"],
    );
}

#[test]
fn a_wide_table_is_folded_and_a_larger_one_refused() {
    assert!(text(&format!("table ends{}", " 1000".repeat(40))).lines().all(|line| line.len() <= 100));
    assert_says(&refusal(&format!("table ends{}", " 1".repeat(41))), &["40 values", "shorter row"]);
}

#[test]
fn tree_as_json() {
    let expected = json!({
        "game": "front", "row": [4, -1],
        "nodes": [
            {"start": 0, "length": 2, "turn": "first", "scores": [0, 0], "margin": 5, "lead": 5, "cut": false, "moves": [
                {"move": "f1", "gain": 4, "to": 1, "best": true},
                {"move": "f2", "gain": 3, "to": 2, "best": false},
            ]},
            {"start": 1, "length": 1, "turn": "second", "scores": [4, 0], "margin": 5, "lead": -1, "cut": true, "moves": []},
            {"start": 0, "length": 0, "turn": null, "scores": [3, 0], "margin": 3, "lead": 0, "cut": false, "moves": []},
        ],
        "line": ["f1"],
    });
    assert_eq!(object("tree front 4 -1 --depth 1 --format json"), expected);
    let merged = &object("tree front 4 -1 --merge --format json")["nodes"][1];
    assert!(
        ["turn", "scores", "margin"].iter().all(|&field| merged[field].is_null()) && merged["lead"] == -1
    );
}

#[test]
fn merging_shows_what_a_memo_saves() {
    assert_says(&text("tree ends 1 3 2 6 --merge"), &["again", "11 positions, in place of 23"]);
    assert_says(&text(&format!("tree front --merge --depth 99{}", " 1".repeat(99))), &["over a billion"]);
}

#[test]
fn a_blank_tree_gives_nothing_away() {
    for (format, best) in [("text", "*"), ("svg", "best"), ("dot", "penwidth"), ("json", r#""best":true"#)] {
        let tree = |flag| text(&format!("tree ends 1000 5321{flag} --format {format}"));
        assert!(tree("").contains("4321") && tree("").contains(best), "{format}");
        assert!(!tree(" --blank").contains("4321") && !tree(" --blank").contains(best), "{format}");
    }
}

#[test]
fn a_large_tree_is_cut_or_refused_with_advice() {
    let command = format!("tree ends{}", " 1".repeat(30));
    let (out, err) = Desk::new().run(&command, "", 0);
    assert_says(&out, &["(cut)", "127 positions shown"]);
    assert_says(&err, &["cut after 6 moves", "--depth"]);
    assert_says(&refusal(&format!("{command} --depth 30")), &["too large", "a depth of at most 9"]);
}

#[test]
fn an_extension_picks_the_format_and_no_file_is_overwritten() {
    let desk = Desk::new();
    let files = [
        ("table", "a.svg", "<svg"),
        ("table", "a.txt", "lead"),
        ("tree", "a.JSON", "{"),
        ("tree", "a.dot", "digraph"),
        ("tree --format dot", "a.png", "digraph"),
        ("page", "a.html", "<!doctype"),
    ];
    for (command, name, opening) in files {
        desk.run(&format!("{command} ends 1 2 -o {name}"), "", 0);
        let first = desk.file(name);
        assert!(first.starts_with(opening), "{name}");
        assert_says(&desk.run(&format!("{command} ends 3 4 -o {name}"), "", 2).1, &["exists", "--force"]);
        assert_eq!(desk.file(name), first);
        desk.run(&format!("{command} ends 3 4 --output {name} --force"), "", 0);
        assert_ne!(desk.file(name), first);
    }
    assert_says(&refusal("table ends 1 2 -o a.dot"), &[".txt, .svg, .json"]);
}

#[test]
fn play_has_hints_undo_and_a_review() {
    let game = typing("play ends 1 3 2 6", b"hint\nundo\nf2\n\xff\x1b[2J\nf\nundo\nLEFT\nf\n");
    let phrases = [
        "b1 6 you win 9 to 3 +6 <- best",
        "There is no move to undo.",
        "f2 is not legal here; the legal moves are f1, b1.",
        "is not a move",
        "The computer took the 6 from the back.",
        "Took back f1. 1 3 2 6",
        "The computer wins 8 to 4.",
        "The first move gave away 10 and with it the game.",
    ];
    assert_says(&game, &phrases);
    assert!(!game.contains('\x1b'));
}

#[test]
fn play_has_four_opponents() {
    assert_says(
        &text("play ends 1 1 3 2 --second --opponent perfect"),
        &["computer took the 1 from the front"],
    );
    assert_says(
        &text("play ends 1 1 3 2 --second --opponent greedy"),
        &["computer took the 2 from the back"],
    );
    assert_says(&typing("play ends 1 1 --opponent random", "b\n"), &["It is a tie, 1 to 1."]);
    let friends = typing("play ends 1 3 2 --opponent human", "f\nundo\nb\nb\nf\n");
    assert_says(&friends, &["The second player's move>", "Took back f1.", "It is a tie, 3 to 3."]);
}

#[test]
fn play_deals_a_row_and_ends_with_its_input() {
    assert_says(&typing("play ring", "hint\n"), &["you win", "The game stops here, at 0 to 0."]);
    assert_says(
        &typing("play ends 1 3 2 6", "b\nquit\nf\n"),
        &["stops here, at 6 to 1", "Every move was a best"],
    );
}

#[test]
fn puzzles_follow_their_seed() {
    let command = "puzzles ends --count 5 --length 6..7 --json --seed";
    let lines = text(&format!("{command} 7"));
    assert_eq!(lines, text(&format!("{command} 7")));
    assert_ne!(lines, text(&format!("{command} 8")));
    assert_eq!(lines.lines().count(), 5);
    for line in lines.lines() {
        let mut puzzle: Value = serde_json::from_str(line).unwrap();
        let [row, greedy_fails] =
            ["row", "greedy_fails"].map(|field| puzzle.as_object_mut().unwrap().remove(field).unwrap());
        assert!(greedy_fails.is_boolean() && (6..=7).contains(&row.as_array().unwrap().len()));
        assert_eq!(puzzle, object(&format!("solve ends {row} --json")));
    }
    let (fresh, note) = Desk::new().run("puzzles front", "", 0);
    assert_eq!(fresh, text(&format!("puzzles front --seed {}", note.split(' ').nth(2).unwrap())));
}

#[test]
fn puzzles_that_cannot_be_had_are_refused() {
    assert_says(&refusal("puzzles ends --length 2"), &["cannot find 8 puzzles", "longer rows"]);
    assert_says(&refusal("puzzles front:1-1"), &["cannot find 8 puzzles"]);
    for flag in ["--length 6..4", "--length 0", "--length 4..21", "--length x", "--count 0", "--count 1001"] {
        assert_says(&refusal(&format!("puzzles ends {flag}")), &["invalid value"]);
    }
}

#[test]
fn the_page_is_small_and_opens_with_the_game_given() {
    let plain = text("page");
    assert!(plain.len() < 1_000_000 && plain.contains("<body>"));
    assert!(text("page ring+low").contains(r#"<body data-game="ring+low">"#));
    for page in [text("page ends 1.5 -2"), typing("page ends", "[1.5, -2]")] {
        assert!(page.contains(r#"<body data-game="ends" data-row="1.5 -2">"#));
    }
    assert_says(&refusal("page --file row.txt"), &["needs a game"]);
    assert_says(&refusal(&format!("page ends{}", " 1".repeat(2001))), &["2,000 values"]);
}

#[test]
fn play_gives_up_on_a_line_that_does_not_end() {
    let (_, error) = Desk::new().run("play ends 1 2 3", vec![b'f'; 2 << 20], 2);
    assert_says(&error, &["one move a line"]);
}
