"""The rules of every Peluang tool. docs/api.md lists the public names."""

from peluang.errors import InputError

__all__ = ["InputError"]
