"""Runs a Python function or a whole program, as languages/mod.rs describes.

The recursion limit and the path of the user's file come before the usual arguments. The mode `list`
also prints what python.rs needs to know, as JSON.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import copy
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
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

DEPTH, PATH, MODE, CHOSEN, SHAPE = [*sys.argv[1:], "", ""][:5]
NAME = "solution.py"
# The solution may move to another folder.
INPUT, ANSWER, OUTPUT, ERRORS = (
    os.path.abspath(f"../{name}") for name in ("input", "answer", "output", "errors")
)

# LeetCode imports these modules for a solution, and everything in them.
SUPPLIED = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json typing"
)

LENGTH_NAMES = {"n", "size", "length", "count", "len"}


def names_in(node: ast.AST) -> set[str]:
    """Every plain name and attribute name under a node."""
    parts = list(ast.walk(node))
    names = {part.id for part in parts if isinstance(part, ast.Name)}
    return names | {part.attr for part in parts if isinstance(part, ast.Attribute)}


def reads_input(tree: ast.AST) -> bool:
    calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    readers = {"input", "raw_input", "open", "read"}
    return "stdin" in names_in(tree) or any(names_in(call) & readers for call in calls)


def only_renames_input(node: ast.stmt) -> bool:
    """`input = sys.stdin.readline` is a habit, even in files that read nothing."""
    return isinstance(node, ast.Assign) and names_in(node.targets[0]) == {"input"}


def functions(body: list[ast.stmt], owner: str = "") -> Iterator[tuple[str, ast.FunctionDef | ast.Lambda]]:
    """The functions and methods that the top level defines, by their dotted names."""
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from functions(node.body, f"{owner}{node.name}.")
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("__"):
            yield owner + node.name, node
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            yield from ((owner + name, node.value) for name in names_in(node.targets[0]))


def shapes(name: str, function: ast.FunctionDef | ast.Lambda) -> list[str]:
    """The orders in which a function may want the row and its length."""
    is_static = any("staticmethod" in names_in(mark) for mark in getattr(function, "decorator_list", []))
    parameters = [*function.args.posonlyargs, *function.args.args]["." in name and not is_static :]
    required = len(parameters) - len(function.args.defaults)
    if required != 2:
        return ["row"] if parameters and required < 2 else []
    first, second = (parameter.arg.lower() in LENGTH_NAMES for parameter in parameters[:2])
    return ["row,n", "n,row"] if first == second else ["n,row" if first else "row,n"]


def returns_a_value(function: ast.AST) -> bool:
    returns = (isinstance(node, ast.Return) and node.value for node in ast.walk(function))
    return isinstance(function, ast.Lambda) or any(returns)


def list_functions(tree: ast.Module) -> Iterator[str]:
    # As in Python, a later class replaces an earlier one of its name.
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    body = [node for node in tree.body if not isinstance(node, ast.ClassDef) or classes[node.name] is node]
    defined = dict(functions(body))
    for name, function in defined.items():
        last = name.rpartition(".")[2]
        callers = [other for key, other in defined.items() if key != name and last in names_in(other)]
        is_helper = any(other.args.args and returns_a_value(other) for other in callers)
        mark = " helper" if is_helper or not returns_a_value(function) else ""
        yield from (f"{name} {shape}{mark}\n" for shape in shapes(name, function))


def redefined(body: list[ast.stmt]) -> Iterator[str]:
    """The names that the top level, or one of its classes, defines more than once."""
    definitions = [node for node in body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    yield from (name for name, count in Counter(node.name for node in definitions).items() if count > 1)
    for node in definitions:
        if isinstance(node, ast.ClassDef):
            yield from redefined(node.body)


def repetitions(tree: ast.AST) -> list[ast.BinOp]:
    """Each `[row] * count` in which `row` may be a list."""

    def may_hold_a_row(side: ast.expr) -> bool:
        plain = (ast.Constant, ast.UnaryOp)
        return isinstance(side, ast.List) and any(not isinstance(item, plain) for item in side.elts)

    products = [
        node for node in ast.walk(tree) if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
    ]
    return [node for node in products if may_hold_a_row(node.left) or may_hold_a_row(node.right)]


class Copies:
    """A count by which a list is repeated as copies of its items."""

    def __init__(self, count: int) -> None:
        self.count = count

    def __rmul__(self, items: list[Any]) -> list[Any]:
        return [copy.deepcopy(item) for item in items * self.count]

    __mul__ = __rmul__


def part_rows(tree: ast.Module) -> None:
    vars(builtins)["CandygameCopies"] = Copies
    for node in repetitions(tree):
        side = "right" if isinstance(node.left, ast.List) else "left"
        setattr(node, side, ast.Call(ast.Name("CandygameCopies", ast.Load()), [getattr(node, side)], []))
    ast.fix_missing_locations(tree)


def describe(source: str) -> None:
    try:
        compile(source, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    tree = ast.parse(source)
    with open(ANSWER, "w", encoding="utf-8") as listing:
        listing.writelines(list_functions(tree))
    passive = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    actions = [node for node in tree.body if not isinstance(node, passive)]
    description = {
        "executable": sys.executable,
        "can_fork": hasattr(os, "fork"),
        "has_main": any(isinstance(part, ast.Call) for node in actions for part in ast.walk(node)),
        "reads_input": any(reads_input(node) for node in tree.body if not only_renames_input(node)),
        "has_functions": any(functions(tree.body)),
        "repeats_rows": bool(repetitions(tree)),
        "redefined": list(redefined(tree.body)),
    }
    print(json.dumps(description))


def definitions(tree: ast.Module) -> list[tuple[types.CodeType, bool]]:
    """The top-level statements without the demo or the driver, each with whether it has to succeed."""
    entry = CHOSEN.partition(".")[0]
    leads_to_entry = {entry}
    kept = []
    is_past_entry = False
    for node in tree.body:
        is_needed = not is_past_entry
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            is_needed |= node.name == entry
            is_past_entry |= node.name == entry
            if isinstance(node, ast.FunctionDef) and names_in(node) & leads_to_entry:
                leads_to_entry.add(node.name)
        elif not (isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda)):
            calls = [part for part in ast.walk(node) if isinstance(part, ast.Call)]
            called = {name for call in calls for name in names_in(call)}
            if reads_input(node) or called & (leads_to_entry | {"main"}):
                is_past_entry = True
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
    if isinstance(answer, (list, tuple)) and answer:
        return " ".join(map(text, answer))
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return " ".join(str(answer).split()) or repr(answer)


def new_module(name: str) -> dict[str, Any]:
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name])["__file__"] = PATH
    return vars(sys.modules[name])


def function_runner(tree: ast.Module) -> Callable[[], None]:
    statements, names = definitions(tree), new_module("candygame_solution")
    names.update(supplied_names(), print=lambda *_arguments, **_options: None)
    first, *attributes = CHOSEN.split(".")

    def answer_each_row() -> None:
        # LeetCode's limit also holds for a solution that asks for less.
        limit_recursion(max(sys.getrecursionlimit(), int(DEPTH)))
        with open(INPUT) as lines, open(ANSWER, "w", encoding="utf-8") as answers:
            for line in lines:
                row = list(map(int, line.split()))
                function = names[first]
                for attribute in attributes:
                    function = getattr(function(), attribute)
                given = [row if part == "row" else len(row) for part in SHAPE.split(",")]
                print(text(function(*given)), file=answers, flush=True)

    def run() -> None:
        sys.setrecursionlimit(int(DEPTH))
        missing = None
        for code, is_needed in statements:
            with contextlib.suppress(*([] if is_needed else [BaseException])):
                try:
                    exec(code, names)
                except ImportError as error:
                    missing = missing or error
        if "CANDYGAME_PRINTS" in os.environ:
            names["print"] = functools.partial(print, flush=True)
        try:
            answer_each_row()
        except NameError as error:
            # A missing module matters only if the function uses it.
            raise missing or error from None
        sys.stdout.flush()
        # Freeing a large memo takes as long as filling it.
        os._exit(0)

    return run


def program_runner(tree: ast.Module) -> Callable[[], None]:
    code = compile(tree, NAME, "exec", dont_inherit=True)
    limiting = compile(f"limit_recursion({DEPTH})", "", "exec")

    def run() -> None:
        exec(limiting)
        exec(code, new_module("__main__"))

    return run


def limit_recursion(limit: int) -> None:
    """Gives the caller the room that a script's top level has under this limit, or any that is set later."""

    def room() -> int:
        try:
            return room() + 1
        except RecursionError:
            return 1

    get_limit, set_limit, trial_limit = sys.getrecursionlimit, sys.setrecursionlimit, 50
    set_limit(trial_limit)
    # Of the limit, a script would spend one call on its top level and one on this function.
    own_calls = trial_limit - room() - 2
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - own_calls,
        setrecursionlimit=lambda limit: set_limit(min(limit + own_calls, 2**31 - 1)),
    )
    sys.setrecursionlimit(limit)


