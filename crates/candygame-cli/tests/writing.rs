//! Every command that writes leaves its whole result, or what was there before.

mod common;

use common::Desk;

const TABLE: &str = "table ends 1 3 2 6";

#[test]
fn a_dash_is_standard_output() {
    let desk = Desk::new();
    for command in [TABLE, "tree ends 1 3 2 6", "page"] {
        assert_eq!(desk.answer(&format!("{command} -o -"), ""), desk.answer(command, ""));
    }
    assert!(desk.refusal("gen ends -o -", "").contains("name a folder"));
    assert!(desk.names(".").is_empty());
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let desk = Desk::with("old.txt", "old");
    assert!(desk.refusal(&format!("{TABLE} -o old.txt"), "").contains("--force"));
    assert_eq!(desk.file("old.txt"), "old");
    desk.run(&format!("{TABLE} -o old.txt --force"), "", 0);
    assert_eq!(desk.file("old.txt"), desk.answer(TABLE, ""));
    assert_eq!(desk.names("."), ["old.txt"]);
}

#[test]
fn a_set_with_one_file_that_cannot_be_written_changes_nothing() {
    let desk = Desk::with("tests/01.in", "old");
    desk.write("tests/manifest.json/in-the-way", "");
    assert!(desk.refusal("gen leetcode-486 -o tests --force", "").contains("it is a folder"));
    assert_eq!(desk.file("tests/01.in"), "old");
    assert_eq!(desk.names("tests"), ["01.in", "manifest.json"]);
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Stdio};

    use assert_cmd::assert::{Assert, OutputAssertExt};

    use super::*;

    fn shell(desk: &Desk, script: &str) -> Assert {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("candygame", assert_cmd::cargo_bin!("candygame"));
        shell.current_dir(desk.path()).stdin(Stdio::null()).assert()
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_what_was_there() {
        let desk = Desk::with("keep.html", "old");
        desk.write("tests/01.in", "old");
        for command in [
            "page -o keep.html",
            "page -o new.html",
            "gen leetcode-486 -o tests",
            "gen leetcode-486 -o new/tests",
        ] {
            // A limit on the size of files acts as a full disk does.
            shell(&desk, &format!(r#"ulimit -f 1; "$candygame" {command} --force"#)).code(2);
            assert_eq!([desk.names("."), desk.names("tests")].concat(), ["keep.html", "tests", "01.in"]);
            assert_eq!([desk.file("keep.html"), desk.file("tests/01.in")], ["old", "old"]);
        }
    }

    #[test]
    fn a_set_is_whole_even_if_a_signal_comes_while_it_is_written() {
        let desk = Desk::new();
        desk.run("gen leetcode-486 -o whole", "", 0);
        let mut child =
            desk.process("gen leetcode-486 -o cut".split(' ')).stdout(Stdio::null()).spawn().unwrap();
        shell(&desk, &format!("until [ -d cut ]; do :; done; kill {}", child.id()));
        child.wait().unwrap();
        assert_eq!(desk.names("cut"), desk.names("whole"));
    }

    #[test]
    fn permissions_are_those_of_the_old_file_or_of_any_new_one() {
        let desk = Desk::with("old.txt", "old");
        fs::set_permissions(desk.path().join("old.txt"), Permissions::from_mode(0o604)).unwrap();
        for (name, mode) in [("old.txt", 0o604), ("new.txt", 0o640)] {
            shell(&desk, &format!(r#"umask 027; "$candygame" {TABLE} -o {name} --force"#)).success();
            assert_eq!(desk.path().join(name).metadata().unwrap().permissions().mode() & 0o777, mode);
        }
    }

    #[test]
    fn a_symbolic_link_is_followed_and_kept() {
        let desk = Desk::with("real/old.txt", "old");
        for name in ["old.txt", "new.txt"] {
            symlink(format!("real/{name}"), desk.path().join(name)).unwrap();
            assert!(desk.refusal(&format!("{TABLE} -o {name}"), "").contains("--force"));
            desk.run(&format!("{TABLE} -o {name} --force"), "", 0);
            assert!(desk.path().join(name).is_symlink());
            assert_eq!(desk.file(&format!("real/{name}")), desk.answer(TABLE, ""));
        }
    }

    #[test]
    fn pipes_and_open_files_are_written_in_place() {
        let desk = Desk::with("log", "old\n");
        let table = desk.answer(TABLE, "");
        shell(&desk, &format!(r#""$candygame" {TABLE} -o /dev/stdout --force >>log"#)).success();
        assert_eq!(desk.file("log"), format!("old\n{table}"));
        shell(&desk, &format!(r#"mkfifo pipe; "$candygame" {TABLE} -o pipe & cat pipe"#)).stdout(table);
    }
}
