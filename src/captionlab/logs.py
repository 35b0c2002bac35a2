"""Send captionlab's log messages to stderr. Programs call this; library code only logs."""

import logging
import sys


class _StderrHandler(logging.Handler):
    """Look up `sys.stderr` for each record, so that a later redirection applies."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)


_HANDLER = _StderrHandler()


def configure_logging() -> None:
    """Print the messages of the `captionlab` loggers, from level INFO, as plain text."""
    logger = logging.getLogger("captionlab")
    logger.setLevel(logging.INFO)
    logger.addHandler(_HANDLER)
