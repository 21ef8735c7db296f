"""What the objectives, its own side's and the enemy's, ask of each figure."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tactics.grid.geometry import Square, distance
from tactics.model.figure import Figure
from tactics.model.objective import Objective, clauses
from tactics.model.scenario import HEROES, Zone
from tactics.model.state import State
from tactics.rules.movement.allowance import movement_rating
from tactics.rules.sides import allies_of, are_allies, are_enemies, enemies_of, figures_of, is_standing
from tactics.rules.victory import holds

# How much more than its fighting worth a figure counts when the battle hangs on it.
VITAL, _FOREMOST = 3.0, 2.5
# An escort goes for an alert enemy who is this near to its ward.
_ESCORT_RANGE = 9


TaskKind = Literal[
    "fight", "hunt", "reach", "escort", "hold", "contest", "guard", "shelter", "survive", "errand", "post", "patrol"
]
# The parts of a clause that stay met wherever the side goes afterwards, so they are seen to first.
_DEEDS = ("free", "take", "flag", "slay", "rout")


class Task(NamedTuple):
    """An errand is to free `quarry`, to take `item`, or else to set a flag. A post is a zone not to be left."""

    kind: TaskKind
    zone: Zone | None = None
    quarry: str | None = None
    item: str | None = None
    words: str = ""  # in place of the zone's name
    best_squares: tuple[Square, ...] = ()  # of a post, those to wait on

    @property
    def sneaks(self) -> bool:
        """Whether it leaves the unaware alone."""
        return self.kind in ("reach", "escort", "errand")

    @property
    def place(self) -> str:
        """The zone's name in the middle of a sentence."""
        if self.words:
            return self.words
        name = self.zone.name if self.zone else "zone"
        return "the " + (name[4:] if name.lower().startswith("the ") else name)


FIGHT = Task("fight")


def is_late(state: State, round_: int) -> bool:
    """From here on nobody waits for an enemy who may never come."""
    return round_ > min(20, state.options.round_limit * 0.4)


def vital_figures(state: State, side: str) -> dict[str, float]:
    """The figures whose fall ends the battle or spoils an objective, such as the enemy's foremost runners."""
    found = {objective.figure: VITAL for objective in state.objectives if objective.figure}
    for goal in state.objectives:
        if goal.kind == "reach" and not goal.figure and are_enemies(state.options, goal.side, side):
            gate, run = min(state.zone(goal.zone).squares, default=(0, 0)), state.ruleset.numbers.run
            runners = [figure for figure in state.fighters() if figure.side == goal.side]
            runners.sort(key=lambda figure: distance(figure.square, gate) / (movement_rating(state, figure) + run or 1))
            found = {figure.id: _FOREMOST for figure in runners[: goal.count]} | found
    return found


def has_objectives(state: State) -> bool:
    """Besides a rout, which every side is after."""
    return len(state.objectives) > 1 or (bool(state.objectives) and state.objectives[0].kind != "rout")


def _is_undone(state: State, index: int) -> bool:
    objective = state.objectives[index]
    if objective.kind == "rout":
        standing = (each for each in state.fighters() if is_standing(each))
        return any(are_enemies(state.options, each.side, objective.side) for each in standing)
    return objective.kind in _DEEDS and not holds(state, index)


def _at_stake(state: State) -> list[Objective]:
    """The objectives that are in play now. Of `free A and reach B`, that is only the first until A is free."""
    if not any(each.joined or each.kind in _DEEDS or each.figure for each in state.objectives):
        return list(state.objectives)
    found: list[Objective] = []
    for clause in clauses(state.objectives):
        parts = [state.objectives[index] for index in clause]
        undone = [state.objectives[index] for index in clause if _is_undone(state, index)]
        places = [part for part in parts if part.kind not in _DEEDS]
        # One who must arrive has first to be freed.
        runners = [state.figures.get(part.figure or "") for part in parts if part.kind == "reach"]
        undone += [replace(parts[0], kind="free", figure=each.id) for each in runners if each and each.captive]
        found += [undone[0], *(part for part in places if part.kind == "protect")] if undone else places
    return found


def has_a_goal(state: State, side: str) -> bool:
    """Whether the side is one that searches chests and pulls levers: the heroes, or any with something to achieve."""
    aims = (each.side for each in state.objectives if each.kind not in ("rout", "protect", "survive"))
    return any(are_allies(state.options, side, other) for other in (HEROES, *aims))


