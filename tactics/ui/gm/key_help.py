"""The help dialog for the game master's keys."""

from functools import partial

from tactics.ui.app import App
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.keys import for_this_keyboard
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top
from tactics.ui.toolkit.widgets import button

_KEYS = {
    "PgDn, PgUp": "Forward and back through a strike or a lesson; there, Space and the arrows too",
    "J": "Take every strike step by step",
    "0 to 9": "The face of a real die. Backspace takes it back",
    "Shift+A": "Something else: any other action, a shove, a free roll",
    "Shift+E": "The encounter: the party, the next field, ending, checking, printing",
    "O, N": "Open or close the audience's window; present on this screen",
    "B, F": "Black out or freeze the audience's picture",
    "Z, U": "Pointer, ruler. The middle button pings at any time",
    "Y": "Show a caption",
    "K": "Pause the computer",
    "H": "Waive the refusal just given",
    "Drag a figure": "Put it anywhere",
    "Right click": "Edit a figure",
    "Ctrl+Z, Y, S": "Undo, redo, save",
}


class GameMasterHelp(Dialog):
    def __init__(self, app: App, show_rules: Callback) -> None:
        super().__init__(app.window, "The game master's keys")
        self._show_rules = show_rules

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 780, 140 + 31 * len(_KEYS))
        rules, close = columns(cut_bottom(body, 40), 2, 10)
        button(ui, rules, "The rules, and the other keys", partial(self.answer, self._show_rules))
        button(ui, close, "Close", self.window.pop, style="primary", key="escape")
        for keys, text in _KEYS.items():
            row = cut_top(body, 31)
            ui.text(for_this_keyboard(keys), cut_left(row, 130).midleft, 15, ui.theme.gold, "bold")
            ui.text(text, row.midleft, 15, room=row.width)
