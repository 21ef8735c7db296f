"""PyInstaller's recipe for a folder that runs with no Python. docs/install.md has the command."""

import sys
from importlib.metadata import version
from pathlib import Path

from PIL import Image, ImageDraw
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from tactics.picture.sprites.icons import glyph
from tactics.ui.app import ICON, TITLE
from tactics.ui.toolkit.theme import DARK

FONT_PACKAGES = ["fonticon_mdi7", "fontpkg_atkinson_hyperlegible", "fontpkg_cinzel"]
# Modules that are imported by name, or on first use, which PyInstaller cannot see.
UNSEEN = ["scipy.ndimage", "scipy.sparse.csgraph", "scipy.spatial", "matplotlib.backends.backend_svg", *FONT_PACKAGES]


def draw_icon():
    """The window's icon on a dark plate. PyInstaller converts it to the system's format."""
    image = Image.new("RGBA", (512, 512))
    ImageDraw.Draw(image).rounded_rectangle((16, 16, 496, 496), 96, DARK.back[:3], DARK.gold[:3], 14)
    image.alpha_composite(glyph(ICON, 352, DARK.gold[:3]), (80, 80))
    path = Path(workpath) / "icon.png"
    image.save(path)
    return str(path)


def data_files():
    """Laid out as in the wheel."""
    for path in (*ROOT.glob("assets/**/*"), *ROOT.glob("maps/**/*")):
        if path.is_file() and path.suffix not in (".py", ".pyc"):
            yield str(path), str("tactics/_data" / path.parent.relative_to(ROOT))
    for package in ("tactics", *FONT_PACKAGES):
        yield from collect_data_files(package)
    # Our version, for error reports, and the licences of the libraries and fonts.
    yield from copy_metadata("tactics", recursive=True)


icon = draw_icon()
analysis = Analysis(
    [str(ROOT / "standalone" / "start.py")],
    pathex=[str(ROOT)],
    datas=list(data_files()),
    hiddenimports=[*collect_submodules("tactics"), *UNSEEN],
    hooksconfig={"matplotlib": {"backends": ["Agg"]}},
    excludes=["tkinter", "pytest", "hypothesis", "mypy", "setuptools"],
)
modules = PYZ(analysis.pure)
# On Windows a program either always has a console or never has one, so there are two.
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in ((TITLE, False), ("tactics", True))
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name=TITLE, upx=False)
if sys.platform == "darwin":
    details = {"CFBundleExecutable": TITLE, "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
    BUNDLE(folder, name=f"{TITLE}.app", icon=icon, version=version("tactics"), info_plist=details)
