PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: serve build test browsers lint format bench pictures messages setup browser

serve: $(READY)
	@$(BIN)/python build.py --serve

build: $(READY)
	@$(BIN)/python build.py

# Building first fills the cache, which each test process would otherwise fill for itself.
test: $(READY)
	@$(MAKE) --no-print-directory -j 2 build browser lint
	$(BIN)/pytest -n 2 --dist worksteal

# Each tool's main job in Firefox and WebKit.
browsers: $(READY)
	tests/other_browsers/run.sh

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m peluang_site.builder.typescript site/typings/javascript/tsconfig.*.json

format: $(READY)
	$(BIN)/ruff check --fix-only -q .
	$(BIN)/ruff format -q .

bench: browser
	PYTHONPATH=tests $(BIN)/python -m benchmarks $(ONLY)

pictures: browser
	PYTHONPATH=tests $(BIN)/python docs/pictures.py

messages: $(READY)
	$(BIN)/python -m peluang_site.builder.catalogs

# Installs Chromium if there is none.
browser: $(READY)
	@$(BIN)/python -m peluang_site.builder.chromium

setup: $(READY)

$(READY): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit("Peluang needs Python 3.11 or newer." if sys.version_info < (3, 11) else 0)'
	@$(PYTHON) -m venv .venv
	@echo "Installing Python packages into .venv"
	@{ $(BIN)/pip install --no-compile --require-hashes -r requirements.lock && $(BIN)/pip install --no-deps -e .; } >.venv/pip.log 2>&1 \
		|| { echo "Could not install the Python packages. Check the connection; details are in .venv/pip.log." >&2; exit 1; }
	@touch $@
