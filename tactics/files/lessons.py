"""Listing the lessons: the bundled ones, then those that a game master has recorded."""

from pathlib import Path
from typing import NamedTuple

from tactics import ids
from tactics.errors import InputError
from tactics.files.disk import read_text
from tactics.files.scripts import MOST_SCRIPT_BYTES, SCRIPT_SUFFIX
from tactics.files.user import home
from tactics.paths import MAPS


class Lesson(NamedTuple):
    title: str
    summary: str
    path: Path


def list_lessons() -> list[Lesson]:
    ours = sorted(home.files_in(MAPS / "lessons", SCRIPT_SUFFIX), key=lambda path: path.name.partition("_")[0].zfill(3))
    return [_lesson(path) for path in (*ours, *home.files_in(home.lessons(), SCRIPT_SUFFIX))]


def _lesson(path: Path) -> Lesson:
    """Comments above the `map` line give its title and summary; failing those, its name and first caption do."""
    name = ids.words(path.stem)
    try:
        lines = [line.strip() for line in read_text(path, MOST_SCRIPT_BYTES).splitlines() if line.strip()]
    except InputError as error:
        return Lesson(name, f"Cannot be read: {error.cause}", path)
    start = next((index for index, line in enumerate(lines) if not line.startswith("#")), len(lines))
    title, *summary = list(filter(None, (line[1:].strip() for line in lines[:start]))) or [name]
    captions = (line[4:].strip() for line in lines if line.lower().startswith("say "))
    return Lesson(title, " ".join(summary) or next(captions, ""), path)
