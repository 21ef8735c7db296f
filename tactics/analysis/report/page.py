"""Filling in the page."""

import shlex
import subprocess
import sys

from jinja2 import Environment, PackageLoader, StrictUndefined

from tactics.analysis import summary
from tactics.analysis.record import Deed
from tactics.analysis.report import heat, look, plots
from tactics.analysis.run import Run
from tactics.analysis.study import Study
from tactics.analysis.wording import interval, result_name
from tactics.model.state import DRAW
from tactics.story.words import percent

_MAPS: tuple[tuple[Deed, str, str], ...] = (
    ("walk", "Where they walk", "steps"),
    ("shoot", "Where they shoot from", "shots"),
    ("fall", "Where they fall", "falls"),
)
_WIDE = 2.2  # a board this many times as wide as it is high has a row of the page to itself


def page(study: Study, pictures: heat.Pictures, map_name: str) -> str:
    """`map_name` is the map as it was typed, for the command that plays a battle again."""
    run = study.run
    scenario, board = run.scenario, run.scenario.board
    pages = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    pages.filters.update(percent=percent, name=result_name, colour=lambda side: look.colour_of(scenario, side))
    viewpoints = [None, *scenario.sides]
    return pages.get_template("page.html").render(
        palette=look.PALETTE | {"gold": look.GOLD},
        text_font=look.embedded(look.TEXT_FONT.read_bytes(), "font/ttf"),
        title_font=look.embedded(look.TITLE_FONT.read_bytes(), "font/ttf"),
        scenario=scenario,
        heading=summary.heading(study),
        players=run.players,
        chances=run.chances,
        intervals={result: interval(run.chances, result) for result in (*scenario.sides, DRAW)},
        length=summary.length(run),
        rounds_plot=plots.rounds_plot(run),
        showings=run.showings(),
        figures=summary.figures(run),
        sweeps=[
            (sweep.dial.title, summary.advice(sweep), plots.sweep_plot(sweep, scenario), summary.trials(sweep))
            for sweep in study.sweeps
            if sweep.trials
        ],
        pictures=pictures,
        wide=board.width > _WIDE * board.height,
        viewpoints=viewpoints,
        maps=[(title, unit, [heat.wash(run, deed, side) for side in viewpoints]) for deed, title, unit in _MAPS],
        key=heat.key_colours(),
        notable=run.notable(),
        command=_command_to_save(run, map_name),
    )


def _command_to_save(run: Run, map_name: str) -> str:
    words = ["tactics", "simulate", map_name, "-n", "1", "--seed", str(run.seed)]
    for side, level in run.players.items():
        words += ["--ai", f"{side}={level}"]
    words += ["--save", "battle.save", "--battle", str(run.notable()[0][1].number)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
