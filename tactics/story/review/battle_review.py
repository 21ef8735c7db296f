"""The review of a battle: a summary in a few sentences, each figure's tally, and the luck of the dice."""

from collections.abc import Iterator
from dataclasses import dataclass

from tactics.battle import Battle
from tactics.model import events as e
from tactics.model.body_plans import location_name
from tactics.model.figure import Figure, Rank
from tactics.model.state import State
from tactics.story import objective_text
from tactics.story.language.grammar import capital, in_words, join_with_and, side_name
from tactics.story.language.pronouns import POSSESSIVE
from tactics.story.review.luck import Luck, luck_by_side
from tactics.story.review.tallies import Tally, tally_figures

_MOST_NAMED = 4


@dataclass(frozen=True, slots=True)
class BattleReview:
    headline: str
    cause: str
    summary: tuple[str, ...]
    tallies: tuple[Tally, ...]
    luck: tuple[Luck, ...]


@dataclass(frozen=True, slots=True)
class _PastStrike:
    """A strike, with the two figures as they then were."""

    event: e.Struck | e.HitCover | e.FellShort
    attacker: Figure
    target: Figure
    round: int

    @property
    def damage(self) -> int:
        return self.event.blow.damage if isinstance(self.event, e.Struck) else 0


def review_battle(battle: Battle) -> BattleReview:
    """Up to the cursor, with nothing hidden by fog; the battle need not be over."""
    state, strikes = battle.state, list(_past_strikes(battle))
    ended = next((event for event in reversed(battle.events) if isinstance(event, e.Ended)), None)
    if state.winner and ended:
        headline, cause = objective_text.headline(state.winner), objective_text.ending_cause(ended, state)
    else:
        headline, cause = "Undecided", f"The battle stands in round {state.round}."
    tallies = tally_figures(battle)
    rolled = [
        (past.event, past.attacker.side, past.target.side)
        for past in strikes
        if not isinstance(past.event, e.FellShort)
    ]
    # A group that was never called took no part.
    tallies = tuple(each for each in tallies if not state.figures[each.figure].waiting)
    absent = {figure.side for figure in state.figures.values() if figure.waiting} - {each.side for each in tallies}
    sides = tuple(side for side in state.sides if side not in absent)
    return BattleReview(headline, cause, tuple(_summary(state, strikes, tallies)), tallies, luck_by_side(rolled, sides))


def _past_strikes(battle: Battle) -> Iterator[_PastStrike]:
    for earlier, entry in zip(battle.journal, battle.journal[1 : battle.cursor + 1], strict=False):
        for event in entry.events:
            if isinstance(event, e.Struck | e.HitCover | e.FellShort) and not event.strike.trap:
                state, strike = earlier.state, event.strike
                yield _PastStrike(event, state.figures[strike.attacker], state.figures[strike.target], state.round)


def _summary(state: State, strikes: list[_PastStrike], tallies: tuple[Tally, ...]) -> Iterator[str]:
    wounds, rounds = [past for past in strikes if past.damage], in_words(state.round, "round")
    if not strikes:
        yield f"In {rounds}, not a blow was struck."
        return
    tense = "lasted" if state.winner else "has run to"
    yield f"The fight {tense} {rounds} and {in_words(len(strikes), 'strike')}" + (
        "." if wounds else ", without a wound."
    )
    if not wounds:
        return
    first, heaviest = wounds[0], max(wounds, key=lambda past: past.damage)
    if first is heaviest:
        yield f"The first wound was also the worst: {_blow_text(first, state)}."
    else:
        yield f"The first wound was dealt by {first.attacker.called}, in round {first.round}."
        yield f"The heaviest blow came when {_blow_text(heaviest, state)}."
    champion = max(tallies, key=lambda tally: (tally.felled, tally.dealt), default=None)
    if champion and champion.felled > 1:
        figure = state.figures[champion.figure]
        fate = "" if figure.ep else f" before {POSSESSIVE[figure.pronoun]} own end"
        yield f"{figure.subject} felled {in_words(champion.felled)}{fate}."
    yield from _losses(state)
    standing = [figure for figure in state.fighters() if figure.side == state.winner]
    closest = min(standing, key=lambda figure: figure.ep / figure.max_ep, default=None)
    if closest and closest.ep * 4 <= closest.max_ep:
        yield f"{closest.subject} came through with only {closest.ep} EP."


def _blow_text(past: _PastStrike, state: State) -> str:
    assert isinstance(past.event, e.Struck)
    place = location_name(past.event.blow.location, past.target, state.ruleset)
    victim = f"{past.target.called}'s {place}"
    return f"{past.attacker.called} struck {victim} for {past.damage} in round {past.round}"


def _losses(state: State) -> Iterator[str]:
    for side in state.sides:
        band = [figure for figure in state.figures.values() if figure.side == side and not figure.waiting]
        fallen = [figure for figure in band if not figure.ep]
        named = [figure.called for figure in fallen if figure.rank is not Rank.UNNAMED]
        who = capital(side_name(side))
        if len(band) == 1 or not fallen:
            if fallen or (side == state.winner and len(band) > 1):
                yield f"{fallen[0].subject} fell." if fallen else f"{who} lost nobody."
        elif len(fallen) == len(band):
            yield f"{who} fell to the last."
        elif len(named) == len(fallen) <= _MOST_NAMED:
            yield f"{who} lost {join_with_and(named)}."
        else:
            among = f", among them {join_with_and(named[:_MOST_NAMED])}" if named else ""
            yield f"{who} lost {in_words(len(fallen))} of {in_words(len(band))}{among}."
