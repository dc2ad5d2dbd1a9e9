//! What a CSV or JSON writer writes, the reader reads back.

use candygame::{Reader, Row};
use csv::{QuoteStyle, Terminator, WriterBuilder};
use fastrand::Rng;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};

const PIECES: [&str; 28] = [
    "a", "Zoë", "大", "、", "，", "“", "”", "\"", "'", ",", ";", "\t", "|", " ", "\n", "\r\n", "3", "-1.5",
    "[", "]", "(", "#", "=", ":", "\\", "\u{2028}", "\u{0}", "Output",
];

fn text(rng: &mut Rng) -> String {
    (0..rng.usize(..5)).map(|_| PIECES[rng.usize(..PIECES.len())]).collect()
}

fn numbers(rng: &mut Rng, count: usize) -> Vec<i64> {
    let spread = [9, 999, i64::MAX][rng.usize(..3)];
    (0..count).map(|_| rng.i64(-spread / 2..=spread)).collect()
}

#[test]
fn any_table_reads_back_whatever_its_other_columns_hold() {
    let mut rng = Rng::with_seed(1);
    for round in 0..3_000 {
        // A few tables fill several blocks, so that quoted cells lie across their ends.
        let count = if round % 500 == 0 { 60_000 } else { rng.usize(1..8) };
        let (values, width) = (numbers(&mut rng, count), rng.usize(1..5));
        let column = rng.usize(..width);
        let mut writer = WriterBuilder::new()
            .delimiter(b",;\t|"[rng.usize(..4)])
            .quote_style([QuoteStyle::Necessary, QuoteStyle::Always, QuoteStyle::NonNumeric][rng.usize(..3)])
            .terminator([Terminator::CRLF, Terminator::Any(b'\n')][rng.usize(..2)])
            .from_writer(Vec::new());
        let name = |index| {
            if index == column { "points".into() } else { format!("note {}", ["a", "b", "c", "d"][index]) }
        };
        writer.write_record((0..width).map(name)).unwrap();
        for value in &values {
            let cell = |index| if index == column { value.to_string() } else { text(&mut rng) };
            writer.write_record((0..width).map(cell)).unwrap();
        }
        let table = writer.into_inner().unwrap();
        for wanted in ["points".into(), (column + 1).to_string()] {
            let row = Reader::new().column(&wanted).read(&table[..]).map_err(|error| error.to_string());
            let shown = String::from_utf8_lossy(&table[..table.len().min(400)]);
            assert!(row == Ok(Row::from(&values[..])), "{wanted}: {:?}, {shown:?}", row.map(|row| row.len()));
        }
    }
}

fn written(rng: &mut Rng, value: &Value) -> Vec<u8> {
    let Some(indent) = ["", " ", "    ", "\t"].get(rng.usize(..6)) else {
        return value
            .to_string()
            .replace(',', [",", ", "][usize::from(value.is_array() && rng.bool())])
            .into();
    };
    let mut text = Vec::new();
    let mut serializer =
        Serializer::with_formatter(&mut text, PrettyFormatter::with_indent(indent.as_bytes()));
    serde::Serialize::serialize(value, &mut serializer).unwrap();
    text
}

#[test]
fn any_rows_of_json_read_back_at_any_indent() {
    let mut rng = Rng::with_seed(2);
    for round in 0..2_000 {
        let (most_rows, longest) = [(5_000, 30), (3, 60_000)].get(round % 500).copied().unwrap_or((4, 9));
        let lengths: Vec<usize> = (0..rng.usize(1..=most_rows)).map(|_| rng.usize(..longest)).collect();
        let rows: Vec<Vec<i64>> = lengths.into_iter().map(|length| numbers(&mut rng, length)).collect();
        let is_object = rng.bool();
        let mut record = |row: &Vec<i64>| match is_object {
            true => {
                json!({ "a": format!("x{}", text(&mut rng).replace('\u{2028}', "")), "n": row.len(), "nums": row, "ok": null })
            }
            false => json!(row),
        };
        let records: Vec<Value> = rows.iter().map(&mut record).collect();

        let one = written(&mut rng, &records[0]);
        let row = Reader::new().read(&one[..]).map_err(|error| error.to_string());
        assert!(row == Ok(Row::from(&rows[0][..])), "{:?}: {}", row.err(), String::from_utf8_lossy(&one));

        let many = match rng.bool() {
            true => written(&mut rng, &json!(records)),
            false => records.iter().map(|record| written(&mut rng, record)).collect::<Vec<_>>().join(&b'\n'),
        };
        let read: Result<Vec<Row>, _> = Reader::new().lines(&many[..]).map(|line| line.into_row()).collect();
        let is_same = read.as_ref().is_ok_and(|read| read.iter().map(Row::values).eq(&rows));
        assert!(is_same, "{:?}: {}", read.err(), String::from_utf8_lossy(&many[..many.len().min(400)]));
    }
}
