"""Choosing between the author's rules and the full rules, or any of the options between."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tactics.model.ruleset import Ruleset
from tactics.model.scenario import ADDED_RULES, Options
from tactics.story.added_rules import PRESETS, rule_summaries
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_top
from tactics.ui.toolkit.widgets import button, toggle

_TIPS = {
    (): "The house rules as phantomdoodler posted them",
    ADDED_RULES: "The author's rules, with four options of ours: wounds, morale, stealth and powers",
}


def rules_choice(
    ui: Canvas, box: FRect, ruleset: Ruleset, options: Options, change: Callable[[Options], object]
) -> None:
    """Cuts what it uses from the top of the box."""
    chosen = options.added_rules

    def choose(names: tuple[str, ...]) -> None:
        if names != chosen:
            change(options.with_added_rules(names))

    def switch(name: str, on: bool) -> None:
        choose(tuple(each for each in ADDED_RULES if (on if each == name else each in chosen)))

    for cell, (names, label) in zip(columns(cut_top(box, 32, 2), 2, 4), PRESETS.items(), strict=True):
        pick = partial(choose, names)
        button(ui, cell, label, pick, style="chosen" if names == chosen else "plain", size=14, tip=_TIPS[names])
    cells = columns(cut_top(box, 28, 6), len(ADDED_RULES), 0)
    for cell, (name, summary) in zip(cells, rule_summaries(ruleset).items(), strict=True):
        toggle(ui, cell, name.capitalize(), name in chosen, partial(switch, name), summary, 13)
