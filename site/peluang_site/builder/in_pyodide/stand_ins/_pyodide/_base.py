"""Runs source for Pyodide's JavaScript, without the modules that take Python apart: ast and tokenize."""

import _ast
from typing import Any


def eval_code(source: str, globals: dict[str, Any] | None = None, *, filename: str = "<exec>") -> object:
    """Run some statements, and return the value of the last if it is an expression."""
    namespace = {} if globals is None else globals
    module: Any = compile(source, filename, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    last = None
    if module.body and isinstance(module.body[-1], _ast.Expr):
        last = _ast.Expression(module.body.pop().value)
    exec(compile(module, filename, "exec"), namespace)
    if last is None:
        return None
    return eval(compile(last, filename, "eval"), namespace)
