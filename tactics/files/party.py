"""Bringing a party into a map that has been loaded, or into a battle that is under way."""

from dataclasses import replace
from typing import overload

from tactics.battle import Battle
from tactics.files.maps import LoadedMap
from tactics.files.positions import Position, as_it_stands
from tactics.files.saves.reading import in_same_adventure
from tactics.model import overrides as gm
from tactics.model.scenario import HEROES
from tactics.model.warband import Warband
from tactics.rules.party.bringing import bring_party, place_warband
from tactics.rules.party.needed_rows import with_rows_of
from tactics.rules.party.placement import starting_squares


@overload
def with_party(position: LoadedMap, band: Warband) -> LoadedMap: ...
@overload
def with_party(position: Battle, band: Warband) -> Battle: ...
def with_party(position: Position, band: Warband) -> Position:
    """A map or a saved battle, with the party in place of its own heroes. The battle is left as it is."""
    if isinstance(position, LoadedMap):
        return replace(position, scenario=bring_party(position.scenario, band).scenario)
    battle = with_rows_for(position, band).copy_to_present()
    for command in joining_commands(battle, band, HEROES, replacing=True):
        battle.give(command, by="auto")
    return battle


def with_rows_for(battle: Battle, band: Warband) -> Battle:
    """The battle itself; or, if the warband has things of its own, the same history under a ruleset with them in."""
    ruleset = with_rows_of(battle.scenario.ruleset, band.ruleset)
    if ruleset == battle.scenario.ruleset:
        return battle
    record = [(each.command, each.events, each.by, each.reason) for each in battle.journal[: battle.cursor + 1]]
    return in_same_adventure(battle, Battle.restore(replace(battle.scenario, ruleset=ruleset), battle.seed, record))


def joining_commands(battle: Battle, band: Warband, side: str, replacing: bool) -> list[gm.Command]:
    """The game master's commands that add a warband to a battle. Only the heroes can be replaced."""
    field = as_it_stands(battle)
    if not replacing:
        places = [figure.square for figure in field.figures if figure.side == side and figure.fighting]
        return [gm.AddFigure(member) for member in place_warband(field, band, side, places)]
    party, state = bring_party(field, band), battle.state
    wanted = {figure.id: figure for figure in party.scenario.figures}
    newcomers = [wanted[each] for each in party.figure_ids if each not in state.figures]
    # They come before the others go, or the side would be routed for a moment. So each waits on a spare square.
    spare = starting_squares(field, newcomers, [each.square for each in newcomers]) if newcomers else []
    commands: list[gm.Command] = [gm.AddFigure(replace(f, square=s)) for f, s in zip(newcomers, spare, strict=True)]
    commands += [gm.EditFigure(f) for key, f in wanted.items() if key in state.figures and f != state.figures[key]]
    commands += [gm.RemoveFigure(figure.id) for figure in field.figures if figure.id not in wanted]
    occupied = {*spare, *(figure.square for key, figure in state.figures.items() if key in wanted and figure.fighting)}
    for figure, square in zip(newcomers, spare, strict=True):
        if figure.square not in occupied:
            commands.append(gm.Put(figure.id, figure.square))
            occupied ^= {square, figure.square}
    return commands
