"""A battle report in Markdown."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from tactics.battle import Battle
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.story.chronicle import Chronicle
from tactics.story.ending import Ending, ending
from tactics.story.goals import goals
from tactics.story.line import Line
from tactics.story.words import capital, side_name

# Markup anywhere, and what would start a list, a rule or a bare link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|:(?=//)|(?<=www)\.")


def escaped(text: str) -> str:
    r"""Text that reads as itself, on one line.

    >>> print(escaped("- *Bob* <b>\n[x]"))
    \- \*Bob\* \<b\> \[x\]
    """
    plain = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", plain)


def report(battle: Battle, side: str | None = None, gore: bool = True) -> str:
    """Up to the cursor. A side's report of an unfinished battle tells only what that side knows."""
    scenario = battle.scenario
    blocks = [f"# {escaped(scenario.title) or 'A battle'}"]
    blocks += [f"> {escaped(text)}" for text in re.split(r"\n\s*\n", scenario.briefing) if text.strip()]
    summing_up = ending(battle) if side is None or battle.winner else None
    if summing_up:
        blocks += [
            f"**{escaped(summing_up.headline)}.** {escaped(summing_up.cause)}",
            escaped(" ".join(summing_up.tale)),
        ]
    start = battle.view(None if summing_up else side, 0).state
    blocks += [
        "## The forces",
        _table(("Figure", "Side", "CS", "EP", "Arms"), (_muster(f, start.ruleset) for f in start.figures.values())),
    ]
    blocks.append("\n".join(f"- {escaped(f'{capital(side_name(g.side))}: {g.text}')}" for g in goals(start)))
    blocks += map(_paragraph, _eventful(Chronicle(battle, side, gore).lines()))
    if summing_up:
        blocks += _reckoning(summing_up)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _muster(figure: Figure, ruleset: Ruleset) -> tuple[object, ...]:
    arms = [ruleset.name_of(each) for each in (figure.holding or "", *(piece.id for piece in figure.armour)) if each]
    return (
        figure.name,
        capital(side_name(figure.side)),
        figure.cs,
        figure.ep,
        ", ".join(arms + ["shield"] * figure.shield) or UNARMED,
    )


def _eventful(lines: list[Line]) -> Iterator[Line]:
    """Less the heading of each quarter in which everyone passed."""
    for line, following in zip_longest(lines, lines[1:]):
        if line.kind != "quarter" or (following and following.kind not in ("quarter", "round")):
            yield line


def _paragraph(line: Line) -> str:
    text = escaped(line.text)
    match line.kind:
        case "round":
            return f"## {text}"
        case "quarter":
            return f"### {text}"
        case "caption":
            return f"> {text}"
        case "end" | "fall":
            text = f"**{text}**"
        case "gm":
            text = f"Game master: {text}"
    return f"{text}  \n*{escaped(line.working)}*" if line.working else text


def _table(heads: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    cells = [heads, ["---"] * len(heads), *([escaped(str(cell)) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _reckoning(summing_up: Ending) -> Iterator[str]:
    yield "## The reckoning"
    yield _table(
        ("Figure", "EP left", "Strikes", "Wounds", "EP dealt", "EP lost", "Felled", "Best blow"),
        (
            (
                t.name,
                f"{t.ep} of {t.max_ep}" if t.ep else "fallen",
                t.strikes,
                t.wounds,
                t.dealt,
                t.taken,
                t.felled,
                t.best,
            )
            for t in summing_up.tallies
        ),
    )
    yield "## The dice"
    yield "\n".join(f"- **{luck.verdict}.** {escaped(luck.text)}" for luck in summing_up.luck)
