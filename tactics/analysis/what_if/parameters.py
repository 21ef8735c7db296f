"""The parameters of a scenario that `--vary` can set, such as `giak.cs`, `raiders.numbers` and `duels`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from tactics import ids
from tactics.analysis.what_if.side_size import with_numbers
from tactics.errors import InputError
from tactics.files.maps.properties import BattleProperties
from tactics.files.packs.figure_properties import FigureProperties
from tactics.files.values import parse_added_rules, split_list, validated
from tactics.grid.geometry import Diagonals
from tactics.model.figure import LARGEST_SCORE, Figure
from tactics.model.scenario import ADDED_RULES, Duels, Scenario

ParameterValue = int | bool | str

MOST_VALUES = 100
SIDE_PARAMETERS = {"cs": "CS", "ep": "EP", "numbers": "numbers"}
_FIGURE_PARAMETERS = {"cs": "CS", "ep": "EP", "wp": "WP", "movement": "Movement"}
_OPTIONS: dict[str, tuple[ParameterValue, ...]] = {
    "diagonals": tuple(Diagonals),
    "duels": tuple(Duels),
    "parting_blows": (True, False),
    "fog": (False, True),
    "round_limit": (),
    **dict.fromkeys(ADDED_RULES, (False, True)),
}
_RULE_NUMBERS = ("shield", "outnumbering", "outnumbering_most", "run", "horse", "alert_feet", "laumspur")
_RULE_NUMBERS_OF_OPTIONS = {"telling": "wounds", "nerve": "morale", "shout_feet": "stealth"}


@dataclass(frozen=True, slots=True)
class Parameter:
    id: str
    title: str
    parse: Callable[[str], ParameterValue]  # a value from its typed form
    apply: Callable[[Any], Scenario]  # the scenario with the parameter at a value
    relative: bool = False  # a value is added to the present one, and does not replace it
    choices: tuple[ParameterValue, ...] = ()

    def label(self, value: ParameterValue) -> str:
        return f"{value:+}" if self.relative and value else str(value).lower()


def parse_range(text: str, scenario: Scenario) -> tuple[Parameter, list[ParameterValue]]:
    """`WHAT=VALUES`: a comma list of values and spans, as in `10,12..16` or `10..40:5`."""
    name, _, typed = text.partition("=")
    parameter = find_parameter(name, scenario)
    if not parameter.relative and re.search("[+−-] *[0-9]", typed):
        raise InputError(f"give {parameter.id} itself, not a change to it; only a side's numbers take a sign")
    values = [parameter.parse(each) for part in split_list(typed) for each in _expand_span(part)] or list(
        parameter.choices
    )
    if not values:
        raise InputError(f"give the values to try, as in {parameter.id}={'-2..2' if parameter.relative else '2..6'}")
    if len(values) > MOST_VALUES:
        raise InputError(f"the limit is {MOST_VALUES} values; take longer steps, as in 10..400:10")
    for value in values:
        parameter.apply(value)  # so that an impossible one is refused before any is played
    return parameter, list(dict.fromkeys(values))


def _expand_span(part: str) -> list[str]:
    if not (span := re.fullmatch(r"(.+?)\.\.(.+?)(?::(.+))?", part)):
        return [part]
    (low, high), step = sorted((_parse_int(span[1]), _parse_int(span[2]))), _parse_int(span[3] or "1", least=1)
    return [str(value) for value in range(low, high + 1, step)[: MOST_VALUES + 1]]


def _parse_int(text: str, least: int = -LARGEST_SCORE, most: int = LARGEST_SCORE) -> int:
    plain = text.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", plain) or not least <= int(plain) <= most:
        raise InputError(f"'{text.strip()}' should be a whole number from {least} to {most}")
    return int(plain)


def find_parameter(name: str, scenario: Scenario) -> Parameter:
    subject, _, number = name.rpartition(".")
    if not subject:
        rule = ids.lookup(name, [*_OPTIONS, "rules", *_RULE_NUMBERS, *_RULE_NUMBERS_OF_OPTIONS], "rule option")
        return _preset_parameter(scenario) if rule == "rules" else _rule_parameter(rule, scenario)
    figures = {figure.id: figure for figure in scenario.figures}
    found = ids.lookup(subject, [*figures, *scenario.sides], "figure or side")
    # Where a side has the name of one of its figures, the side is meant.
    if found in scenario.sides:
        return side_parameter(found, ids.lookup(number, SIDE_PARAMETERS, "number of a side"), scenario)
    return _figure_parameter(figures[found], ids.lookup(number, _FIGURE_PARAMETERS, "number of a figure"), scenario)


def side_parameter(side: str, number: str, scenario: Scenario) -> Parameter:
    def apply(change: int) -> Scenario:
        if number == "numbers":
            return with_numbers(scenario, side, change)
        least = 1 if number == "ep" else 0
        figures = (
            _with_number(f, number, min(LARGEST_SCORE, max(least, getattr(f, number) + change)))
            if f.side == side
            else f
            for f in scenario.figures
        )
        return replace(scenario, figures=tuple(figures))

    title = f"Change to the {SIDE_PARAMETERS[number]} of {ids.words(side)}"
    return Parameter(f"{side}.{number}", title, _parse_int, apply, relative=True)


def _figure_parameter(figure: Figure, number: str, scenario: Scenario) -> Parameter:
    def parse(text: str) -> int:
        return int(getattr(validated(FigureProperties, {number: text}), number))

    def apply(value: int) -> Scenario:
        figures = (_with_number(each, number, value) if each is figure else each for each in scenario.figures)
        return replace(scenario, figures=tuple(figures))

    return Parameter(f"{figure.id}.{number}", f"{_FIGURE_PARAMETERS[number]} of {figure.name}", parse, apply)


def _with_number(figure: Figure, number: str, value: int) -> Figure:
    changes: dict[str, Any] = {number: value}
    if number in ("ep", "wp"):
        changes[f"max_{number}"] = max(value, value + getattr(figure, f"max_{number}") - getattr(figure, number))
    return replace(figure, **changes)


def _preset_parameter(scenario: Scenario) -> Parameter:
    def parse(text: str) -> str:
        names = parse_added_rules(text)
        return "full" if names == ADDED_RULES else "+".join(names) or "authors"

    def apply(value: str) -> Scenario:
        return replace(scenario, options=scenario.options.with_added_rules(parse_added_rules(value)))

    return Parameter("rules", "Rules", parse, apply, choices=("authors", "full"))


def _rule_parameter(name: str, scenario: Scenario) -> Parameter:
    title, ruleset = ids.words(name).capitalize(), scenario.ruleset
    if name in _OPTIONS:
        return Parameter(
            name,
            title,
            lambda text: getattr(validated(BattleProperties, {name: text}), name),
            lambda value: replace(scenario, options=replace(scenario.options, **{name: value})),
            choices=_OPTIONS[name],
        )
    if (option := _RULE_NUMBERS_OF_OPTIONS.get(name)) and option not in scenario.options.added_rules:
        raise InputError(f"{name} counts only under the option {option}; add --rules {option}")
    return Parameter(
        name,
        title,
        lambda text: _parse_int(text, *{"telling": (1, 99), "nerve": (0, 9)}.get(name, (0, LARGEST_SCORE))),
        lambda value: replace(scenario, ruleset=replace(ruleset, numbers=replace(ruleset.numbers, **{name: value}))),
    )
