"""`tactics check` for an adventure: faults in its passages, and in its maps as the adventure uses them."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tactics import ids
from tactics.adventure.difficulty import Difficulty
from tactics.adventure.flags import flags_named_on, flags_set_on, respelt
from tactics.adventure.passages import OUTCOMES, Adventure, Passage
from tactics.errors import InputError
from tactics.files.adventures.building import position_in
from tactics.files.adventures.loading import LoadedAdventure, read_adventure
from tactics.files.maps.check import all_problems
from tactics.files.maps.problems import FilePosition, Problem, Problems
from tactics.files.maps.triggers.trigger_warnings import nothing_sets
from tactics.model.scenario import HEROES
from tactics.model.state import before_battle
from tactics.rules.party.bringing import with_a_stand_in
from tactics.rules.victory import is_sandbox

_MOST_WARNINGS = 500  # beyond this, no more time is spent on suggestions


def check_adventure(path: Path) -> tuple[Adventure | None, tuple[Problem, ...]]:
    """The adventure, as far as it could be read, and its errors and warnings."""
    problems = Problems(path)
    try:
        loaded = read_adventure(path, problems)
    except InputError as error:
        problems.add_error_from(error)
        return None, problems.errors()
    found = (*problems.errors(), *adventure_problems(loaded, problems.errors()))
    return loaded.adventure, tuple(sorted(found, key=lambda problem: problem.level != "error"))


def adventure_problems(loaded: LoadedAdventure, errors: Iterable[Problem] = ()) -> tuple[Problem, ...]:
    """A passage that has one of the `errors` is not also blamed for the link that it lost by it."""
    adventure, problems, passages = loaded.adventure, Problems(loaded.path), loaded.adventure.passages
    damaged = {error.position.part.rpartition(",")[0] for error in errors}
    flags = {each.name for passage in passages.values() for each in passage.directives("set")}
    flags.update(Difficulty, *map(flags_set_on, adventure.maps.values()))
    onwards = {name: {link.target for link in passage.links} for name, passage in passages.items()}
    reached = _closure([adventure.start] if adventure.start else passages, onwards)
    can_end, people = _leading_to_an_end(adventure, onwards), _people(adventure)
    keys = {ids.key(flag) for flag in flags}
    for passage in passages.values():
        position = position_in(loaded.path, passage.name, passage.number)
        if passage.name not in reached:
            problems.warn("this passage cannot be reached from the start", position)
        if position.part.rpartition(",")[0] not in damaged:
            endless = ["no ending can be reached from this passage"] * (passage.name not in can_end and not damaged)
            for cause in list(_faults_in_ways_on(passage)) or endless:
                problems.warn(cause, position)
        for line in passage.lines:
            for each in line.requirements if len(problems) < _MOST_WARNINGS else ():
                if each.kind == "flag" and ids.key(each.name) not in keys:
                    problems.warn(nothing_sets(each.name, flags), position_in(loaded.path, passage.name, line.number))
                elif each.kind == "standing" and ids.key(each.name) not in people:
                    cause = f"nobody is called '{each.name}'{ids.suggestion(each.name, people.values())}"
                    problems.warn(cause, position_in(loaded.path, passage.name, line.number))
    found = [*loaded.warnings, *problems.warnings()]
    for each_map in loaded.maps.values():
        scenario = each_map.scenario
        found += all_problems(each_map, respelt(flags, flags_named_on(scenario)), adventure.ruleset.items, party=True)
        if is_sandbox(before_battle(with_a_stand_in(scenario))):
            cause = f"this battle can never end; give the map enemies of '{HEROES}', or an objective"
            found.append(Problem("warning", cause, FilePosition(each_map.document.path)))
    return tuple(dict.fromkeys(found))


def _closure(first: Iterable[str], neighbours: Mapping[str, set[str]]) -> set[str]:
    waiting = list(first)
    found = set(waiting)
    while waiting:
        fresh = neighbours[waiting.pop()] - found
        found |= fresh
        waiting += fresh
    return found


def _leading_to_an_end(adventure: Adventure, onwards: Mapping[str, set[str]]) -> set[str]:
    """A passage with no way on counts as an end here, since it has a warning of its own."""
    backwards: dict[str, set[str]] = {name: set() for name in onwards}
    for name, targets in onwards.items():
        for target in targets:
            backwards[target].add(name)
    return _closure((p.name for p in adventure.passages.values() if p.directives("end") or not p.links), backwards)


def _faults_in_ways_on(passage: Passage) -> Iterator[str]:
    always = {line.directive.verb for line in passage.lines if line.directive and not line.requirements}
    if "end" in always:
        return
    outcomes = {passage.outcome_of(link) for link in passage.links}
    for verb in dict.fromkeys(directive.verb for directive in passage.directives(*OUTCOMES)):
        for outcome in (each for each in OUTCOMES[verb] if each not in outcomes and each != "drawn"):
            result = "the adventure ends there" if outcome == "lost" else "there is no way on"
            yield f"this passage has no link [[{outcome}->...]], so if its {verb} is {outcome}, {result}"
    if not always.isdisjoint(OUTCOMES):
        unused = [link.words for link in passage.links if not passage.outcome_of(link)]
        if unused and len(outcomes - {None}) > 1:
            yield f"the link '{unused[0]}' is never offered, since a battle or a roll decides where this passage goes"
    elif not passage.directives("end", *OUTCOMES):
        gated = [line.requirements for line in passage.lines if line.links]
        if not gated:
            yield "this passage has no way on; add a link, or '@end won' or '@end lost'"
        elif all(gated) and len({each.negated for listed in gated for each in listed}) == 1:
            yield "every link here has an @if, so a party that meets none of them has no way on"


def _people(adventure: Adventure) -> dict[str, str]:
    """By their keys, all whom `standing` could ask about."""
    profiles = adventure.ruleset.profiles
    names = [*profiles, *(ids.to_id(profile.name) for profile in profiles.values())]
    names += (member.id for band in adventure.parties.values() for member in band.members)
    names += (figure.id for scenario in adventure.maps.values() for figure in scenario.figures)
    return {ids.key(name): name for name in names}
