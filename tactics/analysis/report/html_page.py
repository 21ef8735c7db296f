"""The HTML report, rendered from the template page.html."""

import shlex
import subprocess
import sys

from jinja2 import Environment, PackageLoader, StrictUndefined

from tactics.analysis.report import heat_maps, page_style, plots, study_tables
from tactics.analysis.report.study_tables import interval_text, result_name
from tactics.analysis.simulation.battle_record import Activity
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.what_if.study import Study
from tactics.story.language.grammar import format_percent

_HEAT_MAPS: tuple[tuple[Activity, str, str], ...] = (
    ("walk", "Where they walk", "steps"),
    ("shoot", "Where they shoot from", "shots"),
    ("fall", "Where they fall", "falls"),
)
_WIDE = 2.2  # a board this many times as wide as it is high has a row of the page to itself


def render_page(study: Study, pictures: heat_maps.BoardPictures, source: list[str]) -> str:
    """`source` is the map, and any party and rules, as they were typed, for the command that plays a battle again."""
    sample = study.sample
    scenario, board = sample.scenario, sample.scenario.board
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
        heading=study_tables.study_heading(study),
        verdict=sample.verdict,
        players=sample.players,
        chances=sample.chances,
        intervals={result: interval_text(sample.chances, result) for result in sample.chances.results},
        length=study_tables.length_text(sample),
        rounds_plot=plots.rounds_plot(sample),
        figure_averages=sample.figure_averages(),
        figures=study_tables.figures_table(sample),
        triggers=study_tables.triggers_table(sample),
        dead_triggers=study_tables.dead_triggers_text(sample),
        sweeps=[
            (
                sweep.parameter.title,
                study_tables.balance_advice(sweep),
                plots.sweep_plot(sweep, scenario),
                study_tables.trials_table(sweep),
            )
            for sweep in study.sweeps
            if sweep.trials
        ],
        pictures=pictures,
        wide=board.width > _WIDE * board.height,
        viewpoints=viewpoints,
        maps=[
            (title, unit, [heat_maps.heat_map(sample, activity, side) for side in viewpoints])
            for activity, title, unit in _HEAT_MAPS
        ],
        key=heat_maps.key_colours(),
        notable_battles=sample.notable_battles(),
        command=_command_to_save(sample, source),
    )


def _command_to_save(sample: Sample, source: list[str]) -> str:
    words = ["tactics", "simulate", *source, "-n", "1", "--seed", str(sample.seed)]
    for side, level in sample.players.items():
        words += ["--ai", f"{side}={level}"]
    words += ["--save", "battle.save", "--battle", str(sample.notable_battles()[0][1].number)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
