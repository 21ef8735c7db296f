"""A figure's traits and spells, with the powers that it has only under the option `powers`."""

from collections.abc import Container
from typing import NamedTuple, Protocol

from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset, Spell, Trait
from tactics.model.scenario import Options


class Rules(Protocol):
    """The tables and options in force. A state and a scenario both are one."""

    @property
    def ruleset(self) -> Ruleset: ...
    @property
    def options(self) -> Options: ...


class RulesOffBoard(NamedTuple):
    ruleset: Ruleset
    options: Options


def listed_powers(ruleset: Ruleset, figure: Figure) -> tuple[str, ...]:
    """Its class's and its own or its profile's, whether or not they are in force."""
    own = ruleset.profile_powers.get(figure.profile or "", ()) if figure.powers is None else figure.powers
    return tuple(dict.fromkeys((*ruleset.class_powers.get(figure.character_class, ()), *own)))


def abilities(ruleset: Ruleset, figure: Figure) -> list[Trait | Spell]:
    """Every trait, spell and power that its sheet would list."""
    names = dict.fromkeys((*figure.traits, *figure.spells, *listed_powers(ruleset, figure)))
    return [ruleset.traits.get(name) or ruleset.spells[name] for name in names]


def _with_powers(rules: Rules, figure: Figure, own: tuple[str, ...], table: Container[str]) -> tuple[str, ...]:
    return *own, *(power for power in listed_powers(rules.ruleset, figure) if power in table and power not in own)


def trait_ids(rules: Rules, figure: Figure) -> tuple[str, ...]:
    return _with_powers(rules, figure, figure.traits, rules.ruleset.traits) if rules.options.powers else figure.traits


def traits_of(rules: Rules, figure: Figure) -> list[Trait]:
    return [rules.ruleset.traits[trait] for trait in trait_ids(rules, figure)]


def spells_of(rules: Rules, figure: Figure) -> tuple[str, ...]:
    return _with_powers(rules, figure, figure.spells, rules.ruleset.spells) if rules.options.powers else figure.spells
