"""Maps with triggers, drawn in ASCII and written as real Tiled files."""

from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import quoteattr

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.maps.check import check_map
from tests.files.tiled.tmx import figure, objects, properties, thing, write_map

PACK = '[items.brass_key]\nname = "brass key"\n[items.idol]\n'


def named(kind, name, x, y, width=1, height=1, **values):
    return thing(kind, x, y, width, height, extra=f"name={quoteattr(name)}", **values)


def trigger(when, do, at=(0, 0), name="", size=(1, 1), tests="", **values):
    return named("trigger", name, *at, *size, when=when, do=do, **values, **({"if": tests} if tests else {}))


def path(name, *squares):
    points = " ".join(f"{x * 32 + 16},{y * 32 + 16}" for x, y in squares)
    return thing("path", 0, 0, inside=f'<polyline points="{points}"/>', extra=f"name={quoteattr(name)}")


def write_story(folder, picture, *things, map=None, pack=PACK, **figures):
    """Capitals are figures, given as properties, and # is a wall."""
    rows = [row.split() for row in picture.strip().splitlines()]
    marks = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    walls = [thing("wall", x, y, 1, 1) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    placed = [figure(name, *marks[name], **values) for name, values in figures.items()]
    Path(folder, "pack.toml").write_text(pack, encoding="utf-8")
    parts = properties(**(map or {})), objects(*walls, *things, *placed)
    return write_map(Path(folder), *parts, size=(len(rows[0]), len(rows)))


def story_scenario(*parts, **named_parts):
    with TemporaryDirectory() as folder:
        return load_map(write_story(folder, *parts, **named_parts)).scenario


def story(*parts, seed=None, players=None, **named_parts):
    return Battle(story_scenario(*parts, **named_parts), seed, players)


def problems(*parts, **named_parts):
    """What `check` says, each as "level: cause"."""
    with TemporaryDirectory() as folder:
        found = check_map(write_story(folder, *parts, **named_parts)).problems
    return [f"{problem.level}: {problem.cause}" for problem in found]
