"""What a mission is to be, chosen from its seed and the party's strength before any map is made."""

import math
import random
from dataclasses import dataclass

from tactics.missions.ingredients import Foes, ingredients
from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.warband import Warband, unused_name
from tactics.rules.combat.armour import armour_by_location
from tactics.story.language.grammar import capital

MOST_FOES = 16
_A_POINT = 1.4  # one point of CS is worth about this many times the EP
_LEADER_EP = 1.4
_TREASURES = ("laumspur", "alether", "laumspur", "helmet", "chainmail", "shield", "broadsword", "repair_kit")


@dataclass(frozen=True)
class Plan:
    setting: str
    kind: str
    twist: str
    foes: Foes
    troops: tuple[str, ...]  # the profiles of all but the leader
    first_guess: float  # the strength at which the fight should be about even
    leader: str
    companion: str  # the captive, witness or employer, if the kind has one
    helper: str
    title: str
    briefing: str
    taunt: str
    twist_words: str
    treasure: str

    def leader_ep(self, ruleset: Ruleset) -> int:
        """A leader who is of the same kind as its troops is tougher than they are."""
        whole = ruleset.profiles[self.foes.leader].ep
        return round(whole * _LEADER_EP) if self.foes.leader in self.foes.troops or whole < 15 else whole


def might(ruleset: Ruleset, figures: list[Figure]) -> float:
    """In points of CS, by Lanchester's square law. It is only where the simulation starts from."""
    total = 0.0
    for figure in figures:
        damage = ruleset.weapons[figure.holding or UNARMED].damage
        armour = sum(armour_by_location(ruleset, figure)) / 10
        # In logarithms, since a CS can be thousands.
        worth = math.log(figure.ep) + (figure.cs + (damage + armour + figure.shield) / 2) * math.log(_A_POINT)
        total = max(total, worth / 2) + math.log1p(math.exp(-abs(total - worth / 2)))
    return 2 * total / math.log(_A_POINT)


def _roster(band: Warband, foes: Foes) -> tuple[tuple[str, ...], float]:
    """The number of troops that comes nearest to an even fight, and the points of CS by which they fall short."""
    ruleset, ours = band.ruleset, might(band.ruleset, list(band.members))
    sizes = range(1, min(MOST_FOES, 2 * len(band.members) + 1))
    rosters = [tuple(foes.troops[index % len(foes.troops)] for index in range(size)) for size in sizes]
    gaps = [ours - might(ruleset, [ruleset.profiles[each] for each in (foes.leader, *troops)]) for troops in rosters]
    return min(zip(rosters, gaps, strict=True), key=lambda pair: abs(pair[1]))


def plan_mission(band: Warband, seed: int, kind: str | None = None) -> Plan:
    """Seeds that follow one another go through every kind."""
    rng, made_of = random.Random(f"mission {seed}"), ingredients()
    setting = rng.choice(list(made_of.places))
    kind = kind or list(made_of.kinds)[seed % len(made_of.kinds)]
    options = [(foes, *_roster(band, foes)) for foes in made_of.foes if setting in (foes.settings or [setting])]

    # Foes are chosen that need little changing, and that do not come in ones and twos against a large party.
    def misfit(option: tuple[Foes, tuple[str, ...], float]) -> float:
        return abs(option[2]) + 0.5 * max(0, len(band.members) - 1 - len(option[1])) + 1.5 * rng.random()

    foes, troops, gap = min(options, key=misfit)
    taken = [member.name for member in band.members]
    leader, companion, helper = (
        unused_name(rng.choice(names), taken) for names in (foes.leaders, made_of.captives, made_of.helpers)
    )
    slots = {"place": rng.choice(made_of.places[setting]), "foes": foes.called, "leader": leader, "captive": companion}
    title, briefing = (
        capital(rng.choice(texts).format(**slots))
        for texts in (made_of.kinds[kind].titles, made_of.kinds[kind].briefings)
    )
    # A twist that holds some of the foes back needs enough of them.
    twist = rng.choice([each for each in made_of.twists if len(troops) > 1 or each in ("trap", "helper")])
    return Plan(
        setting=setting,
        kind=kind,
        twist=twist,
        foes=foes,
        troops=troops,
        first_guess=gap,
        leader=capital(leader),
        companion=companion,
        helper=helper,
        title=title,
        briefing=briefing,
        taunt=rng.choice(foes.taunts),
        twist_words=rng.choice(made_of.twists[twist]),
        treasure=rng.choice([each for each in _TREASURES if each in band.ruleset.items]),
    )
