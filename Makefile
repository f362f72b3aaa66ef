PYTHON ?= python3
BIN := .venv/bin
# Tests are handed out in the order of tests/conftest.py, which puts the slowest first.
PYTEST := $(BIN)/pytest -q -n auto --dist loadgroup --no-loadscope-reorder --max-worker-restart 0
NODE_MODULES := $(addsuffix /node_modules/.package-lock.json,clients/typescript tests/stock)

.PHONY: run test test-postgres quick install lint clients constraints

run: .venv/run.stamp
	$(BIN)/python manage.py serve $(if $(PORT),--port $(PORT))

test: install
	$(PYTEST)

test-postgres: install
	$(PYTEST) --ds tests.postgres_settings -m database

quick: install
	$(PYTEST) @tests/quick.txt

install: .venv/dev.stamp .venv/stock.stamp $(if $(shell command -v npm),$(NODE_MODULES))

clients: install
	$(BIN)/python -m clients.generate

# Pins what is new in the requirements. UPGRADE=--upgrade also moves every pin to its newest.
# The second command fails if `make run` would have to compile something on an Intel Mac.
# http-ece, which pywebpush needs, has no wheel but is pure Python.
constraints:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make constraints" requirements-dev.txt -o constraints.txt
	$(BIN)/uv pip compile --quiet --python-platform x86_64-apple-darwin --python-version 3.11 \
		--only-binary :all: --no-binary http-ece -c constraints.txt requirements.txt >/dev/null

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python manage.py spectacular --validate --fail-on-warn --file /dev/null
	$(BIN)/python -m clients.generate --check
	cd clients/typescript && node_modules/.bin/tsc --noEmit
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		tests/stock/node_modules/.bin/redocly lint openapi.yaml

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Bellpost needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: requirements.txt constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -r requirements.txt
	@touch $@

.venv/dev.stamp: requirements.txt requirements-ai.txt requirements-dev.txt constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -r requirements-dev.txt
	@touch $@ .venv/run.stamp

# openapi-python-client needs an older httpx than ours, so it has an environment of its own.
.venv/stock.stamp: tests/stock/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv .venv/stock
	.venv/stock/bin/python -m pip install --quiet -r tests/stock/requirements.txt
	@touch $@

# Without these, only the tests that need Node are skipped, so a failure stops nothing.
$(NODE_MODULES): %/node_modules/.package-lock.json: %/package-lock.json
	-cd $* && npm ci --silent --no-audit --no-fund
