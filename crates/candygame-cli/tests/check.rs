//! `check`, on real programs. It needs python3, g++ and javac on the PATH.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to work in, with a folder for temporary files that must be left empty.
struct Desk(TempDir);

impl Desk {
    fn with(file: &str, source: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.0.path().join("tmp")).unwrap();
        fs::write(desk.0.path().join(file), source).unwrap();
        desk
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_candygame"));
        command.arg("check").args(arguments).current_dir(self.0.path());
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.0.path().join("tmp"))));
        command
    }

    fn check(&self, arguments: &[&str]) -> Output {
        let output = self.command(arguments).output().unwrap();
        self.assert_is_tidy();
        output
    }

    fn assert_is_tidy(&self) {
        assert_eq!(fs::read_dir(self.0.path().join("tmp")).unwrap().count(), 0);
    }
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

fn report(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", text(&output.stderr)))
}

/// Checks each program of programs.txt whose heading is `chosen`.
fn check_programs(chosen: impl Fn(&str) -> bool) {
    let programs =
        include_str!("programs.txt").split("\n=== ").skip(2).flat_map(|part| part.split_once('\n'));
    let programs: Vec<_> = programs.filter(|(heading, _)| chosen(heading)).collect();
    assert!(!programs.is_empty());
    for (heading, source) in programs {
        let [file, verdict, cause, game] = heading.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{heading}")
        };
        let arguments: Vec<&str> = game.trim().split(' ').chain([file, "--json"]).collect();
        let output = Desk::with(file, source).check(&arguments);
        let report = report(&output);
        let found = (report["verdict"].as_str().unwrap(), report["likely_cause"].as_str().unwrap_or("-"));
        assert_eq!(found, (verdict, cause), "{heading}");
        assert_eq!(output.status.code(), Some(i32::from(verdict != "no-failure-found")));
        if let Some(row) =
            report["row"].as_array().filter(|row| row.len() < 1000 && report["earlier_rows"].is_null())
        {
            let solve = ["solve", arguments[0], &json!(row).to_string(), "--print", "wins"];
            let is_problem = arguments[0].contains('-');
            let solved = Command::new(env!("CARGO_BIN_EXE_candygame"))
                .args(&solve[..if is_problem { 3 } else { 5 }])
                .output()
                .unwrap();
            assert_eq!(
                (text(&solved.stdout).trim(), text(&solved.stderr)),
                (report["expected"].as_str().unwrap(), "")
            );
        }
    }
}

#[test]
fn wrong_python_programs_get_their_verdict_and_cause() {
    check_programs(|heading| heading.contains(".py |") && !heading.contains("no-failure"));
}

#[test]
fn wrong_compiled_programs_get_their_verdict_and_cause() {
    check_programs(|heading| !heading.contains(".py |") && !heading.contains("no-failure"));
}

#[test]
fn right_programs_are_not_failed() {
    check_programs(|heading| heading.contains("no-failure"));
}

const ALWAYS_TRUE: &str = "class Solution:\n    def predictTheWinner(self, nums):\n        return True\n";

#[test]
fn a_failure_is_reported_with_its_proof() {
    let desk = Desk::with("it's $a -b.py", ALWAYS_TRUE);
    let output = desk.check(&["leetcode-486", "it's $a -b.py"]);
    for part in [
        "Input:\n[0,1,0]\n",
        "Your answer:  true\nRight answer: false\n",
        "second: take 1",
        "Likely cause: constant",
    ] {
        assert!(text(&output.stdout).contains(part), "{}", text(&output.stdout));
    }
    let mut report = report(&desk.check(&["leetcode-486", "it's $a -b.py", "--json", "--seed", "7"]));
    assert!(report["rows_tried"].take().as_u64().unwrap() > 1);
    let expected = json!({"verdict": "wrong-answer", "row": [0, 1, 0], "expected": "false", "got": "true",
        "likely_cause": "constant", "rows_tried": null});
    assert_eq!(report, expected);
}

#[test]
fn stale_state_comes_with_the_earlier_row() {
    let source = "seen = []\ndef best(a):\n    seen.append(a)\n    return not len(seen) > 1\n";
    let report = report(&Desk::with("a.py", source).check(&["leetcode-877", "a.py", "--json"]));
    assert_eq!(
        (&report["likely_cause"], report["earlier_rows"].as_array().unwrap().len()),
        (&json!("stale-state"), 1)
    );
}

#[test]
fn what_cannot_be_run_is_refused_with_the_users_own_lines() {
    for (file, source, message) in [
        ("my.py", "x = 1\ndef f(:\n", "\"my.py\", line 2"),
        ("my.cpp", "class Solution {\npublic:\n bool f(vector<int>& a) { return b; }\n};", "my.cpp:3:"),
        ("my.java", "class Solution {\n boolean f(int[] a) { return b; }\n}", "my.java:2:"),
        ("my.py", "class Solution:\n    pass\n", "found nothing to run in my.py"),
        ("my.rs", "", "-- ./a.out"),
    ] {
        let output = Desk::with(file, source).check(&["leetcode-486", file]);
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(message), "{output:?}");
    }
    let desk = Desk::with("a.cpp", "int main() {}");
    let output = desk.command(&["ends", "a.cpp"]).env("PATH", "").output().unwrap();
    assert!(output.status.code() == Some(2) && text(&output.stderr).contains("needs g++"), "{output:?}");
    let output = desk.check(&["ends", "--", "./missing"]);
    assert!(
        output.status.code() == Some(2) && text(&output.stderr).contains("cannot run ./missing"),
        "{output:?}"
    );
}

#[test]
fn any_command_can_be_checked() {
    let desk = Desk::with("unused", "");
    let solver = env!("CARGO_BIN_EXE_candygame");
    let report = report(&desk.check(&["cses-1097", "--json", "--", solver, "solve", "atcoder-dp-l"]));
    assert_eq!(report["likely_cause"], "wrong-question");
}

#[cfg(target_os = "linux")]
mod nothing_is_left_behind {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::time::Duration;

    use super::*;

    /// Starts one child in its own group and one that leaves it, and hangs.
    const PARENT: &str =
        "sleep 600 & echo $! >> ids; setsid sleep 600 & echo $! >> ids; echo $$ >> ids; touch started; wait";

    fn assert_all_ended(desk: &Desk) {
        let ids = fs::read_to_string(desk.0.path().join("ids")).unwrap();
        assert!(
            ids.lines().count() >= 3 && ids.lines().all(|id| !Path::new("/proc").join(id).exists()),
            "{ids}"
        );
        desk.assert_is_tidy();
    }

    #[test]
    fn by_a_program_that_hangs() {
        let desk = Desk::with("parent.sh", PARENT);
        let output = desk.check(&["ends", "--json", "--time-limit", "0.1", "--", "sh", "parent.sh"]);
        assert_eq!(
            (&report(&output)["verdict"], &report(&output)["likely_cause"]),
            (&json!("time-limit"), &Value::Null)
        );
        assert!(text(&output.stderr).contains("allowed 0.1 s a row"));
        assert_all_ended(&desk);
    }

    #[test]
    fn after_ctrl_c() {
        let desk = Desk::with("parent.sh", PARENT);
        let mut check =
            desk.command(&["ends", "--time-limit", "600", "--", "sh", "parent.sh"]).spawn().unwrap();
        while !desk.0.path().join("started").exists() {
            assert!(check.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
        assert_eq!(check.wait().unwrap().signal(), Some(2));
        assert_all_ended(&desk);
    }
}
