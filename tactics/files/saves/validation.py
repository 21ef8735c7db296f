"""Whether a well-formed save makes sense: that all it names exists, and all it places is on the board."""

from collections.abc import Callable, Collection, Iterator
from functools import reduce
from typing import Any

from tactics.errors import InputError
from tactics.files.portraits import embedded_image, is_embedded
from tactics.files.saves.schema import RECORD_OF
from tactics.files.tiled.limits import FIGURES, TRIGGERS, at_most
from tactics.grid.geometry import Diagonals, Edge, distance, label
from tactics.model import events as e
from tactics.model.apply import apply
from tactics.model.board import Feature
from tactics.model.figure import LARGEST_STORED, ArmourPiece, Figure
from tactics.model.locations import EVERYTHING
from tactics.model.objective import Objective
from tactics.model.orders import Orders, PatrolPath
from tactics.model.overrides import Command
from tactics.model.ruleset import UNARMED
from tactics.model.scenario import Item, Scenario
from tactics.model.state import DRAW, LOCK, Check, PausedSpell, State, before_battle
from tactics.model.strike import Strike
from tactics.model.triggers import Action, DueTrigger, Firing, Trigger
from tactics.rules.checks import DIE_FACES
from tactics.rules.combat.facts import FIGURE_FACTS, STRIKE_FACTS
from tactics.rules.trigger_actions.validity import why_invalid, why_invalid_objective, why_invalid_orders

EntryRecord = tuple[Command | None, tuple[e.Event, ...], str, str]

# What a field holds is told by its stored name, whichever record it is in.
_FIGURES = {"figure", "attacker", "target", "caster", "first", "second", "enemies", "evading"}
_FIGURES |= {"order", "queue", "offers"}
_PLACES = {"square", "start", "to", "door", "place", "then_opens", "then_closes"}
_MANY_PLACES = {"squares", "doors", "places"}
_MASKS = {"cover", "covers", "hides", "hidden", "aimed_within"}


def _need(sound: object, fault: str) -> None:
    if not sound:
        raise InputError(fault)


def _known(name: str | None, known: Collection[str], what: str) -> None:
    if name is not None and name not in known:
        raise InputError(f"there is no {what} {name[:40]!r}")


def _sound(fault: str | None) -> None:
    if fault:
        raise InputError(fault[0].lower() + fault[1:])


def _each(value: Any) -> Collection[Any]:
    return value if isinstance(value, tuple | frozenset) else () if value is None else (value,)


