"""The options that are ours, in words: their presets, and what each does."""

from tactics.model.condition import Condition, ConditionKind
from tactics.model.parts import Part
from tactics.model.ruleset import Ruleset
from tactics.model.scenario import ADDED_RULES, Options
from tactics.story.language.grammar import join_with_and, signed

PRESETS: dict[tuple[str, ...], str] = {(): "Author's rules", ADDED_RULES: "Full rules"}


def rules_in_force(options: Options) -> str:
    """
    >>> rules_in_force(Options()), rules_in_force(Options(wounds=True, stealth=True))
    ("Author's rules", 'With wounds and stealth')
    """
    return PRESETS.get(options.added_rules) or f"With {join_with_and(options.added_rules)}"


def rule_summaries(ruleset: Ruleset) -> dict[str, str]:
    numbers = ruleset.numbers
    return {
        "wounds": f"A blow of {numbers.telling} damage or more to the part that was aimed at is telling. It lames a"
        " leg or weakens an arm. To the head it does double, and stuns.",
        "morale": "When a side that has lost a figure this round is down to half, its unnamed figures roll for nerve."
        " Those that fail flee, or surrender if they cannot.",
        "stealth": f"The unaware defend at {signed(numbers.unaware_defence)}. One who is alerted shouts in its next"
        f" Movement turn, if it still stands, and alerts its side within {numbers.shout_feet} feet.",
        "powers": "Each creature and class has a power of its own, which is on its card. A gun takes a round to load,"
        " and a shield is no help with a bow in hand.",
    }


def condition_effects(condition: Condition | ConditionKind) -> list[str]:
    numbers = {"attack": condition.attack, "defence": condition.defence, "Movement": condition.movement}
    effects = [f"{name} {signed(value)}" for name, value in numbers.items() if value]
    for_one_act = isinstance(condition, ConditionKind) and condition.rounds == 1
    return effects + ["loses an act" if for_one_act else "cannot act"] * condition.no_act


def condition_in_words(kind: ConditionKind) -> str:
    """As in "lamed (defence −2, Movement −2)"."""
    effects = ", ".join(condition_effects(kind))
    return kind.name.lower() + f" ({effects})" * bool(effects)


def telling_effect(ruleset: Ruleset, part: Part) -> str:
    """What a telling blow to this part does."""
    effects = ["double damage"] * (part.multiplier > 1)
    effects += [condition_in_words(ruleset.conditions[part.condition])] if part.condition else []
    return ", and ".join(effects) or "nothing more"
