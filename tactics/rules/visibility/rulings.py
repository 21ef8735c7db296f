"""The game master's reasons are secret: a side learns that a modifier was granted, and its size, but not why."""

from dataclasses import replace

from tactics.model import events as e
from tactics.model.condition import GRANTED, Condition
from tactics.model.figure import Figure
from tactics.model.state import PausedSpell, PendingStrike
from tactics.model.strike import Modifier, Strike
from tactics.rules.visibility.view import View

RULING = "Game master's ruling"


def secret_reasons(strike: Strike) -> list[str]:
    return [each.reason for each in strike.attack_modifiers + strike.defence_modifiers if _is_secret(each)]


def _is_secret(modifier: Modifier) -> bool:
    return modifier.source == "gm" and modifier.reason not in ("", RULING)


def strike_without_reasons(strike: Strike) -> Strike:
    if not secret_reasons(strike):
        return strike
    attack, defence = (
        tuple(replace(each, reason=RULING) if _is_secret(each) else each for each in modifiers)
        for modifiers in (strike.attack_modifiers, strike.defence_modifiers)
    )
    return replace(strike, attack_modifiers=attack, defence_modifiers=defence)


def _grant(grant: Condition) -> Condition:
    return replace(grant, name=RULING) if grant.name else grant


def _figure(figure: Figure) -> Figure:
    return figure.with_conditions(GRANTED, *map(_grant, figure.grants)) if figure.grants else figure


def event_without_reasons(event: e.Event) -> e.Event:
    match event:
        case e.Attacked() | e.FellShort() | e.Landed() | e.HitCover() | e.Struck() if secret_reasons(event.strike):
            return replace(event, strike=strike_without_reasons(event.strike))
        case e.Granted():
            return replace(event, grant=_grant(event.grant))
        case e.GrantsUsed():
            return replace(event, left=tuple(map(_grant, event.left)))
        case e.FigureAdded():
            return replace(event, added=_figure(event.added))
        case e.Waived():
            # It is the refusal that was waived, which can name anything.
            return replace(event, reason="")
    return event


def view_without_reasons(view: View) -> View:
    """For a view that is shown to people. The computer reads no reasons, and is spared the work."""
    state = view.state
    if granted := {key: _figure(f) for key, f in state.figures.items() if f.conditions and f.grants}:
        state = replace(state, figures={**state.figures, **granted})
    if isinstance(state.rolling, PendingStrike) and secret_reasons(state.rolling.strike):
        state = replace(state, rolling=replace(state.rolling, strike=strike_without_reasons(state.rolling.strike)))
    if isinstance(state.paused, PausedSpell) and state.paused.strike:
        state = replace(state, paused=replace(state.paused, strike=strike_without_reasons(state.paused.strike)))
    lost = {key: replace(each, figure=_figure(each.figure)) for key, each in view.lost.items() if each.figure.grants}
    return view if state is view.state and not lost else replace(view, state=state, lost={**view.lost, **lost})
