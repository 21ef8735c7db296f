"""The settings screen. Each change takes effect, and is stored, at once."""

from functools import partial

from pygame import FRect

from tactics.ai.levels.registry import LEVELS
from tactics.files.user import home
from tactics.files.user.settings import SPEEDS, Settings
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.toolkit.blocks import caption, prose
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import MessageDialog
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top, inset
from tactics.ui.toolkit.widgets import choice, heading, panel, stepper, toggle

_SCALES = {0.75: "75%", 0.9: "90%", 1.0: "100%", 1.1: "110%", 1.25: "125%"}
_TURNS = {quarter: f"{90 * quarter}°" for quarter in range(4)}


class SettingsScreen(MenuScreen):
    title = "Settings"

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        body.height = 470
        where = inset(cut_bottom(body, 24, 10), 4, 0)
        kept = f"Saves, warbands and these settings are kept in {home.folder()}"
        ui.text(kept, where.midleft, 14, ui.theme.dim, room=where.width)
        parts = {"Play": self._play, "Window": self._window, "The table's screen": self._table}
        for cell, (title, part) in zip(columns(body, 3, 14), parts.items(), strict=True):
            box = inset(panel(ui, cell), 6)
            heading(ui, cut_top(box, 32, 10), title, 21)
            part(ui, box)
        main_action(ui, actions, "Done", self.app.pop, "check")
        side_action(ui, actions, "Restore defaults", self._ask_to_restore, "restore")

    def _play(self, ui: Canvas, box: FRect) -> None:
        settings = self.app.settings
        caption(ui, box, "The computer's usual level")
        levels = {level: level.title() for level in LEVELS}
        choice(ui, cut_top(box, 36, 14), levels, settings.level, partial(self.app.change_setting, "level"))
        caption(ui, box, "Speed of animation")
        speeds = {speed: speed.title() for speed in SPEEDS}
        choice(ui, cut_top(box, 36, 14), speeds, settings.speed, partial(self.app.change_setting, "speed"))
        self._flag(ui, box, "show_reasons", "Show the computer's reasons", "It says why it did each thing.")
        self._flag(ui, box, "reroll_on_undo", "Undo rolls the dice afresh", "Otherwise the same faces come again.")
        self._flag(ui, box, "gore", "Blood and gore", "In the words and in the pictures.")

    def _window(self, ui: Canvas, box: FRect) -> None:
        caption(ui, box, "Size of text and buttons")
        choice(
            ui, cut_top(box, 36, 6), _SCALES, self.app.settings.ui_scale, partial(self.app.change_setting, "ui_scale")
        )
        prose(ui, box, "They never grow past what the window can hold.", 13, dim=True, gap=14)
        self._flag(ui, box, "fullscreen", "Full screen", "So do F11 and Alt+Enter.")
        self._flag(ui, box, "grid", "Grid lines", "Each square is five feet.")
        self._flag(ui, box, "scroll_pans", "Scrolling pans the map", "For a trackpad. Pinch or Ctrl to zoom.")
        self._flag(ui, box, "muted", "Mute", "No sound at all.")

    def _table(self, ui: Canvas, box: FRect) -> None:
        settings = self.app.settings
        prose(ui, box, "The second window that a game master shows to the players.", 14, dim=True, gap=12)
        display = settings.audience_display + 1
        stepper(
            ui,
            cut_top(box, 34, 14),
            "Display",
            display,
            lambda n: self.app.change_setting("audience_display", n - 1),
            1,
            8,
        )
        caption(ui, box, "Turn the map")
        choice(
            ui,
            cut_top(box, 36, 14),
            _TURNS,
            settings.table_rotation,
            partial(self.app.change_setting, "table_rotation"),
        )
        self._flag(ui, box, "audience_fullscreen", "Fill that display", "Otherwise it is a window to drag.")
        self._flag(ui, box, "high_contrast", "High contrast", "Dark on white, for a lit room.")
        inch = settings.pixels_per_inch
        scale = f"One inch is {inch:.0f} pixels." if inch else "One-inch squares are not yet measured."
        prose(ui, box, f"{scale} Measure them from the game master's screen.", 13, dim=True)

    def _flag(self, ui: Canvas, box: FRect, field: str, label: str, note: str) -> None:
        toggle(ui, cut_top(box, 32), label, getattr(self.app.settings, field), partial(self.app.change_setting, field))
        line = cut_top(box, 18, 12)
        ui.text(note, (line.left + 32, line.centery), 13, ui.theme.dim, room=line.width - 32)

    def _ask_to_restore(self) -> None:
        def restore() -> None:
            for field, value in Settings():
                if field not in ("window_size", "pixels_per_inch"):
                    setattr(self.app.settings, field, value)
            self.app.settings_changed()

        text = "Every setting on this screen goes back to how it came."
        self.app.push(MessageDialog(self.app.window, "Restore defaults?", text, {"Restore": restore, "Cancel": None}))
