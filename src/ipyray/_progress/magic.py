"""The cell magic `%%ipyray`."""

import ast
import inspect
from typing import Any

from IPython.core.error import UsageError

from ipyray._progress.public import progress


def register(shell: Any) -> None:
    def ipyray(line: str, cell: str) -> object:
        """Run the cell, and show the progress and the failures of the Ray tasks that it starts.

        It is the same as putting the cell in `with ipyray.progress():`.
        """
        __tracebackhide__ = True
        if line.partition("#")[0].strip():
            raise UsageError("%%ipyray takes no arguments. Put the code on the lines below it.")
        return _run(shell, cell)

    shell.register_magic_function(ipyray, "cell")


def _run(shell: Any, cell: str) -> object:
    """An exception passes through to IPython, which shows it once and fails the cell."""
    __tracebackhide__ = True
    # The first line stands for the magic's own, so that a traceback's line numbers are the cell's.
    source = f"\n{shell.transform_cell(cell)}"
    name = shell.compile.cache(source, len(shell.history_manager.input_hist_raw) - 1)
    tree = shell.transform_ast(shell.compile.ast_parse(source, filename=name))
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    with shell.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
        body = shell.compile(tree, name, "exec")
        value = shell.compile(ast.Expression(last.value), name, "eval") if last else None
    if any(code and code.co_flags & inspect.CO_COROUTINE for code in (body, value)):
        raise UsageError(
            "A cell magic cannot run `await`. Put the code in `with ipyray.progress():` instead."
        )
    with progress():
        exec(body, shell.user_global_ns, shell.user_ns)  # noqa: S102
        result = eval(value, shell.user_global_ns, shell.user_ns) if value else None
    return None if last and _is_silenced(last, source) else result


def _is_silenced(last: ast.stmt, source: str) -> bool:
    """Whether a semicolon follows the last expression."""
    line = source.encode().splitlines()[(last.end_lineno or 1) - 1]
    return line[last.end_col_offset :].lstrip().startswith(b";")
