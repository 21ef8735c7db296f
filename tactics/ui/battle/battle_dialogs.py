"""The dialogs over a battle: its briefing, its menu, and the hand-over between two players."""

from functools import partial

from pygame import FRect

from tactics.story.language.grammar import side_name
from tactics.story.objective_text import enemy_objective_texts, objective_texts
from tactics.ui.app import App
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.destinations import ToHelp, ToLoad, ToSettings
from tactics.ui.shared.unsaved_work import choose_folder, is_saving
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.rects import centred, cut_bottom, cut_top
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button


class BriefingDialog(Dialog):
    def __init__(self, app: App, feed: SideFeed) -> None:
        super().__init__(app.window, feed.title)
        self.text = feed.bare_scenario.briefing
        state = feed.view().state
        theirs = enemy_objective_texts(state, feed.side) if feed.side else []
        self.goals = [
            (
                ", ".join(filter(None, (goal.text, goal.progress * bool(feed.cursor))))
                + ("" if feed.side and goal not in theirs else f" ({side_name(goal.side)})"),
                goal in theirs,
            )
            for goal in objective_texts(state, feed.side) + theirs
        ]

    def draw(self, ui: Canvas) -> None:
        height = ui.height_of(self.text, 580, 17)
        height += sum(ui.height_of(goal, 550, 17, "bold") + 6 for goal, _ in self.goals)
        body = dialog_box(ui, self.title, 640, height + 166)
        button(ui, cut_bottom(body, 44, 12), "To battle", self.window.pop, style="primary", key="return", size=17)
        ui.key("escape", self.window.pop)
        ui.key("space", self.window.pop)
        with scrolling(ui, body, "briefing") as content:
            content.top = ui.paragraph(self.text, content, 17) + 12
            for goal, hostile in self.goals:
                colour = ui.theme.bad if hostile else ui.theme.gold
                ui.icon("flag_variant", (content.left + 10, content.top + 11), 20, colour)
                content.top = ui.paragraph(goal, FRect(content.left + 30, content.top, 550, 0), 17, colour, "bold") + 6


class PauseMenu(Dialog):
    def __init__(self, app: App, controls: PlayerControls) -> None:
        super().__init__(app.window, controls.feed.title)
        self.app, self.controls = app, controls

    def draw(self, ui: Canvas) -> None:
        app, controls, feed = self.app, self.controls, self.controls.feed
        entries: dict[str, tuple[str, Callback]] = {
            "Briefing and goals": ("flag_variant", lambda: app.push(BriefingDialog(app, feed))),
            "Save": ("content_save", controls.open_save_dialog),
            "Load": ("folder_open", lambda: app.go(ToLoad())),
            "Replay": ("history", controls.open_replay),
            "Export the report": ("script_text", controls.export_report),
            "Export as a script": ("code_braces", controls.export_script),
            "Settings": ("cog", lambda: app.go(ToSettings())),
            "Help": ("help", lambda: app.go(ToHelp(feed.bare_scenario.ruleset))),
            "Leave for the title": ("exit_to_app", app.back_to_title),
        }
        body = dialog_box(ui, self.title, 400, 46 * len(entries) + 160)
        button(ui, cut_top(body, 42, 10), "Back to the battle", self.window.pop, style="primary", key="escape")
        for label, (icon, action) in entries.items():
            button(ui, cut_top(body, 40, 6), label, partial(self.answer, action), icon=icon, left=True)
        if not is_saving():
            label = "Battles are not being saved: choose a folder"
            button(
                ui,
                centred(body, body.width, 32),
                label,
                partial(self.answer, partial(choose_folder, app)),
                size=14,
                icon="alert",
            )
        else:
            ui.text("The battle is saved after every move.", body.center, 13, ui.theme.dim, anchor="center")


class HandoverScreen(Screen):
    """Covers the board between turns, so that two people at one screen do not see each other's view under fog."""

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
