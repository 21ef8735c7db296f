"""The round's one act, and reactions: whom to strike and where, when to heal, pick a lock or counter a spell."""

from typing import NamedTuple

from tactics.ai.decision import Decision
from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.movement.doors import door_ahead
from tactics.ai.movement.reasons import as_percentage
from tactics.ai.movement.weapon_choice import can_spare
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.healing import healing_spell_value, healing_value
from tactics.ai.position.shooters import is_cut_off
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.ai.position.tasks import task_of
from tactics.ai.position.valuation import best_aim
from tactics.model import commands as c
from tactics.model.body_plans import location_name
from tactics.model.condition import SHOUTING
from tactics.model.locations import Location
from tactics.model.state import PausedSpell, Quarter, State
from tactics.model.strike import Strike
from tactics.rules.actions.available import action_commands
from tactics.rules.actions.captives import captives_at_hand
from tactics.rules.actions.gear import potion
from tactics.rules.actions.levers import triggers_at_hand
from tactics.rules.actions.locks import locks_at_hand
from tactics.rules.actions.spells import castable, healing_by
from tactics.rules.combat.odds import condition_chances, odds
from tactics.rules.engine import refusal
from tactics.rules.legal_commands import command_for, does_anything, legal_strikes
from tactics.rules.visibility.view import View

# What it adds to fell an enemy who has yet to strike this round, as a share of that enemy's own blow.
PREVENTION = 0.7
# A spell that does less than this is not worth its WP.
_LEAST_VALUE = 0.08
# What a point of attack or defence is worth over a fight, as a share of the figure's worth.
_POINT_OF_CS = 0.2
# To wake an ally is worth about one good strike.
_WAKING = 0.7
# And to fell a sentry before it shouts, about three.
_SILENCING = 2.0


class RankedStrike(NamedTuple):
    value: float
    strike: Strike
    aim: Location
    target: Combatant | None
    disarms: bool = False  # it throws a weapon that the figure cannot spare


def harm_prevented(me: Combatant, foe: Combatant, fell: float) -> float:
    """What it adds to a strike that it may fell the foe, with this chance, before the foe has struck."""
    if foe.spent or not fell:
        return 0.0
    shot = me.plain_loss_from(foe, foe.missile, shot=True) if foe.missile else 0.0
    return PREVENTION * fell * max(me.plain_loss_from(foe, foe.melee), shot)


def _would_raise_the_alarm(snapshot: Snapshot, foe: Combatant) -> bool:
    """Whether it will shout if it is left standing, with a friend who has yet to be alerted."""
    if not (snapshot.state.options.stealth and foe.figure.condition(SHOUTING)):
        return False
    return snapshot.state.options.fog or any(not each.alert for each in snapshot.friends_of(foe))


def ranked_strikes(snapshot: Snapshot, me: Combatant, any_throw: bool = False) -> list[RankedStrike]:
    """The strikes worth making, best first. With `any_throw`, also throws of a weapon that it cannot spare."""
    ruleset, found = snapshot.ruleset, []
    sneaking = task_of(snapshot, me).sneaks
    for strike in legal_strikes(snapshot.state):
        if strike.futile:
            continue
        foe, (loss, aim, fell) = snapshot.combatant(strike.target), best_aim(strike)
        value = loss * foe.worth + harm_prevented(me, foe, fell) if foe else loss
        value += _SILENCING * fell if foe and _would_raise_the_alarm(snapshot, foe) else 0
        disarms = strike.use == "thrown" and not can_spare(me, ruleset.weapons[strike.weapon], me.carries)
        if disarms and foe and foe.missile and is_cut_off(snapshot, me):
            disarms = False  # the weapon has no other use
        if disarms and not any_throw:
            continue
        if strike.use != "melee" and sneaking and not snapshot.state.figures[strike.target].alert:
            continue
        if strike.use in ("spell", "thrown"):
            value -= _LEAST_VALUE
        if value > 0 or strike.use == "melee":
            found.append(RankedStrike(value, strike, aim, foe, disarms))
    return sorted(found, key=lambda ranked: -ranked.value)


def strike_with(state: State, strike: Strike, aim: Location) -> Decision:
    exact, target = odds(strike), state.figures[strike.target]
    called, place = target.called, location_name(aim, target, state.ruleset)
    reason = f"aims at {called}'s {place}: {exact.mean[aim]:.1f} damage on average"
    if exact.fell[aim] >= 0.05:
        reason += f", and fells {as_percentage(exact.fell[aim])} of the time"
    elif likeliest := next(iter(condition_chances(strike, aim)), None):
        reason += f"; {likeliest[0].name.lower()} {as_percentage(likeliest[1])} of the time"
    elif any(strike.armour) and not strike.armour[aim]:
        reason += ", where there is no armour"
    return Decision((command_for(strike, aim),), reason)


