"""A level of release 0.1.0 as an opponent. It runs in a process of its own, which keeps a copy of the battle.

This file is both ends of the pipe, so it imports only what the release and today's code have alike.
"""

import os
import pickle
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace

from tactics.battle import LEVELS, Battle
from tests.benchmarks.fields_of_battle import mirrored


def _send(pipe, message):
    pickle.dump(message, pipe)
    pipe.flush()


def _commands(battle, start):
    """Those after an entry. An aim goes as a number, since its class has moved."""
    given = [entry.command for entry in battle.journal[start + 1 :]]
    return [each if getattr(each, "aim", None) is None else replace(each, aim=int(each.aim)) for each in given]


class ReleasedPlayer:
    def __init__(self, process, level):
        self.process, self.level = process, level
        self.battle, self.told = None, 0

    def play(self, battle, field_seed):
        """Make one decision in a battle on `mirrored(field_seed)`."""
        start = None if battle is self.battle else (field_seed, battle.seed)
        _send(self.process.stdin, (self.level, start, _commands(battle, 0 if start else self.told)))
        for command in pickle.load(self.process.stdout):
            battle.give(command, self.level)
        self.battle, self.told = battle, battle.cursor


@contextmanager
def released_player(tree, level):
    command, environment = [sys.executable, "-P", __file__], os.environ | {"PYTHONPATH": str(tree)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
        yield ReleasedPlayer(process, level)


def _serve():
    while sys.stdin.buffer.peek():
        level, start, commands = pickle.load(sys.stdin.buffer)
        if start:
            battle = Battle(mirrored(start[0]), start[1])
        for command in commands:
            battle.give(command)
        before = battle.cursor
        battle.follow(LEVELS[level](battle.view(battle.side_awaited())), level)
        _send(sys.stdout.buffer, _commands(battle, before))


if __name__ == "__main__":
    _serve()
