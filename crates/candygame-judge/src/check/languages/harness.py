"""Runs solution.txt on the files input, output and errors.

The arguments are a mode, the method to call (empty for a whole program), the recursion limit, and
the name and folder of the user's file. The modes:

inspect  print what to call, given the judge's name for the method
once     run it
serve    run it in a fresh fork for each line of standard input, and reply with the exit code
"""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import functools
import gc
import importlib
import json
import linecache
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any

MODE, METHOD, DEPTH, NAME, FOLDER = sys.argv[1:]

# LeetCode imports these modules for a solution, and everything in them.
SUPPLIED = "string re collections heapq bisect copy math random itertools functools operator sys typing"


def names_in(node: ast.AST) -> set[str]:
    """Every plain name and attribute name under a node."""
    parts = list(ast.walk(node))
    names = {part.id for part in parts if isinstance(part, ast.Name)}
    return names | {part.attr for part in parts if isinstance(part, ast.Attribute)}


def reads_input(tree: ast.Module) -> bool:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and names_in(node.func) & {"input", "open", "read"}:
            return True
    return "stdin" in names_in(tree)


def solution_class(tree: ast.Module) -> ast.ClassDef | None:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    return next((node for node in reversed(classes) if node.name == "Solution"), None)


def find_method(tree: ast.Module) -> str | None:
    """The function that takes just the row, "" for a whole program, or None if it is neither."""
    owner = solution_class(tree)
    functions = [node for node in (owner or tree).body if isinstance(node, ast.FunctionDef)]

    def takes_row(function: ast.FunctionDef) -> bool:
        is_static = any("staticmethod" in names_in(mark) for mark in function.decorator_list)
        count = len(function.args.args) - bool(owner and not is_static)
        is_special = function.name.startswith("__")
        return count >= 1 and count - len(function.args.defaults) <= 1 and not is_special

    def rank(function: ast.FunctionDef) -> tuple[bool, ...]:
        others = [other for other in functions if other.name != function.name]
        is_helper = any(function.name in names_in(other) for other in others if other.args.args)
        returns = any(isinstance(node, ast.Return) for node in ast.walk(function))
        is_judges = function.name.lower() == METHOD.lower()
        return (not is_judges, not returns, is_helper, function.name.startswith("_"))

    best = min(filter(takes_row, functions), key=rank, default=None)
    if best and (not reads_input(tree) or (owner and best.name.lower() == METHOD.lower())):
        return best.name
    return None if not tree.body or (owner and not reads_input(tree)) else ""


def definitions(tree: ast.Module) -> list[tuple[types.CodeType, bool]]:
    """The top-level statements without the test calls, each with whether it has to succeed."""
    entry = "Solution" if solution_class(tree) else METHOD
    leads_to_entry = {entry}
    kept = []
    is_past_entry = False
    for node in tree.body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            is_needed = node.name == entry or not is_past_entry
            is_past_entry |= node.name == entry
            if isinstance(node, ast.FunctionDef) and names_in(node) & leads_to_entry:
                leads_to_entry.add(node.name)
        else:
            is_needed = not is_past_entry
            calls = [part for part in ast.walk(node) if isinstance(part, ast.Call)]
            called = {name for call in calls for name in names_in(call)}
            if is_past_entry and called & (leads_to_entry | {"main", "input", "stdin"}):
                continue
        kept.append((compile(ast.Module([node], []), NAME, "exec", dont_inherit=True), is_needed))
    return kept


def supplied_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name in SUPPLIED.split():
        exec(f"from {name} import *", names)
    for name in SUPPLIED.split():
        # `bisect`, `copy` and `random` each name both a module and a function in it.
        module = importlib.import_module(name)
        names[name] = ModuleAndFunction(module) if hasattr(module, name) else module
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


class ModuleAndFunction:
    def __init__(self, module: types.ModuleType) -> None:
        self.module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(self.module, name)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return getattr(self.module, self.module.__name__)(*arguments, **options)


def text(answer: Any) -> str:
    if isinstance(answer, (list, tuple)):
        return " ".join(map(text, answer))
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return " ".join(str(answer).split()) or repr(answer)


def new_module(name: str) -> dict[str, Any]:
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name])["__file__"] = NAME
    return vars(sys.modules[name])


