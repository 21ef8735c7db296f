"""A battle's state as the JSON that `run` and `show` print."""

from dataclasses import asdict
from typing import Any

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.files.scripts.runner import RefusedLine
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.rules.board.contact import engaged_with
from tactics.rules.conditions import listed_conditions
from tactics.rules.movement.allowance import squares_left


def _figure(state: State, figure: Figure) -> dict[str, Any]:
    engaged = {enemy.id for enemy in engaged_with(state, figure)}
    return {
        "side": figure.side,
        "square": list(figure.square),
        "facing": figure.facing.value,
        "ep": figure.ep,
        "wp": figure.wp,
        "movement_left": squares_left(state, figure),
        "holding": figure.holding,
        "carries": list(figure.carries),
        "armour": {piece.id: piece.rating for piece in figure.armour},
        "engaged": [other for other in state.figures if other in engaged],
        "alert": figure.alert,
        "conditions": [condition.id for condition in listed_conditions(figure)],
        "mounted": figure.mounted,
        "arrived": figure.left or not figure.arrives,
        "left": figure.left,
        "captive": figure.captive,
    }


def state_json(battle: Battle | None, refused: RefusedLine | None = None, side: str | None = None) -> dict[str, Any]:
    """With no battle, as when a script's map would not open, there are no figures and the rest is null.

    With a side, it holds only what that side knows.
    """
    state = battle.view(side).state if battle else None
    active = battle and battle.awaited.figure
    return {
        "round": state and state.round,
        "quarter": state and state.quarter.value,
        "active": active if state and active in state.figures else None,
        "winner": state and state.winner,
        "dice_left": len(state.queued_dice) if state else 0,
        "refused": refused and asdict(refused),
        "flags": sorted(state.story.flags) if state else [],
        "figures": {key: _figure(state, figure) for key, figure in state.figures.items()} if state else {},
    }


def run_json(run: AdventureRun, refused: RefusedLine | None = None, side: str | None = None) -> dict[str, Any]:
    """An adventure's state. While a battle is on, the party is as it stands on the board."""
    state, found = run.state, state_json(run.battle, refused, side)
    on_board = [run.battle.state.figures.get(each) for each in state.figure_ids] if run.battle else state.party.members
    party = {
        member.id: {
            "ep": now.ep,
            "carries": list(now.carries),
            "armour": {piece.id: piece.rating for piece in now.armour},
        }
        for member, now in zip(state.party.members, on_board, strict=True)
        if now
    }
    if run.battle is None:
        found |= {"dice_left": len(state.queued_dice), "flags": sorted(state.flags)}
    choices = [link.words for link in run.choices]
    about = {
        "passage": state.passage,
        "choices": choices,
        "gold": state.party.gold,
        "party": party,
        "ended": state.ended,
    }
    return found | {"adventure": about}
