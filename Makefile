# Each target sets up what it needs in .venv.
PYTHON ?= python3
PUZZLES ?= instances
TESTS ?= -n auto
BIN := .venv/bin
PAGE := tools/page/node_modules
HAS_BROWSER := { command -v chromium || command -v chromium-browser; } >/dev/null
HAS_FIREFOX := { command -v firefox-esr || command -v firefox; } >/dev/null

.PHONY: demo browser node test thorough lowest lint mutate bench scaling docs seal

demo: .venv/core
	$(BIN)/gpasp solve instances/rounds/pencil-practice.yaml

test: .venv/dev
	@$(HAS_BROWSER) || echo "Skipping the tests of the editor's page: no chromium on PATH. \`make browser\` installs it."
	$(BIN)/pytest -n auto

# Debian's Chromium and Firefox, for the tests of the editor's page. It needs root.
browser:
	$(HAS_BROWSER) || { apt-get update -qq && apt-get install -y -qq chromium fonts-liberation; }
	$(HAS_FIREFOX) || { apt-get update -qq && apt-get install -y -qq firefox-esr; }

# Debian's Node, for the checks of the editor's page in `lint`. It needs root.
node:
	command -v npm >/dev/null || { apt-get update -qq && apt-get install -y -qq nodejs npm; }

# Whatever `test` leaves out for being slow.
thorough: mutate
	@$(HAS_FIREFOX) || echo "Skipping the test in Firefox: it is not on PATH. \`make browser\` installs it."
	$(BIN)/pytest -n auto -m thorough

# The tests, on the lowest versions that pyproject.toml allows. make lowest TESTS=tests/commands
lowest: .venv/dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-lowest
	$(BIN)/uv pip install --python .venv-lowest --resolution lowest-direct --editable ".[dev]"
	.venv-lowest/bin/pytest $(TESTS)

lint: .venv/dev $(PAGE)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache
	$(BIN)/python tools/page_types.py
	$(PAGE)/.bin/tsc --project tools/page
	$(PAGE)/.bin/biome check --error-on-warnings gpasp/apps/editor/page

mutate: .venv/dev
	$(BIN)/python tools/mutate.py

# make bench PUZZLES=folder NOQX=checkout CSPUZ=run_solver ISS=checkout
bench: .venv/bench
	$(BIN)/python -m benchmarks $(if $(NOQX),--noqx "$(NOQX)") $(if $(CSPUZ),--cspuz "$(CSPUZ)") \
		$(if $(ISS),--iss "$(ISS)") $(PUZZLES)
	$(BIN)/python -m benchmarks.drafts $(PUZZLES)

scaling: .venv/core
	$(BIN)/python benchmarks/scaling.py

docs: .venv/dev
	$(BIN)/python tools/genre_page.py

seal: .venv/core
	$(BIN)/python tools/seal.py

$(PAGE): tools/page/package.json
	npm install --prefix tools/page --no-package-lock --no-audit --no-fund --silent
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev .venv/bench: .venv/%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
