"""Fast tests that start no subprocess."""
