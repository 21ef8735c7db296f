"""Driving a battle in the words of a script."""

import pytest

from tactics.errors import Refused
from tactics.files.scripts.runner import play_line
from tactics.rules.board.contact import engaged_with
from tactics.rules.movement.allowance import squares_left


def play(battle, lines):
    """Play lines split by semicolons, and give their events."""
    start = battle.cursor
    for line in lines.split(";"):
        play_line(battle, line.strip())
    return [event for entry in battle.journal[start + 1 :] for event in entry.events]


def refused(battle, line):
    """Why the line is refused. Any passes that led up to it are taken back."""
    start = battle.cursor
    with pytest.raises(Refused) as refusal:
        play_line(battle, line)
    battle.go_to(start)
    battle.forget_future()
    return str(refusal.value)


def only(events, kind):
    return [event for event in events if isinstance(event, kind)]


def figure(battle, name="F"):
    return battle.state.figures[name]


def left(battle, name="F"):
    return squares_left(battle.state, figure(battle, name))


def engaged(battle, name="F"):
    return sorted(enemy.id for enemy in engaged_with(battle.state, figure(battle, name)))


def armour(battle, name="F"):
    return {piece.id: piece.rating for piece in figure(battle, name).armour}


def row(squares, rest="G"):
    """F, and something so many squares to its east."""
    return " ".join(["F", *"." * (squares - 1), rest])
