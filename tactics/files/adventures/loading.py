"""Opening an adventure from its Twee file, a bundle, or a bundled adventure's name."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tactics import ids
from tactics.adventure.passages import Adventure
from tactics.errors import InputError
from tactics.files.adventures.building import build_adventure
from tactics.files.adventures.twee import raw_passages
from tactics.files.bundles.unpacking import main_file
from tactics.files.disk import read_text
from tactics.files.kinds import ADVENTURE_SUFFIXES, FileKind, kind_of, refuse_other_kind
from tactics.files.maps import LoadedMap, load_map
from tactics.files.maps.lookup import bundled_file, source_of
from tactics.files.maps.problems import MapError, Problem, Problems
from tactics.files.packs.loading import packs_beside, ruleset_for
from tactics.files.tiled.document import ImageFile
from tactics.files.tiled.images import image_size
from tactics.files.tiled.parsing import errors_in, is_file, resolve_path
from tactics.files.user.warbands import load_warband
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import Scenario
from tactics.model.warband import Warband
from tactics.paths import ADVENTURES
from tactics.rules.party.bringing import with_objectives_for_party


@dataclass(frozen=True, eq=False)
class LoadedAdventure:
    adventure: Adventure
    path: Path
    maps: dict[str, LoadedMap]
    party_files: tuple[Path, ...]
    warnings: tuple[Problem, ...]

    @property
    def own_files(self) -> tuple[Path, ...]:
        """All but its maps' files. Some of the packs may not exist."""
        packs = (pack for path in (self.path, *self.party_files) for pack in packs_beside(path))
        return self.path, *self.party_files, *packs, *map(bundled_file, self.adventure.pictures.values())

    @property
    def files(self) -> tuple[Path, ...]:
        return *self.own_files, *(path for loaded in self.maps.values() for path in loaded.files)


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.maps: dict[str, LoadedMap] = {}
        self.party_files: list[Path] = []

    def ruleset(self) -> Ruleset:
        return ruleset_for(self._path)

    def scenario(self, name: str) -> Scenario:
        self.maps[name] = load_map(name, self._path.parent)
        return with_objectives_for_party(self.maps[name].scenario)

    def warband(self, name: str) -> Warband:
        band = load_warband(path := resolve_path(self._path, name))
        if not band.members:
            raise InputError("has nobody in it", path)
        self.party_files.append(path)
        return band

    def picture(self, name: str) -> str:
        image_size(ImageFile(path := resolve_path(self._path, name)))
        return source_of(path)


def bundled_adventures() -> dict[str, Path]:
    return {path.stem: path for path in sorted(ADVENTURES.glob("*/*.twee"))}


def _as_path(name: str | Path, folder: Path | None) -> Path:
    return resolve_path((folder or Path()) / "adventure", str(name).strip())


def find_adventure(name: str | Path, folder: Path | None = None) -> Path | None:
    """Its Twee file, which may be missing. None if the name is not an adventure's."""
    path = _as_path(name, folder)
    if not is_file(path) and (bundled := ids.find(str(name), bundled_adventures())):
        return bundled_adventures()[bundled]
    kind = kind_of(path := main_file(path))
    by_name = path.suffix.lower() in ADVENTURE_SUFFIXES and kind not in (FileKind.SAVE, FileKind.MAP)
    return path if kind is FileKind.ADVENTURE or by_name else None


def adventure_title(path: Path) -> str:
    """For a list. It reads no map, and gives the file's name if there is no title to be had."""
    with suppress(InputError):
        titles = (raw.text for raw in raw_passages(read_text(main_file(path))) if raw.name == "StoryTitle")
        return " ".join(next(titles, "").split())[:200] or path.stem
    return path.stem


def read_adventure(path: Path, problems: Problems) -> LoadedAdventure:
    if path.suffix.lower() not in ADVENTURE_SUFFIXES or kind_of(path) not in (FileKind.SCRIPT, FileKind.PACK):
        refuse_other_kind(path, FileKind.ADVENTURE)
    folder = _Folder(path)
    with errors_in(path):
        adventure = build_adventure(read_text(path), path, folder, problems)
    adventure = replace(adventure, source=source_of(path))
    return LoadedAdventure(adventure, path, folder.maps, tuple(folder.party_files), problems.warnings())


def load_adventure(name: str | Path, folder: Path | None = None) -> LoadedAdventure:
    """Raises InputError, which tells every error in it and in its maps."""
    path = find_adventure(name, folder) or main_file(_as_path(name, folder))
    problems = Problems(path)
    loaded = read_adventure(path, problems)
    if errors := problems.errors():
        raise MapError(errors)
    return loaded
