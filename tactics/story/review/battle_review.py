"""A battle looked back on: its tale in a few sentences, each figure's tally, and the luck of the dice."""

from collections.abc import Iterator
from dataclasses import dataclass

from tactics.battle import Battle
from tactics.model import events as e
from tactics.model.figure import Figure, Rank
from tactics.model.state import State
from tactics.story import objective_text
from tactics.story.language.anatomy import body_part, is_beast
from tactics.story.language.grammar import capital, in_words, join_with_and, side_name
from tactics.story.language.pronouns import POSSESSIVE
from tactics.story.review.luck import Luck, luck_by_side

_MOST_NAMED = 4


@dataclass(frozen=True, slots=True)
class Tally:
    figure: str
    name: str
    side: str
    ep: int
    max_ep: int
    strikes: int
    wounds: int  # strikes that did damage
    dealt: int  # EP taken from others
    taken: int
    felled: int
    best: int  # the damage of its heaviest blow


@dataclass(frozen=True, slots=True)
class BattleReview:
    headline: str
    cause: str
    summary: tuple[str, ...]
    tallies: tuple[Tally, ...]
    luck: tuple[Luck, ...]


@dataclass(frozen=True, slots=True)
class _Deed:
    """A strike, with the two figures as they then were."""

    event: e.Struck | e.HitCover | e.FellShort
    attacker: Figure
    target: Figure
    round: int

    @property
    def damage(self) -> int:
        return self.event.blow.damage if isinstance(self.event, e.Struck) else 0

    @property
    def taken(self) -> int:
        return min(self.damage, self.target.ep)

    @property
    def fells(self) -> bool:
        return self.damage >= self.target.ep


def review_battle(battle: Battle) -> BattleReview:
    """Up to the cursor, with nothing held back; the battle need not be over."""
    state, deeds = battle.state, list(_deeds(battle))
    ended = next((event for event in reversed(battle.events) if isinstance(event, e.Ended)), None)
    if state.winner and ended:
        headline, cause = objective_text.headline(state.winner), objective_text.ending_cause(ended, state)
    else:
        headline, cause = "Undecided", f"The battle stands in round {state.round}."
    tallies = tuple(_tally(figure, deeds) for figure in state.figures.values())
    rolled = [(d.event, d.attacker.side, d.target.side) for d in deeds if not isinstance(d.event, e.FellShort)]
    return BattleReview(
        headline, cause, tuple(_tale(state, deeds, tallies)), tallies, luck_by_side(rolled, state.sides)
    )


def _deeds(battle: Battle) -> Iterator[_Deed]:
    for earlier, entry in zip(battle.journal, battle.journal[1 : battle.cursor + 1], strict=False):
        for event in entry.events:
            if isinstance(event, e.Struck | e.HitCover | e.FellShort):
                state, strike = earlier.state, event.strike
                yield _Deed(event, state.figures[strike.attacker], state.figures[strike.target], state.round)


def _tally(figure: Figure, deeds: list[_Deed]) -> Tally:
    own = [deed for deed in deeds if deed.attacker.id == figure.id]
    return Tally(
        figure.id,
        figure.name,
        figure.side,
        figure.ep,
        figure.max_ep,
        strikes=len(own),
        wounds=sum(deed.damage > 0 for deed in own),
        dealt=sum(deed.taken for deed in own),
        taken=sum(deed.taken for deed in deeds if deed.target.id == figure.id),
        felled=sum(deed.fells for deed in own),
        best=max((deed.damage for deed in own), default=0),
    )


def _tale(state: State, deeds: list[_Deed], tallies: tuple[Tally, ...]) -> Iterator[str]:
    wounds, rounds = [deed for deed in deeds if deed.damage], in_words(state.round, "round")
    if not deeds:
        yield f"In {rounds}, not a blow was struck."
        return
    tense = "lasted" if state.winner else "has run to"
    yield f"The fight {tense} {rounds} and {in_words(len(deeds), 'strike')}" + ("." if wounds else ", without a wound.")
    if not wounds:
        return
    first, heaviest = wounds[0], max(wounds, key=lambda deed: deed.damage)
    if first is heaviest:
        yield f"The first wound was also the worst: {_blow(first, state)}."
    else:
        yield f"The first wound was dealt by {first.attacker.called}, in round {first.round}."
        yield f"The heaviest blow came when {_blow(heaviest, state)}."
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


def _blow(deed: _Deed, state: State) -> str:
    assert isinstance(deed.event, e.Struck)
    place = body_part(deed.event.blow.location, is_beast(deed.target, state.ruleset))
    victim = f"{deed.target.called}'s {place}"
    return f"{deed.attacker.called} struck {victim} for {deed.damage} in round {deed.round}"


def _losses(state: State) -> Iterator[str]:
    for side in state.sides:
        band = [figure for figure in state.figures.values() if figure.side == side]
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
