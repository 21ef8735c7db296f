"""A strike's arithmetic as text: step by step with the rule behind each step, or in one line.

The figures come from the strike's events, so an old save shows what happened under the rules of its day.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tactics.model import events as e
from tactics.model.body_plans import BodyPlan, body_plan, location_name
from tactics.model.figure import ArmourPiece
from tactics.model.locations import EVERYTHING, Location, within
from tactics.model.parts import PART_AT
from tactics.model.state import State
from tactics.model.strike import Blow, Modifier, Strike, total
from tactics.rules.combat.arithmetic import cs_lost
from tactics.rules.combat.resolve import blow_events, inflicted_by
from tactics.story.added_rules import condition_in_words
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import DOT, capital, format_number, join_with_and, signed, sum_term

WorkingStage = Literal[
    "aim", "attack_die", "landing", "cover", "defence_die", "defence", "ratio", "damage", "armour", "result"
]
StrikeScore = Literal["attacker_cs", "target_cs", "target_ep"]

# The text of each rule, and whether it is the author's.
_RULES = {
    "aim": ("The attacker names one of the ten locations before rolling.", True),
    "range": ("A missile loses CS beyond Short range: some at Medium, more at Long, most beyond it.", True),
    "outnumbering": ("Each ally engaged with the same target adds to the attack, up to a limit.", True),
    "gm": ("The game master may grant a modifier for one roll.", False),
    "modifier": ("A modifier counts in every strike that meets its terms.", False),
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
    "stealth": ("Under the option stealth, an unaware target defends badly.", False),
    "hands": ("Under the option powers, a shield is no help with a bow or a long gun in hand.", False),
    "condition": ("A condition counts in every strike for as long as it lasts.", False),
    "telling": ("Under the option wounds, enough damage to the part that was aimed at is a telling blow.", False),
    "inflicted": ("Some powers give a condition to a target that takes enough damage.", False),
    "falls": ("At 0 EP a figure falls.", False),
}
# These sources of modifiers have a short name in a sum. Any other goes by its `reason`.
_SHORT_NAMES = {"range": "range", "outnumbering": "outnumbering", "shield": "shield", "gm": "granted"}


@dataclass(frozen=True, slots=True)
class WorkingStep:
    stage: WorkingStage
    text: str
    rule: str
    authors: bool  # False where the rule is our own
    waiting: bool = False  # for a die; then it is the last step
    tells: tuple[StrikeScore, ...] = ()  # the scores that the text gives away
    discreet: str = ""  # the same step, without them

    def text_without(self, withheld: Collection[StrikeScore]) -> str:
        return self.discreet if any(score in withheld for score in self.tells) else self.text

    def giving_away(self, discreet: str, *scores: StrikeScore) -> "WorkingStep":
        return replace(self, tells=scores, discreet=discreet)

    @property
    def credit(self) -> str:
        return "The author's rule" if self.authors else "Our ruling"


def working_steps(
    strike: Strike,
    aim: Location,
    attack_roll: int | None,
    defence_roll: int | None,
    state: State,
    stored: Sequence[e.Event] = (),
) -> list[WorkingStep]:
    """The steps, as far as the dice that are known allow. `state` is the battle before the blow was settled.

    `stored` holds the strike's events from the journal. Where it has none for this aim and these dice, as in a
    "What if" trial, the rules are asked.
    """
    return list(_steps(strike, Location(aim), attack_roll, defence_roll, state, stored))


def worn_pieces(struck: e.Struck, events: Iterable[e.Event]) -> list[ArmourPiece]:
    """The armour that a blow met, with the ratings that it left. `events` are those of the blow's entry."""
    return [each.piece for each in events if isinstance(each, e.ArmourWorn) and each.figure == struck.strike.target]


def blow_in_brief(struck: e.Struck, worn: Sequence[ArmourPiece], state: State) -> str:
    strike, blow = struck.strike, struck.blow
    parts = [
        f"Aim {int(blow.aim)}, dice {int(blow.location)} and {blow.defence_roll}",
        f"Attack {_named_sum(strike.attacker_cs, strike.attack_modifiers, blow.attack_cs)}",
        f"Defence {_named_sum(strike.target_cs, strike.defence_modifiers, blow.defence_cs)}",
        _force_text(strike, blow, _named_terms(strike.damage_modifiers), state),
    ]
    if blow.absorbed:
        parts.append(_armour_text(strike, blow, worn, state))
    if blow.telling:
        parts.append(_telling_text(blow))
    return DOT.join([*parts, f"EP {strike.target_ep} to {struck.ep}" if blow.damage else "No damage"])


def cover_in_brief(aim: Location, landed: Location, name: str, hides: int) -> str:
    hidden = ", ".join(str(int(location)) for location in within(hides))
    return DOT.join([f"Aim {int(aim)}, die {int(landed)}", f"Hidden by the {name}: {hidden}", "No damage"])


