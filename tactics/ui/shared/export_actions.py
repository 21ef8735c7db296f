"""Exporting a battle as a report or a script, with a dialog that gives the file's path."""

from tactics.battle import Battle
from tactics.files.disk import write_atomically
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.scripts.exporting import export_script
from tactics.files.user import home
from tactics.ui.app import App


def write_script(app: App, battle: Battle, name: str) -> None:
    path = home.unused_path(home.reports(), name, SCRIPT_SUFFIX)
    app.run_job(
        "Writing the script",
        lambda: export_script(battle, path),
        lambda notes: app.alert("Script written", "\n\n".join([str(path), *notes])),
    )


def write_report(app: App, battle: Battle, name: str, side: str | None = None) -> None:
    from tactics.story.review.markdown import markdown_report

    path = home.unused_path(home.reports(), name, ".md")

    def write(report: str) -> None:
        write_atomically(path, report)
        app.alert("Report written", str(path))

    app.run_job("Writing the report", lambda: markdown_report(battle, side, app.settings.gore), write)
