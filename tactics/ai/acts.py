"""The round's one act, and reactions: whom to strike and where, when to heal, pick a lock or counter a spell."""

from typing import NamedTuple

from tactics.ai.bearing import set_course
from tactics.ai.decision import Decision
from tactics.ai.errands import door_ahead
from tactics.ai.healing import healed, mended
from tactics.ai.reasons import percent
from tactics.ai.scene import Scene
from tactics.ai.sketch import Pawn, Sketch
from tactics.ai.stances import can_spare
from tactics.ai.worth import MOST_EP, hurt
from tactics.model import commands as c
from tactics.model.body import Location
from tactics.model.state import HeldSpell
from tactics.model.strike import Strike
from tactics.rules.doors import locks_at_hand
from tactics.rules.engine import refusal
from tactics.rules.odds import odds
from tactics.rules.offers import chores, does_anything, order_for, strikes
from tactics.rules.spells import castable
from tactics.rules.view import View

# What it adds to fell an enemy who has yet to strike this round, as a share of that enemy's own blow.
FORESTALL = 0.7
# A spell that does less than this is not worth its WP.
_FAINT = 0.08


class Option(NamedTuple):
    value: float
    strike: Strike
    aim: Location
    target: Pawn | None


def forestalled(me: Pawn, foe: Pawn, fell: float) -> float:
    if foe.spent or not fell:
        return 0.0
    return FORESTALL * fell * me.loss(max(foe.blade, foe.missile.damage if foe.missile else 0) + foe.cs - me.cs)


def options(sketch: Sketch, me: Pawn) -> list[Option]:
    """The strikes worth making, best first."""
    ruleset, found = sketch.ruleset, []
    sly = sketch.duty(me).kind in ("reach", "escort")
    for strike in strikes(sketch.state):
        if strike.futile:
            continue
        foe, ep = sketch.pawn(strike.target), min(strike.target_ep, MOST_EP)
        table = hurt(strike.damage + strike.attack - strike.defence, strike.armour, strike.hidden)
        value = table.loss[ep] * (foe.worth if foe else 1)
        value += forestalled(me, foe, table.fell[ep]) if foe else 0
        if strike.use == "thrown" and not can_spare(ruleset, ruleset.weapons[strike.weapon], me.carries):
            continue
        if strike.use != "melee" and sly and not sketch.state.figures[strike.target].alert:
            continue
        if strike.use in ("spell", "thrown"):
            value -= _FAINT
        if value > 0 or strike.use == "melee":
            found.append(Option(value, strike, Location(table.aim[ep]), foe))
    return sorted(found, key=lambda option: -option.value)


def strike_with(sketch: Sketch, option: Option) -> Decision:
    strike, aim = option.strike, option.aim
    exact, called = odds(strike), sketch.state.figures[strike.target].called
    reason = f"aims at {called}'s {aim.words}: {exact.mean[aim]:.1f} damage on average"
    if exact.fell[aim] >= 0.05:
        reason += f", and fells {percent(exact.fell[aim])} of the time"
    elif any(strike.armour) and not strike.armour[aim]:
        reason += ", where there is no armour"
    return Decision((order_for(strike, aim),), reason)


def best_chore(sketch: Sketch, me: Pawn) -> tuple[float, Decision] | None:
    """The most useful thing that it could do in the Action Quarter, other than pick a lock."""
    state, ruleset, found = sketch.state, sketch.ruleset, []
    for order in chores(state, me.figure):
        if isinstance(order, c.PickLock) or not does_anything(state, order):
            continue
        if isinstance(order, c.Use):
            value = healed(me, sketch.numbers.laumspur)
            why = f"drinks Laumspur, being down to {me.figure.ep} EP"
        elif isinstance(order, c.Repair):
            value, why = 0.001, f"has a quiet moment to repair the {ruleset.name_of(order.armour)}"
        elif isinstance(order, c.Cast) and (spell := ruleset.spells[order.spell]).effect == "heal":
            patient = state.figures[order.target or order.figure]
            value = mended(sketch, me, sketch.pawn(patient.id), spell.amount)
            why = f"casts {spell.name}: {patient.called} is down to {patient.ep} EP"
        else:
            value, why = 0.002, "has no better use for the act than a spell to move faster"
        if value:
            found.append((value, Decision((order,), why)))
    found.sort(key=lambda each: -each[0])
    legal = (each for each in found if state.quarter != "action" or not refusal(state, each[1].orders[0]))
    return next(legal, None)


def pick_lock(sketch: Sketch, me: Pawn, view: View) -> Decision | None:
    """If one at hand is in its way."""
    if sketch.duty(me).kind in ("shelter", "survive") or not locks_at_hand(view.state, me.figure):
        return None
    scene = Scene(sketch, me)
    course = set_course(scene, view, mounted=False)
    if lock := door_ahead(scene, course, locked=True):
        return Decision((c.PickLock(me.figure.id, lock),), f"picks the lock that bars the way to {course.towards}")
    return None


def take_action(sketch: Sketch, me: Pawn, view: View) -> Decision:
    name = me.figure.id
    if picking := pick_lock(sketch, me, view):
        return picking
    chore = best_chore(sketch, me)
    return chore[1] if chore else Decision((c.Done(name),), "has no spell, potion or repair worth the act")


def answer_spell(sketch: Sketch, me: Pawn) -> Decision:
    state, name = sketch.state, me.figure.id
    held = state.held
    if not isinstance(held, HeldSpell):
        return Decision((c.Done(name),), "cannot tell what the spell is")
    spell, called = sketch.ruleset.spells[held.spell], state.figures[held.target].called
    saving = castable(state, me.figure, "missile", "heal")
    if held.strike:
        damage = odds(held.strike).mean[held.aim]
        if damage >= (2 if saving else 0.5) or odds(held.strike).fell[held.aim] >= 0.1:
            return Decision((c.Counter(name),), f"{spell.name} would do {called} {damage:.1f} damage on average")
        return Decision((c.Done(name),), f"saves the WP: {spell.name} should do only {damage:.1f} damage")
    if spell.effect == "heal" and not castable(state, me.figure, "missile"):
        return Decision((c.Counter(name),), f"{spell.name} would heal {called}")
    return Decision((c.Done(name),), f"saves the WP for something worse than {spell.name}")
