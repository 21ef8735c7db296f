"""The first scenario teaches the game as it is played: one tip at a time, when it first applies."""

from pygame import FRect

from tactics.model.state import Quarter
from tactics.rules.sides import enemies_of
from tactics.ui.battle.modes.action_mode import ActionMode
from tactics.ui.battle.modes.aim_mode import AimMode
from tactics.ui.battle.modes.input_mode import InputMode
from tactics.ui.battle.modes.move_mode import MoveMode
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top
from tactics.ui.toolkit.widgets import button, panel

TUTORIAL_MAP = "bridge"
_WIDTH = 330
_TIPS = {
    "Move first": "A round has four quarters, and all start by moving, highest Combat Skill first. "
    "Click a pale square to walk there. The dashed squares need a run, which gives up the round's attack. "
    "Space ends the move.",
    "Look before you step": "Point at a square to see what the route costs and whom you could shoot from it. "
    "Point at any figure for its card. The arrow at the top left is undo.",
    "Choose your aim": "The attack die is where the blow lands, and each point between that and your aim costs "
    "1 CS. The middle of the body is safe; the head and feet are a gamble. The star marks the best aim.",
    "Cover": "A shot that lands on a hatched location hits the cover instead. "
    "Press C to see where the cover is, from any figure's point of view.",
    "Into the fight": "Click an enemy to close with it. Contact ends your steps, and each ally engaged with "
    "the same enemy adds {numbers.outnumbering} to your attack. Press T to see where the enemy can reach.",
    "Armour wears": "Armour takes its rating off a blow to the places it covers, and then drops by 1. "
    "Aim where there is none, or batter it down.",
    "Engaged": "Stand and fight, or click a dashed square to evade. "
    "An evader gives up its attack, and each enemy in contact may strike it as it goes. "
    "Fight on has your whole side stand and strike, round after round, until something changes.",
    "The last quarter": "Whoever is free of the enemy and still has an act may drink, repair, pick a lock or cast. "
    "You are only asked when there is something worth doing.",
}


def _tips_for(mode: InputMode) -> list[str]:
    if isinstance(mode, MoveMode):
        near = any(
            mode.hint(enemy.square).startswith("Click to close") for enemy in enemies_of(mode.state, mode.figure)
        )
        return ["Engaged"] if mode.engaged else ["Move first", "Look before you step"] + ["Into the fight"] * near
    if isinstance(mode, AimMode):
        melee = mode.state.quarter is Quarter.COMBAT
        return (
            ["Choose your aim"]
            + ["Cover"] * bool(mode.strike.covered)
            + ["Armour wears"] * (melee and any(mode.strike.armour))
        )
    return ["The last quarter"] if isinstance(mode, ActionMode) else []


class TutorialTips:
    def __init__(self) -> None:
        self._shown: set[str] = set()
        self._mode: InputMode | None = None
        self._tip: str | None = None

    def show_next(self) -> None:
        fresh = [tip for tip in _tips_for(self._mode) if tip not in self._shown] if self._mode else []
        self._tip = next(iter(fresh), None)
        self._shown.update(fresh[:1])

    @property
    def showing(self) -> bool:
        return self._tip is not None

    def _dismiss_all(self) -> None:
        self._shown, self._tip = set(_TIPS), None

    def draw(self, ui: Canvas, board: FRect, mode: InputMode) -> None:
        if mode is not self._mode:
            self._mode = mode
            self.show_next()
        if self._tip is None:
            return
        text = _TIPS[self._tip].format(numbers=mode.state.ruleset.numbers)
        rect = FRect(board.left + 12, board.top + 12, _WIDTH, ui.height_of(text, _WIDTH - 24, 14) + 84)
        body = panel(ui, rect, floating=True)
        title = cut_top(body, 22, 4)
        ui.icon("school", (title.left + 10, title.centery), 20, ui.theme.gold)
        ui.text(self._tip, (title.left + 28, title.centery), 16, ui.theme.gold, "bold")
        ui.paragraph(text, body, 14)
        got_it, enough = columns(cut_bottom(body, 28), 2)
        button(ui, got_it, "Got it", self.show_next, size=14, key="return")
        button(ui, enough, "No more tips", self._dismiss_all, size=14, style="quiet")
