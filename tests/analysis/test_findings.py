"""The tables in docs/findings.md are what the tool gives today."""

import re
from pathlib import Path

from tactics.rules.combat.odds import tabulate
from tactics.story.language.grammar import format_percent
from tests.analysis.duel.test_solver import SWORDSMAN, solved

PAGE = (Path(__file__).parents[2] / "docs" / "findings.md").read_text(encoding="utf-8")


def test_the_duels():
    rows = re.findall(r"^\| `(\S+)`[^|]*\| (\S+%) \|(?: (\S+%) \|)?$", PAGE, re.MULTILINE)
    assert len(rows) == 22
    for change, first, second in rows:
        changed = f"{SWORDSMAN} {change}"
        assert format_percent(solved(changed, SWORDSMAN if second else changed).wins[0]) == first, change
        assert not second or format_percent(solved(SWORDSMAN, changed).wins[1]) == second, change


def test_the_aims_of_the_outmatched():
    rows = re.findall(r"^\| (\d+) \| (.*) \|$", PAGE, re.MULTILINE)
    assert len(rows) == 6
    for behind, cells in rows:
        means = tabulate(5 - int(behind), (0,) * 10, 0, 20).mean
        told = [f"**{means[aim]:.2f}**" if means[aim] == max(means) else f"{means[aim]:.2f}" for aim in (5, 7, 8, 9)]
        assert told == cells.split(" | ")
