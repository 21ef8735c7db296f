"""Battles and single strikes for the story's tests."""

from dataclasses import replace

from tactics.battle import Battle
from tactics.files.packs.loading import standard_ruleset
from tactics.model import events as e
from tactics.model.figure import ArmourPiece
from tactics.model.locations import Location
from tactics.model.scenario import Options
from tactics.model.state import before_battle
from tactics.rules.combat.arithmetic import work_out_blow
from tactics.rules.combat.armour import pieces_over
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


def named(drawn, **names):
    """Each figure under the name given, or else its profile's."""
    figures = [replace(f, name=names.get(f.id) or RULES.profiles[f.profile].name) for f in drawn.figures]
    return replace(drawn, figures=tuple(figures))


def field(fog=False, **names):
    figures = {mark: {"profile": profile} for mark, profile in CAST.items()}
    return named(scenario(FIELD, options=Options(fog=fog, round_limit=12), **figures), **names)


def fought(seed, **how):
    battle = Battle(field(**how), seed, {"heroes": "recruit", "raiders": "recruit"})
    battle.advance()
    return battle


def pair(attacker="bright_fox", target="giak", changes=None, **properties):
    """A state with two figures: `changes` are the attacker's, and `properties` the target's."""
    first = {"profile": attacker, "side": "heroes"} | (changes or {})
    return before_battle(named(scenario("A B", A=first, B={"profile": target, "side": "raiders"} | properties)))


def terms(state, weapon=None, **how):
    attacker = state.figures["A"]
    return strike_off_board(
        RULES, attacker, state.figures["B"], RULES.weapons[weapon or attacker.holding or "unarmed"], **how
    )


def settled(strike, aim, attack_roll, defence_roll):
    aim = Location(aim)
    if strike.futile:
        return e.FellShort(strike)
    if strike.covered >> attack_roll & 1:
        return e.HitCover(strike, aim, Location(attack_roll), strike.covers[0])
    result = work_out_blow(strike, aim, attack_roll, defence_roll)
    return e.Struck(strike, result, max(0, strike.target_ep - result.damage))


def armour_wear(event, state):
    """The ArmourWorn events that follow a strike's result."""
    if not isinstance(event, e.Struck) or not event.blow.force:
        return []
    met = pieces_over(state.ruleset, state.figures["B"], event.blow.location)
    return [e.ArmourWorn("B", ArmourPiece(piece.id, piece.rating - 1)) for piece in met]


def narrate(writer, event, state, parting=False):
    return strike_line(writer, event, state, armour_wear(event, state), "", parting).text


def sentences(writer, state, strike, dice, count):
    return [narrate(writer, settled(strike, *dice), state) for _ in range(count)]