def _steps(
    strike: Strike,
    aim: Location,
    attack_roll: int | None,
    defence_roll: int | None,
    state: State,
    stored: Sequence[e.Event],
) -> Iterator[WorkingStep]:
    attacker, target = "A trap" if strike.trap else state.figures[strike.attacker].subject, state.figures[strike.target]
    plan = body_plan(target, state.ruleset)
    aims = f"aims at the {plan.name(aim)} ({int(aim)})"
    yield _step("aim", f"{attacker}, CS {format_number(strike.attacker_cs)}, {aims}").giving_away(
        f"{attacker} {aims}", "attacker_cs"
    )
    yield from (_modifier_step("aim", modifier) for modifier in strike.attack_modifiers)
    if strike.futile:
        yield _step("result", "The shot fails: no dice are rolled", "futile")
        return
    if attack_roll is None:
        yield _step("attack_die", f"{attacker} rolls, hoping for {int(aim)}", waiting=True)
        return
    landed = Location(attack_roll)
    landing = _landing(strike, aim, landed, stored)
    # HitCover holds no attack CS, since nothing depends on it.
    attack_cs = landing.attack_cs if isinstance(landing, e.Landed) else strike.attack - cs_lost(int(aim), int(landed))
    attack = _sum(strike.attacker_cs, strike.attack_modifiers, attack_cs)
    yield _step("attack_die", f"Attack die {int(landed)}: the {plan.name(landed)}")
    yield _step("landing", f"{_off(strike.attack - attack_cs, 'the aim')}: attack CS {attack}").giving_away(
        _off(strike.attack - attack_cs, "the aim"), "attacker_cs"
    )
    if isinstance(landing, e.HitCover):
        yield _step("cover", f"The {plan.name(landed)} is behind the {landing.cover.name}")
        yield _step("result", f"No damage: {target.called} still has {strike.target_ep} EP", "no_defence").giving_away(
            "No damage", "target_ep"
        )
        return
    if strike.covered:
        yield _step("cover", f"The {plan.name(landed)} is clear of the cover")
    if defence_roll is None:
        yield _step("defence_die", f"{target.subject} rolls, hoping for {int(landed)}", waiting=True)
        return
    struck, worn = _outcome(landing, int(defence_roll), state, stored)
    yield from _defence_steps(strike, struck.blow, plan)
    yield from _damage_steps(struck, worn, state)


def _landing(strike: Strike, aim: Location, landed: Location, stored: Sequence[e.Event]) -> e.Landed | e.HitCover:
    wanted = strike, aim, landed
    for event in stored:
        if isinstance(event, e.Landed | e.HitCover) and (event.strike, event.aim, event.location) == wanted:
            return event
    if cover := strike.cover_over(landed):
        return e.HitCover(strike, aim, landed, cover)
    return e.Landed(strike, aim, landed, strike.attack - cs_lost(int(aim), int(landed)))


def _outcome(
    landing: e.Landed, defence_roll: int, state: State, stored: Sequence[e.Event]
) -> tuple[e.Struck, list[ArmourPiece]]:
    strike, dice = landing.strike, (landing.aim, landing.location, defence_roll)
    for event in stored:
        if not isinstance(event, e.Struck) or event.strike != strike:
            continue
        if (event.blow.aim, event.blow.location, event.blow.defence_roll) == dice:
            return event, worn_pieces(event, stored)
    target = replace(state.figures[strike.target], ep=strike.target_ep)
    struck, wear = blow_events(state.ruleset, target, strike, landing.aim, int(landing.location), defence_roll)
    return struck, worn_pieces(struck, wear)


def _defence_steps(strike: Strike, blow: Blow, plan: BodyPlan) -> Iterator[WorkingStep]:
    guard = Location(blow.defence_roll)
    yield _step("defence_die", f"Defence die {int(guard)}: the {plan.name(guard)}")
    yield from (_modifier_step("defence", modifier) for modifier in strike.defence_modifiers)
    defence = _sum(strike.target_cs, strike.defence_modifiers, blow.defence_cs)
    yield _step("defence", f"{_off(strike.defence - blow.defence_cs, 'the blow')}: defence CS {defence}").giving_away(
        _off(strike.defence - blow.defence_cs, "the blow"), "target_cs"
    )
    difference = f"{format_number(blow.attack_cs)} {sum_term(-blow.defence_cs) if blow.defence_cs else '− 0'}"
    yield _step("ratio", f"Combat ratio {difference} = {signed(blow.ratio)}").giving_away(
        "The game master works out the combat ratio", "attacker_cs", "target_cs"
    )


