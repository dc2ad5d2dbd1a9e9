//! C++: a whole program is compiled as it is, and a `class Solution` inside a harness.

use std::env::consts::EXE_SUFFIX;

use super::outline::Outline;
use super::{Form, Program, Source, describe_stack, stack_bytes, tool, words};
use crate::Error;
use crate::check::running::Workspace;

const COPY: &str = "solution.cpp";

pub fn build(source: &Source, workspace: &Workspace) -> Result<Program, Error> {
    let compiler = tool(&["g++", "clang++", "c++"], source)?;
    let outline = Outline::new(&source.text);
    let reads_input =
        outline.has(r"\bcin\s*(>>|\.\s*(get|read))|\(\s*(std::)?cin\b|\b(scanf|getchar\w*|stdin)\b");
    let has_main = outline.has(r"\bmain\s*\(");
    workspace.write(COPY, &source.text)?;
    // Only GCC has this header, which contest programs rely on.
    workspace.write("include/bits/stdc++.h", include_str!("standard.hpp"))?;
    let (form, main_file) = match outline.entry(source.judges_method, reads_input && has_main) {
        Some(method) => {
            let parameter = method.parameter.replace('\n', " ");
            let entry =
                format!("#define CANDYGAME_METHOD {}\n#define CANDYGAME_ROW {parameter}\n", method.name);
            workspace.write("harness.cpp", &(entry + include_str!("harness.cpp")))?;
            (Form::Method(method.name.into()), "harness.cpp")
        }
        None if has_main => (Form::Whole, COPY),
        None => {
            // A missing brace hides the class, and the compiler explains that better than we can.
            let flags = ["-fsyntax-only", "-w", "-include", "include/bits/stdc++.h", "using.cpp"];
            workspace.write("using.cpp", &format!("using namespace std;\n#include \"{COPY}\"\n"))?;
            workspace
                .build(&words(&compiler, &flags))?
                .map_err(|complaints| compile_error(source, &complaints))?;
            return Err(source.nothing_to_run());
        }
    };
    let stack_bytes = source.recursion_limit.map(stack_bytes);
    let executable = format!("program{EXE_SUFFIX}");
    let compile = |standard| {
        let flags =
            [standard, "-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "include", main_file, "-o", &executable];
        let mut command = words(&compiler, &flags);
        command.extend(["-iquote".into(), source.folder.clone().into()]);
        if cfg!(windows) {
            command.push(format!("-Wl,--stack,{}", stack_bytes.unwrap_or(8 << 20)).into());
        }
        workspace.build(&command)
    };
    // Older programs use names, such as `data` and `ranges`, that the library has since taken.
    if let Err(complaints) = compile("-std=gnu++2a")? {
        compile("-std=gnu++14")?.map_err(|_| compile_error(source, &complaints))?;
    }
    let command = vec![workspace.path(&executable).into()];
    Ok(Program {
        form,
        command,
        server: None,
        is_built: true,
        stack_bytes,
        recursion: describe_stack(stack_bytes),
    })
}

fn compile_error(source: &Source, complaints: &str) -> Error {
    let own_lines: Vec<&str> =
        complaints.lines().filter(|line| !line.starts_with("In file included from")).collect();
    source.compile_error(&own_lines.join("\n"), COPY)
}
