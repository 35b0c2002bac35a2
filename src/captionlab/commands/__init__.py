"""One module per subcommand: `run` takes the options of cli.py, and may return an exit status."""
