ifeq ($(OS),Windows_NT)
PYTHON ?= py
BIN := .venv/Scripts
EXE := .exe
else
PYTHON ?= python3
BIN := .venv/bin
EXE :=
endif
FROM ?= wheel
SERVER_TESTS := tests/ssh tests/web
PIP := $(BIN)/python -m pip --disable-pip-version-check

.PHONY: play test test-server test-browser lint docs bench check-install constraints

play: .venv/game
	@$(BIN)/arco

test: .venv/tools
	@$(BIN)/python -m compileall -q arco_tui
	$(BIN)/pytest -q -n auto --dist worksteal $(addprefix --ignore=,$(SERVER_TESTS))

test-server: .venv/tools
	$(BIN)/pytest -q -n auto $(SERVER_TESTS)

test-browser: .venv/browser
	$(BIN)/pytest -q tests/browser

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/tools
	$(BIN)/python -m scripts.reference
	$(BIN)/python scripts/pictures.py

bench: .venv/tools
	$(BIN)/python benchmarks/speed.py

check-install: | $(BIN)/python$(EXE)
	$(BIN)/python scripts/check_install.py $(FROM)

constraints: .venv/tools
	$(PIP) install --quiet --upgrade --upgrade-strategy eager --editable '.[dev,browser-tests]'
	(head -n 1 constraints.txt; $(PIP) freeze --exclude-editable) > constraints.new
	mv constraints.new constraints.txt

$(BIN)/python$(EXE):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Arco needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/game: pyproject.toml constraints.txt | $(BIN)/python$(EXE)
	$(PIP) install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/tools: pyproject.toml constraints.txt | $(BIN)/python$(EXE)
	$(PIP) install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ .venv/game

.venv/browser: .venv/tools
	$(PIP) install --quiet --constraint constraints.txt --editable '.[dev,browser-tests]'
	@touch $@
