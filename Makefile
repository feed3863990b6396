PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-browsers test-recipes lint translations

run: .venv/.run
	@$(BIN)/python run.py serve $(ARGS)

test: .venv/.dev
	@$(BIN)/python -m tests.chromium
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

test-browsers: .venv/.dev
	@sh scripts/with-other-browsers $(BIN)/pytest tests/other_browsers $(ARGS)

test-recipes: .venv/.dev
	@$(BIN)/python -m tests.chromium
	@sh scripts/with-hosting-tools $(BIN)/pytest tests/recipes $(ARGS)

lint: .venv/.dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint static/js static/css
	npx prettier --check static/js static/css 'templates/**/*.html'

translations: .venv/.run
	$(BIN)/python -m scripts.translations

# pip arrives last, so a half-made environment is made again. Debian packs venv apart from Python.
$(BIN)/pip:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Python 3.11 or later is needed: set PYTHON')"
	@$(PYTHON) -c "import ensurepip" 2>/dev/null || sh scripts/install-packages python3-venv
	$(PYTHON) -m venv --clear .venv

.venv/.run: requirements.txt pyproject.toml $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: requirements.txt pyproject.toml $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev,hosting]'
	touch $@ .venv/.run

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
