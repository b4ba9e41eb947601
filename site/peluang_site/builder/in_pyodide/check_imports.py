"""Start on the main bundle alone, and import all that it is meant to hold."""

import importlib
import json
import traceback

with open("plan.json", "rb") as file:  # noqa: PTH123 - pathlib is not in the bundle
    for name in json.load(file)["main"]:
        importlib.import_module(name)

try:
    json.loads("")
except ValueError as error:
    traceback.format_exception(error)  # Reporting an error has late imports of its own.
