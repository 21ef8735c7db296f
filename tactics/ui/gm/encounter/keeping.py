"""Printing the field, picturing it, and keeping it as a map, from the window."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from tactics.battle import Battle
from tactics.files.field_writer import left_out
from tactics.files.tiled.document import ObjectLayer
from tactics.files.tiled.reader import read_document
from tactics.files.user import home
from tactics.picture.kept_map import keep_as_map
from tactics.picture.map_image import as_image, render_map, save_image
from tactics.story.language.grammar import join_with_and
from tactics.ui.app import App
from tactics.ui.shared.export_actions import tell_written
from tactics.ui.toolkit.dialogs import MessageDialog, TextDialog


def _title(battle: Battle) -> str:
    return battle.scenario.title or "Battle"


def print_handouts(app: App, battle: Battle, handouts: Collection[str], suffix: str = "") -> None:
    from tactics.picture.pdf.handouts import Handout, write_pdf

    path = home.unused_path(home.reports(), f"{_title(battle)} {suffix}", ".pdf")
    write = partial(write_pdf, battle, path, app.settings.paper, [Handout(each) for each in handouts])
    how = "Print it at actual size, not fitted to the page."
    app.run_job("Making the PDF", write, lambda _: tell_written(app, "PDF written", path, [how]))


def save_picture(app: App, battle: Battle) -> None:
    path = home.unused_path(home.reports(), _title(battle), ".png")
    app.run_job(
        "Drawing the map",
        lambda: save_image(as_image(render_map(battle)), path),
        lambda _: tell_written(app, "Picture written", path),
    )


def ask_to_keep_map(app: App, battle: Battle) -> None:
    app.push(TextDialog(app.window, "The map's name", partial(_choose_path, app, battle), _title(battle)))


def _choose_path(app: App, battle: Battle, title: str) -> None:
    title, source = title or _title(battle), Path(battle.scenario.source)
    folder = home.unused_path(home.scenarios(), title)
    beside = partial(_keep, app, battle, title, folder / f"{folder.name}.tmx")
    ours = source.suffix == ".tmx" and source.is_file() and source.parent.parent == home.scenarios().resolve()
    if not ours or title != battle.scenario.title:
        beside()
    elif any(isinstance(layer, ObjectLayer) and layer.objects for layer in read_document(source).layers):
        text = f"{source} has walls or figures of its own. Replacing it loses whatever was done to it in Tiled."
        answers = {"Keep both": beside, "Replace it": partial(_keep, app, battle, title, source), "Cancel": None}
        app.push(MessageDialog(app.window, "Replace the map?", text, answers))
    else:
        _keep(app, battle, title, source)


def _keep(app: App, battle: Battle, title: str, path: Path) -> None:
    lost = left_out(battle.state)
    notes = [f"“{title}” is now in your list of maps, and opens in Tiled."]
    if lost:
        notes.append(f"It is without this battle's {join_with_and(lost)}; a save keeps those.")
    write = partial(keep_as_map, battle, path, title)
    app.run_job("Keeping the map", write, lambda _: tell_written(app, "Map kept", path, notes))
