//! The causes that `check` names, and its report of a failure. It needs every supported language on the PATH.

mod common;

use common::{Desk, assert_says, programs};
use serde_json::Value;

/// Checks each program of slips.txt whose file is `chosen`.
fn check_slips(chosen: impl Fn(&str) -> bool) {
    let slips: Vec<_> =
        programs(include_str!("causes/slips.txt")).filter(|(heading, _)| chosen(heading[0])).collect();
    assert!(!slips.is_empty());
    let misses = slips.into_iter().filter_map(|(heading, source)| {
        let [file, cause, game] = heading[..] else { panic!("{heading:?}") };
        let (json, _) = Desk::with(file, source).run(&format!("check {game} {file} --json"), "", 1);
        let report: Value = serde_json::from_str(&json).unwrap();
        (report["likely_cause"].as_str().unwrap_or("-") != cause).then(|| format!("{heading:?}: {json}"))
    });
    assert_eq!(misses.collect::<String>(), "");
}

#[test]
fn slips_in_python_get_their_cause() {
    check_slips(|file| file.ends_with(".py"));
}

#[test]
fn slips_in_other_languages_get_their_cause() {
    check_slips(|file| !file.ends_with(".py"));
}

#[test]
fn a_program_with_no_named_slip_gets_just_the_findings_that_hold() {
    for (heading, source) in programs(include_str!("causes/findings.txt")) {
        let [file, expected, game] = heading[..] else { panic!("{heading:?}") };
        let status = i32::from(!["-", "only-within-limits"].contains(&expected));
        let (json, _) = Desk::with(file, source).run(&format!("check {game} {file} --json"), "", status);
        let report: Value = serde_json::from_str(&json).unwrap();
        let kinds: Vec<&str> =
            report["findings"].as_array().unwrap().iter().flat_map(|found| found["kind"].as_str()).collect();
        assert_eq!(
            (kinds.join(" "), &report["likely_cause"]),
            (expected.trim_matches('-').into(), &Value::Null),
            "{json}"
        );
    }
}

/// The report on a Python program.
fn report(arguments: &str, source: &str) -> (Desk, String) {
    let desk = Desk::with("a.py", source);
    let (text, _) = desk.run(&format!("check {arguments} a.py"), "", 1);
    assert!(text.lines().count() <= 40, "{text}");
    (desk, text)
}

#[test]
fn the_first_wrong_step_is_spelled_out() {
    let (_, text) = report("leetcode-486", "def predictTheWinner(a):\n    return True\n");
    assert_says(
        &text,
        &[
            "Input: [0,1,0] Your answer: true Right answer: false",
            "right on each row that one move leaves",
            "first value 0 [1,0] true (right) 1 0 - 1 = -1",
            "last value 0 [0,1] true (right) 1 0 - 1 = -1",
            "the first player loses. So the answer is false, and you said true.",
        ],
    );
}

#[test]
fn a_program_that_prints_without_end_is_blamed_for_no_step() {
    let (_, text) = report("cses-1097 --row 1", "while True:\n    print('debug ' * 1000)\n");
    assert!(text.contains("(over 1 MB) debug") && !text.contains("step"), "{text}");
}

#[test]
fn the_report_speaks_of_the_statements_own_game() {
    let (_, tie) = report("leetcode-486 --row [3,3]", "def f(a):\n    return False\n");
    assert_says(&tie, &["a tie, which counts as a win here"]);
    let (_, left) = report("leetcode-1690 --row [5,3,1,4,2]", "def f(a):\n    return 0\n");
    assert_says(
        &left,
        &["first value 10 [3,1,4,2] 7 10 - 7 = 3", "last value 13 [5,3,1,4] 7 13 - 7 = 6", "the answer is 6"],
    );
    assert!(!left.contains("lower"), "{left}");
    let (_, capped) = report("leetcode-1140 --row [2,7,9,4,4]", "def f(a):\n    return 0\n");
    assert_says(
        &capped,
        &["first value 2 [7,9,4,4] 16 2 + (24 - 16) = 10", "first 2 values 9 [9,4,4] 17 9 + (17 - 17) = 9"],
    );
}

