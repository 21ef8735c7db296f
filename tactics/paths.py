"""Where the bundled assets and maps are, and the program itself."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
ADVENTURES = MAPS / "adventures"

# In the standalone folder there is no Python to start, only this program. Elsewhere it is None.
STANDALONE_COMMAND = Path(sys.executable).with_stem("tactics") if getattr(sys, "frozen", False) else None
