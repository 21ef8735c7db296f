"""The words on the buttons that give commands."""

from typing import assert_never

from tactics import ids
from tactics.errors import Refused
from tactics.grid.geometry import Square, towards
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.actions.gear import potion
from tactics.rules.actions.locks import lock_towards
from tactics.rules.actions.spells import healing_by
from tactics.rules.checks import chance_to_pass
from tactics.rules.combat.odds import odds
from tactics.rules.movement.allowance import standing_cost
from tactics.rules.movement.equipment import draw_cost
from tactics.rules.movement.riding import mounting_cost


def price_label(squares: int) -> str:
    return f"{squares} sq"


def _mounting_label(state: State, figure: Figure, to: Square) -> str:
    """Empty for a step that cannot be taken at any price."""
    try:
        return price_label(mounting_cost(state, figure.square, to))
    except Refused:
        return ""


def _potion_note(state: State, figure: Figure, item: str) -> str:
    row = potion(state.ruleset, item)
    assert row
    if not row.gives:
        return f"+{healing_by(state, figure, row.heals)} EP"
    kind = state.ruleset.conditions[row.gives]
    return f"{kind.attack:+} CS" if kind.attack and kind.attack == kind.defence else kind.name


def describe_command(state: State, command: c.FigureCommand) -> tuple[str, str, str]:
    """A button's label, icon and note."""
    ruleset, figure = state.ruleset, state.figures[command.figure]
    numbers = ruleset.numbers

    def direction(square: Square) -> str:
        return ids.words(towards(figure.square, square))

    match command:
        case c.Stand():
            return "Stand up", "human_handsup", price_label(standing_cost(state, figure))
        case c.Draw(_, weapon):
            return f"Draw the {ruleset.name_of(weapon)}", "sword", price_label(draw_cost(state, weapon))
        case c.PickUp(_, item):
            manning = item in ruleset.weapons and ruleset.weapons[item].is_fixed
            return (
                f"{'Man' if manning else 'Pick up'} the {ruleset.name_of(item)}",
                "hand_extended",
                price_label(numbers.pick_up),
            )
        case c.Open(_, square):
            return f"Open the door, {direction(square)}", "door_open", price_label(ruleset.terrain.door)
        case c.Close(_, square):
            return f"Close the door, {direction(square)}", "door_closed", price_label(ruleset.terrain.door)
        case c.Mount(_, name):
            horse = next(horse for horse in state.horses if horse.id == name)
            return f"Mount the horse, {direction(horse.square)}", "horse", _mounting_label(state, figure, horse.square)
        case c.Dismount(_, square):
            return f"Dismount to the {direction(square)}", "horse", _mounting_label(state, figure, square)
        case c.TakeAim(_, target):
            return f"Take aim at {state.figures[target].called}", "crosshairs_gps", "the round"
        case c.PickLock(_, square):
            lock = lock_towards(state, figure, square)
            return (
                f"Pick the lock, {direction(square)}",
                "lock_open_variant",
                f"{lock} or more: {chance_to_pass(lock):.0%}",
            )
        case c.Use(_, item):
            return f"Drink {ruleset.name_of(item)}", "bottle_tonic_plus", _potion_note(state, figure, item)
        case c.Wake(_, target):
            return f"Wake {state.figures[target].called}", "alarm", ""
        case c.Free(_, target):
            return f"Free {state.figures[target].called}", "link_variant_off", ""
        case c.UseTrigger(_, trigger):
            name = next(each.name for each in state.story.triggers if each.id == trigger)
            return f"Use the {name}", "gesture_tap", ""
        case c.Repair(_, armour):
            return f"Repair the {ruleset.name_of(armour)}", "hammer", f"+{numbers.repair}"
        case c.Cast(_, spell, target):
            row, whom = ruleset.spells[spell], f" on {state.figures[target].called}" if target else ""
            effect = (
                f"+{healing_by(state, figure, row.amount)} EP" if row.effect == "heal" else f"+{row.amount} Movement"
            )
            return f"Cast {row.name}{whom}", "auto_fix", f"{effect}, {row.wp} WP"
        case c.Move() | c.Run() | c.Face() | c.Shoot() | c.Attack() | c.Counter() | c.Done():
            raise ValueError(f"{type(command).__name__} has a control of its own, and no label here")
        case _:
            assert_never(command)


def strike_summary(strike: Strike) -> str:
    """Range band, cover and the mean damage of the best aim."""
    if strike.futile:
        return "needs a round of aiming"
    chances = odds(strike)
    cover = [strike.covers[0].name] if strike.covers else []
    return ", ".join([*([strike.band] if strike.band else []), *cover, f"mean {chances.mean[chances.best]:.1f}"])
