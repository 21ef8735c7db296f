"""Simulating a saved battle from where it stands."""

from collections.abc import Mapping
from dataclasses import replace

from tactics.analysis.simulation.playout import play_out
from tactics.battle import Battle
from tactics.errors import InputError, Refused
from tactics.model import overrides as gm
from tactics.model.scenario import Scenario
from tactics.model.state import State
from tactics.rules import engine
from tactics.rules.victory import is_sandbox


def check_resumable(state: State) -> None:
    if state.winner:
        raise InputError("this battle is over; give its map, or a save from before the end")
    if is_sandbox(state):
        raise InputError("a battle needs two sides that are enemies, and this one has none")


def resumed_with(state: State, varied: Scenario) -> State:
    """The state with the rules and the living figures of `varied`, changed as a game master would change them."""
    wanted = {figure.id: figure for figure in varied.figures}
    commands: list[gm.Command] = [gm.AddFigure(each) for key, each in wanted.items() if key not in state.figures]
    for key, figure in state.figures.items():
        if figure.ep and figure != wanted.get(key):
            commands.append(gm.EditFigure(wanted[key]) if key in wanted else gm.RemoveFigure(key))
    if varied.options != state.options:
        commands.append(gm.SetOptions(varied.options))
    state = replace(state, ruleset=varied.ruleset)
    try:
        for command in commands:
            state, _ = engine.step(state, command)
    except Refused as reason:
        raise InputError(f"this battle cannot be changed in that way: {reason}") from None
    return state


def played_on(battle: Battle, seed: int, players: Mapping[str, str]) -> Battle:
    """A copy of the battle with its whole history, ended as `play_out` ends it from its present state."""
    whole = battle.copy_to_present()
    whole.set_players(players)
    for entry in play_out(battle.state, seed, players).journal[1:]:
        assert entry.command
        whole.give(entry.command, entry.by, entry.reason)
    return whole
