"""Choosing a figure's side, and a side's stance towards the audience's."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from tactics import ids
from tactics.model.overrides import SetOptions
from tactics.model.scenario import HEROES, Options
from tactics.model.state import State
from tactics.rules.sides import are_allies
from tactics.story.language.grammar import capital, side_label
from tactics.ui.app import App
from tactics.ui.toolkit.dialogs import ListDialog, TextDialog

Stance = Literal["enemy", "ally", "neutral"]
DEFAULT_ENEMY_SIDE = "enemies"
_READY_SIDES: dict[str, Stance] = {"allies": "ally", "bystanders": "neutral"}


def stance_of(options: Options, side: str, towards: str) -> Stance:
    return "neutral" if side in options.neutral else "ally" if are_allies(options, side, towards) else "enemy"


def with_stance(options: Options, side: str, towards: str, stance: Stance) -> Options:
    """A side that becomes an ally leaves its other alliances. One that becomes an enemy leaves only that one."""
    ours = next((each for each in options.allies if towards in each), (towards,))
    ours = (*(each for each in ours if each != side), *[side] * (stance == "ally"))
    others = (
        tuple(each for each in alliance if each != side or stance != "ally")
        for alliance in options.allies
        if towards not in alliance
    )
    neutral = (*(each for each in options.neutral if each != side), *[side] * (stance == "neutral"))
    return replace(options, allies=tuple(each for each in (ours, *others) if len(each) > 1), neutral=neutral)


def founding(state: State, side: str) -> list[SetOptions]:
    """What must come before the first figure of one of the ready-made sides."""
    if side in state.sides or side not in _READY_SIDES:
        return []
    return [SetOptions(with_stance(state.options, side, state.options.audience or HEROES, _READY_SIDES[side]))]


def ask_side(app: App, state: State, choose: Callable[[str], object], usual: dict[str, str], extra: str = "") -> None:
    """Ask for a side. The list has `usual`, the battle's sides, `extra`, ready-made ones, and a way to type one."""

    def chosen(side: str | None) -> None:
        if side is None:
            app.push(TextDialog(app.window, "The new side's name", lambda text: choose(ids.to_id(text))))
        else:
            choose(side)

    own = [side for side in state.sides if side != HEROES] or [DEFAULT_ENEMY_SIDE]
    known = {side: capital(side_label(side)) for side in (HEROES, *own, extra) if side}
    ready = {"allies": "Allies", "bystanders": "Bystanders, who are neutral"}
    sides: dict[str | None, str] = dict([*usual.items(), *(known | ready).items()])
    app.push(ListDialog(app.window, "Side", sides | {None: "A new side…"}, chosen))
