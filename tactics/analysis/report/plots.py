"""The report's plots, as SVG pictures."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.ticker import MaxNLocator

from tactics.analysis.report.page_style import ACCENT_COLOUR, PALETTE, TEXT_FONT, colour_of, data_uri
from tactics.analysis.simulation.sample import Sample
from tactics.analysis.what_if.study import Sweep
from tactics.model.scenario import Scenario
from tactics.model.state import DRAW

_MOST_BARS = 60


@contextmanager
def _axes(across: str, up: str) -> Iterator[Axes]:
    fontManager.addfont(str(TEXT_FONT))
    style: dict[Any, Any] = {
        "font.family": ["Atkinson Hyperlegible", "DejaVu Sans"],
        "font.size": 11,
        "text.parse_math": False,  # a name may have dollars in it
        "text.usetex": False,
        "svg.hashsalt": "tactics",
        "axes.edgecolor": PALETTE["rule"],
        "axes.labelcolor": PALETTE["dim"],
        "xtick.color": PALETTE["dim"],
        "ytick.color": PALETTE["dim"],
    }
    with matplotlib.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the heading above the plot has the name in full
        axes = Figure(figsize=(6, 3.2), layout="constrained").add_subplot(xlabel=across, ylabel=up)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.tick_params(length=0, pad=6)
        axes.grid(axis="y", color=PALETTE["rule"])
        axes.set_axisbelow(True)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        yield axes


def _svg_uri(axes: Axes) -> str:
    svg = io.BytesIO()
    assert isinstance(axes.figure, Figure)
    axes.figure.savefig(svg, format="svg", transparent=True, metadata={"Date": None, "Creator": None})
    return data_uri(svg.getvalue(), "image/svg+xml")


def rounds_plot(sample: Sample) -> str:
    """A histogram of the round in which battles end, stacked by winner."""
    least, most = min(sample.rounds), max(sample.rounds)
    width = (most - least) // _MOST_BARS + 1
    edges = np.arange(least, most + width + 1, width) - 0.5
    with _axes("Round in which the battle ends", "Share of battles") as axes:
        below = np.zeros(len(edges) - 1)
        for result in sample.chances.results:
            rounds = [record.rounds for record in sample.records if record.winner == result]
            shares = np.histogram(rounds, edges)[0] / len(sample.records)
            axes.bar(edges[:-1] + width / 2, shares, 0.84 * width, below, color=colour_of(sample.scenario, result))
            below = below + shares
        margin = max(0.3, (8 - np.ptp(edges)) / 2)  # so that one bar does not fill the plot
        axes.set_xlim(max(0.4, edges[0] - margin), edges[-1] + margin)
        axes.set_ylim(0, 1.05 * below.max())
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        return _svg_uri(axes)


def sweep_plot(sweep: Sweep, scenario: Scenario) -> str:
    """Each side's share of wins against the parameter, with its 95% interval."""
    trials, parameter = sweep.trials, sweep.parameter
    places = np.arange(len(trials)) if parameter.choices else np.array([trial.value for trial in trials])
    drawn = any(trial.chances.draws for trial in trials)
    results = (*scenario.sides, *[DRAW] * drawn)
    with _axes(parameter.title, "Battles won") as axes:
        for index, result in enumerate(results):
            colour = colour_of(scenario, result)
            shares = np.array([trial.chances.share(result) for trial in trials])
            low, high = np.array([trial.chances.interval(result) for trial in trials]).T
            if parameter.choices or len(trials) == 1:
                at = places + (index - (len(results) - 1) / 2) * 0.8 / len(results)
                errors = shares - low, high - shares
                axes.bar(at, shares, 0.72 / len(results), color=colour, yerr=errors, ecolor=PALETTE["text"])
            else:
                axes.fill_between(places, low, high, color=colour, alpha=0.2, linewidth=0)
                axes.plot(places, shares, "o-", color=colour, markersize=5, clip_on=False)
        if len(trials) <= 12 and np.ptp(places) <= 16:
            axes.set_xticks(places, [parameter.label(trial.value) for trial in trials])
        elif parameter.relative:
            axes.xaxis.set_major_formatter(lambda value, _: parameter.label(round(value)))
        if sweep.goal:
            axes.axhline(sweep.goal.share, color=ACCENT_COLOUR, linestyle=(0, (4, 4)), linewidth=1)
        axes.set_ylim(0, 1)
        return _svg_uri(axes)
