//! Answers that others have published. They are the only check on the rules themselves, since every
//! solver shares one move list. The data lives beside the checkout, in `../shared/cases`.

use std::path::Path;

use candygame::{Method, Position, Reader, Row, Solver, Winner};
use serde_json::{Value, json};

fn outside_file(name: &str) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases").join(name);
    let text = std::fs::read_to_string(path).ok();
    if text.is_none() {
        // Written past the test harness, which would hide it.
        let _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: ../shared/cases/{name} is absent\n").as_bytes(),
        );
    }
    text
}

fn cases(name: &str) -> Vec<Value> {
    outside_file(name).unwrap_or_default().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn published_and_reported_answers() {
    for case in [cases("published.jsonl"), cases("reported.jsonl")].concat() {
        let row: Vec<i64> = serde_json::from_value(case["row"].clone()).unwrap();
        let start = Position::new(&case["game"].as_str().unwrap().parse().unwrap(), &row.into());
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
            assert_eq!(answers[case["asked"].as_str().unwrap()], case["answer"], "{case}");
        }
    }
}

#[test]
fn cses_removal_game() {
    for number in 1..=15 {
        let Some(input) = outside_file(&format!("cses-1097/{number}.in")) else { return };
        let mut reader = Reader::new().count_line(true);
        let solution =
            Solver::new().solve_stream(&"ends".parse().unwrap(), &mut reader, input.as_bytes()).unwrap();
        assert_eq!(
            solution.scores().0.to_string(),
            outside_file(&format!("cses-1097/{number}.out")).unwrap().trim()
        );
    }
}

#[test]
fn input_forms() {
    for case in cases("input-forms.jsonl") {
        let flags: Vec<String> = serde_json::from_value(case["flags"].clone()).unwrap_or_default();
        let mut reader = match flags.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["--count-line", answer] => Reader::new().count_line(answer == "yes"),
            ["--column", name] => Reader::new().column(name),
            ["--decimal-comma"] => Reader::new().decimal_comma(true),
            _ => Reader::new(),
        };
        let numbers = |row: Row| {
            row.values()
                .iter()
                .map(|&value| row.amount(value).to_string().parse::<Value>().unwrap())
                .collect()
        };
        match reader.read(case["text"].as_str().unwrap().as_bytes()) {
            Ok(row) => assert_eq!(Value::Array(numbers(row)), case["row"], "{case}"),
            Err(error) => {
                let words = case["error"].as_array().unwrap_or_else(|| panic!("{case}: {error}"));
                assert!(
                    words.iter().all(|word| error.to_string().contains(word.as_str().unwrap())),
                    "{case}: {error}"
                );
            }
        }
    }
}
