"""Getting a battle ready for a screen: from a file, or from a save that is to be played on."""

from collections.abc import Mapping
from pathlib import Path

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle, fresh_seed
from tactics.files.adventures.saving import run_around
from tactics.files.maps import load_map
from tactics.files.packs.loading import standard_ruleset
from tactics.files.party import with_party
from tactics.files.saves import is_save, load_battle
from tactics.model import overrides as gm
from tactics.model.board import Board
from tactics.model.events import PlayerSet
from tactics.model.scenario import HEROES, Options, Scenario
from tactics.model.state import PERSON, State
from tactics.model.warband import Warband
from tactics.rules.party.bringing import bring_party
from tactics.rules.sides import enemy_sides
from tactics.ui.app import App
from tactics.ui.destinations import ToAdventure, ToGameMaster, ToPlay


def battle_for(source: str | Path | None, party: Warband | None = None) -> Battle:
    """A save as it was left, a map with a person on every side, or with no source an empty field."""
    if source is not None and is_save(Path(source)):
        battle = load_battle(Path(source))
        return with_party(battle, party) if party else battle
    field = Scenario(
        standard_ruleset(), Board.of(24, 15), options=Options(environment="wilderness"), title="Open field"
    )
    scenario = field if source is None else load_map(source).scenario
    return Battle(bring_party(scenario, party).scenario if party else scenario, fresh_seed())


def prepare_to_play(battle: Battle, level: str, players: Mapping[str, str] | None = None) -> None:
    """A script's save has no seed and no players. Give it a seed, and the computer at `level` for the other sides."""
    state = battle.state
    others = [side for side in state.sides if side != battle.scenario.home_side]
    usual = {} if state.players or state.real_dice else dict.fromkeys(others, level)
    if battle.seed is None:
        battle.seed = fresh_seed()
    if not battle.winner:
        battle.set_players(usual | dict(players or {}))


def keep_table_habits(battle: Battle, previous: State) -> None:
    """The players and the game master roll and play in a new encounter as they did in the last, unless it says."""
    state = battle.state
    if state.players or state.real_dice:
        return
    enemy = min(enemy_sides(previous, HEROES), default=HEROES)
    for side in dict.fromkeys((HEROES, *state.sides)):
        like = side if side in previous.sides or side not in enemy_sides(state, HEROES) else enemy
        if like in previous.real_dice:
            battle.give(gm.SetDice(side, True))
        if previous.player(like) != PERSON:
            battle.give(gm.SetPlayer(side, previous.player(like)))


def is_at_table(battle: Battle) -> bool:
    """Whether a game master began it, with no player set for any side, or has made a ruling in it.

    A script's save names no players either, but has no seed.
    """
    automatic = (entry for entry in battle.journal if entry.command is None or entry.by == "auto")
    begun = not any(isinstance(event, PlayerSet) for entry in automatic for event in entry.events)
    return battle.seed is not None and (begun or any(_needs_a_game_master(entry.command) for entry in battle.journal))


def _needs_a_game_master(command: gm.Command | None) -> bool:
    """A player gives orders too, and a script sets the players and the dice."""
    if isinstance(command, gm.Perform):
        return command.action.verb != "order"
    harmless = gm.SetPlayer | gm.SetDice | gm.QueueDice | gm.Say
    return isinstance(command, gm.Override) and not isinstance(command, harmless)


def destination_for(app: App, battle: Battle | AdventureRun) -> ToGameMaster | ToPlay | ToAdventure:
    """Where a save goes on: at the table, if it was there or the audience's window is open."""
    if isinstance(battle, AdventureRun):
        return to_page(app, battle)
    if app.other_windows or is_at_table(battle):
        return ToGameMaster(battle)
    prepare_to_play(battle, app.settings.level)
    return ToPlay(battle)


def to_page(app: App, run: AdventureRun, previous: State | None = None) -> ToAdventure:
    """A script's save has no seed and no level."""
    run.at_table |= bool(app.other_windows)
    run.level = None if run.at_table else run.level or app.settings.level
    if run.seed is None:
        run.set_seed(fresh_seed())
    return ToAdventure(run, previous)


def read_on(app: App, battle: Battle) -> None:
    """From an adventure's battle that has ended, to its next page."""

    def leave_field() -> AdventureRun:
        run = run_around(battle)
        run.leave_field()
        return run

    app.run_job("Leaving the field", leave_field, lambda run: app.go(to_page(app, run, battle.state)))
