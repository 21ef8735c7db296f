"""Everything that the awaited figure may do, for menus and for players that pick from a list."""

from collections.abc import Iterator

from tactics.grid.geometry import Direction
from tactics.model import commands as c
from tactics.model.condition import PRONE
from tactics.model.figure import Figure
from tactics.model.locations import Location
from tactics.model.prompts import Reaction, Turn
from tactics.model.state import Quarter, State
from tactics.model.strike import Strike
from tactics.rules.actions.available import action_commands
from tactics.rules.actions.gear import potion
from tactics.rules.board.ground import ground_of
from tactics.rules.combat.melee import melee_targets
from tactics.rules.combat.missile import missiles, shots
from tactics.rules.combat.odds import odds
from tactics.rules.combat.strikes import melee_strike, missile_strike
from tactics.rules.engine import prompt, refusal
from tactics.rules.movement.doors import doors_at_hand
from tactics.rules.movement.equipment import items_at_hand
from tactics.rules.movement.search import Reach
from tactics.rules.sides import enemies_of


def legal_strikes(state: State) -> list[Strike]:
    """Each blow or shot that the awaited figure may make now."""
    match prompt(state):
        case Reaction(figure, "parting_blow", against):
            return [melee_strike(state, state.figures[figure], state.figures[against])]
        case Turn(figure, Quarter.COMBAT):
            attacker = state.figures[figure]
            return [melee_strike(state, attacker, target) for target in melee_targets(state, attacker)]
        case Turn(figure, Quarter.MISSILE):
            return list(shots(state, state.figures[figure]))
    return []


def command_for(strike: Strike, aim: Location | None = None, words: str = "") -> c.Attack | c.Shoot | c.Cast:
    """The command that makes a strike; by default with the best aim."""
    aim = odds(strike).best if aim is None else aim
    if strike.use == "spell":
        return c.Cast(strike.attacker, strike.weapon, strike.target, aim, words)
    return (c.Attack if strike.use == "melee" else c.Shoot)(strike.attacker, strike.target, aim, words)


def movement_commands(state: State, figure: Figure) -> Iterator[c.FigureCommand]:
    """What a figure has at hand in its Movement turn besides walking and turning, affordable or not."""
    near = ground_of(state).contacts(figure.square)
    if figure.condition(PRONE):
        yield c.Stand(figure.id)
    if not figure.effort.ran:
        yield c.Run(figure.id)
    for weapon in dict.fromkeys(figure.carries):
        if weapon in state.ruleset.weapons:
            yield c.Draw(figure.id, weapon)
    for item in dict.fromkeys(items_at_hand(state, figure)):
        yield c.PickUp(figure.id, item.id, item.square)
    for square, door in doors_at_hand(state, figure):
        yield (c.Open if state.board.at(door).shut else c.Close)(figure.id, square)
    if figure.mounted:
        yield from (c.Dismount(figure.id, square) for square in near)
    else:
        yield from (c.Mount(figure.id, horse.id) for horse in state.horses if horse.square in near)
    if missiles(state, figure):
        yield from (c.TakeAim(figure.id, enemy.id) for enemy in enemies_of(state, figure))


def legal_commands(state: State) -> list[c.FigureCommand]:
    """Every legal command, each strike with its best aim, ending with Done. Empty if no decision is awaited."""
    awaited = prompt(state)
    if not isinstance(awaited, Turn | Reaction):
        return []
    figure = state.figures[awaited.figure]
    commands: list[c.FigureCommand] = [command_for(strike) for strike in legal_strikes(state)]
    if isinstance(awaited, Reaction):
        commands += [c.Counter(figure.id)] if awaited.kind == "counter" else []
    elif awaited.quarter is Quarter.MOVEMENT:
        commands += [c.Move(figure.id, (to,)) for to in Reach(state, figure).costs if to != figure.square]
        commands += [c.Face(figure.id, direction) for direction in Direction if direction is not figure.facing]
        commands += [command for command in movement_commands(state, figure) if refusal(state, command) is None]
    elif awaited.quarter is Quarter.ACTION:
        commands += [command for command in action_commands(state, figure) if refusal(state, command) is None]
    return [*commands, c.Done(figure.id)]


def does_anything(state: State, command: c.FigureCommand) -> bool:
    """False for what is legal but idle, such as mending the unhurt or a shot that must fall short."""
    figure = state.figures[command.figure]
    match command:
        case c.Run():
            return not figure.effort.halted
        case c.Use(_, item):
            drink = potion(state.ruleset, item)
            heals = drink and drink.heals and figure.ep < figure.max_ep
            return bool(heals or (drink and drink.gives and not figure.condition(drink.gives)))
        case c.Repair(_, armour):
            return any(p.id == armour and p.rating < state.ruleset.armour[armour].rating for p in figure.armour)
        case c.Cast(_, spell, target) if state.ruleset.spells[spell].effect != "missile":
            subject, row = state.figures[target or figure.id], state.ruleset.spells[spell]
            return subject.ep < subject.max_ep if row.effect == "heal" else subject.vigour < row.amount
        case c.TakeAim(_, target):
            shot = (missile_strike(state, figure, state.figures[target], w) for w in missiles(state, figure))
            return any(strike and strike.band == "extreme" for strike in shot)
    return True


def worth_asking(state: State) -> bool:
    """Whether a person has a real choice, rather than only an idle act or the throw of their sword."""
    awaited = prompt(state)
    if not isinstance(awaited, Turn) or awaited.quarter in (Quarter.MOVEMENT, Quarter.COMBAT):
        return True
    figure = state.figures[awaited.figure]
    if awaited.quarter is Quarter.MISSILE:
        return any(
            not s.futile and not (s.use == "thrown" and better_kept(state, figure)) for s in legal_strikes(state)
        )
    return any(does_anything(state, command) for command in legal_commands(state)[:-1])


def better_kept(state: State, figure: Figure) -> bool:
    """Whether what a figure holds is for close quarters, and is thrown only by one who has asked to."""
    weapons = state.ruleset.weapons
    held = weapons[figure.holding or ""]
    spare = any(item in weapons and weapons[item].melee for item in figure.carries)
    # Bottles and chairs are picked up to be thrown; daggers and spears are made for it, if another is to hand.
    improvised, balanced = held.damage <= 3 and held.style == "blunt", held.ranges[0] >= 15
    return held.melee and not improvised and not (balanced and spare)
