"""The undo modes, in words."""

from tactics.model.undo_mode import UndoMode

UNDO_NAMES = {UndoMode.FREE: "Free undo", UndoMode.TO_LAST_ROLL: "Dice stand", UndoMode.NEVER: "No way back"}
UNDO_SUMMARIES = {
    UndoMode.FREE: "Undo goes back as far as the start.",
    UndoMode.TO_LAST_ROLL: "Undo stops at the last roll. No die is known before it is rolled, even after loading.",
    UndoMode.NEVER: "There is no undo and no reloading. You can leave at any time, and go on from where you left.",
}
