"""What a figure could have in its hand this round: what it holds, what it could draw, what it could pick up."""

from typing import Literal, NamedTuple

from tactics.ai.position.bitboard import ANYWHERE, Bits
from tactics.ai.position.combatant import Combatant
from tactics.ai.position.situation import Situation
from tactics.grid.geometry import distance
from tactics.model.ruleset import UNARMED, Weapon
from tactics.model.scenario import Item
from tactics.rules.combat.strikes import melee_weapon
from tactics.rules.movement.equipment import draw_cost
from tactics.rules.possessions import less_one


class WeaponChoice(NamedTuple):
    how: Literal["hold", "draw", "pick_up"]
    holding: str | None
    carries: tuple[str, ...]
    melee: Weapon
    missile: Weapon | None
    cost: int = 0
    where: Bits = ANYWHERE  # the squares on which it can be had
    item: Item | None = None


def can_spare(me: Combatant, weapon: Weapon, carries: tuple[str, ...]) -> bool:
    """Whether a figure would fight about as well after throwing this."""
    weapons = me.powers.ruleset.weapons
    spares = [me.strength(row) for item in carries if (row := weapons.get(item)) and row.melee]
    return not weapon.melee or me.strength(weapon) <= max(spares, default=me.strength(weapons[UNARMED]) + 1)


def ready_missile(me: Combatant, holding: str | None, carries: tuple[str, ...]) -> Weapon | None:
    """What it would shoot, cast or throw, with this in its hand."""
    held, best = me.powers.ruleset.weapons[holding or UNARMED], me.armament(holding, carries).missile
    return held if held.missile == "thrown" and not best and can_spare(me, held, carries) else best


def weapon_choices(situation: Situation) -> list[WeaponChoice]:
    """What it holds comes first."""
    snapshot, me, bitboard = situation.snapshot, situation.me, situation.bitboard
    ruleset, weapons = snapshot.ruleset, snapshot.ruleset.weapons
    shot = ready_missile(me, me.holding, me.carries)
    found = [WeaponChoice("hold", me.holding, me.carries, me.melee, shot)]
    stowed = me.carries
    if weapons[me.holding or UNARMED].is_fixed:
        away = WeaponChoice("hold", None, stowed, weapons[UNARMED], me.armament(None, stowed).missile, where=~me.bit)
        found = [found[0]._replace(where=me.bit), away]
    elif me.holding:
        stowed += (me.holding,)
    if situation.effort.handled or not situation.foes or not (me.carries or snapshot.items):
        return found

    def offer(choice: WeaponChoice) -> None:
        other_shot = choice.missile and choice.missile is not shot and not situation.engaged
        if choice.cost <= situation.left and (other_shot or situation.is_stronger(choice.melee, me.melee)):
            found.append(choice)

    for name in dict.fromkeys(me.carries):
        if name in weapons and name != me.holding:
            carries = less_one(stowed, name)
            melee, missile = melee_weapon(ruleset, name), ready_missile(me, name, carries)
            offer(WeaponChoice("draw", name, carries, melee, missile, draw_cost(snapshot.state, name)))
    near = [item for item in snapshot.items if distance(item.square, me.square) <= situation.left]
    seen = {me.holding, *me.carries}
    for item in sorted(near, key=lambda item: distance(item.square, me.square)) if near and me.has_hands else ():
        if item.id in weapons and item.id not in seen:
            seen.add(item.id)
            melee, missile = melee_weapon(ruleset, item.id), ready_missile(me, item.id, stowed)
            where = bitboard.bit(item.square) | (0 if weapons[item.id].is_fixed else bitboard.contacts(item.square))
            better_shot = missile and (not shot or situation.is_stronger(missile, shot, shot=True))
            if better_shot or situation.is_stronger(melee, me.best_melee):
                offer(WeaponChoice("pick_up", item.id, stowed, melee, missile, snapshot.numbers.pick_up, where, item))
    return found
