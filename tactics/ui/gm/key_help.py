"""The table's keys."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tactics.ui.app import App
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.help import HelpScreen
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top
from tactics.ui.toolkit.widgets import button

_KEYS = {
    "PgDn, PgUp": "Forward and back through a strike or a lesson; there, Space and the arrows too",
    "J": "Take every strike step by step",
    "0 to 9": "The face of a real die. Backspace takes it back",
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
    def __init__(self, app: App) -> None:
        super().__init__(app.window, "The game master's keys")
        self.app = app

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 780, 140 + 31 * len(_KEYS))
        rules, close = columns(cut_bottom(body, 40), 2, 10)
        button(
            ui, rules, "The rules, and the other keys", lambda: self.answer(lambda: self.app.push(HelpScreen(self.app)))
        )
        button(ui, close, "Close", self.window.pop, style="primary", key="escape")
        for keys, text in _KEYS.items():
            row = cut_top(body, 31)
            ui.text(keys, cut_left(row, 130).midleft, 15, ui.theme.gold, "bold")
            ui.text(text, row.midleft, 15, room=row.width)


def table_help(app: App, tools: Iterable[ToolButton | None]) -> Iterator[ToolButton | None]:
    """The same rail, with this in place of the player's help."""
    for tool in tools:
        yield replace(tool, action=lambda: app.push(GameMasterHelp(app))) if tool and tool.key == "f1" else tool
