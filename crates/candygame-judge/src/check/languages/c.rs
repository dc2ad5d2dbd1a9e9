//! C.

use super::native::{self, BARE, READING};
use super::outline::Outline;
use super::program::words;
use super::source::Signs;
use super::{Language, Program, Source};
use crate::Error;
use crate::check::running::Workspace;

pub const LANGUAGE: Language = Language { extensions: &["c"], build, excuse: |_, _| None };

const COPY: &str = "solution.c";

fn build(source: &Source, workspace: &Workspace) -> Result<Vec<Program>, Error> {
    let compiler = source.tool(&["gcc", "clang", "cc"])?;
    // C23 has taken names, such as `bool`, that older programs define for themselves. Under the older
    // rule for `inline`, such a function exists even where the compiler does not inline it.
    let older = ["-std=gnu11", "-fgnu89-inline"];
    let attempts =
        [&older[..], &[older[0], older[1], BARE], &["-std=gnu2x"]].map(|flags| words(&compiler, flags));
    let outline = Outline::new(&source.text);
    workspace.write(COPY, &source.text)?;
    let functions = || {
        let offers = source
            .offered(&outline)
            .into_iter()
            .map(|function| format!("CANDYGAME_FUNCTION({})\n", function.name));
        let offers = format!("candygame_start();\n{}return 0;", offers.collect::<String>());
        let (harness, supplied) = (include_str!("harnesses/harness.h"), include_str!("harnesses/standard.h"));
        workspace.write("harness.c", &native::joining(harness, supplied, COPY, &offers))?;
        let harness = native::compile(source, workspace, &attempts, "harness.c", COPY)?;
        source.functions_of(&harness, Some(&outline), workspace)
    };
    let whole = || native::compile(source, workspace, &attempts, COPY, COPY);
    source.programs(Signs::of(&outline, READING), functions, whole)
}
