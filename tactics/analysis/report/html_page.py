"""Filling in the page."""

import shlex
import subprocess
import sys

from jinja2 import Environment, PackageLoader, StrictUndefined

from tactics.analysis.report import heat_maps, page_style, plots, tables
from tactics.analysis.simulation.battle_record import Activity
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.terminal import interval_text, result_name
from tactics.analysis.what_if.study import Study
from tactics.model.state import DRAW
from tactics.story.language.grammar import format_percent

_MAPS: tuple[tuple[Activity, str, str], ...] = (
    ("walk", "Where they walk", "steps"),
    ("shoot", "Where they shoot from", "shots"),
    ("fall", "Where they fall", "falls"),
)
_WIDE = 2.2  # a board this many times as wide as it is high has a row of the page to itself


def render_page(study: Study, pictures: heat_maps.BoardPictures, map_name: str) -> str:
    """`map_name` is the map as it was typed, for the command that plays a battle again."""
    run = study.run
    scenario, board = run.scenario, run.scenario.board
    pages = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    pages.filters.update(
        percent=format_percent, name=result_name, colour=lambda side: page_style.colour_of(scenario, side)
    )
    viewpoints = [None, *scenario.sides]
    return pages.get_template("page.html").render(
        palette=page_style.PALETTE | {"gold": page_style.ACCENT_COLOUR},
        text_font=page_style.data_uri(page_style.TEXT_FONT.read_bytes(), "font/ttf"),
        title_font=page_style.data_uri(page_style.TITLE_FONT.read_bytes(), "font/ttf"),
        scenario=scenario,
        heading=tables.study_heading(study),
        players=run.players,
        chances=run.chances,
        intervals={result: interval_text(run.chances, result) for result in (*scenario.sides, DRAW)},
        length=tables.length_text(run),
        rounds_plot=plots.rounds_plot(run),
        showings=run.showings(),
        figures=tables.figures_table(run),
        sweeps=[
            (
                sweep.dial.title,
                tables.balance_advice(sweep),
                plots.sweep_plot(sweep, scenario),
                tables.trials_table(sweep),
            )
            for sweep in study.sweeps
            if sweep.trials
        ],
        pictures=pictures,
        wide=board.width > _WIDE * board.height,
        viewpoints=viewpoints,
        maps=[
            (title, unit, [heat_maps.heat_map(run, deed, side) for side in viewpoints]) for deed, title, unit in _MAPS
        ],
        key=heat_maps.key_colours(),
        notable=run.notable(),
        command=_command_to_save(run, map_name),
    )


def _command_to_save(run: Sample, map_name: str) -> str:
    words = ["tactics", "simulate", map_name, "-n", "1", "--seed", str(run.seed)]
    for side, level in run.players.items():
        words += ["--ai", f"{side}={level}"]
    words += ["--save", "battle.save", "--battle", str(run.notable()[0][1].number)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
