"""The game master's private notes."""

from tactics.battle import Battle
from tactics.model import events as e
from tactics.model.figure import Figure
from tactics.model.overrides import Note
from tactics.ui.app import App
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.toolkit.dialogs import TextDialog


def notes_in(battle: Battle) -> list[e.Noted]:
    entries = (entry for entry in battle.journal[: battle.cursor + 1] if isinstance(entry.command, Note))
    return [event for entry in entries for event in entry.events if isinstance(event, e.Noted)]


def ask_note(app: App, give: Give, figure: Figure | None = None) -> None:
    def keep(text: str) -> None:
        if text:
            give(Note(text, figure.id if figure else None))

    title = f"A note on {figure.called}" if figure else "A note"
    app.push(TextDialog(app.window, title, keep, hint="Only you see it, in your log and here"))
