"""Text for objectives, their progress, and how a battle ended."""

from dataclasses import dataclass

from tactics import ids
from tactics.model.events import Ended, ZoneHeld
from tactics.model.objective import Objective, clauses
from tactics.model.scenario import Zone
from tactics.model.state import DRAW, State
from tactics.rules.sides import allied_sides, are_enemies, enemy_sides, is_standing
from tactics.rules.victory import arrivals, holds, may_rout
from tactics.story.language.grammar import capital, counted, in_words, join_with_and, side_name


@dataclass(frozen=True, slots=True)
class ObjectiveText:
    side: str
    text: str  # "Hold the bridge for three rounds"
    progress: str  # "1 of 3 rounds held"; may be empty


def objective_texts(state: State, side: str | None = None) -> list[ObjectiveText]:
    """A side's objectives and its allies', or everyone's. Pass a side's own view, and nothing hidden is told."""
    objectives, found = state.objectives, []
    wanted = None if side is None else allied_sides(state, side)
    for clause in clauses(objectives):
        parts = [objectives[index] for index in clause]
        if (wanted is None or parts[0].side in wanted) and parts[0].kind != "no_rout":
            progress = [_progress(objectives[index], index, state) for index in clause]
            progress += [f"round {state.round} of {parts[-1].deadline}"] * bool(parts[-1].deadline)
            text = _describe_clause(parts, state)
            found.append(ObjectiveText(parts[0].side, text, "; ".join(filter(None, progress))))
    for each in state.sides:
        allied = allied_sides(state, each)
        can_win = any(o.side in allied and o.kind not in ("protect", "no_rout") for o in objectives)
        if side in (None, each) and not can_win and enemy_sides(state, each) and may_rout(state, each):
            rout = Objective(each, "rout")
            found.append(ObjectiveText(each, describe_objective(rout, state), _progress(rout, -1, state)))
    return found


def enemy_objective_texts(state: State, side: str) -> list[ObjectiveText]:
    """Those of a side's enemies that have some way to win besides defeating it."""
    enemies = enemy_sides(state, side) & {each.side for each in state.objectives if each.kind != "rout"}
    return [goal for goal in objective_texts(state) if goal.side in enemies]


def _describe_clause(parts: list[Objective], state: State) -> str:
    texts = [describe_objective(part, state) for part in parts]
    text = ", and ".join([texts[0], *(each[0].lower() + each[1:] for each in texts[1:])])
    return f"{text}, by the end of round {parts[-1].deadline}" if parts[-1].deadline else text


def objectives_changed_text(before: State, after: State) -> str:
    """Empty if nothing is new."""
    old = {(each.side, each.text) for each in objective_texts(before)}
    new = [each for each in objective_texts(after) if (each.side, each.text) not in old]
    return " ".join(f"A new task for {side_name(each.side)}: {each.text[0].lower()}{each.text[1:]}." for each in new)


def _zone_name(objective: Objective, state: State) -> str:
    return zone_name(state.zone(objective.zone))


def zone_name(zone: Zone) -> str:
    name = zone.name.replace("_", " ")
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
        case "free":
            return f"Free {_figure_name(objective, state)}"
        case "take":
            return f"Take the {state.ruleset.name_of(objective.name or '')}"
        case "flag":
            return capital(ids.words(objective.name or ""))
        case "no_rout":
            return "Defeating every enemy is not enough"
    return "Defeat every enemy"


def _progress(objective: Objective, index: int, state: State) -> str:
    match objective.kind:
        case "reach" if objective.count != 1:
            there, needed = arrivals(state, objective)
            return f"{there} of {needed} there"
        case "hold" if index in state.rounds_held or not (state.partial and state.options.fog):
            return f"{state.rounds_held.get(index, 0)} of {counted(objective.count, 'round')} held"
        case "survive":
            return f"round {min(state.round, objective.count)} of {objective.count}"
        case "slay" | "protect" if figure := state.figures.get(objective.figure or ""):
            return f"{figure.ep} of {figure.max_ep} EP" if figure.ep else "fallen"
        case "free" | "take" | "flag" if holds(state, index):
            return {"free": "freed", "take": "taken", "flag": "done"}[objective.kind]
        case "rout":
            hostile = enemy_sides(state, objective.side)
            enemies = [f for f in state.figures.values() if f.side in hostile and not (f.waiting or f.captive)]
            fallen = sum(not is_standing(figure) for figure in enemies)
            word = "beaten" if any(figure.ep and not is_standing(figure) for figure in enemies) else "fallen"
            return f"{fallen} {word}" if state.partial and state.options.fog else f"{fallen} of {len(enemies)} {word}"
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
    if event.cause == "declared":
        return "The fight is over."
    if objective and event.cause == "deadline":
        return f"Time ran out for {side_name(objective.side)}."
    if objective is None or objective.kind == "rout":
        enemies = [side for side in state.sides if are_enemies(state.options, side, event.winner)]
        # A side whose figures all went over to another was not beaten.
        present = [side for side in enemies if any(figure.side == side for figure in state.figures.values())]
        beaten = join_with_and(map(side_name, present or enemies))
        if event.winner == DRAW:
            return "Nobody is left standing."
        alive = any(
            f.side in enemies and (f.left or f.fighting) and not (f.captive or is_standing(f))
            for f in state.figures.values()
        )
        return f"None of {beaten} is left to fight." if alive else f"The last of {beaten} has fallen."
    if objective.kind == "protect" and objective.joined and event.winner == objective.side:
        return f"{capital(_figure_name(objective, state))} is safe."
    if objective.kind == "free":
        return f"{capital(_figure_name(objective, state))} is free."
    if objective.kind == "take":
        return f"{winners} took the {state.ruleset.name_of(objective.name or '')}."
    if objective.kind == "flag":
        return f"It is done: {ids.words(objective.name or '')}."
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
