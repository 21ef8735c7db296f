"""A person's decision in the making: what it draws on the board and in the side panel, and what clicks mean."""

from collections.abc import Callable

from pygame import FRect

from tactics import ids
from tactics.grid.geometry import Square, towards
from tactics.model import commands as c
from tactics.model.figure import Figure
from tactics.model.overrides import Command
from tactics.model.state import State
from tactics.model.strike import Strike
from tactics.rules.actions.locks import lock_towards
from tactics.rules.checks import chance_to_pass
from tactics.rules.combat.odds import odds
from tactics.rules.movement.equipment import draw_cost
from tactics.ui.board.camera import Camera
from tactics.ui.board.tint import Tint
from tactics.ui.toolkit.canvas import Canvas

Give = Callable[..., object]


class InputMode:
    def __init__(self, state: State, figure: Figure, give: Give) -> None:
        self.state = state
        self.figure = figure
        self._give = give
        self.tints: tuple[Tint, ...] = ()

    @property
    def concerns(self) -> tuple[Square, ...]:
        """What the camera should show; the last, if it cannot show all."""
        return (self.figure.square,)

    def give(self, *commands: Command) -> None:
        self._give(*commands)

    def done(self) -> None:
        self.give(c.Done(self.figure.id))

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        raise NotImplementedError

    def draw_bounds(self, ui: Canvas, camera: Camera) -> None:
        """Outlines that go with the tints, and give way with them to an overlay."""

    def draw_underfoot(self, ui: Canvas, camera: Camera, pointed: Square | None) -> None:
        """Marks between the ground and the figures."""

    def draw_overhead(self, ui: Canvas, camera: Camera, pointed: Square | None, within: FRect) -> None:
        """Labels over the figures."""

    def hint(self, square: Square) -> str:
        """What a click on the figure there would do, for its card."""
        return ""

    def click(self, square: Square) -> None:
        """A click on the board."""


def describe_order(state: State, order: c.FigureCommand) -> tuple[str, str, str]:
    """A button's label, icon and note."""
    ruleset, figure = state.ruleset, state.figures[order.figure]
    numbers = ruleset.numbers

    def way(square: Square) -> str:
        return ids.words(towards(figure.square, square))

    def price(squares: int) -> str:
        return f"{squares} sq"

    match order:
        case c.Draw(_, weapon):
            return f"Draw the {ruleset.name_of(weapon)}", "sword", price(draw_cost(state, weapon))
        case c.PickUp(_, item):
            manning = item in ruleset.weapons and ruleset.weapons[item].size == "fixed"
            return (
                f"{'Man' if manning else 'Pick up'} the {ruleset.name_of(item)}",
                "hand_extended",
                price(numbers.pick_up),
            )
        case c.Open(_, square):
            return f"Open the door, {way(square)}", "door_open", price(ruleset.terrain.door)
        case c.Close(_, square):
            return f"Close the door, {way(square)}", "door_closed", price(ruleset.terrain.door)
        case c.Mount(_, name):
            horse = next(horse for horse in state.horses if horse.id == name)
            return f"Mount the horse, {way(horse.square)}", "horse", price(numbers.mount)
        case c.Dismount(_, square):
            return f"Dismount to the {way(square)}", "horse", price(numbers.mount)
        case c.TakeAim(_, target):
            return f"Take aim at {state.figures[target].called}", "crosshairs_gps", "the round"
        case c.PickLock(_, square):
            lock = lock_towards(state, figure, square)
            return (f"Pick the lock, {way(square)}", "lock_open_variant", f"{lock} or more: {chance_to_pass(lock):.0%}")
        case c.Use(_, item):
            return f"Drink {ruleset.name_of(item)}", "bottle_tonic_plus", f"+{numbers.laumspur} EP"
        case c.Repair(_, armour):
            return f"Repair the {ruleset.name_of(armour)}", "hammer", f"+{numbers.repair}"
        case c.Cast(_, spell, target):
            row, whom = ruleset.spells[spell], f" on {state.figures[target].called}" if target else ""
            effect = f"+{row.amount} {'EP' if row.effect == 'heal' else 'Movement'}"
            return f"Cast {row.name}{whom}", "auto_fix", f"{effect}, {row.wp} WP"
    return "Counter the spell", "shield_sun", ""


def strike_summary(strike: Strike) -> str:
    if strike.futile:
        return "needs a round of aiming"
    chances = odds(strike)
    cover = [strike.covers[0].name] if strike.covers else []
    return ", ".join([*([strike.band] if strike.band else []), *cover, f"mean {chances.mean[chances.best]:.1f}"])
