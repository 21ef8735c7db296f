"""How far a player may go back in a battle."""

from enum import StrEnum


class UndoMode(StrEnum):
    FREE = "free"
    TO_LAST_ROLL = "to_last_roll"  # no undo past a die; a named save may still be loaded
    NEVER = "never"  # no undo, and only the battle's own autosave goes on with it
