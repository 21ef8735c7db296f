"""Saved battles. The event log is the save, so it opens the same under any later rules."""

from tactics.files.saves.autosave import Autosaver
from tactics.files.saves.codec import read_command, write_command
from tactics.files.saves.framing import SAVE_SUFFIX, is_save
from tactics.files.saves.listing import SaveSummary, latest_autosave, list_saves
from tactics.files.saves.reading import damage_note, load_battle
from tactics.files.saves.writing import save_battle

__all__ = [
    "SAVE_SUFFIX",
    "Autosaver",
    "SaveSummary",
    "damage_note",
    "is_save",
    "latest_autosave",
    "list_saves",
    "load_battle",
    "read_command",
    "save_battle",
    "write_command",
]
