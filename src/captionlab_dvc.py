"""The start-up hook that patches the `dvc` command. DVC has no plugin interface for this.

Python calls it in every process of the environment: from captionlab_dvc.start since Python 3.15
(PEP 829), and from captionlab_dvc.pth before that. It stands outside the package so that other
programs import nothing of captionlab.
"""

import os
import sys


def patch_dvc_command() -> None:
    """Apply captionlab's patches if this process is `dvc` or `python -m dvc`."""
    if "dvc" in map(os.path.basename, sys.orig_argv[1:3]):
        from captionlab.pipeline.dvc_patches import apply_dvc_patches

        apply_dvc_patches()
