"""The few questions that asyncio and Pyodide's event loop ask. The real module imports a disassembler."""

from collections.abc import Awaitable
from types import FunctionType, GeneratorType

_COROUTINE_FLAG = 0x80


def isawaitable(value: object) -> bool:
    """Return whether `await` takes this."""
    return isinstance(value, Awaitable)


def isgenerator(value: object) -> bool:
    """Return whether this is a running generator."""
    return isinstance(value, GeneratorType)


def isfunction(value: object) -> bool:
    """Return whether this is a function written in Python."""
    return isinstance(value, FunctionType)


def iscoroutinefunction(value: object) -> bool:
    """Return whether this is a function or method made by `async def`."""
    code = getattr(value, "__code__", None)
    return code is not None and bool(code.co_flags & _COROUTINE_FLAG)


def unwrap(function: object) -> object:
    """Return the function inside any decorators."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function
