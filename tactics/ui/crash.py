"""After an unexpected error: save the battle, write a report and a script that reproduces it, and stay open."""

import platform
import traceback

from tactics.errors import InputError
from tactics.files.disk import write_atomically
from tactics.files.saves import SAVE_SUFFIX
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.user import home
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import BattleScreen
from tactics.ui.battle.watch_screen import WatchScreen
from tactics.ui.toolkit.dialogs import MessageDialog

_TITLE = "Something went wrong"


def rescue(app: App, error: Exception) -> None:
    from importlib.metadata import version

    screens = [screen.play if isinstance(screen, WatchScreen) else screen for screen in app.window.screens]
    feed = next((screen.feed for screen in screens if isinstance(screen, BattleScreen)), None)
    path = home.unused_path(home.reports(), "error", ".txt")
    lines = [f"Four Quarters {version('tactics')}, Python {platform.python_version()}, {platform.platform()}", ""]
    lines += traceback.format_exception(error)
    message = ["The game met an error that it did not expect."]
    if feed:
        save, script = home.unused_path(home.saves(), "rescued", SAVE_SUFFIX), path.with_suffix(SCRIPT_SUFFIX)
        for write, target, what in (
            (feed.write_save, save, "The battle is saved as"),
            (feed.write_script, script, "A script that replays it is"),
        ):
            try:
                write(target)
            except Exception as another:
                lines += [f"{target} could not be written:", *traceback.format_exception(another)]
            else:
                message.append(f"{what} {target}")
    try:
        write_atomically(path, "\n".join([*lines, *message[1:]]))
        message.append(f"The report is {path}")
    except InputError as another:
        message.append(f"The report could not be written. {another}")
    # If the title screen or this dialog itself failed, there is no screen to fall back to.
    if len(app.window.screens) <= 1 or getattr(app.window.top, "title", "") == _TITLE:
        raise InputError("\n".join(message)) from error
    for window in list(app.other_windows):
        app.close_window(window)
    app.back_to_title()
    app.push(MessageDialog(app.window, _TITLE, "\n\n".join(message)))
