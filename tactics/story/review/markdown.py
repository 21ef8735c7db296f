"""A battle report in Markdown."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from tactics.battle import Battle
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import capital, side_name
from tactics.story.narration.narrator import Narrator
from tactics.story.narration.story_line import StoryLine
from tactics.story.objective_text import objective_texts
from tactics.story.review.battle_review import BattleReview, review_battle

# Markup anywhere, and what would start a list, a rule or a bare link.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|:(?=//)|(?<=www)\.")


def escape_markdown(text: str) -> str:
    r"""The text on one line, with everything that Markdown would interpret escaped.

    >>> print(escape_markdown("- *Bob* <b>\n[x]"))
    \- \*Bob\* \<b\> \[x\]
    """
    plain = _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", plain)


def markdown_report(battle: Battle, side: str | None = None, gore: bool = True) -> str:
    """Up to the cursor. A side's report of an unfinished battle tells only what that side knows."""
    scenario = battle.scenario
    blocks = [f"# {escape_markdown(scenario.title) or 'A battle'}"]
    blocks += [f"> {escape_markdown(text)}" for text in re.split(r"\n\s*\n", scenario.briefing) if text.strip()]
    review = review_battle(battle) if side is None or battle.winner else None
    if review:
        blocks += [
            f"**{escape_markdown(review.headline)}.** {escape_markdown(review.cause)}",
            escape_markdown(" ".join(review.summary)),
        ]
    start = battle.view(None if review else side, 0).state
    blocks += [
        "## The forces",
        _table(("Figure", "Side", "CS", "EP", "Arms"), (_forces_row(f, start.ruleset) for f in start.figures.values())),
    ]
    blocks.append(
        "\n".join(f"- {escape_markdown(f'{capital(side_name(g.side))}: {g.text}')}" for g in objective_texts(start))
    )
    blocks += map(_paragraph, _without_empty_quarters(Narrator(battle, side, gore).lines()))
    if review:
        blocks += _review_sections(review)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _forces_row(figure: Figure, ruleset: Ruleset) -> tuple[object, ...]:
    arms = [ruleset.name_of(each) for each in (figure.holding or "", *(piece.id for piece in figure.armour)) if each]
    return (
        figure.name,
        capital(side_name(figure.side)),
        figure.cs,
        figure.ep,
        ", ".join(arms + ["shield"] * figure.shield) or weapon_name(figure, ruleset),
    )


def _without_empty_quarters(lines: list[StoryLine]) -> Iterator[StoryLine]:
    """The lines, without the heading of any quarter in which everyone passed."""
    for line, following in zip_longest(lines, lines[1:]):
        if line.kind != "quarter" or (following and following.kind not in ("quarter", "round")):
            yield line


def _paragraph(line: StoryLine) -> str:
    text = escape_markdown(line.text)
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
    return f"{text}  \n*{escape_markdown(line.working)}*" if line.working else text


def _table(heads: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    cells = [heads, ["---"] * len(heads), *([escape_markdown(str(cell)) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _review_sections(review: BattleReview) -> Iterator[str]:
    yield "## The reckoning"
    yield _table(
        ("Figure", "EP left", "Strikes", "Wounds", "EP dealt", "EP lost", "Felled", "Best blow"),
        (
            (
                t.name,
                f"{t.ep} of {t.max_ep}" + f", {t.broke}" * bool(t.broke) if t.ep else "fallen",
                t.strikes,
                t.wounds,
                t.dealt,
                t.taken,
                t.felled,
                t.best,
            )
            for t in review.tallies
        ),
    )
    yield "## The dice"
    yield "\n".join(f"- **{luck.verdict}.** {escape_markdown(luck.text)}" for luck in review.luck)
