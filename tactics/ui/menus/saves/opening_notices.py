"""Telling what a battle lacks as it is opened: the end of a damaged autosave, or its map's picture."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tactics.battle import Battle
from tactics.files.maps.lookup import source_of
from tactics.files.saves import damage_note
from tactics.files.saves.moved_maps import remember_move
from tactics.picture.saved_scenery import map_scenery, picture_fault
from tactics.ui.app import App
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.dialogs import MessageDialog


def tell_what_is_missing(app: App, battle: Battle, reopen: Callable[[], object]) -> None:
    """Call it once the battle's screen is open. `reopen` opens that screen afresh, once the map has been found."""
    screen = next(each for each in reversed(app.window.screens) if not each.overlay)

    def use(path: Path) -> None:
        found = replace(battle.scenario, source=source_of(path))
        map_scenery(found)
        remember_move(battle.scenario.source, str(path.resolve()))
        battle.scenario = found
        while screen in app.window.screens:
            app.pop()
        reopen()

    def find() -> None:
        app.push(FileChooser(app, "Find this battle's map", (".tmx", ".tmj", ".json"), use))

    if fault := picture_fault(battle.scenario):
        text = f"{fault}\n\nThe battle itself is whole, and plays the same on plain ground."
        answers = {"Find the map": find, "Use plain ground": None}
        app.push(MessageDialog(app.window, "The map's picture is missing", text, answers))
    if battle.practice:
        app.notify("This is a practice copy, with free undo and other dice. It does not change the battle itself.")
    if note := damage_note(battle):
        app.alert("Part of the autosave was lost", note)
