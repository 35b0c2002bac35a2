"""Tests that run a project with DVC or Snakemake."""