#[test]
fn what_the_program_printed_is_shown_with_commands_that_work() {
    let source =
        "def f(a):\n    for line in range(500):\n        print('line', line)\n    return sum(a[::2])\n";
    let (desk, text) = report("gfg-pots-of-gold", source);
    assert_says(&text, &["printed: | line 0", "lines left out", "| line 499"]);
    let row = text.split("--row \"").nth(1).and_then(|rest| rest.split('"').next()).unwrap();
    assert_says(
        &text,
        &[
            "candygame check gfg-pots-of-gold a.py --row",
            &format!("candygame table gfg-pots-of-gold \"{row}\""),
        ],
    );
    desk.answer(&format!("table gfg-pots-of-gold {row}"), "");
    let (json, _) = desk.run(&format!("check gfg-pots-of-gold a.py --row {row} --json"), "", 1);
    assert_eq!(
        serde_json::from_str::<Value>(&json).unwrap()["output"].as_str().unwrap().lines().count(),
        500
    );
}

#[test]
fn the_measured_sum_is_what_the_program_returns() {
    let (_, text) = report("gfg-pots-of-gold", "def maxCoins(a):\n    return a[0] + 2 * a[-1] - 5\n");
    let (row, rest) = text.split_once("On [").and_then(|(_, rest)| rest.split_once(']')).unwrap();
    let row: Vec<i64> = row.split(',').map(|value| value.parse().unwrap()).collect();
    let (first, last) = (row[0], row[row.len() - 1]);
    let sum = if row.len() == 1 { format!("3 * {first}") } else { format!("{first} + {last} + {last}") };
    assert_says(rest, &[&format!("you return {sum} - 5 = {}. The best play gives", first + 2 * last - 5)]);
}

#[test]
fn a_wrong_form_is_shown_below_the_right_one() {
    let sentence = "In game 1, the greedy strategy might lose by as many as";
    let source = format!(
        "from functools import cache\nfor line in open(0).read().splitlines()[:-1]:\n    a = [*map(int, line.split())][1:]\n    \
         g = lambda i, j: f(i + 1, j) - a[i] if a[i] >= a[j] else f(i, j - 1) - a[j]\n    \
         f = cache(lambda i, j: 0 if i > j else max(a[i] + g(i + 1, j), a[j] + g(i, j - 1)))\n    \
         print('{sentence}', f(0, len(a) - 1), 'points.')\n"
    );
    let (_, text) = report("spoj-twends", &source);
    let lines: Vec<&str> = text.lines().skip_while(|line| !line.contains("Expected:")).collect();
    assert_says(&text, &["Likely cause: output-format", "Expected: In game 2,", "Yours: In game 1,"]);
    assert_eq!(lines[2].find('^'), lines[0].find('2'), "{text}");
}

#[test]
fn the_log_says_why_a_cause_won() {
    let desk = Desk::with("a.py", "def f(a):\n    return True\n").env("CANDYGAME_LOG", "1");
    let (_, log) = desk.run("check leetcode-486 a.py", "", 1);
    assert_says(&log, &["memo-key: ruled out by the source", "constant: its test fits", "rank EveryAnswer"]);
}

#[test]
fn another_question_or_game_is_named() {
    let lead = "def f(a):\n    g = cache(lambda i: max((sum(a[i:j]) - g(j) for j in range(i + 1, min(len(a), i + 2) + 1)), default=0))\n";
    let (_, question) = report("front:1-2", &format!("{lead}    return (sum(a) + g(0)) // 2\n"));
    assert_says(&question, &["Likely cause: wrong-question", "--ask first-score"]);
    let (_, game) = report("front", &format!("{lead}    return g(0) > 0\n"));
    assert_says(&game, &["Likely cause: wrong-rules", "another game, front:1-2", "The rule: take 1, 2 or 3"]);
    assert_says(&game, &["right for lintcode-395"]);
}
