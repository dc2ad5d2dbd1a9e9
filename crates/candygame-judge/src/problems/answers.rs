//! Reads the answers in a program's output.

use super::{Question, Task};

/// One answer for each row, spelled as the judge's are wherever the difference does not matter.
/// An answer of the wrong type is left as it is.
pub fn read(task: &Task, output: &str, rows: usize, is_returned: bool) -> Vec<String> {
    let lines: Vec<&str> = if rows == 1 { vec![output] } else { output.lines().collect() };
    let spelled = |(case, line): (u64, &str)| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let whole = words.join(" ");
        // With no judge to object, a prompt may come before the answer.
        let answer =
            if task.has_judge || is_returned { whole.clone() } else { after_prompt(task, &words).join(" ") };
        let lower = answer.trim_matches('"').to_ascii_lowercase();
        match (task.question, lower.as_str()) {
            (question, word) if question.is_true_or_false() => truth(word).map_or(whole, String::from),
            (Question::Winner { first, .. }, "first" | "alice") if !task.has_judge => first.into(),
            (Question::Winner { second, .. }, "second" | "bob") if !task.has_judge => second.into(),
            (Question::Winner { tie, .. }, "tie" | "draw") if !task.has_judge => tie.into(),
            (Question::Winner { .. }, _) => whole.trim_matches('"').into(),
            (question, _) if is_returned => question.worded(answer.trim_end_matches(".0"), case),
            _ => answer,
        }
    };
    (1..).zip(lines.into_iter().filter(|line| !line.trim().is_empty())).map(spelled).collect()
}

/// `true` or `false`, if a word in lower case stands for one of them.
pub fn truth(word: &str) -> Option<&'static str> {
    match word {
        "true" | "yes" | "1" => Some("true"),
        "false" | "no" | "0" => Some("false"),
        _ => None,
    }
}

/// An answer without the judge's sentence around it.
pub fn bare<'a>(task: &Task, answer: &'a str) -> &'a str {
    let sentence = task.question.worded("\n", 1);
    let Some((before, after)) = sentence.split_once('\n') else { return answer };
    answer.strip_prefix(before).and_then(|rest| rest.strip_suffix(after)).unwrap_or(answer)
}

/// The whole number that an answer starts with.
pub fn number_in(task: &Task, answer: &str) -> Option<i128> {
    bare(task, answer).split(' ').next()?.parse::<i64>().ok().map(i128::from)
}

fn after_prompt<'a>(task: &Task, words: &'a [&'a str]) -> &'a [&'a str] {
    let is_number = |word: &&str| word.parse::<f64>().is_ok();
    let start =
        if task.asks_who_wins() { words.len().checked_sub(1) } else { words.iter().position(is_number) };
    &words[start.unwrap_or(0)..]
}

#[test]
fn only_a_plain_game_forgives_a_prompt() {
    let read = |game: &str, ask, output: &str| {
        let changes = super::Changes { ask: Some(ask), ..Default::default() };
        read(&Task::changed(&game.parse().unwrap(), changes).unwrap(), output, 1, false).join("|")
    };
    assert_eq!(read("ends", Question::Wins, "Enter the row: YES\n"), "true");
    assert_eq!(read("ends", Question::Wins, "22\n"), "22");
    assert_eq!(read("ends", Question::Scores, "Scores: 3\n4\n"), "3 4");
    assert_eq!(read("ends", Question::Margin, "1 2\n3\n"), "1 2 3");
    assert_eq!(read("ends", Question::ASKABLE[2], "Bob\n"), "second");
    assert_eq!(read("cses-1097", Question::FirstScore, "Score: 3\n"), "Score: 3");
}
