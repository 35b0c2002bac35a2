"""The test suite. See docs/development.md."""
