"""A strike's arithmetic: step by step with its rules, or in one line."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tactics.model.locations import Location, within
from tactics.model.state import State
from tactics.model.strike import Blow, Modifier, Strike
from tactics.rules.combat.arithmetic import cs_lost, work_out_blow
from tactics.rules.combat.strikes import pieces_over
from tactics.story.language.grammar import DOT, capital, format_number, join_with_and, signed, sum_term

WorkingStage = Literal[
    "aim", "attack_die", "landing", "cover", "defence_die", "defence", "ratio", "damage", "armour", "result"
]

# Each rule, and whether it is the author's.
_RULES = {
    "aim": ("The attacker names one of the ten locations before rolling.", True),
    "range": ("A missile loses CS beyond Short range: some at Medium, more at Long, most beyond it.", True),
    "outnumbering": ("Each ally engaged with the same target adds to the attack, up to a limit.", True),
    "gm": ("The game master may grant a modifier for one roll.", False),
    "futile": ("Beyond Long range a shot simply fails, unless a whole round was spent aiming.", True),
    "attack_die": ("The attack die, 0 to 9, is the location where the blow lands.", True),
    "landing": ("The attacker loses 1 CS for each point between the aim and the roll.", True),
    "cover": ("Cover takes a missile that lands on a hidden location, and no damage is done.", True),
    "no_defence": ("When the cover takes a missile, the defender does not roll.", False),
    "defence_die": ("The defence die must match the attack die; the aim no longer matters.", True),
    "shield": ("A shield helps only in defence, and its bonus is our figure.", False),
    "shield_unseen": ("A shield is no help against a blow that its bearer cannot see.", True),
    "defence": ("The defender loses 1 CS for each point between the two dice.", True),
    "ratio": ("The combat ratio is the attack CS less the defence CS.", True),
    "damage": ("Damage is the weapon's figure plus the combat ratio.", True),
    "nothing": ("Damage is never below 0, and at 0 nothing is struck, so no armour wears.", False),
    "bare": ("Armour counts only on the locations that it covers, and only until it is worn to 0.", True),
    "armour": ("Armour on the struck location takes its rating off the damage, and then drops by 1.", True),
    "layers": ("Where pieces of armour overlap, each absorbs and each wears.", False),
    "result": ("What is left of the damage comes off the defender's Endurance.", True),
    "falls": ("At 0 EP a figure falls.", False),
}


@dataclass(frozen=True, slots=True)
class WorkingStep:
    stage: WorkingStage
    text: str
    rule: str
    authors: bool  # False where the rule is our own
    waiting: bool = False  # for a die; then it is the last step

    @property
    def credit(self) -> str:
        return "The author's rule" if self.authors else "Our ruling"


def _step(stage: WorkingStage, text: str, rule: str = "", waiting: bool = False) -> WorkingStep:
    return WorkingStep(stage, text, *_RULES[rule or stage], waiting)


def _at(location: int) -> str:
    return f"{Location(location).words} ({int(location)})"


def _sum(cs: int, modifiers: tuple[Modifier, ...], lost: int) -> str:
    terms = [sum_term(modifier.value) for modifier in modifiers if modifier.value]
    total = cs + sum(modifier.value for modifier in modifiers) - lost
    return " ".join([format_number(cs), *terms, f"− {lost} = {format_number(total)}"])


def _modifier(stage: WorkingStage, modifier: Modifier) -> WorkingStep:
    rule = "shield_unseen" if modifier.source == "shield" and not modifier.value else modifier.source
    effect = f"{signed(modifier.value)} CS" if modifier.value else "no change"
    return _step(stage, f"{capital(modifier.reason) or 'Game master'}: {effect}", rule)


def working_steps(
    strike: Strike, aim: Location, attack_roll: int | None, defence_roll: int | None, state: State
) -> list[WorkingStep]:
    """As far as the dice that are known allow. `state` is the battle before the blow was settled."""
    return list(_steps(strike, Location(aim), attack_roll, defence_roll, state))


def _steps(
    strike: Strike, aim: Location, attack_roll: int | None, defence_roll: int | None, state: State
) -> Iterator[WorkingStep]:
    attacker, target = state.figures[strike.attacker], state.figures[strike.target]
    yield _step("aim", f"{attacker.subject}, CS {format_number(strike.attacker_cs)}, aims at the {_at(aim)}")
    yield from (_modifier("aim", modifier) for modifier in strike.attack_modifiers)
    if strike.futile:
        yield _step("result", "The shot fails: no dice are rolled", "futile")
        return
    if attack_roll is None:
        yield _step("attack_die", f"{attacker.subject} rolls, hoping for {int(aim)}", waiting=True)
        return
    landed, lost = Location(attack_roll), cs_lost(int(aim), int(attack_roll))
    yield _step("attack_die", f"Attack die {int(landed)}: the {landed.words}")
    yield _step("landing", f"{_off(lost, 'the aim')}: attack CS {_attack_sum(strike, lost)}")
    screen = next((screen for screen in strike.screens if screen.hides >> landed & 1), None)
    if strike.hidden:
        where = f"is behind the {screen.name}" if screen else "is clear of the cover"
        yield _step("cover", f"The {landed.words} {where}")
    if screen:
        yield _step("result", f"No damage: {target.called} still has {strike.target_ep} EP", "no_defence")
    elif defence_roll is None:
        yield _step("defence_die", f"{target.subject} rolls, hoping for {int(landed)}", waiting=True)
    else:
        yield from _defence(strike, work_out_blow(strike, aim, int(landed), int(defence_roll)), state)


def _off(lost: int, what: str) -> str:
    return f"{lost} off {what}" if lost else f"Right on {what}"


def _attack_sum(strike: Strike, lost: int) -> str:
    return _sum(strike.attacker_cs, strike.attack_modifiers, lost)


def _force(strike: Strike, result: Blow, state: State) -> str:
    total = strike.damage + result.ratio
    weapon = capital(state.ruleset.name_of(strike.weapon))
    return f"{weapon} {strike.damage} {sum_term(result.ratio)} = {format_number(total)}" + (
        ", so 0" if total < 0 else ""
    )


def _defence(strike: Strike, result: Blow, state: State) -> Iterator[WorkingStep]:
    target, lost = state.figures[strike.target], strike.defence - result.defence_cs
    guard = Location(result.defence_roll)
    yield _step("defence_die", f"Defence die {int(guard)}: the {guard.words}")
    yield from (_modifier("defence", modifier) for modifier in strike.defence_modifiers)
    total = _sum(strike.target_cs, strike.defence_modifiers, lost)
    yield _step("defence", f"{_off(lost, 'the blow')}: defence CS {total}")
    difference = f"{format_number(result.attack_cs)} {sum_term(-result.defence_cs) if result.defence_cs else '− 0'}"
    yield _step("ratio", f"Combat ratio {difference} = {signed(result.ratio)}")
    yield _step("damage", f"Damage: {_force(strike, result, state)}")
    if not result.force:
        yield _step("result", f"Nothing is struck: {target.called} still has {strike.target_ep} EP", "nothing")
        return
    if strike.armour[result.location]:
        layered = len(pieces_over(state.ruleset, target, result.location)) > 1
        yield _step("armour", _armour(strike, result, state), "layers" if layered else "armour")
    elif target.armour:
        yield _step("armour", f"No armour protects the {result.location.words}", "bare")
    left = max(0, strike.target_ep - result.damage)
    if not result.damage:
        yield _step("result", f"No damage: {target.called} still has {left} EP")
    elif left:
        yield _step("result", f"{target.subject} loses {result.damage} EP: {strike.target_ep} to {left}")
    else:
        yield _step(
            "result", f"{target.subject} takes {result.damage} with {strike.target_ep} EP left, and falls", "falls"
        )


def _armour(strike: Strike, result: Blow, state: State) -> str:
    rating = strike.armour[result.location]
    pieces = pieces_over(state.ruleset, state.figures[strike.target], result.location)
    names = [state.ruleset.name_of(piece.id) for piece in pieces]
    wear = "each wears by 1" if len(names) > 1 else f"worn to {rating - 1}"
    stopped = f"{result.force} − {rating} = {result.damage}" if result.damage else f"all {result.force} stopped"
    return f"{capital(join_with_and(names) or 'armour')} {rating}: {stopped}; {wear}"


def _named_sum(cs: int, modifiers: tuple[Modifier, ...], lost: int) -> str:
    names = {"gm": "granted"}
    terms = [f"{sum_term(m.value)} {names.get(m.source, m.source)}" for m in modifiers if m.value]
    terms += [f"− {lost} off"] * bool(lost)
    total = cs + sum(modifier.value for modifier in modifiers) - lost
    return " ".join([format_number(cs), *terms, f"= {format_number(total)}"]) if terms else format_number(cs)


def blow_in_brief(strike: Strike, result: Blow, state: State) -> str:
    attack = _named_sum(strike.attacker_cs, strike.attack_modifiers, strike.attack - result.attack_cs)
    defence = _named_sum(strike.target_cs, strike.defence_modifiers, strike.defence - result.defence_cs)
    parts = [
        f"Aim {int(result.aim)}, dice {int(result.location)} and {result.defence_roll}",
        f"Attack {attack}",
        f"Defence {defence}",
        _force(strike, result, state),
    ]
    if result.absorbed:
        parts.append(_armour(strike, result, state))
    left = max(0, strike.target_ep - result.damage)
    return DOT.join([*parts, f"EP {strike.target_ep} to {left}" if result.damage else "No damage"])


def cover_in_brief(aim: Location, landed: Location, name: str, hides: int) -> str:
    hidden = ", ".join(str(int(location)) for location in within(hides))
    return DOT.join([f"Aim {int(aim)}, die {int(landed)}", f"Hidden by the {name}: {hidden}", "No damage"])
