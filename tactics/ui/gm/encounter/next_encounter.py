"""Who goes on to the next encounter, and in what state."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from tactics.battle import Battle
from tactics.files.adventures.saving import is_in_adventure
from tactics.files.user.warbands import new_warband_path, save_warband
from tactics.model.figure import Figure, Rank
from tactics.model.scenario import HEROES, Item
from tactics.model.warband import Warband, without_battle_state
from tactics.rules.party.between_battles import fully_restored
from tactics.rules.sides import figures_of
from tactics.ui.app import App
from tactics.ui.battle.control.viewers import audience_side
from tactics.ui.destinations import ToGameMasterMaps
from tactics.ui.shared.figure_widgets import figure_row
from tactics.ui.shared.starting_battle import read_on
from tactics.ui.toolkit.blocks import prose
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, MessageDialog, TextDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.text_field import number_field
from tactics.ui.toolkit.widgets import button, choice

_ROW = 50


def _revived(battle: Battle, fallen: Figure) -> Figure:
    """With 1 EP, and the weapon that it dropped if that still lies there."""
    states = (entry.state for entry in reversed(battle.journal[: battle.cursor + 1]))
    then = next((f for state in states if (f := state.figures.get(fallen.id)) and f.ep), fallen)
    lying = Item(then.holding or "", fallen.square) in battle.state.items
    return replace(fallen, ep=1, holding=then.holding if lying else None)


def ask_next_encounter(app: App, battle: Battle) -> None:
    if not is_in_adventure(battle):
        app.push(NextEncounterDialog(app, battle))
    elif battle.winner:
        read_on(app, battle)
    else:
        text = "This battle is part of an adventure, which goes on once it has a result. End the fight to give it one."
        leave = partial(app.push, NextEncounterDialog(app, battle))
        app.push(MessageDialog(app.window, "Next encounter", text, {"Stay": None, "Leave the adventure": leave}))


class NextEncounterDialog(Dialog):
    def __init__(self, app: App, battle: Battle, field: Path | None = None) -> None:
        """`field` is the next one, if it has been chosen already."""
        super().__init__(app.window, "Next encounter")
        self._field = field
        self._app, self._state = app, battle.state
        side = figures_of(battle.state, HEROES if HEROES in battle.state.sides else audience_side(battle))
        players = {figure.id for figure in side if figure.rank is Rank.PLAYER} or {figure.id for figure in side}
        self._fallen = {figure.id for figure in side if not figure.ep}
        self._figures = {figure.id: figure if figure.ep else _revived(battle, figure) for figure in side}
        # None until the game master has said what becomes of a fallen player.
        self._goes: dict[str, bool | None] = {
            f.id: None if f.id in self._fallen & players else f.id in players and not (f.captive or f.waiting)
            for f in side
        }

    def _party(self, name: str = "The party") -> Warband:
        members = (without_battle_state(figure) for key, figure in self._figures.items() if self._goes[key])
        return Warband(name, tuple(members), self._state.ruleset)

    def _set_ep(self, key: str, ep: int) -> None:
        self._figures[key] = replace(self._figures[key], ep=ep)

    def _make_whole(self) -> None:
        self._figures = {key: fully_restored(self._state.ruleset, each) for key, each in self._figures.items()}

    def _keep(self, name: str) -> None:
        party = self._party(name or "The party")
        save_warband(party, new_warband_path(party.name))
        self._app.notify(f"“{party.name}” is among your warbands.")

    def _choose_field(self) -> None:
        party = self._party()
        self._app.go(ToGameMasterMaps(party if party.members else None, self._state, self._field))

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 800, 236 + (_ROW + 4) * len(self._figures))
        onward, back = columns(cut_bottom(body, 42, 8), 2, 10)
        whole, keep = columns(cut_bottom(body, 34, 10), 2, 10)
        undecided = [self._figures[key].called for key, goes in self._goes.items() if goes is None]
        about = "They take their wounds, worn armour and items with them. Change any EP for rest or healing on the way."
        if undecided:
            ui.text(
                f"Does {undecided[0]} live?", cut_top(body, 20, 8).midleft, 15, ui.theme.bad, "bold", room=body.width
            )
        else:
            prose(ui, body, about if self._figures else "There is no party here to take along.", 15, dim=True)
        with scrolling(ui, body, "party") as content:
            for key in self._figures:
                self._draw_member(ui, cut_top(content, _ROW, 4), key)
        ready = not undecided
        name = TextDialog(self.window, "The warband's name", self._keep, hint="The party")
        button(ui, whole, "Make them all whole", self._make_whole, icon="heart_plus", size=14)
        ask_name = partial(self._app.push, name) if ready and any(self._goes.values()) else None
        button(ui, keep, "Keep them for another evening…", ask_name, icon="content_save", size=14)
        go = partial(self.answer, self._choose_field) if ready else None
        button(
            ui,
            onward,
            "Go on" if self._field else "Choose the field",
            go,
            style="primary",
            key="return",
            tip="Say who lives" * (not ready),
        )
        button(ui, back, "Cancel", self.window.pop, key="escape")

    def _draw_member(self, ui: Canvas, row: FRect, key: str) -> None:
        figure, fallen = self._figures[key], key in self._fallen
        answers: dict[bool | None, str] = (
            {True: "Lives", False: "Is lost"} if fallen else {True: "Goes on", False: "Stays"}
        )
        choice(ui, inset(cut_right(row, 220, 14), 0, 8), answers, self._goes[key], partial(self._goes.__setitem__, key))
        score = inset(cut_right(row, 130, 14), 0, 8)
        if self._goes[key]:
            number_field(
                ui, cut_left(score, 56, 8), f"ep {key}", figure.ep, partial(self._set_ep, key), 1, figure.max_ep
            )
            ui.text(f"of {figure.max_ep} EP", score.midleft, 14, ui.theme.dim, room=score.width)
        elif fallen:
            ui.text("Fell", score.midleft, 15, ui.theme.bad, "italic")
        shown = self._state.figures[key] if fallen and not self._goes[key] else figure
        figure_row(ui, inset(row, 0, 3), shown, self._state.ruleset)