def method_runner(tree: ast.Module) -> Callable[[], None]:
    statements, supplied = definitions(tree), supplied_names()
    has_class = solution_class(tree) is not None

    def run() -> None:
        names = new_module("solution")
        names.update(supplied, print=lambda *_arguments, **_options: None)
        for code, is_needed in statements:
            with contextlib.suppress(*([] if is_needed else [BaseException])):
                exec(code, names)
        # LeetCode's limit also holds for a solution that asks for less.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), int(DEPTH)))
        with open("input") as rows, open("output", "a") as answers:
            for row in rows:
                method = getattr(names["Solution"](), METHOD) if has_class else names[METHOD]
                print(text(method(list(map(int, row.split())))), file=answers, flush=True)
        # Freeing a large memo takes as long as filling it.
        os._exit(0)

    return run


def program_runner(tree: ast.Module) -> Callable[[], None]:
    code = compile(tree, NAME, "exec", dont_inherit=True)
    return lambda: exec(code, new_module("__main__"))


def run_with_room(run: Callable[[], None]) -> None:
    """Runs in a thread whose stack is large, so that only the recursion limit counts, and exits."""
    status: list[Any] = [0]

    def guarded() -> None:
        try:
            run()
        except SystemExit as request:
            status[0] = request.code
        except BaseException as error:
            status[0] = 1
            steps = [step for step in traceback.walk_tb(error.__traceback__) if is_users(step[0])]
            frames = traceback.StackSummary.extract(iter(steps[-3:])).format()
            sys.stderr.writelines(frames + traceback.format_exception_only(type(error), error))

    sys.setrecursionlimit(int(DEPTH))
    threading.stack_size((255 if os.name == "nt" else 1024) << 20)
    thread = threading.Thread(target=guarded)
    thread.start()
    thread.join()
    if MODE == "serve" and not status[0] and threading.active_count() == 1:
        # Taking the interpreter apart would cost more than a short row does.
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.__stdout__):
            if stream and not getattr(stream, "closed", False):
                stream.flush()
        os._exit(0)
    sys.exit(status[0])


def is_users(frame: types.FrameType) -> bool:
    return frame.f_code.co_filename == NAME


def fork_for_each_request() -> None:
    """Returns only in a fork, with the standard streams on the files."""
    if sys.platform == "win32":
        raise NotImplementedError
    # Otherwise each fork would copy the pages that a collection touches.
    gc.freeze()
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            os.dup2(os.open("input", os.O_RDONLY), 0)
            os.dup2(os.open(os.devnull if METHOD else "output", os.O_WRONLY | os.O_APPEND), 1)
            os.dup2(os.open("errors", os.O_WRONLY | os.O_APPEND), 2)
            return
        status = os.waitpid(child, 0)[1]
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(1, b"exit %d\n" % code)
    sys.exit()


def keep_recursion_out_of_c() -> None:
    """Python 3.12 and 3.13 cap recursion that passes through C, whatever the limit."""
    sys.modules["_functools"] = types.ModuleType("_functools")
    importlib.reload(functools)

    def draining_first(builtin: Callable[..., Any]) -> Callable[..., Any]:
        def call(values: Any, *others: Any, **options: Any) -> Any:
            if isinstance(values, types.GeneratorType):
                values = [value for value in values]
            return builtin(values, *others, **options)

        return call

    vars(builtins).update(max=draining_first(max), min=draining_first(min))


def main() -> None:
    with open("solution.txt", encoding="utf-8") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    if MODE == "inspect":
        try:
            compile(source, "solution.txt", "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            sys.exit("".join(traceback.format_exception_only(type(error), error)))
        found = {"executable": sys.executable, "can_fork": hasattr(os, "fork")}
        print(json.dumps({**found, "method": find_method(ast.parse(source))}))
        return
    if METHOD and sys.version_info[:2] in [(3, 12), (3, 13)]:
        keep_recursion_out_of_c()
    sys.argv = [NAME]
    sys.path.append(FOLDER)
    run = (method_runner if METHOD else program_runner)(ast.parse(source))
    if MODE == "serve":
        fork_for_each_request()
    run_with_room(run)


main()
