//! Java: the source is compiled with the imports that LeetCode supplies, beside a harness.

use super::outline::{Outline, pattern};
use super::{Form, Program, Source, describe_stack, stack_bytes, tool, words};
use crate::Error;
use crate::check::running::Workspace;

const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; \
                       import java.util.function.*; import java.util.stream.*; ";

const EXIT: &str = "CandygameHarness.exit(";

/// Java's own default differs by platform, and fails now and then at 10,000 calls.
const USUAL_DEPTH: u32 = 12_000;

pub fn build(source: &Source, workspace: &Workspace) -> Result<Program, Error> {
    let (javac, java) = (tool(&["javac"], source)?, tool(&["java"], source)?);
    let outline = Outline::new(&source.text);
    let classes = outline.classes();
    let copy = format!(
        "{}.java",
        classes.iter().find(|class| class.is_public).map_or("Solution", |class| class.name)
    );
    // The imports join the first line, so that every line keeps its number.
    let text = pattern(r"(?m)^[ \t]*(package[ \t]+[\w.]+|import[ \t]+javafx\.util\.Pair)[ \t]*;")
        .replace_all(&source.text, "");
    let text = pattern(r"([^.\w])System\.exit\(").replace_all(&text, format!("${{1}}{EXIT}"));
    workspace.write(&copy, &format!("{IMPORTS}{text}"))?;
    workspace.write("CandygameHarness.java", include_str!("CandygameHarness.java"))?;
    workspace.write("supplied/Pair.java", include_str!("Pair.java"))?;
    let quick_start = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"];
    let files = [
        "-nowarn",
        "-encoding",
        "UTF-8",
        "-sourcepath",
        "supplied",
        "-d",
        ".",
        &copy,
        "CandygameHarness.java",
    ];
    let compiled = workspace.build(&words(&javac, &[&quick_start[..], &files].concat()))?;
    compiled.map_err(|complaints| {
        source.compile_error(&complaints.replace(IMPORTS, "").replace(EXIT, "System.exit("), &copy)
    })?;

    let main = pattern(r"\bvoid\s+main\s*\(");
    let main_class =
        classes.iter().filter(|class| main.is_match(class.body)).min_by_key(|class| !class.is_public);
    let reads_input = main_class.is_some() && outline.has(r"\b(System|FileDescriptor)\s*\.\s*in\b");
    let stack = stack_bytes(source.recursion_limit.unwrap_or(USUAL_DEPTH)).min(1 << 30);
    let stack_flag = format!("-Xss{stack}");
    let options = [
        &stack_flag,
        "-XX:-UsePerfData",
        "-XX:+UseSerialGC",
        "-Djava.io.tmpdir=.",
        "-DONLINE_JUDGE=true",
        "-cp",
        ".",
    ];
    let run = |arguments: &[&str]| words(&java, &[&options, arguments].concat());
    let (form, command, server) = match (outline.entry(source.judges_method, reads_input), main_class) {
        (Some(method), _) => {
            let harness = |mode| run(&["CandygameHarness", mode, "Solution", method.name]);
            (Form::Method(method.name.into()), harness("once"), harness("serve"))
        }
        (None, Some(class)) => {
            (Form::Whole, run(&[class.name]), run(&["CandygameHarness", "serve", class.name, "main"]))
        }
        (None, None) => return Err(source.nothing_to_run()),
    };
    // A program that goes round `System.in` and `System.out` would talk to the harness instead.
    let server = Some(server).filter(|_| !outline.has(r"\bFileDescriptor\b"));
    Ok(Program {
        form,
        command,
        server,
        is_built: true,
        stack_bytes: None,
        recursion: describe_stack(Some(stack)),
    })
}
