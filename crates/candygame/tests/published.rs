//! Answers that others have published. They are the only check on the rules themselves, since every
//! solver shares one move list.

use std::path::Path;

use candygame::{Method, Position, Reader, Solver, Winner};
use serde_json::{Value, json};

fn outside_file(name: &str) -> String {
    let folder =
        std::env::var_os("CANDYGAME_CASES").expect("CANDYGAME_CASES names the folder of outside cases");
    std::fs::read_to_string(Path::new(&folder).join(name)).unwrap()
}

fn assert_answer(game: &str, row: &[i64], asked: &str, answer: &Value) {
    let start = Position::new(&game.parse().unwrap(), &row.into());
    for method in [Method::Auto, Method::TopDown, Method::BottomUp] {
        let solution = Solver::new().method(method).solve(&start).unwrap();
        let answers = json!({
            "margin": solution.margin(),
            "first_score": solution.scores().0,
            "second_score": solution.scores().1,
            "scores": solution.scores(),
            "winner": solution.winner().to_string(),
            "first_wins": solution.first_wins(),
            "first_wins_or_ties": solution.winner() != Winner::Second,
        });
        assert_eq!(&answers[asked], answer, "{asked} of {game} on {row:?} by {method}");
    }
}

#[test]
fn the_judges_samples() {
    // LeetCode 1406, 486, 1140 and 1690.
    assert_answer("front", &[1, 2, 3, 7], "winner", &json!("second"));
    assert_answer("front", &[1, 2, 3, 6], "winner", &json!("tie"));
    assert_answer("ends", &[1, 5, 2], "first_wins_or_ties", &json!(false));
    assert_answer("ends", &[1, 5, 233, 7], "first_wins_or_ties", &json!(true));
    assert_answer("front:growing", &[2, 7, 9, 4, 4], "first_score", &json!(10));
    assert_answer("front:growing", &[1, 2, 3, 4, 5, 100], "first_score", &json!(104));
    assert_answer("ends+low", &[7, 90, 5, 1, 100, 10, 10, 2], "second_score", &json!(122));
    // LintCode 395, USACO "A Coin Game", UVa 10891, SPOJ TWENDS and JOI "Cake 2".
    assert_answer("front:1-2", &[1, 2, 4], "first_wins", &json!(false));
    assert_answer("front:doubling", &[1, 3, 1, 7, 2], "first_score", &json!(9));
    assert_answer("ends:any", &[4, -10, -20, 7], "margin", &json!(7));
    assert_answer("ends+greedy", &[2, 2, 1, 5, 3, 8, 7, 3], "margin", &json!(5));
    assert_answer("ring+greedy", &[1, 10, 4, 5, 6, 2, 9, 3], "first_score", &json!(26));
}

#[test]
#[ignore = "needs CANDYGAME_CASES"]
fn published_and_reported_answers() {
    for file in ["published.jsonl", "reported.jsonl"].map(outside_file) {
        assert!(!file.is_empty());
        for line in file.lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let row: Vec<i64> = serde_json::from_value(case["row"].clone()).unwrap();
            assert_answer(
                case["game"].as_str().unwrap(),
                &row,
                case["asked"].as_str().unwrap(),
                &case["answer"],
            );
        }
    }
}

#[test]
#[ignore = "needs CANDYGAME_CASES"]
fn cses_removal_game() {
    for number in 1..=15 {
        let [input, output] = ["in", "out"].map(|kind| outside_file(&format!("cses-1097/{number}.{kind}")));
        let mut reader = Reader::new().count_line(true);
        let solution =
            Solver::new().solve_stream(&"ends".parse().unwrap(), &mut reader, input.as_bytes()).unwrap();
        assert_eq!(solution.scores().0.to_string(), output.trim());
    }
}
