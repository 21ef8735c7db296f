"""Text for objectives, their progress, and how a battle ended."""

from dataclasses import dataclass

from tactics.model.events import Ended, ZoneHeld
from tactics.model.scenario import Objective
from tactics.model.state import DRAW, State
from tactics.rules.sides import are_enemies
from tactics.rules.victory import arrivals
from tactics.story.language.grammar import capital, in_words, join_with_and, side_name


@dataclass(frozen=True, slots=True)
class ObjectiveText:
    side: str
    text: str  # "Hold the bridge for three rounds"
    progress: str  # "1 of 3 rounds held"; may be empty


def objective_texts(state: State, side: str | None = None) -> list[ObjectiveText]:
    """A side's objectives, or everyone's. Pass a side's own view of the state, and nothing hidden is told."""
    objectives = list(enumerate(state.objectives))
    found = [
        ObjectiveText(objective.side, describe_objective(objective, state), _progress(objective, index, state))
        for index, objective in objectives
        if side in (None, objective.side)
    ]
    for each in state.sides if len(state.sides) > 1 else ():
        can_win = any(o.side == each and o.kind != "protect" for _, o in objectives)
        if side in (None, each) and not can_win:
            rout = Objective(each, "rout")
            found.append(ObjectiveText(each, describe_objective(rout, state), _progress(rout, -1, state)))
    return found


def _zone_name(objective: Objective, state: State) -> str:
    name = state.zone(objective.zone).name.replace("_", " ")
    first, _, rest = name.partition(" ")
    if first.lower() == "the":
        return f"the {rest}"
    if first.endswith("'s"):
        return name
    # "Far road" has its capital only because it comes first.
    return f"the {name.lower() if rest.islower() else name}"


def _figure_name(objective: Objective, state: State) -> str:
    """The name of the objective's figure. An unseen one goes by its id, which the objective already reveals."""
    figure = state.figures.get(objective.figure or "")
    return figure.called if figure else (objective.figure or "").replace("_", " ").title()


def describe_objective(objective: Objective, state: State) -> str:
    match objective.kind:
        case "reach" if objective.figure:
            return f"Bring {_figure_name(objective, state)} to {_zone_name(objective, state)}"
        case "reach" if objective.count == 1:
            return f"Reach {_zone_name(objective, state)}"
        case "reach":
            many = in_words(objective.count, "figure") if objective.count else "everyone still standing"
            return f"Bring {many} to {_zone_name(objective, state)}"
        case "hold":
            return f"Hold {_zone_name(objective, state)} for {in_words(objective.count, 'round')}"
        case "slay":
            return f"Slay {_figure_name(objective, state)}"
        case "protect":
            return f"Keep {_figure_name(objective, state)} alive"
        case "survive":
            return f"Survive {in_words(objective.count, 'round')}"
    return "Defeat every enemy"


def _progress(objective: Objective, index: int, state: State) -> str:
    match objective.kind:
        case "reach" if objective.count != 1:
            there, needed = arrivals(state, objective)
            return f"{there} of {needed} there"
        case "hold" if index in state.rounds_held or not (state.partial and state.options.fog):
            return f"{state.rounds_held.get(index, 0)} of {objective.count} rounds held"
        case "survive":
            return f"round {min(state.round, objective.count)} of {objective.count}"
        case "slay" | "protect" if figure := state.figures.get(objective.figure or ""):
            return f"{figure.ep} of {figure.max_ep} EP" if figure.ep else "fallen"
        case "rout":
            enemies = [
                figure for figure in state.figures.values() if are_enemies(state.options, figure.side, objective.side)
            ]
            fallen = sum(not figure.ep for figure in enemies)
            return f"{fallen} fallen" if state.partial and state.options.fog else f"{fallen} of {len(enemies)} fallen"
    return ""


def zone_held_text(event: ZoneHeld, state: State) -> str:
    objective = state.objectives[event.objective]
    place, side = _zone_name(objective, state), side_name(objective.side)
    if not event.rounds:
        return f"{capital(place)} is no longer held by {side}."
    rounds = f"{in_words(event.rounds, 'round')} of {in_words(objective.count)}"
    return f"{capital(place)} has been held by {side} for {rounds}."


def headline(winner: str) -> str:
    return "A draw" if winner == DRAW else f"Victory for {side_name(winner)}"


def ending_cause(event: Ended, state: State) -> str:
    """Why it ended, as a sentence."""
    objective, winners = event.objective, capital(side_name(event.winner))
    if event.cause == "round_limit":
        return f"After {in_words(state.round, 'round')}, nobody has won the field."
    if objective is None or objective.kind == "rout":
        enemies = [side for side in state.sides if are_enemies(state.options, side, event.winner)]
        beaten = join_with_and(map(side_name, enemies))
        return "Nobody is left standing." if event.winner == DRAW else f"The last of {beaten} has fallen."
    if objective.kind in ("slay", "protect"):
        return f"{capital(_figure_name(objective, state))} has fallen."
    if objective.kind == "survive":
        return f"{winners} held out for {in_words(objective.count, 'round')}."
    if objective.kind == "hold":
        return f"{winners} held {_zone_name(objective, state)} for {in_words(objective.count, 'round')}."
    who = capital(_figure_name(objective, state)) if objective.figure else winners
    return f"{who} reached {_zone_name(objective, state)}."


def ending_text(event: Ended, state: State) -> str:
    return f"{headline(event.winner)}. {ending_cause(event, state)}"