def large_stack() -> int:
    """As many bytes as the system allows, up to 1 GB, while most of the address space stays free."""
    if sys.platform == "win32":
        return 255 << 20
    import resource

    space = resource.getrlimit(resource.RLIMIT_AS)[0]
    return (1024 if space == resource.RLIM_INFINITY else min(1024, space // 4 >> 20)) << 20


def on_a_large_stack(work: Callable[[], int]) -> int:
    """Runs in a thread whose stack is large, so that only the recursion limit counts."""
    statuses = []
    threading.stack_size(large_stack())
    thread = threading.Thread(target=lambda: statuses.append(work()))
    thread.start()
    thread.join()
    return statuses[0]


def exit_status(run: Callable[[], None]) -> int:
    try:
        run()
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        steps = [step for step in traceback.walk_tb(error.__traceback__) if is_users(step[0])]
        frames = traceback.StackSummary.extract(iter(steps[-3:])).format()
        sys.stderr.writelines(frames + traceback.format_exception_only(type(error), error))
        return 1
    return 0


def is_users(frame: types.FrameType) -> bool:
    return frame.f_code.co_filename == NAME


def serve(run: Callable[[], None]) -> int:
    """Each run is a fork of this thread, and so has its stack without the cost of starting another."""
    if sys.platform == "win32":
        raise NotImplementedError
    # Otherwise each fork would copy the pages that a collection touches.
    gc.freeze()
    # A memoised recursion spends a third of its time in collections that find nothing.
    gc.set_threshold(200_000)
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            os.dup2(os.open(INPUT, os.O_RDONLY), 0)
            os.dup2(os.open(OUTPUT if SHAPE == "whole" else os.devnull, os.O_WRONLY | os.O_APPEND), 1)
            os.dup2(os.open(ERRORS, os.O_WRONLY | os.O_APPEND), 2)
            exit_quickly(exit_status(run))
        os.write(1, b"exit %d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    return 0


def exit_quickly(status: int) -> None:
    """Taking the interpreter apart would cost more than a short row does."""
    # This waits for the program's own threads, as a fork of `multiprocessing` does.
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    # Files that the program left open are written when its variables go.
    for stream in (*vars(sys.modules["__main__"]).values(), sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    os._exit(status & 0xFF)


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


def keep_recursion_out_of_generators(tree: ast.Module) -> None:
    """When a generator ends, Python 3.9 visits all that are open, so deep recursion takes quadratic time."""
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
        takes_every_value = isinstance(call.func, ast.Name) and call.func.id in ("max", "min", "sum")
        values = call.args[0]
        if takes_every_value and isinstance(values, ast.GeneratorExp):
            call.args[0] = ast.copy_location(ast.ListComp(values.elt, values.generators), values)


def main() -> None:
    if sys.hexversion < 0x03090000:
        sys.exit("This is not Python 3.9 or later.")
    with open("../solution.txt", encoding="utf-8") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    if MODE == "list":
        describe(source)
        return
    # That adds calls of its own, which only a high limit has room for.
    if SHAPE != "whole" and int(DEPTH) >= 100_000 and sys.version_info[:2] in [(3, 12), (3, 13)]:
        keep_recursion_out_of_c()
    sys.argv = [PATH]
    sys.path.append(os.path.dirname(PATH))
    tree = ast.parse(source)
    if sys.version_info[:2] == (3, 9):
        keep_recursion_out_of_generators(tree)
    if "CANDYGAME_PART_ROWS" in os.environ:
        part_rows(tree)
    run = (program_runner if SHAPE == "whole" else function_runner)(tree)
    work = functools.partial(serve if MODE == "serve" else exit_status, run)
    sys.exit(work() if "CANDYGAME_USUAL_STACK" in os.environ else on_a_large_stack(work))


main()
