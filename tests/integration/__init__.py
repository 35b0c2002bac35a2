"""Tests that combine several packages or start a subprocess, such as Java."""
