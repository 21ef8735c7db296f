"""One resolver for blades and arrows: from the declaration, through both dice, to the fall."""

from tactics.grid.geometry import towards
from tactics.model import events
from tactics.model.figure import Figure, Piece
from tactics.model.locations import Location
from tactics.model.scenario import Item
from tactics.model.state import PendingStrike
from tactics.model.strike import Modifier, Strike
from tactics.rules.combat.arithmetic import cs_lost, work_out_blow
from tactics.rules.combat.duels import end_broken_duels
from tactics.rules.combat.strikes import pieces_over
from tactics.rules.movement.engagement import unhide
from tactics.rules.transaction import Transaction
from tactics.rules.visibility.awareness import raise_alarm


def spend_act_on(play: Transaction, attacker: Figure, target: Figure) -> None:
    """Spend the round's act on a target, and turn to it."""
    unhide(play, attacker)
    play.emit(events.Acted(attacker.id))
    facing = towards(attacker.square, target.square)
    if facing is not attacker.facing:
        play.emit(events.Faced(attacker.id, facing))
    if attacker.aim:
        play.emit(events.AimEnded(attacker.id, "used"))


def declare(play: Transaction, strike: Strike, aim: Location, words: str, parting: bool = False) -> None:
    if strike.futile:
        play.emit(events.FellShort(strike))
        _finish(play, strike)
    else:
        play.emit(events.Attacked(strike, Location(aim), words, parting))
        _use_boons(play, strike.attacker, "attack", strike.attack_modifiers)


def roll_strike(play: Transaction, under_way: PendingStrike, face: int) -> None:
    strike, aim = under_way.strike, under_way.aim
    if under_way.landed is not None:
        _defend(play, strike, aim, under_way.landed, face)
    elif strike.hidden >> face & 1:
        screen = next(screen for screen in strike.screens if screen.hides >> face & 1)
        play.emit(events.HitCover(strike, aim, Location(face), screen))
        _finish(play, strike)
    else:
        play.emit(events.Landed(strike, aim, Location(face), strike.attack - cs_lost(int(aim), face)))


def _defend(play: Transaction, strike: Strike, aim: Location, landed: Location, face: int) -> None:
    target = play.state.figures[strike.target]
    result = work_out_blow(strike, aim, int(landed), face)
    play.emit(events.Struck(strike, result, max(0, target.ep - result.damage)))
    if result.force:
        for piece in pieces_over(play.state.ruleset, target, landed):
            play.emit(events.ArmourWorn(target.id, Piece(piece.id, piece.rating - 1)))
    _use_boons(play, target.id, "defence", strike.defence_modifiers)
    if result.damage >= target.ep:
        fall(play, target)
    _finish(play, strike)


def fall(play: Transaction, figure: Figure) -> None:
    play.emit(events.Fell(figure.id))
    if figure.holding:
        play.emit(events.Dropped(figure.id, Item(figure.holding, figure.square), "fell"))
    end_broken_duels(play)


def _finish(play: Transaction, strike: Strike) -> None:
    target = play.state.figures[strike.target]
    if strike.use == "thrown":
        play.emit(events.Dropped(strike.attacker, Item(strike.weapon, target.square), "thrown"))
    raise_alarm(play, target)


def _use_boons(play: Transaction, figure_id: str, on: str, counted: tuple[Modifier, ...]) -> None:
    """One granted after the terms were settled is kept for next time."""
    if used := sum(modifier.source == "gm" for modifier in counted):
        boons = play.state.figures[figure_id].boons
        spent = [index for index, boon in enumerate(boons) if boon.on == on][:used]
        play.emit(events.BoonsUsed(figure_id, tuple(b for index, b in enumerate(boons) if index not in spent)))
