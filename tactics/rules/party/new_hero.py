"""Rolling up a new hero."""

from dataclasses import replace

from tactics.model.figure import Figure, Rank
from tactics.model.ruleset import Ruleset

CS_BASE = 10
EP_BASE = 20


def new_hero(ruleset: Ruleset, character_class: str, cs_die: int, ep_die: int) -> Figure:
    """Armed like the ready-made hero of the class, if there is one, and with scores from the dice."""
    model = ruleset.profiles.get(character_class) or Figure(character_class, "", "", 0, 1, 1, holding="sword")
    ep = EP_BASE + ep_die
    return replace(
        model,
        name="New hero",
        profile=None,
        character_class=character_class,
        rank=Rank.PLAYER,
        pronoun="they",
        cs=CS_BASE + cs_die,
        ep=ep,
        max_ep=ep,
    )
