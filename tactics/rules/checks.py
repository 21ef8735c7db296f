"""A die against a number. A rule emits `CheckCalled`, and a consequence of `CheckRolled` acts on the result."""

from tactics.errors import Refused
from tactics.model.events import CheckRolled
from tactics.model.state import Check
from tactics.rules.transaction import Transaction

DIE_FACES = range(10)


def check_faces(*faces: int) -> None:
    if not all(face in DIE_FACES for face in faces):
        raise Refused("The die reads 0 to 9")


def passes(needed: int, face: int) -> bool:
    return face >= needed


def chance_to_pass(needed: int) -> float:
    return sum(passes(needed, face) for face in DIE_FACES) / len(DIE_FACES)


def roll_check(tx: Transaction, check: Check, face: int) -> None:
    tx.emit(CheckRolled(check, face, passes(check.needed, face)))
