"""Warnings for a story that reads well and cannot be played: dead triggers, keys out of reach, and loops."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from tactics import ids
from tactics.files.maps.problems import FilePosition, Problems
from tactics.files.maps.triggers.possibilities import Possibilities
from tactics.grid.geometry import squares_of
from tactics.model.board import Terrain
from tactics.model.objective import Objective
from tactics.model.scenario import Scenario
from tactics.model.triggers import Action, ActionVerb, Trigger
from tactics.rules.sides import are_allies

_MOST_NAMED = 12


def check_story(
    scenario: Scenario,
    positions: Sequence[FilePosition],
    problems: Problems,
    whole: FilePosition,
    flags: Iterable[str] = (),
    items: Iterable[str] = (),
) -> None:
    """`positions` are the triggers', and `whole` the map's. An adventure may bring flags and items."""
    objectives = [
        *scenario.objectives,
        *(each for action in _actions(scenario, "objective") for each in action.objectives),
    ]
    has_story = scenario.triggers or any(f.group or f.captive for f in scenario.figures)
    has_barred_door = any(feature.locked and not feature.pickable for feature in scenario.board.features)
    if not (has_story or has_barred_door or any(o.kind in ("free", "take", "flag", "no_rout") for o in objectives)):
        return
    possible = Possibilities(scenario, flags, items)
    ever_set = {*scenario.flags, *flags, *(action.name for action in _actions(scenario, "set"))}
    loops = _loops(scenario.triggers)
    for trigger, position in zip(scenario.triggers, positions, strict=True):
        unset = [flag for flag in _flags_read(trigger) if flag not in ever_set]
        for flag in unset:
            problems.warn(nothing_sets(flag, ever_set), position)
        if not unset and trigger.number not in possible.fired:
            problems.warn(f"this trigger can never fire: {possible.why_never(trigger)}", position)
    for loop in loops:
        names = ", ".join(trigger.id for trigger in loop[:_MOST_NAMED])
        if all(trigger.repeat for trigger in loop):
            cause = f"these triggers set each other off in a loop, and all repeat: {names}; make one of them fire once"
            problems.warn(cause, positions[loop[0].number])
        elif all(trigger.number not in possible.fired for trigger in loop):
            problems.warn(
                f"these triggers wait for each other in a loop, so none starts: {names}", positions[loop[0].number]
            )
    _check_groups(scenario, problems, whole)
    _check_keys(scenario, possible, problems, whole)
    for objective in objectives:
        if objective.kind == "flag" and objective.name not in ever_set:
            problems.warn(f"objective: {nothing_sets(objective.name or '', ever_set)}", whole)
        elif why := _why_impossible(objective, scenario, possible):
            aim = f"{ids.words(objective.kind)} {objective.zone or objective.figure or objective.name or ''}".strip()
            problems.warn(f"the objective '{aim}' of {objective.side} cannot be met: {why}", whole)


def _actions(scenario: Scenario, *verbs: ActionVerb) -> Iterator[Action]:
    return (action for trigger in scenario.triggers for action in trigger.actions if action.verb in verbs)


def _flags_read(trigger: Trigger) -> list[str]:
    tested = [test.name for test in trigger.tests if test.kind == "flag"]
    return list(dict.fromkeys([trigger.when.name] * (trigger.when.kind == "flag") + tested))


def nothing_sets(flag: str, ever_set: set[str]) -> str:
    meant = ids.nearest(flag, sorted(ever_set))
    fix = f"did you mean '{meant}'?" if meant else f"add 'set {flag}' to a trigger"
    return f"nothing sets the flag '{flag}'; {fix}"


def _loops(triggers: Sequence[Trigger]) -> list[list[Trigger]]:
    """The strongly connected components of the graph from triggers, through flags and doors, to triggers."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    nodes: dict[tuple[str, str], int] = {}

    def node(kind: str, name: str) -> int:
        return nodes.setdefault((kind, name), len(triggers) + len(nodes))

    links = [(node(t.when.kind, t.when.name), t.number) for t in triggers if t.when.kind in ("flag", "opened")]
    for trigger in triggers:
        causes = (action for action in trigger.actions if action.verb in ("set", "open"))
        links += [(trigger.number, node("flag" if each.verb == "set" else "opened", each.name)) for each in causes]
    if not links:
        return []
    size = len(triggers) + len(nodes)
    graph = coo_array(([1] * len(links), tuple(zip(*links, strict=True))), shape=(size, size))
    labels = connected_components(graph, connection="strong")[1].tolist()
    circular, found = set(labels[len(triggers) :]), defaultdict(list)
    for trigger in triggers:
        if labels[trigger.number] in circular:
            found[labels[trigger.number]].append(trigger)
    return list(found.values())


def _check_groups(scenario: Scenario, problems: Problems, whole: FilePosition) -> None:
    called = {action.name for action in _actions(scenario, "arrive")}
    waiting = {figure.group: figure for figure in reversed(scenario.figures) if figure.waiting}
    for group, figure in waiting.items():
        if group not in called:
            cause = f"nothing calls the group '{group}', so it never comes; add 'arrive {group}' to a trigger"
            problems.warn(cause, whole.at(figure.square))


def _check_keys(scenario: Scenario, possible: Possibilities, problems: Problems, whole: FilePosition) -> None:
    board, given = scenario.board, {action.name for action in _actions(scenario, "give")}
    lying = {item.id for item in scenario.items} | {item for figure in scenario.figures for item in figure.carries}
    doors = {board.at(place).key: place for place in board.places(Terrain.DOOR) if board.at(place).key}
    for key, place in doors.items():
        if key not in possible.items:
            fix = (
                "it is out of reach"
                if key in given | lying
                else "place it, or have a figure carry it or a trigger give it"
            )
            problems.warn(f"nobody can get this door's key, '{key}': {fix}", whole.at(squares_of(place)[0]))


def _why_impossible(objective: Objective, scenario: Scenario, possible: Possibilities) -> str | None:
    is_home = are_allies(scenario.options, objective.side, scenario.home_side)
    figure = next((each for each in scenario.figures if each.id == objective.figure), None)
    released = any(_actions(scenario, "release"))
    if objective.kind == "no_rout":
        goals = (o for o in scenario.objectives if o.kind not in ("no_rout", "protect", "rout"))
        can_win = any(are_allies(scenario.options, o.side, objective.side) for o in goals)
        return None if can_win or any(_actions(scenario, "win", "objective")) else "the side has no other way to win"
    if figure and objective.kind == "free" and not figure.captive:
        return f"{figure.name} is not a captive, so it is met at once; tick `captive`"
    if figure and figure.captive and objective.kind in ("free", "reach") and not released:
        if not are_allies(scenario.options, figure.side, objective.side) and not any(_actions(scenario, "join")):
            return f"only a side's own captives and its allies' can be freed, and {figure.name} is one of {figure.side}"
        if is_home and possible.barred and not possible.can_touch(figure.square):
            return f"nobody can get to {figure.name}, behind a door that nothing opens"
    if objective.kind == "take" and is_home and objective.name not in possible.items:
        worn = scenario.ruleset.is_worn(objective.name or "")
        return None if worn else f"nobody can get the {scenario.ruleset.name_of(objective.name or '')}"
    if objective.kind == "flag" and objective.name not in possible.flags:
        return "no trigger that can fire sets the flag"
    zone = next((each for each in scenario.zones if each.id == objective.zone), None)
    if zone and is_home and possible.barred and possible.regions and not possible.can_reach(zone.squares):
        return "it lies behind a door that nothing opens"
    return None
