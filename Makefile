PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint lock

demo: .venv/.runtime
	$(BIN)/linker demo

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Pins what pyproject.toml asks for, and keeps the pins that still fit. ARGS=--upgrade renews them all.
lock: .venv/.made
	$(INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet --no-annotate \
		--custom-compile-command "make lock" --output-file requirements-dev.txt $(ARGS)

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "linker needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.runtime: .venv/.made pyproject.toml requirements-dev.txt
	$(INSTALL) --constraint requirements-dev.txt --editable .
	@touch $@

.venv/.dev: .venv/.made pyproject.toml requirements-dev.txt
	$(INSTALL) --constraint requirements-dev.txt --editable '.[dev]'
	@touch $@ .venv/.runtime
