# `make play` and `make test` set up all that they need in .venv and node_modules.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
# uv does pip's work several times faster, from pip's index. If it fails, pip takes over.
INDEX := $${PIP_INDEX_URL:-$$($(BIN)/python -m pip config get global.index-url 2>/dev/null)}
UV := VIRTUAL_ENV=$(abspath $(VENV)) UV_INDEX_URL="$(INDEX)" $(BIN)/uv --quiet
install = $(UV) pip install $(1) || $(PIP) $(1)
SOURCES := pyproject.toml setup.py $(shell find src/bourgade -type f -not -name '*.pyc')
REQUIREMENTS := $(BIN)/python tools/requirements.py
# Two makes at once must not install or build over each other.
ALONE := $(PYTHON) tools/alone.py
# Python caches the bytecode of what it imports, which is far less than pip would compile.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test lint uncompiled browser bench versions clean

# The game starts from src/ if need be, while $(VENV)/installed is made behind it.
play:
	@$(ALONE) $(VENV)/needs.lock $(MAKE) --silent $(VENV)/needs
	@$(BIN)/python tools/play.py $(VENV) $(MAKE_COMMAND)

# The tools are set up, and the linters and the uncompiled engine checked, while the package compiles.
# Three workers fill two cores, since tests also wait for servers and pages.
test: $(VENV)/uv
	$(ALONE) $(VENV)/build.lock $(MAKE) --no-print-directory -j2 $(VENV)/wheel uncompiled browser
	$(ALONE) $(VENV)/build.lock $(MAKE) --no-print-directory $(VENV)/installed
	$(BIN)/bourgade --version
	$(BIN)/pytest -q -n 3

lint: $(VENV)/dev node_modules/installed
	$(BIN)/ruff format --check --quiet
	$(BIN)/ruff check --quiet
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent types

uncompiled: lint
	PYTHONPATH=$(CURDIR)/src $(BIN)/pytest -q -m "engine and not browser"

bench:
	$(ALONE) $(VENV)/build.lock $(MAKE) --no-print-directory $(VENV)/installed
	$(PIP) $$($(REQUIREMENTS) bench)
	PYTHONPATH=$(CURDIR)/src $(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/adapters.py

# Not in CI: the oldest Python with the lowest versions that pyproject.toml allows, then the newest.
OLDEST ?= python3.11
NEWEST ?= python3.14
versions: node_modules/installed
	sh tools/test_on.sh $(OLDEST) --lowest
	sh tools/test_on.sh $(NEWEST)

browser: $(VENV)/dev
	@sh tools/browser.sh $(BIN)/python

clean:
	rm -rf $(VENV) build node_modules src/*.egg-info

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Install Python 3.11 or later, or name it: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv $(VENV) || \
	  { echo "Install Python's venv module (on Debian or Ubuntu: apt install python3-venv)"; exit 1; }

# An install that was cut short may have left half a package, which pip would take for a whole one.
$(VENV)/needs: pyproject.toml | $(BIN)/pip
	@echo "Installing what Bourgade needs in $(VENV)."
	touch $@.begun
	$(PIP) $(if $(wildcard $@.begun),--ignore-installed) $$($(REQUIREMENTS))
	mv $@.begun $@

$(VENV)/uv: | $(BIN)/pip
	-$(PIP) --only-binary uv uv
	touch $@

# It is dated from its start, so that a file edited meanwhile makes it out of date.
$(VENV)/wheel: $(SOURCES) | $(VENV)/uv
	@echo "Building Bourgade. Compiling takes a few minutes; BOURGADE_PURE=1 skips it."
	rm -rf build $@ $@.new
	touch $@.begun
	$(UV) build --wheel --out-dir $@.new . || \
	  $(BIN)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir $@.new .
	touch -r $@.begun $@.new
	mv $@.new $@

$(VENV)/installed: $(VENV)/wheel
	$(call install,--force-reinstall --no-deps $</*.whl)
	$(call install,$</*.whl)
	touch $@

$(VENV)/dev: pyproject.toml | $(VENV)/uv
	$(call install,$$($(REQUIREMENTS) dask notify gymnasium pettingzoo openspiel dev))
	touch $@

node_modules/installed: package.json
	@command -v npm >/dev/null || \
	  { echo "Install Node.js 20.19 or later, with npm: it checks the client's code"; exit 1; }
	npm install --silent --no-audit --no-fund --no-package-lock
	touch $@
