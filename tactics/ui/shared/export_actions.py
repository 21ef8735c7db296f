"""Exporting a battle as a report or a script, with a dialog that gives the file's path and offers its folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame

from tactics.battle import Battle
from tactics.files.disk import write_atomically
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.scripts.exporting import export_script
from tactics.files.user import home
from tactics.ui.app import App
from tactics.ui.shared.desktop import show_folder
from tactics.ui.toolkit.dialogs import MessageDialog


def tell_written(app: App, title: str, path: Path, notes: Sequence[str] = ()) -> None:
    copy = partial(pygame.scrap.put_text, str(path))
    answers = {"Open its folder": partial(show_folder, path.parent), "Copy its path": copy, "OK": None}
    app.push(MessageDialog(app.window, title, "\n\n".join([str(path), *notes]), answers, usual="OK"))


def write_script(app: App, battle: Battle, name: str) -> None:
    path = home.unused_path(home.reports(), name, SCRIPT_SUFFIX)
    app.run_job(
        "Writing the script", lambda: export_script(battle, path), partial(tell_written, app, "Script written", path)
    )


def write_report(app: App, battle: Battle, name: str, side: str | None = None) -> None:
    from tactics.story.review.markdown import markdown_report

    path = home.unused_path(home.reports(), name, ".md")

    def write(report: str) -> None:
        write_atomically(path, report)
        tell_written(app, "Report written", path)

    app.run_job("Writing the report", lambda: markdown_report(battle, side, app.settings.gore), write)
