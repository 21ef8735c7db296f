"""The panels for who plays and who rolls, and for the rule options."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from tactics import ids
from tactics.ai.levels.registry import LEVELS
from tactics.grid.geometry import Diagonals
from tactics.model import overrides as gm
from tactics.model.scenario import Duels
from tactics.model.state import PERSON, State
from tactics.story.language.grammar import capital, side_name
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.gm.panel_layout import remark, section
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_right, cut_top
from tactics.ui.toolkit.widgets import button, choice, stepper, toggle


def set_option(state: State, give: Give, option: str, value: Any) -> None:
    if getattr(state.options, option) != value:
        give(gm.SetOptions(replace(state.options, **{option: value})))


def draw_dice_panel(ui: Canvas, box: FRect, state: State, give: Give) -> None:
    section(ui, box, "Force the next faces")
    for face, cell in enumerate(columns(cut_top(box, 34, 6), 10, 3)):
        button(ui, cell, str(face), partial(give, gm.QueueDice((face,))), size=16, name=f"force {face}")
    row, queued = cut_top(box, 28, 4), state.queued_dice
    button(
        ui, cut_right(row, 80, 6), "Clear", partial(give, gm.QueueDice((), afresh=True)) if queued else None, size=14
    )
    told = "Next: " + " ".join(map(str, queued)) if queued else "None. The audience is never told."
    ui.text(told, row.midleft, 14, ui.theme.gold if queued else ui.theme.dim, room=row.width)
    players = {player: capital(player) for player in (PERSON, *LEVELS)}
    for side in state.sides:
        section(ui, box, capital(side_name(side)))
        choice(ui, cut_top(box, 32, 4), players, state.player(side), partial(_give, give, gm.SetPlayer, side))
        real, tip = side in state.real_dice, "Attack, defence and locks: one key a die"
        toggle(ui, cut_top(box, 30, 2), "Real dice, typed in", real, partial(_give, give, gm.SetDice, side), tip)
    if not state.sides:
        remark(ui, box, "Once there are figures, each side can have real dice, or be handed to the computer.")


def _give(give: Give, kind: type, *details: object) -> None:
    give(kind(*details))


def draw_rules_panel(ui: Canvas, box: FRect, state: State, give: Give) -> None:
    options = state.options

    def change(option: str) -> partial[None]:
        return partial(set_option, state, give, option)

    section(ui, box, "Diagonals")
    choice(ui, cut_top(box, 32, 4), {d: capital(d) for d in Diagonals}, options.diagonals, change("diagonals"))
    section(ui, box, "Duels")
    choice(ui, cut_top(box, 32, 10), {d: capital(ids.words(d)) for d in Duels}, options.duels, change("duels"))
    toggle(ui, cut_top(box, 30, 2), "Parting blows", options.parting_blows, change("parting_blows"))
    toggle(ui, cut_top(box, 30, 2), "Fog of war", options.fog, change("fog"))
    wild = options.environment == "wilderness"
    toggle(ui, cut_top(box, 30, 6), "Wilderness", wild, lambda on: change("environment")("wilderness" * on))
    stepper(ui, cut_top(box, 30, 6), "A draw after round", options.round_limit, change("round_limit"), 1, 9999)


def draw_audience_side(ui: Canvas, box: FRect, state: State, side: str, give: Give) -> None:
    section(ui, box, "The audience sees as")
    sides = [(each, capital(ids.words(each))) for each in dict.fromkeys((*state.sides, side))]
    for start in range(0, len(sides), 3):
        choice(
            ui, cut_top(box, 32, 4), dict(sides[start : start + 3]), side, partial(set_option, state, give, "audience")
        )
