"""What is laid over a battle: its briefing, its menu, and the curtain between two players' turns."""

from functools import partial

from pygame import FRect

from tactics.battle import Battle
from tactics.story.language.grammar import side_name
from tactics.story.objective_text import objective_texts
from tactics.ui.app import App
from tactics.ui.help import HelpScreen
from tactics.ui.menus.saves.load_screen import LoadScreen
from tactics.ui.menus.saves.save_dialog import SaveDialog
from tactics.ui.menus.settings_screen import SettingsScreen
from tactics.ui.shared.export_actions import write_report, write_script
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.rects import centred, cut_bottom, cut_top
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button


class BriefingDialog(Dialog):
    def __init__(self, app: App, battle: Battle, side: str | None) -> None:
        super().__init__(app.window, battle.scenario.title or "The battle")
        self.text = battle.scenario.briefing
        self.goals = [
            ", ".join(filter(None, (goal.text, goal.progress * bool(battle.cursor))))
            + ("" if side else f" ({side_name(goal.side)})")
            for goal in objective_texts(battle.view(side).state, side)
        ]

    def draw(self, ui: Canvas) -> None:
        height = ui.height_of(self.text, 580, 17) + sum(ui.height_of(goal, 550, 17, "bold") + 6 for goal in self.goals)
        body = dialog_box(ui, self.title, 640, height + 166)
        button(ui, cut_bottom(body, 44, 12), "To battle", self.window.pop, style="primary", key="return", size=17)
        ui.key("escape", self.window.pop)
        ui.key("space", self.window.pop)
        with scrolling(ui, body, "briefing") as content:
            content.top = ui.paragraph(self.text, content, 17) + 12
            for goal in self.goals:
                ui.icon("flag_variant", (content.left + 10, content.top + 11), 20, ui.theme.gold)
                content.top = (
                    ui.paragraph(goal, FRect(content.left + 30, content.top, 550, 0), 17, ui.theme.gold, "bold") + 6
                )


class PauseMenu(Dialog):
    def __init__(self, app: App, battle: Battle, side: str | None) -> None:
        super().__init__(app.window, battle.scenario.title or "The battle")
        self.app, self.battle, self.side = app, battle, side

    def _replay(self) -> None:
        from tactics.ui.opening import watch_replay

        watch_replay(self.app, self.battle)

    def draw(self, ui: Canvas) -> None:
        app, battle = self.app, self.battle
        entries: dict[str, tuple[str, Action]] = {
            "Briefing and goals": ("flag_variant", lambda: app.push(BriefingDialog(app, battle, self.side))),
            "Save": ("content_save", lambda: app.push(SaveDialog(app, battle))),
            "Load": ("folder_open", lambda: app.push(LoadScreen(app))),
            "Replay": ("history", self._replay),
            "Export the report": ("script_text", lambda: write_report(app, battle, self.title, self.side)),
            "Export as a script": ("code_braces", lambda: write_script(app, battle, self.title)),
            "Settings": ("cog", lambda: app.push(SettingsScreen(app))),
            "Help": ("help", lambda: app.push(HelpScreen(app))),
            "Leave for the title": ("exit_to_app", app.back_to_title),
        }
        body = dialog_box(ui, self.title, 400, 46 * len(entries) + 160)
        button(ui, cut_top(body, 42, 10), "Back to the battle", self.window.pop, style="primary", key="escape")
        for label, (icon, action) in entries.items():
            button(ui, cut_top(body, 40, 6), label, partial(self.answer, action), icon=icon, left=True)
        ui.text("The battle is saved after every move.", body.center, 13, ui.theme.dim, anchor="center")


class HandoverScreen(Screen):
    """Under fog, two people at one screen must not see each other's view."""

    def __init__(self, app: App, side: str) -> None:
        self.app, self.side = app, side

    def draw(self, ui: Canvas) -> None:
        ui.box(ui.rect, ui.theme.back)
        middle = centred(ui.rect, 800, 140)
        ui.text(
            f"Over to {side_name(self.side)}", cut_top(middle, 70).center, 36, ui.theme.gold, "title", "center", 800
        )
        button(ui, centred(middle, 300, 46), "Ready", self.app.pop, style="primary", key="return", size=17)
        ui.key("escape", self.app.pop)
