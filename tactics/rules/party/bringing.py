"""Putting a warband into a map, in place of its heroes. `aftermath` takes it out again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from tactics import ids
from tactics.errors import InputError
from tactics.grid.geometry import Square
from tactics.model.figure import Figure, Rank
from tactics.model.objective import Objective
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import HEROES, Scenario
from tactics.model.warband import Warband, unused_name
from tactics.rules.board.contact import towards_nearest_enemy
from tactics.rules.party.between_battles import refitted
from tactics.rules.party.needed_rows import with_rows_of
from tactics.rules.party.placement import starting_squares


@dataclass(frozen=True, slots=True)
class PartyInMap:
    scenario: Scenario
    figure_ids: tuple[str, ...]  # each member's in the scenario; it differs from its own only if that was taken


def own_heroes(scenario: Scenario) -> list[Figure]:
    """The heroes that the map starts with, and not its captives or its groups."""
    return [figure for figure in scenario.figures if figure.side == HEROES and not (figure.captive or figure.group)]


def bring_party(scenario: Scenario, band: Warband) -> PartyInMap:
    """The party takes the place of the map's own heroes. Its enemies, objectives and triggers stay.

    A hero whom the map's story needs stays too, unless a member has the same id: that member then plays the part.
    """
    scenario = with_objectives_for_party(scenario)
    needed = set(named_by_story(scenario))
    own = own_heroes(scenario)
    parts = {f.id: f for f in own if f.id in needed and any(member.id == f.id for member in band.members)}
    leaving = {f.id for f in own if f.id in parts or (f.rank is Rank.PLAYER and f.id not in needed)}
    places = [f.square for f in sorted(own, key=lambda f: (f.arrives > 0, f.id not in leaving))]
    field = replace(scenario, ruleset=with_rows_of(scenario.ruleset, band.ruleset))
    kept = [figure for figure in scenario.figures if figure.id not in leaving]
    members = place_warband(replace(field, figures=tuple(kept)), band, HEROES, places, list(parts.values()))
    first = next((index for index, figure in enumerate(scenario.figures) if figure.id in leaving), 0)
    gone = leaving - {member.id for member in members}
    kept = [
        replace(f, orders=replace(f.orders, target=members[0].id))
        if f.orders and f.orders.kind == "follow" and f.orders.target in gone
        else f
        for f in kept
    ]
    figures = (*kept[:first], *members, *kept[first:])
    heroes = sum(figure.side == HEROES for figure in figures)
    objectives = tuple(
        replace(each, count=min(each.count, heroes)) if (each.side, each.kind) == (HEROES, "reach") else each
        for each in scenario.objectives
    )
    return PartyInMap(replace(field, figures=figures, objectives=objectives), tuple(m.id for m in members))


def with_objectives_for_party(scenario: Scenario) -> Scenario:
    """On a map with no heroes, the objectives that name no side become the heroes', in its triggers too."""
    if HEROES in scenario.sides:
        return scenario

    def handed_over(objectives: tuple[Objective, ...]) -> tuple[Objective, ...]:
        return tuple(replace(each, side=HEROES) if each.for_party else each for each in objectives)

    triggers = tuple(
        replace(trigger, actions=tuple(replace(a, objectives=handed_over(a.objectives)) for a in trigger.actions))
        for trigger in scenario.triggers
    )
    return replace(scenario, objectives=handed_over(scenario.objectives), triggers=triggers)


def with_a_stand_in(scenario: Scenario) -> Scenario:
    """A map that leaves its heroes to a party, with one plain hero in, to be checked as it will be played."""
    if own_heroes(scenario):
        return scenario
    hero = Figure("the_party", "The party", "", 15, 20, 20, rank=Rank.PLAYER)
    return bring_party(scenario, Warband("", (hero,), scenario.ruleset)).scenario


def members_as_figures(band: Warband, side: str, ruleset: Ruleset, taken: Iterable[str]) -> list[Figure]:
    """On a side and under a map's ruleset, each with a name that is not `taken`. They have no squares yet."""
    names, figures = list(taken), []
    for member in band.members:
        names.append(name := unused_name(member.name.strip(" _-") or "Nameless", names))
        armour = tuple(refitted(piece, band.ruleset, ruleset) for piece in member.armour)
        figure = replace(member, id=ids.to_id(name), name=name, side=side, armour=armour)
        figures.append(figure.with_own_horse(member.mounted))
    return figures


def place_warband(
    field: Scenario, band: Warband, side: str, places: Sequence[Square], parts: Sequence[Figure] = ()
) -> list[Figure]:
    """Its members as figures that could be added to `field`, whose ruleset must have their rows.

    A member with the id of one of `parts` begins as and where that figure would have.
    """
    if not band.members:
        raise InputError(f"{band.name} has nobody in it")
    taken = [name for figure in field.figures for name in (figure.id, figure.name)]
    members = members_as_figures(band, side, field.ruleset, taken)
    by_id = {part.id: part for part in parts}
    others = [member for member in members if member.id not in by_id]
    squares = iter(starting_squares(replace(field, figures=(*field.figures, *parts)), others, places) if others else ())
    seen = [figure for figure in field.figures if figure.fighting and not (figure.hidden or field.options.fog)]
    placed = []
    for member in members:
        if part := by_id.get(member.id):
            placed.append(replace(member, square=part.square, facing=part.facing, arrives=part.arrives))
        else:
            member = replace(member, square=next(squares))
            placed.append(replace(member, facing=towards_nearest_enemy(member, seen, field.options)))
    return placed


def named_by_story(scenario: Scenario) -> Iterator[str | None]:
    """The figures, groups and sides that its objectives and triggers name."""
    yield from (objective.figure for objective in scenario.objectives)
    for trigger in scenario.triggers:
        yield from trigger.who
        yield trigger.when.name if trigger.when.kind in ("falls", "hurt", "alerted") else None
        yield from (test.name for test in trigger.tests if test.kind == "standing")
        for action in trigger.actions:
            yield action.who
            yield action.orders.target if action.orders and action.orders.kind == "follow" else None
            yield from (objective.figure for objective in action.objectives)
