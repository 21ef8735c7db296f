"""`tactics duel`: a solved duel as tables or as JSON."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from rich.console import RenderableType

from tactics.analysis.duel.averages import DuelAverages
from tactics.analysis.duel.solver import Solution
from tactics.analysis.duel.steady_strike import added_modifiers
from tactics.analysis.terminal import rich_table
from tactics.model.locations import LOCATIONS, Location
from tactics.story.language.grammar import format_percent

_ROWS, _COLUMNS = 6, 16


def _opening_aim(solution: Solution, striker: int) -> Location | None:
    return solution.best_aim(striker, solution.figures[striker].ep, solution.figures[1 - striker].ep)


def duel_json(solution: Solution, averages: DuelAverages | None) -> dict[str, Any]:
    found: dict[str, Any] = {
        "first_wins": solution.wins[0],
        "second_wins": solution.wins[1],
        "stalemate": solution.stalemate,
        "rounds": averages.rounds if averages else None,
    }
    for index, which in enumerate(("first", "second")):
        opening = _opening_aim(solution, index)
        found[which] = {
            "strikes_first": solution.leader == index,
            "ep_left": averages.ep_left[index] if averages else None,
            "opening_aim": None if opening is None else opening.id,
            "aims": {aim.id: share for aim, share in averages.aims[index].items()} if averages else {},
        }
    return found


def duel_text(solution: Solution, averages: DuelAverages | None) -> Iterator[RenderableType]:
    for striker, figure in enumerate(solution.figures):
        if modifiers := added_modifiers(solution.opening_blows(striker).strike):
            listed = ", ".join(f"{to} {modifier.value:+} ({modifier.reason})" for to, modifier in modifiers)
            yield f"When {figure.name} strikes: {listed}."
        if names := [kind.name.lower() for kind in solution.opening_blows(striker).gains]:
            yield f"{figure.name}'s blows can leave the other {', '.join(names)}."
    if averages is None:
        yield "Stalemate: neither can hurt the other, whatever the aim and the dice."
        return
    leader = solution.figures[solution.leader]
    yield f"{leader.name} strikes first. The duel lasts {averages.rounds:.1f} rounds on average."
    shown = 5 if solution.opening_blows(0).strike.telling_damage else 3
    rows = rich_table("Figure", "CS", "EP", "Wins", "EP left", "Usual aims", left=(0, 5))
    for figure, wins, left, aims in zip(solution.figures, solution.wins, averages.ep_left, averages.aims, strict=True):
        usual = ", ".join(f"{aim.words} {share:.0%}" for aim, share in list(aims.items())[:shown] if share >= 0.01)
        cells = str(figure.cs), str(figure.ep), format_percent(wins, 3), "" if left is None else f"{left:.1f}"
        rows.add_row(figure.name, *cells, usual or "cannot hurt the other")
    yield rows
    for striker in (0, 1):
        if averages.aims[striker]:
            yield from _aim_chart(solution, striker)
    yield "Aims: " + ", ".join(f"{aim.value} {aim.words}" for aim in LOCATIONS) + "."


def _aim_chart(solution: Solution, striker: int) -> Iterator[RenderableType]:
    own, foe = solution.figures[striker], solution.figures[1 - striker]
    unchanged = ["no armour is worn down"] * bool(own.armour or foe.armour)
    unchanged += ["neither has gained a condition"] * any(solution.opening_blows(each).gains for each in (0, 1))
    proviso = f", while {' and '.join(unchanged)}" if unchanged else ""
    yield f"{own.name}'s best aim, by own EP (down) and the foe's (across){proviso}:"
    across = _sample_eps(foe.ep, _COLUMNS)
    rows = rich_table("EP", *map(str, across), left=())
    for ep in _sample_eps(own.ep, _ROWS):
        rows.add_row(str(ep), *(f"{solution.best_aim(striker, ep, theirs):d}" for theirs in across))
    yield rows


def _sample_eps(ep: int, most: int) -> list[int]:
    spaced: list[int] = np.linspace(ep, 1, min(ep, most if ep < 100 else most * 2 // 3)).round().astype(int).tolist()
    return spaced
