"""Keeping a battle, with its captions, as a lesson."""

from tactics.battle import Battle
from tactics.files import home
from tactics.files.export import export_script
from tactics.files.scripts import SCRIPT_SUFFIX
from tactics.files.text import read_text, write_whole
from tactics.ui.app import App


def record_lesson(app: App, battle: Battle, title: str) -> None:
    title = " ".join(title.split()) or "Lesson"
    path = home.unused(home.lessons(), title, SCRIPT_SUFFIX)
    notes = export_script(battle, path)
    # The script's first line is the map's title, and the list of lessons wants the lesson's.
    write_whole(path, f"# {title}\n" + read_text(path).partition("\n")[2])
    app.alert(
        "Lesson recorded", "\n\n".join([f"“{title}” is now in the list of lessons.", str(path), *notes])
    )
