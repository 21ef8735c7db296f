"""Each figure's strikes and damage in a battle, counted from its events."""

from collections import defaultdict
from dataclasses import dataclass

from tactics.battle import Battle
from tactics.model import events as e
from tactics.model.condition import FLEEING
from tactics.model.figure import Figure


@dataclass(frozen=True, slots=True)
class Tally:
    figure: str
    name: str
    side: str
    ep: int
    max_ep: int
    strikes: int
    wounds: int  # strikes that did damage
    dealt: int  # EP taken from others, so a blow counts for no more than its target had
    taken: int
    felled: int
    best: int  # the damage of its heaviest blow
    broke: str = ""  # "fled" or "surrendered", of one who lived


def tally_figures(battle: Battle) -> tuple[Tally, ...]:
    """A tally for each figure of the present state, in its order."""
    strikes: defaultdict[str, list[e.Event]] = defaultdict(list)
    taken: defaultdict[str, int] = defaultdict(int)
    for event in battle.events:
        if isinstance(event, e.Struck | e.HitCover | e.FellShort) and not event.strike.trap:
            strikes[event.strike.attacker].append(event)
        if isinstance(event, e.Struck):
            taken[event.strike.target] += _ep_lost(event)
        elif isinstance(event, e.Hurt):
            taken[event.figure] += event.lost
    return tuple(_tally(figure, strikes[figure.id], taken[figure.id]) for figure in battle.state.figures.values())


def _ep_lost(event: e.Struck) -> int:
    return event.strike.target_ep - event.ep


def _tally(figure: Figure, strikes: list[e.Event], taken: int) -> Tally:
    wounds = [event for event in strikes if isinstance(event, e.Struck) and event.blow.damage]
    return Tally(
        figure.id,
        figure.name,
        figure.side,
        figure.ep,
        figure.max_ep,
        strikes=len(strikes),
        wounds=len(wounds),
        dealt=sum(map(_ep_lost, wounds)),
        taken=taken,
        felled=sum(event.ep == 0 for event in wounds),
        best=max((event.blow.damage for event in wounds), default=0),
        broke=""
        if not figure.ep
        else "surrendered"
        if figure.surrendered
        else "fled" * bool(figure.condition(FLEEING)),
    )
