"""The rules in a minute, and the controls."""

from tactics.files.packs.loading import standard_ruleset
from tactics.model.ruleset import Ruleset
from tactics.rules.board.contact import FEET_A_SQUARE
from tactics.story.added_rules import rule_summaries
from tactics.story.language.grammar import counted
from tactics.ui.app import App
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.keys import for_this_keyboard
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button

_RULES = {
    "The round": "Movement, Missile, Combat, Action. In each, figures go by Combat Skill (CS), highest first. "
    "Everyone may move, and act in one other quarter.",
    "Moving": "A square is {feet} feet. Walls, windows, doors, tables, bodies and drawing a weapon cost extra. "
    "A run gains {run} and gives up the act. Contact with an enemy engages both, and ends the steps.",
    "The strike": "Name a location, 0 to 9. The attack die is where the blow lands, and each point off the aim "
    "costs 1 CS. The defender rolls to match it, and loses 1 CS for each point off. "
    "Damage is the weapon plus the difference in CS.",
    "Armour and cover": "Armour takes its rating off a blow where it lies, then drops by 1. A shield adds {shield} to "
    "defence, but not from behind. A shot that lands on a location in cover does nothing.",
    "Tokens": "The frame's shape and colour give the side, the arrowhead the facing, and the bar the Endurance "
    "(EP) left. Badges mark those engaged (swords), aiming (sights) or unaware (asleep). "
    "A red one is a condition, which the figure's card names.",
}
_CONTROLS = {
    "Click": "Walk there; close with or shoot that enemy; use a lever; skip",
    "Drag, wheel": "Pan and zoom. Also Shift+arrows, + and −, Home",
    "Right click, P": "Pin the figure that the overlays are about",
    "Arrows, Enter": "Move a cursor on the board, and click with it",
    "Space": "End the move, or skip; A: all stay",
    "Ctrl+A": "Move together; Shift+Enter: fight on",
    "O, Shift+O": "Give a figure orders; take everyone back",
    "X, Q, E": "Run or evade; turn left; turn right",
    "0 to 9": "Choose the aim. Also Up and Down",
    "Left, Right": "Choose the target",
    "Enter, P, D": "Strike; pass; describe the blow in your own words",
    "R, V, C, T": "Range, sight, cover, threats; Shift+V: sentries",
    "I, G": "Inspect what the rules see; grid",
    "L, W": "Open the log; show why the computer acts",
    "PgUp, PgDn": "Scroll the log",
    "S, M": "Speed; sound",
    "Tab": "Go from button to button; Enter presses one",
    "Ctrl+Z, Y, S": "Undo, redo, save",
    "Esc, F1, F11": "Menu, help, full screen",
}


class HelpScreen(Dialog):
    """`ruleset` is that of the battle in play, whose numbers the text then gives."""

    def __init__(self, app: App, ruleset: Ruleset | None = None) -> None:
        super().__init__(app.window, "How to play")
        ruleset = ruleset or standard_ruleset()
        numbers = ruleset.numbers
        values = {"feet": FEET_A_SQUARE, "run": counted(numbers.run, "square"), "shield": numbers.shield}
        self._rules = {title: text.format_map(values) for title, text in _RULES.items()}
        self._rules |= {
            f"{name.capitalize()}, an option of ours": text for name, text in rule_summaries(ruleset).items()
        }

    def draw(self, ui: Canvas) -> None:
        theme, body = ui.theme, dialog_box(ui, self.title, 1060, 660)
        foot = cut_bottom(body, 40, 10)
        button(ui, cut_right(foot, 180), "Close", self.window.pop, style="primary", key="escape")
        ui.key("f1", self.window.pop)
        ui.key("return", self.window.pop)
        ui.text("House rules by phantomdoodler. An unofficial Lone Wolf fan tool.", foot.midleft, 14, theme.dim)
        with scrolling(ui, body, "help") as content:
            rules, controls = columns(content, 2, 36)
            for title, text in self._rules.items():
                ui.text(title, cut_top(rules, 24).midleft, 16, theme.gold, "bold")
                rules.top = ui.paragraph(text, rules, 15) + 12
            for keys, text in _CONTROLS.items():
                row = cut_top(controls, 29)
                ui.text(for_this_keyboard(keys), cut_left(row, 124).midleft, 15, theme.gold, "bold")
                ui.text(text, row.midleft, 15, room=row.width)
            content.top = max(rules.top, controls.top)
