"""The Missile Quarter, and the round spent aiming."""

from collections.abc import Iterator

from tactics.errors import Refused
from tactics.model import events
from tactics.model.body_plans import location_name
from tactics.model.commands import Shoot, TakeAim
from tactics.model.condition import LOADING, aiming
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.ruleset import Ruleset, Weapon
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.act_limits import why_no_unengaged_act
from tactics.rules.board.contact import FEET_A_SQUARE, feet_between
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.ranges import band_limits
from tactics.rules.combat.resolve import declare, needs_loading, spend_act_on
from tactics.rules.combat.strikes import missile_strike
from tactics.rules.powers import spells_of
from tactics.rules.sides import enemy_sides
from tactics.rules.transaction import Transaction


def spell_missiles(ruleset: Ruleset, spells: tuple[str, ...], wp: int) -> list[Weapon]:
    """The missile spells among these that the WP will pay for."""
    known = [ruleset.spells[spell] for spell in spells]
    return [ruleset.weapons[spell.id] for spell in known if spell.effect == "missile" and spell.wp <= wp]


def missiles(state: State, figure: Figure) -> list[Weapon]:
    """What it holds, if that can be shot or thrown, and each missile spell that it has the WP for."""
    held = [state.ruleset.weapons[figure.holding]] if figure.holding else []
    return [weapon for weapon in held if weapon.missile] + spell_missiles(
        state.ruleset, spells_of(state, figure), figure.wp
    )


def _is_loading(state: State, figure: Figure, weapon: Weapon) -> bool:
    return needs_loading(state, weapon) and figure.condition(LOADING) is not None


def shots(state: State, figure: Figure) -> Iterator[Strike]:
    """Every shot from where the figure stands, whether or not it is free to take one."""
    (x, y), hostile = figure.square, enemy_sides(state, figure.side)
    for weapon in missiles(state, figure):
        if figure.conditions and _is_loading(state, figure, weapon):
            continue
        most = band_limits(weapon)[-1] // FEET_A_SQUARE
        for enemy in state.figures.values():
            if enemy.side not in hostile or abs(enemy.square[0] - x) > most or abs(enemy.square[1] - y) > most:
                continue
            if (
                enemy.fighting
                and not (enemy.hidden or enemy.passive)
                and (strike := missile_strike(state, figure, enemy, weapon))
            ):
                yield strike


def _why_unseen(state: State, figure: Figure, target: Figure) -> str | None:
    if target.hidden or not ground_of(state).sees(figure.square, target.square):
        return f"{figure.subject} cannot see {target.called}"
    return None


def checked_shot(tx: Transaction, figure: Figure, target: Figure, weapon: Weapon, aim: Location | None) -> Strike:
    """The shot. Raises Refused, with the reason, if there is none."""
    state = tx.state
    feet, farthest = feet_between(state, figure.square, target.square), band_limits(weapon)[-1]
    if feet > farthest:
        raise Refused(f"{target.subject} is {feet} feet away; the {weapon.name} carries {farthest} at most")
    strike = missile_strike(state, figure, target, weapon)
    if strike is None:
        raise Refused(_why_unseen(state, figure, target) or f"{target.subject} is wholly behind cover")
    tx.refuse_unless_waived(_why_unseen(state, figure, target))
    if aim is not None and (cover := strike.cover_over(aim)):
        part = location_name(aim, target, state.ruleset)
        tx.refuse_unless_waived(f"{target.subject}'s {part} is behind the {cover.name}")
    return strike


def shoot(tx: Transaction, figure: Figure, command: Shoot) -> None:
    target = tx.enemy(figure, command.target)
    weapon = tx.state.ruleset.weapons.get(figure.holding or "")
    if weapon is None or not weapon.missile:
        raise Refused(f"{figure.subject} holds nothing to shoot or throw")
    tx.refuse_unless_waived(why_no_unengaged_act(tx.state, figure))
    if _is_loading(tx.state, figure, weapon):
        tx.refuse_unless_waived(f"{figure.subject} is loading the {weapon.name}, which takes a round")
    strike = checked_shot(tx, figure, target, weapon, command.aim)
    spend_act_on(tx, figure, target)
    declare(tx, strike, command.aim, command.words)


def take_aim(tx: Transaction, figure: Figure, command: TakeAim) -> None:
    state = tx.state
    target = tx.enemy(figure, command.target)
    tx.refuse_unless_waived(why_no_unengaged_act(state, figure))
    tx.refuse_unless_waived(None if missiles(state, figure) else f"{figure.subject} holds nothing to aim")
    if figure.effort.spent:
        tx.refuse_unless_waived(f"Aiming takes the whole round, and {figure.called} has already spent squares")
    tx.refuse_unless_waived(_why_unseen(state, figure, target))
    tx.emit(events.Acted(figure.id))
    tx.emit(events.TookAim(figure.id, aiming(target.id, state.round)))
    if state.turn == figure.id:
        tx.emit(events.TurnEnded(figure.id))