def _potion_value(snapshot: Snapshot, me: Combatant, item: str) -> tuple[float, str]:
    row = potion(snapshot.ruleset, item)
    assert row
    name = row.name[:1].upper() + row.name[1:]
    if row.gives and not me.figure.condition(row.gives):
        kind = snapshot.ruleset.conditions[row.gives]
        if not kind.no_act and (gain := kind.attack + kind.defence) > 0:
            return _POINT_OF_CS * gain * me.worth, f"drinks {name}, to fight better"
    amount = row.heals and healing_by(snapshot.state, me.figure, row.heals)
    return healing_value(me, amount) if amount else 0.0, f"drinks {name}, being down to {me.figure.ep} EP"


def best_action(snapshot: Snapshot, me: Combatant) -> tuple[float, Decision] | None:
    """The most useful thing that it could do in the Action Quarter, other than pick a lock."""
    state, ruleset, found = snapshot.state, snapshot.ruleset, []
    for command in action_commands(state, me.figure):
        if isinstance(command, c.PickLock) or not does_anything(state, command):
            continue
        if isinstance(command, c.Use):
            value, why = _potion_value(snapshot, me, command.item)
        elif isinstance(command, c.Wake):
            value, why = _WAKING, f"wakes {state.figures[command.target].called}"
        elif isinstance(command, c.Repair):
            value, why = 0.001, f"has a quiet moment to repair the {ruleset.name_of(command.armour)}"
        elif isinstance(command, c.Cast) and (spell := ruleset.spells[command.spell]).effect == "heal":
            patient = state.figures[command.target or command.figure]
            value = healing_spell_value(snapshot, me, snapshot.combatant(patient.id), spell.amount)
            why = f"casts {spell.name}: {patient.called} is down to {patient.ep} EP"
        elif isinstance(command, c.Cast) and ruleset.spells[command.spell].effect == "quicken":
            value, why = 0.002, "has no better use for the act than a spell to move faster"
        else:
            continue
        if value:
            found.append((value, Decision((command,), why)))
    found.sort(key=lambda each: -each[0])
    legal = (each for each in found if state.quarter is not Quarter.ACTION or not refusal(state, each[1].commands[0]))
    return next(legal, None)


def decide_lock(snapshot: Snapshot, me: Combatant, view: View) -> Decision | None:
    """If one at hand is in its way."""
    if task_of(snapshot, me).kind in ("shelter", "survive") or not locks_at_hand(view.state, me.figure):
        return None
    situation = Situation(snapshot, me)
    destination = choose_destination(situation, view, mounted=False)
    if lock := door_ahead(situation, destination, locked=True):
        return Decision((c.PickLock(me.figure.id, lock),), f"picks the lock that bars the way to {destination.towards}")
    return None


def decide_errand(snapshot: Snapshot, me: Combatant, view: View) -> Decision | None:
    """To free a captive at hand, or use the lever that it has come for."""
    state, name = view.state, me.figure.id
    if captives := captives_at_hand(state, me.figure):
        return Decision((c.Free(name, captives[0].id),), f"frees {captives[0].called}")
    if levers := triggers_at_hand(state, me.figure):
        lever = choose_destination(Situation(snapshot, me), view, mounted=False).lever
        if lever and lever in levers:
            return Decision((c.UseTrigger(name, lever.id),), f"tries the {lever.name}, which may be the way forward")
    return None


def decide_action(snapshot: Snapshot, me: Combatant, view: View) -> Decision:
    name = me.figure.id
    if needed := decide_errand(snapshot, me, view) or decide_lock(snapshot, me, view):
        return needed
    chore = best_action(snapshot, me)
    return chore[1] if chore else Decision((c.Done(name),), "has no spell, potion or repair worth the act")


def decide_counter(snapshot: Snapshot, me: Combatant) -> Decision:
    state, name = snapshot.state, me.figure.id
    held = state.paused
    if not isinstance(held, PausedSpell):
        return Decision((c.Done(name),), "cannot tell what the spell is")
    spell, called = snapshot.ruleset.spells[held.spell], state.figures[held.target].called
    saving = castable(state, me.figure, "missile", "heal")
    if held.strike:
        damage = odds(held.strike).mean[held.aim]
        if damage >= (2 if saving else 0.5) or odds(held.strike).fell[held.aim] >= 0.1:
            return Decision((c.Counter(name),), f"{spell.name} would do {called} {damage:.1f} damage on average")
        return Decision((c.Done(name),), f"saves the WP: {spell.name} should do only {damage:.1f} damage")
    if spell.effect == "heal" and not castable(state, me.figure, "missile"):
        return Decision((c.Counter(name),), f"{spell.name} would heal {called}")
    return Decision((c.Done(name),), f"saves the WP for something worse than {spell.name}")