def objective_task(state: State, figure: Figure) -> Task:
    objectives = _at_stake(state)
    ours = [objective for objective in objectives if are_allies(state.options, objective.side, figure.side)]
    theirs = [objective for objective in objectives if are_enemies(state.options, objective.side, figure.side)]
    # A clause with a deadline must be met, so it comes before any other way to win.
    ours = [each for each in ours if each.deadline or each.kind == "protect"] if any(o.deadline for o in ours) else ours
    own_task = _task_for(state, figure, ours)
    if own_task and own_task.kind == "reach":
        return own_task
    marked = [o.figure or "" for o in ours if o.kind == "protect"] + [
        o.figure or "" for o in theirs if o.kind == "slay"
    ]
    if figure.id in marked and _has_stronger_ally(state, figure):
        return Task("shelter")
    defence = _task_against(state, figure, theirs)
    if own_task and own_task.kind == "survive" and defence.kind == "contest" and _is_threatened(state, figure, defence):
        return defence
    wards = [each for name in marked if (each := state.figures.get(name)) and each is not figure and not each.captive]
    guarding = _bodyguard(state, wards[0]) if wards and defence is FIGHT else None
    return own_task or guarding or defence


def _is_threatened(state: State, figure: Figure, task: Task) -> bool:
    squares = task.zone.squares if task.zone else ()
    return any(enemy.square in squares for enemy in enemies_of(state, figure))


def _has_stronger_ally(state: State, figure: Figure) -> bool:
    """Whether others can do its fighting. The best fighter of a side does its own."""
    return any(ally.cs > figure.cs for ally in allies_of(state, figure))


def _bodyguard(state: State, ward: Figure) -> Task | None:
    """After the alert enemy who is nearest to its ward."""
    threats = [(distance(e.square, ward.square), e.id) for e in enemies_of(state, ward) if e.alert]
    gap, nearest = min(threats, default=(_ESCORT_RANGE + 1, None))
    return Task("hunt", quarry=nearest) if gap <= _ESCORT_RANGE else None


def _task_for(state: State, figure: Figure, ours: list[Objective]) -> Task | None:
    for kind in ("reach", "hold", "slay", "free", "take", "flag", "survive"):
        for objective in (each for each in ours if each.kind == kind):
            if kind == "slay":
                return Task("hunt", quarry=objective.figure)
            if kind == "survive":
                return Task("survive")
            if kind in ("free", "take", "flag"):
                return Task("errand", quarry=objective.figure, item=objective.name if kind == "take" else None)
            zone = state.zone(objective.zone)
            if task := Task("hold", zone) if kind == "hold" else _towards(state, figure, objective, zone):
                return task
    return None


def _towards(state: State, figure: Figure, objective: Objective, zone: Zone) -> Task | None:
    """Its part in a `reach`. None if too few are left, or there is no room for them: only a rout will do."""
    side = figures_of(state, objective.side)
    standing = sum(map(is_standing, side))
    captives = [each for each in side if each.captive and each.ep > 0]
    if standing < objective.count <= standing + len(captives) and not objective.figure:
        return Task("errand", quarry=captives[0].id)
    if (objective.count or standing) > min(standing, len(zone.squares)):
        return None
    if objective.figure == figure.id or (not objective.figure and figure.side == objective.side):
        return Task("reach", zone)
    if not objective.figure:
        return None  # an ally's arrival would not count
    runner = state.figures.get(objective.figure)
    return (_bodyguard(state, runner) or Task("escort", zone)) if runner and runner.ep > 0 else None


def _task_against(state: State, figure: Figure, theirs: list[Objective]) -> Task:
    late = is_late(state, state.round)
    for objective in theirs:
        if objective.kind == "hold":
            zone = state.zone(objective.zone)
            if not late or any(enemy.square in zone.squares for enemy in enemies_of(state, figure)):
                return Task("contest", zone)
        if objective.kind == "reach":
            return Task("hunt" if late else "guard", state.zone(objective.zone), objective.figure)
    wards = [objective.figure for objective in theirs if objective.kind == "protect"]
    return Task("hunt", quarry=wards[0]) if wards else FIGHT
