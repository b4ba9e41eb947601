"""Pyodide would work out a signature and a docstring for each method of its proxies. Nobody reads them."""


def get_cmeth_docstring(_function: object) -> str:
    """Return no docstring."""
    return ""


def dedent_docstring(_docstring: object) -> str:
    """Return no docstring."""
    return ""
