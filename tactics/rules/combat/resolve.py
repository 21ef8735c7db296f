"""One resolver for blades and arrows: from the declaration, through both dice, to the fall."""

from tactics.grid.geometry import towards
from tactics.model import events
from tactics.model.condition import LOADING
from tactics.model.figure import ArmourPiece, Figure
from tactics.model.locations import Location
from tactics.model.ruleset import Ruleset, Weapon
from tactics.model.scenario import Item
from tactics.model.state import PendingStrike, State
from tactics.model.strike import Blow, Infliction, Strike
from tactics.rules.combat.arithmetic import cs_lost, inflicts, rating_after, work_out_blow
from tactics.rules.combat.armour import pieces_over
from tactics.rules.conditions import inflict, use_up
from tactics.rules.possessions import leave_behind
from tactics.rules.transaction import Transaction
from tactics.rules.visibility.awareness import unhide


def spend_act_on(tx: Transaction, attacker: Figure, target: Figure) -> None:
    """Spend the round's act on a target, and turn to it."""
    unhide(tx, attacker)
    tx.emit(events.Acted(attacker.id))
    facing = towards(attacker.square, target.square)
    if facing is not attacker.facing:
        tx.emit(events.Faced(attacker.id, facing))
    if attacker.aim:
        tx.emit(events.AimEnded(attacker.id, "used"))


def needs_loading(state: State, weapon: Weapon) -> bool:
    return state.options.powers and weapon.missile == "shot" and weapon.style in ("gun", "cannon")


def _load(tx: Transaction, strike: Strike) -> None:
    if strike.use == "shot" and needs_loading(tx.state, tx.state.ruleset.weapons[strike.weapon]):
        inflict(tx, strike.attacker, LOADING)


def declare(tx: Transaction, strike: Strike, aim: Location, words: str, parting: bool = False) -> None:
    if strike.futile:
        tx.emit(events.FellShort(strike))
        _load(tx, strike)
    else:
        tx.emit(events.Attacked(strike, Location(aim), words, parting))
        if not strike.trap:
            use_up(tx, strike, "attack")


def roll_strike(tx: Transaction, pending: PendingStrike, face: int) -> None:
    strike, aim = pending.strike, pending.aim
    if pending.landed is None and not strike.cover_over(face):
        tx.emit(events.Landed(strike, aim, Location(face), strike.attack - cs_lost(int(aim), face)))
        return
    with tx.together():
        if pending.landed is not None:
            _defend(tx, strike, aim, pending.landed, face)
        elif cover := strike.cover_over(face):
            tx.emit(events.HitCover(strike, aim, Location(face), cover))
        _load(tx, strike)
        if strike.use == "thrown":
            tx.emit(
                events.Dropped(strike.attacker, Item(strike.weapon, tx.state.figures[strike.target].square), "thrown")
            )


def blow_events(
    ruleset: Ruleset, target: Figure, strike: Strike, aim: Location, attack_roll: int, defence_roll: int
) -> tuple[events.Struck, list[events.ArmourWorn]]:
    """What these two dice do to the target and its armour."""
    blow = work_out_blow(strike, aim, attack_roll, defence_roll)
    worn = [
        events.ArmourWorn(target.id, ArmourPiece(piece.id, rating))
        for piece in pieces_over(ruleset, target, blow.location)
        if (rating := rating_after(blow.force, piece.rating)) != piece.rating
    ]
    return events.Struck(strike, blow, max(0, target.ep - blow.damage)), worn


def _defend(tx: Transaction, strike: Strike, aim: Location, landed: Location, face: int) -> None:
    target = tx.state.figures[strike.target]
    struck, worn = blow_events(tx.state.ruleset, target, strike, aim, int(landed), face)
    for event in (struck, *worn):
        tx.emit(event)
    use_up(tx, strike, "defence")
    if not struck.ep:
        fall(tx, target)
    elif strike.inflictions:
        for infliction in inflicted_by(strike, struck.blow):
            inflict(tx, target.id, infliction.kind.id)


def inflicted_by(strike: Strike, blow: Blow) -> list[Infliction]:
    return [each for each in strike.inflictions if inflicts(each, blow.aim, blow.location, blow.passed)]


def fall(tx: Transaction, figure: Figure) -> None:
    """Its body, its horse and whatever it held stay on its square."""
    with tx.together():
        tx.emit(events.Fell(figure.id, leaves_body=True, leaves_horse=True))
        if figure.holding:
            tx.emit(events.Dropped(figure.id, Item(figure.holding, figure.square), "fell"))
        leave_behind(tx, figure.id)
