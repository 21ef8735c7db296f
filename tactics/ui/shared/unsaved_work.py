"""When the user's folder cannot be written: saying so, offering another, and asking before the game closes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tactics.errors import InputError
from tactics.files.disk import check_folder
from tactics.files.saves.autosave import UNSAVED
from tactics.files.user import home
from tactics.ui.app import TITLE, App
from tactics.ui.shared.file_chooser import FolderChooser
from tactics.ui.toolkit.dialogs import MessageDialog

_CHOOSE = "Choose another folder"


class UnsavedWorkGuard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._told = False
        self._question: MessageDialog | None = None
        app.tick_callbacks.append(self._tick)
        app.may_quit = self._may_quit
        try:
            check_folder(home.autosaves())
        except InputError as error:
            self._tell(error)

    def _tick(self, seconds: float) -> None:
        if UNSAVED and not self._told:
            self._tell(next(iter(UNSAVED.values())).failure)

    def _tell(self, failure: InputError | None) -> None:
        self._told = True
        offer_another_folder(self._app, "Nothing is being saved", failure, "Go on without saving")

    def _may_quit(self) -> bool:
        app = self._app
        failures = [saver.failure for saver in list(UNSAVED.values()) if not saver.try_again()]
        if failures and self._question not in app.window.screens:
            what = "A battle has" if len(failures) == 1 else f"{len(failures)} battles have"
            text = f"{what} not been saved, and will be lost if the game is closed.\n\n{failures[0]}"
            answers: dict[str, Callable[[], object] | None]
            answers = {_CHOOSE: partial(choose_folder, app, app.quit), "Close anyway": self._give_up, "Stay": None}
            self._question = MessageDialog(app.window, "Close without saving?", text, answers)
            app.push(self._question)
        return not failures

    def _give_up(self) -> None:
        UNSAVED.clear()
        self._app.quit()


def is_saving() -> bool:
    """False while any battle's autosave is failing."""
    return not UNSAVED


def offer_another_folder(
    app: App, title: str, failure: InputError | None, decline: str, then: Callable[[], object] | None = None
) -> None:
    text = f"Battles, warbands and settings cannot be kept in the game's folder.\n\n{failure}"
    app.push(MessageDialog(app.window, title, text, {_CHOOSE: partial(choose_folder, app, then), decline: None}))


def choose_folder(app: App, then: Callable[[], object] | None = None) -> None:
    """Ask for a folder, make it the user's, and write every unsaved battle there."""

    def use(chosen: Path) -> None:
        folder = chosen if chosen.name == TITLE or (chosen / "saves" / "auto").is_dir() else chosen / TITLE
        check_folder(folder)
        home.use_folder(folder)
        for saver in list(UNSAVED.values()):
            if not saver.try_again() and saver.failure:
                raise saver.failure
        text = (
            f"Until the game is closed, everything is kept in {folder}\n\n"
            "To use it next time, choose it again, or set the environment variable TACTICS_HOME to it."
        )
        app.push(MessageDialog(app.window, "Saving in another folder", text, {"OK": then}))

    app.push(FolderChooser(app, "Choose a folder to save in", use))
