"""Start on the main bundle alone, and import all that it is meant to hold."""

import importlib
import json
import traceback

with open("plan.json", "rb") as file:  # noqa: PTH123 - pathlib is not in the bundle
    plan = json.load(file)
for name in plan["main"]:
    importlib.import_module(name)

try:
    json.loads("")
except ValueError as error:
    traceback.format_exception(error)  # Reporting an error has late imports of its own.
