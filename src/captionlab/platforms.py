"""The operating systems that the command line supports."""

import platform

from captionlab.errors import UserError

# Feature files are read with `os.preadv`, and GPU locks are named by `os.getuid`.
_SUPPORTED_SYSTEMS = ("Linux", "Darwin")


def require_supported_system() -> None:
    """Raise UserError on an unsupported system, where a run would fail only after extraction."""
    if (system := platform.system()) not in _SUPPORTED_SYSTEMS:
        advice = " Run it in WSL 2." if system == "Windows" else ""
        raise UserError(f"captionlab runs on Linux and macOS, not on {system}.{advice}")
