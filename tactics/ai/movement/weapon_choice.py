"""What a figure could have in its hand this round: what it holds, what it could draw, what it could pick up."""

from typing import Literal, NamedTuple

from tactics.ai.position.bitboard import ANYWHERE, Bits
from tactics.ai.position.snapshot import Combatant
from tactics.ai.position.surroundings import Surroundings
from tactics.grid.geometry import distance
from tactics.model.ruleset import UNARMED, Ruleset, Weapon
from tactics.model.scenario import Item
from tactics.rules.movement.equipment import draw_cost, less_one


class WeaponChoice(NamedTuple):
    how: Literal["hold", "draw", "pick_up"]
    holding: str | None
    carries: tuple[str, ...]
    blade: int
    missile: Weapon | None
    cost: int = 0
    where: Bits = ANYWHERE
    item: Item | None = None


def can_spare(ruleset: Ruleset, weapon: Weapon, carries: tuple[str, ...]) -> bool:
    """Whether a figure would fight about as well after throwing this."""
    spares = [row.damage for item in carries if (row := ruleset.weapons.get(item)) and row.melee]
    return not weapon.melee or weapon.damage <= max(spares, default=ruleset.weapons[UNARMED].damage + 1)


def ready_missile(ruleset: Ruleset, me: Combatant, holding: str | None, carries: tuple[str, ...]) -> Weapon | None:
    """What it would shoot, cast or throw, with this in its hand."""
    held = ruleset.weapons[holding or UNARMED]
    best = me.best_missile(ruleset, held)
    if held.missile == "thrown" and not best and can_spare(ruleset, held, carries):
        return held
    return best


def weapon_choices(scene: Surroundings) -> list[WeaponChoice]:
    """What it holds comes first."""
    sketch, me = scene.sketch, scene.me
    ruleset = sketch.ruleset
    weapons, fist = ruleset.weapons, ruleset.weapons[UNARMED]
    held = weapons[me.holding or UNARMED]
    shot = ready_missile(ruleset, me, me.holding, me.carries)
    found = [WeaponChoice("hold", me.holding, me.carries, me.blade, shot)]
    stowed = me.carries
    if held.size == "fixed":
        found = [found[0]._replace(where=me.bit)]
        found.append(WeaponChoice("hold", None, stowed, fist.damage, me.best_missile(ruleset, fist), where=~me.bit))
    elif me.holding:
        stowed += (me.holding,)
    if scene.effort.handled or not scene.foes:
        return found

    def offer(stance: WeaponChoice) -> None:
        better_shot = stance.missile and stance.missile is not shot and not scene.engaged
        if stance.cost <= scene.left and (stance.blade > me.blade or better_shot):
            found.append(stance)

    for name in dict.fromkeys(me.carries):
        if (weapon := weapons.get(name)) and name != me.holding:
            carries = less_one(stowed, name)
            blade, missile = ((weapon if weapon.melee else fist).damage, ready_missile(ruleset, me, weapon.id, carries))
            offer(WeaponChoice("draw", name, carries, blade, missile, draw_cost(sketch.state, name)))
    near = [item for item in sketch.items if distance(item.square, me.square) <= scene.left]
    near = near if me.has_hands(ruleset) else []
    seen = {me.holding, *me.carries}
    for item in sorted(near, key=lambda item: distance(item.square, me.square)):
        if (weapon := weapons.get(item.id)) and item.id not in seen:
            seen.add(item.id)
            blade, missile = ((weapon if weapon.melee else fist).damage, ready_missile(ruleset, me, weapon.id, stowed))
            where = scene.chart.bit(item.square)
            where |= 0 if weapon.size == "fixed" else scene.chart.contacts(item.square)
            if blade > me.best_blade or (missile and missile.damage > (shot.damage if shot else 0)):
                offer(WeaponChoice("pick_up", item.id, stowed, blade, missile, sketch.numbers.pick_up, where, item))
    return found
