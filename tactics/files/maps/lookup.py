"""Finding a map's file from a path or a bundled scenario's name."""

from pathlib import Path, PurePosixPath

from tactics import ids
from tactics.errors import InputError
from tactics.files.bundles.unpacking import main_file
from tactics.files.tiled.parsing import is_file, resolve_path
from tactics.paths import ADVENTURES, MAPS

_REVISED = ("break_in", "ski_escape")
# From the tutorial to the scenarios that use the most rules.
_ORDER = ("bridge", "alehouse", "champion", "ambush", "mages", "rescue", "ledger", "barred_pass", "siege")


def bundled_maps() -> list[str]:
    return sorted(path.stem for path in MAPS.glob("*.tmx"))


def menu_scenarios() -> list[str]:
    """The bundled maps, less those that have been revised under another name."""
    return [name for name in bundled_maps() if name not in _REVISED]


def scenarios_in_order() -> list[str]:
    """The menu's, in the order in which to play them."""
    return sorted(menu_scenarios(), key=lambda name: (*_ORDER, name).index(name))


def find_map(name: str | Path, folder: Path | None = None) -> Path:
    """A path, from `folder` if it is relative; or else the bundled scenario of that name. A bundle gives its map."""
    typed = str(name).strip()
    path = resolve_path((folder or Path()) / "map", typed)
    if is_file(path):
        return main_file(path)
    is_bare = not Path(typed).suffix and len(Path(typed).parts) == 1
    if is_bare and (bundled := ids.find(typed, bundled_maps())):
        return MAPS / f"{bundled}.tmx"
    if (ours := bundled_file(typed)).is_relative_to(ADVENTURES) and is_file(ours):
        return ours
    guess = ids.nearest(Path(typed).stem, bundled_maps())
    if is_bare or guess:
        hint = f"did you mean the scenario '{guess}'?" if guess else f"there are {', '.join(bundled_maps())}"
        raise InputError(f"no such map file or bundled scenario; {hint}", path)
    return path


def source_of(path: Path) -> str:
    """The value of `Scenario.source`: a bundled map's name, which holds in any installation, or else the path."""
    path = path.resolve()
    if path.is_relative_to(ADVENTURES):
        return path.relative_to(MAPS).as_posix()
    return path.stem if path.parent == MAPS and path.suffix == ".tmx" else str(path)


def bundled_file(source: str) -> Path:
    """Where a `source` is that names a file of a bundled adventure. Any other is given back as a path."""
    parts = PurePosixPath(source).parts
    return MAPS / source if parts[:1] == (ADVENTURES.name,) and ".." not in parts else Path(source)
