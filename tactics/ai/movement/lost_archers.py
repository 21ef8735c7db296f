"""Under fog, allowing for archers who have just gone out of sight.

A figure that hides from an archer no longer sees it. If it then forgot the archer, it would walk straight out again.
"""

from tactics.ai.movement.destination_choice import choose_destination
from tactics.ai.position.shooters import missiles_of
from tactics.ai.position.situation import Situation
from tactics.ai.position.snapshot import Snapshot
from tactics.model.fast_replace import replace
from tactics.model.state import occupants_of
from tactics.rules.sides import are_foes, is_standing
from tactics.rules.visibility.view import View

# After so many rounds the archer may have gone, and the figure goes to look.
_REMEMBERED_ROUNDS = 3


def with_lost_archers(situation: Situation, view: View) -> Situation:
    """With them where they were last seen, if it would then hide or fetch a missile. Otherwise as it is."""
    state, me = view.state, situation.me
    if not view.lost or situation.engaged or missiles_of(me):
        return situation
    recent = (each.figure for each in view.lost.values() if state.round - each.round <= _REMEMBERED_ROUNDS)
    foes = (each for each in recent if each.alert and is_standing(each) and are_foes(state.options, each, me.figure))
    weapons = ((each, state.ruleset.weapons.get(each.holding or "")) for each in foes if not state.taken(each.square))
    archers = {each.square: each for each, weapon in weapons if weapon and weapon.missile == "shot"}
    if not archers:
        return situation
    figures = {**state.figures, **{each.id: each for each in archers.values()}}
    snapshot = Snapshot(replace(state, figures=figures, occupants=occupants_of(figures.values())), me.figure)
    combatant = snapshot.combatant(me.figure.id)
    assert combatant
    destination = choose_destination(Situation(snapshot, combatant), view, me.figure.mounted)
    return Situation(snapshot, combatant) if destination.hides or destination.item else situation
