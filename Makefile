VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
# With the default shell, old versions of make look commands up on the PATH they started with.
SHELL := bash
export PATH := $(CURDIR)/.venv/bin:$(PATH)
# A virtual environment is not relocatable, so the marker holds a checksum of the project path.
VENV_MARKER := .venv/created-$(VERSION)-$(firstword $(shell pwd -P | cksum))
NO_PYTHON_MESSAGE := captionlab needs Python $(VERSION): install it, or name it as in make PYTHON=/path/to/python
# A file runs in one process, so its fixtures are built once. Collection order starts the long
# tests/e2e first, and leaves the short files to balance the two processes.
PYTEST := pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

.PHONY: repro test test-unit test-slow lint setup java

repro: setup
	captionlab plan --quiet
	dvc repro
	@echo; cat reports/demo/tables/results.md

test: lint
	$(PYTEST)

test-unit: setup
	$(PYTEST) tests/unit

test-slow: setup
	$(PYTEST) -m slow

lint: setup
	ruff check .
	ruff format --check .
	mypy

# Outside a git repository, DVC needs core.no_scm.
setup: .venv/installed
	@if [ -e .java/bin/java ]; then ln -sf ../../.java/bin/java .venv/bin/java; fi
	@if [ ! -e .git ]; then dvc config --local core.no_scm true; \
	elif grep -qs no_scm .dvc/config.local; then dvc config --local --unset core.no_scm; fi

java:
	@sh scripts/ensure-java.sh

$(VENV_MARKER): | java
	@$(PYTHON) --version | grep -qF "Python $(VERSION)." || { echo "$(NO_PYTHON_MESSAGE)" >&2; exit 1; }
	$(if $(wildcard .venv/created-*),rm -rf .venv)
	$(PYTHON) -m venv .venv
	touch $@

.venv/installed: $(VENV_MARKER) pyproject.toml constraints.txt
	.venv/bin/python -m pip install --constraint constraints.txt --editable '.[dev]'
	touch $@
