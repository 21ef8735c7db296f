"""The folder into which a bundle is unpacked. The files in it may refer to nothing outside it."""

import os
from pathlib import Path

UNPACKED_SUFFIX = ".unpacked-bundle"


def bundle_root(path: Path) -> Path | None:
    """The unpacked bundle that holds this file, if any. It is told from the path alone, so it holds in any process."""
    path = Path(os.path.abspath(path))  # noqa: PTH100
    if UNPACKED_SUFFIX not in str(path):
        return None
    return next((folder for folder in reversed(path.parents) if folder.name.endswith(UNPACKED_SUFFIX)), None)
