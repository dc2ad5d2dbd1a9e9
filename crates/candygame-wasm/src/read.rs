//! Reading a typed or pasted row. The reader's messages name flags, where the page has controls.

use candygame::Reader;
use candygame_views::opponent::MAX_LENGTH;
use candygame_views::words;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::request::values;

/// The text, and the answers so far to the reader's questions.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Read {
    text: String,
    count_line: Option<bool>,
    column: Option<String>,
    #[serde(default)]
    decimal_comma: bool,
}

/// Each piece of advice, and the name of the control that follows it.
const OFFERS: [(&str, &str); 4] = [
    ("--count-line yes", "count"),
    ("--count-line no", "no-count"),
    ("--column", "column"),
    ("use --decimal-comma", "decimal-comma"),
];

/// Advice that says more than which flag to use.
const REWORDINGS: [(&str, &str); 3] = [
    ("with --decimal-comma", "with decimal commas"),
    ("--column takes a name or a number:", "the columns are"),
    ("use --each-line to solve each one", "give one row at a time"),
];

impl Read {
    pub fn answer(self) -> Value {
        let mut reader = Reader::new().max_length(MAX_LENGTH).decimal_comma(self.decimal_comma);
        if let Some(is_count) = self.count_line {
            reader = reader.count_line(is_count);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        let (row, cause, advice) = match reader.read(self.text.as_bytes()) {
            Ok(row) => (Some(values(&row)), None, reader.notes().join("; ")),
            Err(error) => {
                let place = error.place().map(|place| format!("{place}: ")).unwrap_or_default();
                (None, Some(place + error.message()), error.hint().unwrap_or_default().to_owned())
            }
        };
        let clauses: Vec<String> = cause.into_iter().chain(without_flags(&advice)).collect();
        let offers = OFFERS.iter().filter(|(words, _)| advice.contains(words)).map(|&(_, name)| name);
        let message = (!clauses.is_empty()).then(|| words::sentence(clauses.join("; ")));
        json!({ "row": row, "message": message, "offers": Value::from_iter(offers) })
    }
}

/// The clauses of some advice, less the alternatives that need a command line.
fn without_flags(advice: &str) -> Vec<String> {
    let advice = REWORDINGS.iter().fold(advice.to_owned(), |text, (flag, words)| text.replace(flag, words));
    let plain = |clause: &str| {
        clause.split(", or ").filter(|option| !option.contains(" --")).collect::<Vec<_>>().join(", or ")
    };
    advice.split("; ").map(plain).filter(|clause| !clause.is_empty()).collect()
}
