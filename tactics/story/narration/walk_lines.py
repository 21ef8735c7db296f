"""A walk of any number of steps, as one line."""

from collections import Counter
from collections.abc import Sequence

from tactics import ids
from tactics.grid.geometry import distance, label, towards
from tactics.model import events as e
from tactics.model.condition import LAMED
from tactics.model.figure import Figure
from tactics.model.ruleset import SKIS
from tactics.rules.movement.allowance import squares_left
from tactics.rules.sides import are_allies
from tactics.rules.visibility.view import View
from tactics.story.language.anatomy import is_beast
from tactics.story.language.grammar import DOT, counted, join_with_and
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.story_line import DraftLine

# Each toll's name in the working, and its phrase in the sentence.
_TOLLS = {
    "door": ("door", "through a door"),
    "window": ("window", "through a window"),
    "low_wall": ("low wall", "over a low wall"),
    "onto_table": ("onto a table", "onto a table"),
    "off_table": ("off a table", "down from a table"),
    "obstacle": ("obstacle", "over an obstacle"),
    "body": ("body", "over a body"),
    "diagonal": ("diagonals", ""),
}


def walk_line(
    writer: SentenceWriter, walk: Sequence[e.Stepped], enemies: Sequence[Figure], before: View, after: View
) -> DraftLine:
    """`walk` is the steps that were seen. The views are from before the first of them, and after the last."""
    state = after.state
    figure, start, end = state.figures[walk[0].figure], walk[0].start, walk[-1].step.to
    tolls: Counter[str] = Counter()
    for stepped in walk:
        tolls.update({toll.kind: toll.squares for toll in stepped.step.tolls})
    appears = figure.id not in before.state.figures
    facts = {
        "mounted": figure.mounted,
        "running": figure.effort.ran,
        "evading": figure.effort.evading,
        "skis": SKIS in figure.carries,
        "beast": is_beast(figure, state.ruleset),
        "lame": figure.ep * 4 <= figure.max_ep or figure.condition(LAMED),
        "short": len(walk) == 1,
        "appears": appears,
        "returns": start == end,
        "meets": enemies,
        "meets_many": len(enemies) > 1,
        "climbs": set(tolls) - {"diagonal"},
    }
    ways = [_TOLLS[kind][1] for kind in tolls if kind != "diagonal"]
    if "onto_table" in tolls and "off_table" in tolls:
        ways = [way.replace("onto", "across") for way in ways if way != _TOLLS["off_table"][1]]
    text = writer.say(
        "walk",
        figure,
        enemies[0] if enemies else None,
        [tag for tag, holds in facts.items() if holds],
        way=ids.words(towards(start, end) if distance(start, end) else figure.facing).replace(" ", "-"),
        through=join_with_and(ways),
        enemies=join_with_and(enemy.called for enemy in enemies),
    )
    cost = sum(stepped.step.cost for stepped in walk)
    terms = [counted(len(walk), "step"), *(f"{_TOLLS[kind][0]} {paid}" for kind, paid in tolls.items())]
    working = [
        f"To {label(end)}",
        f"{' + '.join(terms)} = {counted(cost, 'square')}" if tolls else counted(cost, "square"),
    ]
    # Under fog, what an enemy has left would tell how far it came unseen.
    if after.seen is None or are_allies(state.options, figure.side, after.side):
        working.append(f"{squares_left(state, figure)} left{', running' * figure.effort.ran}")
    return DraftLine("move", text, DOT.join(working), figure.id)
