"""The tabs that set options: dice and players, the rules, and the audience's display."""

from functools import partial

from pygame import FRect

from tactics import ids
from tactics.ai.levels.registry import LEVELS
from tactics.grid.geometry import Diagonals
from tactics.model import overrides as gm
from tactics.model.scenario import Duels
from tactics.model.state import PERSON
from tactics.story.language.grammar import capital, side_name
from tactics.ui.battle.control.viewers import audience_side
from tactics.ui.gm.panel_layout import remark, section
from tactics.ui.gm.sides import Stance, stance_of, with_stance
from tactics.ui.gm.tabs.display_panel import draw_display_panel
from tactics.ui.gm.tabs.lesson_recorder import draw_recorder
from tactics.ui.gm.tabs.tab import Tab
from tactics.ui.shared.rules_choice import rules_choice
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_right, cut_top
from tactics.ui.toolkit.widgets import button, choice, stepper, toggle

_STANCES: dict[Stance, str] = {"enemy": "Enemies", "ally": "Allies", "neutral": "Neutral"}
_WITHHELD = {"withhold_cs": "CS", "withhold_ep": "EP", "withhold_names": "Names"}


class DiceTab(Tab):
    title = "Dice"

    def _give_new(self, kind: type, *details: object) -> None:
        self.give(kind(*details))

    def _set_stance(self, side: str, towards: str, stance: Stance) -> None:
        if stance != stance_of(self.state.options, side, towards):
            self.give(gm.SetOptions(with_stance(self.state.options, side, towards, stance)))

    def draw_content(self, ui: Canvas, box: FRect) -> None:
        state, give = self.state, self.give
        section(ui, box, "Force the next faces")
        for face, cell in enumerate(columns(cut_top(box, 34, 6), 10, 3)):
            button(ui, cell, str(face), partial(give, gm.QueueDice((face,))), size=16, name=f"force {face}")
        row, queued = cut_top(box, 28, 4), state.queued_dice
        button(
            ui,
            cut_right(row, 80, 6),
            "Clear",
            partial(give, gm.QueueDice((), afresh=True)) if queued else None,
            size=14,
        )
        told = "Next: " + " ".join(map(str, queued)) if queued else "None. The audience is never told."
        ui.text(told, row.midleft, 14, ui.theme.gold if queued else ui.theme.dim, room=row.width)
        ours = audience_side(self.context.controls.battle)
        players = {player: capital(player) for player in (PERSON, *LEVELS)}
        for side in state.sides:
            section(ui, box, capital(side_name(side)))
            choice(ui, cut_top(box, 32, 4), players, state.player(side), partial(self._give_new, gm.SetPlayer, side))
            if side != ours:
                stance = stance_of(state.options, side, ours)
                choice(ui, cut_top(box, 28, 4), _STANCES, stance, partial(self._set_stance, side, ours))
            real, tip = side in state.real_dice, "Attack, defence and locks: one key a die"
            toggle(ui, cut_top(box, 30, 2), "Real dice, typed in", real, partial(self._give_new, gm.SetDice, side), tip)
        if not state.sides:
            remark(ui, box, "Once there are figures, each side can have real dice, or be handed to the computer.")


class RulesTab(Tab):
    title = "Rules"

    def draw_content(self, ui: Canvas, box: FRect) -> None:
        options = self.state.options

        def change(option: str) -> partial[None]:
            return partial(self.set_option, option)

        rules_choice(ui, box, self.state.ruleset, options, lambda chosen: self.give(gm.SetOptions(chosen)))
        section(ui, box, "Diagonals")
        choice(ui, cut_top(box, 32, 4), {d: capital(d) for d in Diagonals}, options.diagonals, change("diagonals"))
        section(ui, box, "Duels")
        choice(ui, cut_top(box, 32, 10), {d: capital(ids.words(d)) for d in Duels}, options.duels, change("duels"))
        toggle(ui, cut_top(box, 30, 2), "Parting blows", options.parting_blows, change("parting_blows"))
        toggle(ui, cut_top(box, 30, 2), "Fog of war", options.fog, change("fog"))
        wild = options.in_wilderness
        toggle(ui, cut_top(box, 30, 6), "Wilderness", wild, lambda on: change("environment")("wilderness" * on))
        stepper(ui, cut_top(box, 30, 6), "A draw after round", options.round_limit, change("round_limit"), 1, 9999)
        draw_recorder(ui, box, self.app, self.context.controls.battle)


class DisplayTab(Tab):
    title = "Screen"

    def draw_content(self, ui: Canvas, box: FRect) -> None:
        state, side = self.state, audience_side(self.context.controls.battle)
        section(ui, box, "The audience sees as")
        sides = [(each, capital(ids.words(each))) for each in dict.fromkeys((*state.sides, side))]
        for start in range(0, len(sides), 3):
            choice(ui, cut_top(box, 32, 4), dict(sides[start : start + 3]), side, partial(self.set_option, "audience"))
        section(ui, box, "Of other sides, withhold")
        for cell, (setting, label) in zip(columns(cut_top(box, 30, 2), 3, 4), _WITHHELD.items(), strict=True):
            toggle(ui, cell, label, getattr(self.app.settings, setting), partial(self.app.change_setting, setting))
        draw_display_panel(ui, box, self.app, self.context.presenter.audience.board.camera)