def _damage_steps(struck: e.Struck, worn: Sequence[ArmourPiece], state: State) -> Iterator[WorkingStep]:
    strike, blow = struck.strike, struck.blow
    target, had = state.figures[strike.target], strike.target_ep
    yield from (_modifier_step("damage", modifier, "damage") for modifier in strike.damage_modifiers)
    yield _step("damage", f"Damage: {_force_text(strike, blow, _terms(strike.damage_modifiers), state)}").giving_away(
        f"Damage: {blow.force}", "attacker_cs", "target_cs"
    )
    if not blow.force:
        yield _step("result", f"Nothing is struck: {target.called} still has {struck.ep} EP", "nothing").giving_away(
            "Nothing is struck", "target_ep"
        )
        return
    if blow.absorbed:
        yield _step("armour", _armour_text(strike, blow, worn, state), "layers" if len(worn) > 1 else "armour")
    elif target.armour:
        yield _step("armour", f"No armour protects the {location_name(blow.location, target, state.ruleset)}", "bare")
    if blow.telling:
        yield _step("armour", _telling_text(blow), "telling")
    if not blow.damage:
        yield _step("result", f"No damage: {target.called} still has {struck.ep} EP").giving_away(
            "No damage", "target_ep"
        )
    elif struck.ep:
        yield _step("result", f"{target.subject} loses {blow.damage} EP: {had} to {struck.ep}").giving_away(
            f"{target.subject} loses {blow.damage} EP", "target_ep"
        )
        for each in inflicted_by(strike, blow):
            if each.aimed_within == EVERYTHING:
                yield _step("result", f"{each.reason}: {condition_in_words(each.kind)}", "inflicted")
            elif not each.held or each.kind.rounds:
                yield _step("result", capital(condition_in_words(each.kind)), "telling")
    else:
        yield _step(
            "result", f"{target.subject} takes {blow.damage} with {had} EP left, and falls", "falls"
        ).giving_away(f"{target.subject} takes {blow.damage}, and falls", "target_ep")


def _telling_text(blow: Blow) -> str:
    doubled = f": {blow.passed} × {blow.damage // blow.passed} = {blow.damage}" * (blow.damage != blow.passed)
    return f"Telling blow to the {PART_AT[blow.location].id}{doubled}"


def _step(stage: WorkingStage, text: str, rule: str = "", waiting: bool = False) -> WorkingStep:
    return WorkingStep(stage, text, *_RULES[rule or stage], waiting)


def _modifier_step(stage: WorkingStage, modifier: Modifier, unit: str = "CS") -> WorkingStep:
    rule = modifier.source if modifier.source in (*_SHORT_NAMES, "stealth", "hands", "condition") else "modifier"
    if rule == "shield" and not modifier.value:
        rule = "shield_unseen"
    name = modifier.reason or ("Game master" if rule == "gm" else modifier.source)
    effect = f"{signed(modifier.value)} {unit}" if modifier.value else "no change"
    return _step(stage, f"{capital(name)}: {effect}", rule)


def _off(lost: int, what: str) -> str:
    return f"{lost} off {what}" if lost else f"Right on {what}"


def _terms(modifiers: tuple[Modifier, ...]) -> list[str]:
    return [sum_term(modifier.value) for modifier in modifiers if modifier.value]


def _named_terms(modifiers: tuple[Modifier, ...]) -> list[str]:
    return [f"{sum_term(m.value)} {_SHORT_NAMES.get(m.source, m.reason or m.source)}" for m in modifiers if m.value]


def _sum(cs: int, modifiers: tuple[Modifier, ...], result: int) -> str:
    """As in "18 + 2 − 3 = 17". The last term is what the die cost."""
    lost = cs + total(modifiers) - result
    return " ".join([format_number(cs), *_terms(modifiers), f"− {lost} = {format_number(result)}"])


def _named_sum(cs: int, modifiers: tuple[Modifier, ...], result: int) -> str:
    """As in "18 + 2 shield − 3 off = 17"."""
    terms = _named_terms(modifiers)
    if lost := cs + total(modifiers) - result:
        terms.append(f"− {lost} off")
    return " ".join([format_number(cs), *terms, f"= {format_number(result)}"]) if terms else format_number(cs)


def _force_text(strike: Strike, blow: Blow, modifiers: list[str], state: State) -> str:
    """As in "Sword 5 + 3 = 8". The last term is the combat ratio."""
    weapon = capital(weapon_name(state.figures[strike.attacker], state.ruleset, strike.weapon))
    result = strike.damage + blow.ratio
    shown = " ".join([weapon, str(strike.weapon_damage), *modifiers, sum_term(blow.ratio), "=", format_number(result)])
    return shown if result == blow.force else f"{shown}, so {blow.force}"


def _armour_text(strike: Strike, blow: Blow, worn: Sequence[ArmourPiece], state: State) -> str:
    rating = strike.armour[blow.location]
    names = join_with_and(state.ruleset.name_of(piece.id) for piece in worn) or "armour"
    stopped = f"{blow.force} − {rating} = {blow.passed}" if blow.damage else f"all {blow.force} stopped"
    text = f"{capital(names)} {rating}: {stopped}"
    if len(worn) > 1:
        return f"{text}; each wears by {(rating - sum(piece.rating for piece in worn)) // len(worn)}"
    return f"{text}; worn to {worn[0].rating}" if worn else text
