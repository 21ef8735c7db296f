"""Which of the user's own scenarios are adventures, and which are single maps."""

from pathlib import Path

from tactics.files.bundles.unpacking import main_name
from tactics.files.kinds import ADVENTURE_SUFFIXES
from tactics.files.user.scenarios import own_scenarios


def is_adventure_file(path: Path) -> bool:
    """A bundle is looked into, and not unpacked."""
    return Path(main_name(path)).suffix.lower() in ADVENTURE_SUFFIXES


def own_adventures() -> list[Path]:
    return [path for path in own_scenarios() if is_adventure_file(path)]


def own_maps() -> list[Path]:
    return [path for path in own_scenarios() if not is_adventure_file(path)]
