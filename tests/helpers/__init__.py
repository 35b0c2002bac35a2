"""Factories, test projects and servers that the tests share."""