class SaveValidator:
    """Checks the scenario at once, and then each entry in its order. Raises InputError."""

    def __init__(self, scenario: Scenario) -> None:
        self.board, self.ruleset = scenario.board, scenario.ruleset
        self.figures = {figure.id for figure in scenario.figures}  # all that there have ever been
        self.state = before_battle(scenario)
        self.items = set(self.ruleset.items)
        self.objectives = len(scenario.objectives)
        self.checks: dict[type, Callable[[Any], None]] = {
            Figure: self._figure,
            Strike: self._strike,
            Objective: lambda objective: _sound(why_invalid_objective(self.state, objective)),
            Action: lambda action: _sound(why_invalid(self.state, action)),
            Orders: lambda orders: _sound(why_invalid_orders(self.state, orders)),
            PatrolPath: lambda path: _need(path.squares, "a path has no squares"),
            Feature: lambda feature: _known(feature.key or None, self.items, "item"),
            Trigger: self._trigger,
            DueTrigger: self._due,
            Firing: self._due,
            e.Freed: lambda freed: _known(freed.by, self.figures, "figure"),
            e.Hurt: lambda hurt: _need(hurt.ep >= 0, "a figure has impossible EP"),
            e.Joined: lambda joined: _need(joined.side not in ("", DRAW), "a figure lacks a side"),
            e.ObjectivesSet: lambda changed: setattr(self, "objectives", len(changed.objectives)),
            ArmourPiece: lambda piece: _known(piece.id, self.ruleset.armour, "armour"),
            Item: lambda item: _known(item.id, self.items, "item"),
            e.Rolled: lambda rolled: _need(rolled.face in DIE_FACES, "a die reads 0 to 9"),
            e.DiceQueued: lambda dice: _need(set(dice.faces) <= set(DIE_FACES), "a die reads 0 to 9"),
            Check: lambda check: _need(check.place or check.purpose != LOCK, "a lock is picked with no door"),
            e.ZoneHeld: lambda held: _need(held.objective in range(self.objectives), "no such objective"),
        }
        at_most(len(scenario.figures), FIGURES, "figures")
        _need(len(self.figures) == len(scenario.figures), "two figures have one id")
        squares = [figure.square for figure in scenario.figures if figure.fighting]
        _need(len(set(squares)) == len(squares), "two figures stand on one square")
        self._rules()
        features = self.board.features
        things = (scenario.figures, scenario.horses, scenario.items, scenario.bodies, scenario.zones)
        self._walk((*features, *things, scenario.objectives, scenario.options))
        at_most(len(scenario.triggers), TRIGGERS, "triggers")
        self._walk((scenario.triggers, scenario.doors, scenario.paths))

    def record(self, record: EntryRecord) -> None:
        command, events = record[:2]
        self.figures |= {event.added.id for event in events if isinstance(event, e.FigureAdded)}
        # A command may ask for more than it gets, such as squares beyond the board, and is never run again.
        if isinstance(actor := getattr(command, "figure", None), str):
            _known(actor, self.figures, "figure")
        self._walk(events)
        try:
            state = self.state = reduce(apply, events, self.state)
        except (KeyError, IndexError, ValueError):
            raise InputError("an event speaks of something that is not there") from None
        for name in _awaited(state):
            _known(name, state.figures, "figure")
        _need(state.figures.keys() >= {*state.order, *state.queue}, "a figure in the order of play is not there")

    def _walk(self, thing: Any) -> None:
        if isinstance(thing, tuple):
            for each in thing:
                self._walk(each)
        elif isinstance(thing, int):
            _need(abs(thing) <= LARGEST_STORED, "a number is out of range")
        else:
            kind: type = type(thing)
            for field in RECORD_OF[kind].fields if kind in RECORD_OF else ():
                if (value := field.get(thing)) is not None:
                    self._field(field.name, value)
            if check := self.checks.get(kind):
                check(thing)

    def _field(self, name: str, value: Any) -> None:
        if name in _FIGURES:
            for each in _each(value):
                _known(each, self.figures, "figure")
        elif name in _PLACES and isinstance(value, tuple):
            self._place(value)
        elif name in _MANY_PLACES and not isinstance(value, int):
            for each in value:
                self._place(each)
        elif name in _MASKS:
            _need(0 <= value <= EVERYTHING, "a cover names locations that do not exist")
        elif name in ("weapon", "holding", "weaponskill"):
            _known(value, self.ruleset.weapons, "weapon")
        elif name in ("spell", "spells"):
            for each in _each(value):
                _known(each, self.ruleset.spells, "spell")
        elif name == "carries":
            for each in value:
                _known(each, self.items, "item")
        elif not isinstance(value, str):
            self._walk(value)

    def _place(self, place: Any) -> None:
        if isinstance(place[0], tuple):
            self._edge(place)
        elif place not in self.board:
            raise InputError(f"square {label(place)[:40]} is off the board")

    def _edge(self, place: Edge) -> None:
        self._place(place[0])
        self._place(place[1])
        _need(distance(*place, Diagonals.EQUAL) == 1, "an edge is not between neighbours")

    def _figure(self, figure: Figure) -> None:
        _known(figure.character_class, self.ruleset.classes, "class")
        for trait in figure.traits:
            _known(trait, self.ruleset.traits, "trait")
        _need(figure.id and figure.side not in ("", DRAW), "a figure lacks an id or a side")
        _need(0 <= figure.ep <= figure.max_ep and figure.wp >= 0, f"{figure.id[:40]!r} has impossible EP or WP")
        if is_embedded(figure.portrait):
            embedded_image(figure.portrait)

    def _strike(self, strike: Strike) -> None:
        _need(len(strike.armour) == 10, "a strike lacks the armour of ten locations")

    def _trigger(self, trigger: Trigger) -> None:
        _need(self.state.story.triggers[trigger.number :][:1] == (trigger,), "a trigger is out of order")
        if is_embedded(trigger.picture):
            embedded_image(trigger.picture)

    def _due(self, due: DueTrigger | Firing) -> None:
        _need(due.trigger is None or due.trigger in range(len(self.state.story.triggers)), "no such trigger")
        _known(due.setter, self.figures, "figure")

    def _rules(self) -> None:
        rules = self.ruleset
        _need(UNARMED in rules.weapons, "its rules have no unarmed blow")
        released = (rules.weapons, rules.armour, rules.classes, rules.traits, rules.spells)
        for table in (*released, rules.modifiers, rules.conditions, rules.pack_items):
            _need(all(key == row.id for key, row in table.items()), "a row of its rules is misfiled")
            self._walk(tuple(table.values()))
        for spell in rules.spells.values():
            _known(spell.id if spell.effect == "missile" else None, rules.weapons, "weapon")
        _need(
            all(0 <= n <= EVERYTHING for n in (*rules.terrain, *rules.covers.values())), "its terrain is out of range"
        )
        for item in rules.pack_items.values():
            _known(item.gives, rules.conditions, "condition")
        for modifier in rules.modifiers.values():
            _known(modifier.inflicts, rules.conditions, "condition")
            for fact in modifier.when:
                _known(fact.test, STRIKE_FACTS if fact.of == "strike" else FIGURE_FACTS, "fact")
        self._walk((rules.numbers, *rules.profiles.values()))


def _awaited(state: State) -> Iterator[str | None]:
    yield from (state.turn, *state.reactors)
    if state.rolling:
        yield from state.rolling.figures
    if state.paused:
        yield state.paused.figure
    if isinstance(state.paused, PausedSpell):
        yield state.paused.target
