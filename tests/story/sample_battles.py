"""Battles and single strikes for the story's tests."""

import re
from dataclasses import replace

from tactics.battle import Battle
from tactics.files.packs.loading import standard_ruleset
from tactics.model import events as e
from tactics.model.locations import Location
from tactics.model.scenario import Options
from tactics.model.state import before_battle
from tactics.rules.combat.resolve import blow_events
from tactics.rules.combat.strikes import strike_off_board
from tactics.story.narration.strike_lines import strike_line
from tests.arena import scenario

RULES = standard_ruleset()
FIELD = """
A . . . h . # . t . . . . . = F
B = . . . o + . . . . . . . . E
C . . . . . # - . . x . . . . G
D . . . . . w - . . . . . . . H
"""
CAST = {
    "A": "bright_fox",
    "B": "border_ranger",
    "C": "crystal_star_brother",
    "D": "mercenary_dwarf",
    "E": "nadziran",
    "F": "giak_archer",
    "G": "doomwolf",
    "H": "drakkar",
}


def with_names(drawn, **names):
    """Each figure under the name given, or else its profile's."""
    figures = [replace(f, name=names.get(f.id) or RULES.profiles[f.profile].name) for f in drawn.figures]
    return replace(drawn, figures=tuple(figures))


def mixed_scenario(fog=False, **names):
    figures = {mark: {"profile": profile} for mark, profile in CAST.items()}
    return with_names(scenario(FIELD, options=Options(fog=fog, round_limit=12), **figures), **names)


def played_battle(seed, **how):
    battle = Battle(mixed_scenario(**how), seed, {"heroes": "recruit", "raiders": "recruit"})
    battle.advance()
    return battle


def two_figure_state(attacker="bright_fox", target="giak", changes=None, **properties):
    """A state with two figures: `changes` are the attacker's, and `properties` the target's."""
    first = {"profile": attacker, "side": "heroes"} | (changes or {})
    return before_battle(with_names(scenario("A B", A=first, B={"profile": target, "side": "raiders"} | properties)))


def strike_of(state, weapon=None, aimed=True, **how):
    """A's strike at B."""
    attacker, target = state.figures["A"], state.figures["B"]
    strike = strike_off_board(RULES, attacker, target, RULES.weapons[weapon or attacker.holding or "unarmed"], **how)
    return replace(strike, futile=not aimed)


def outcome_events(state, strike, aim, attack_roll, defence_roll):
    """The event that ends the strike, and the ArmourWorn events that follow it."""
    aim = Location(aim)
    if strike.futile:
        return e.FellShort(strike), []
    if cover := strike.cover_over(attack_roll):
        return e.HitCover(strike, aim, Location(attack_roll), cover), []
    return blow_events(state.ruleset, state.figures["B"], strike, aim, attack_roll, defence_roll)


def sentences(writer, state, strike, dice, count):
    event, wear = outcome_events(state, strike, *dice)
    return [strike_line(writer, event, state, wear).text for _ in range(count)]


def blow_shares(blows):
    """The shares of these passages that say "high", "low" or "wide", and that have 14 words or fewer."""
    heights = sum(bool(re.search(r"\b(high|low|wide)", blow)) for blow in blows)
    return heights / len(blows), sum(len(blow.split()) <= 14 for blow in blows) / len(blows)
