"""The facts that a pack's modifier can test."""

from collections.abc import Callable

from tactics.model.board import Terrain
from tactics.model.ruleset import Fact
from tactics.rules.combat.matchup import Fighter, Matchup

STRIKE_FACTS: dict[str, Callable[[Matchup, str | None], bool]] = {
    "melee": lambda matchup, _: matchup.feet is None,
    "missile": lambda matchup, _: matchup.feet is not None,
    "behind": lambda matchup, _: matchup.behind,
    "weapon": lambda matchup, weapon: matchup.weapon == weapon,
    "skilled": lambda matchup, _: matchup.weapon == matchup.attacker.weaponskill,
    "outnumbering": lambda matchup, _: matchup.feet is None and matchup.allies > 0,
}
FIGURE_FACTS: dict[str, Callable[[Fighter, Terrain, str | None], bool]] = {
    "on_table": lambda _, footing, __: footing is Terrain.TABLE,
    "mounted": lambda fighter, *_: fighter.mounted,
    "unaware": lambda fighter, *_: not fighter.alert,
    "has": lambda fighter, _, thing: thing in fighter.has,
}


def fact_holds(fact: Fact, matchup: Matchup) -> bool:
    if fact.of == "strike":
        result = STRIKE_FACTS[fact.test](matchup, fact.id)
    elif fact.of == "attacker":
        result = FIGURE_FACTS[fact.test](matchup.attacker, matchup.attacker_on, fact.id)
    else:
        result = FIGURE_FACTS[fact.test](matchup.target, matchup.target_on, fact.id)
    return result != fact.negated
