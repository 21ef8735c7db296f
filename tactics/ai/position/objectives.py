"""What the objectives, its own side's and the enemy's, ask of each figure."""

from typing import Literal, NamedTuple

from tactics.grid.geometry import distance
from tactics.model.figure import Figure
from tactics.model.objective import Objective
from tactics.model.scenario import Zone
from tactics.model.state import State
from tactics.rules.sides import allies_of, are_allies, are_enemies, enemies_of

# How much more than its fighting worth a figure counts when the battle hangs on it.
VITAL = 3.0
# An escort goes for an alert enemy who is this near to its ward.
_ESCORT_RANGE = 9


class Task(NamedTuple):
    kind: Literal["fight", "hunt", "reach", "escort", "hold", "contest", "guard", "shelter", "survive"]
    zone: Zone | None = None
    quarry: str | None = None

    @property
    def place(self) -> str:
        """The zone's name in the middle of a sentence."""
        name = self.zone.name if self.zone else "zone"
        return "the " + (name[4:] if name.lower().startswith("the ") else name)


FIGHT = Task("fight")


def is_late(state: State, round_: int) -> bool:
    """From here on nobody waits for an enemy who may never come."""
    return round_ > min(20, state.options.round_limit * 0.4)


def vital_figures(state: State) -> dict[str, float]:
    """The figures whose fall ends the battle, or spoils an objective."""
    return {objective.figure: VITAL for objective in state.objectives if objective.figure}


def objective_task(state: State, figure: Figure) -> Task:
    ours = [objective for objective in state.objectives if are_allies(state.options, objective.side, figure.side)]
    theirs = [objective for objective in state.objectives if are_enemies(state.options, objective.side, figure.side)]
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
    wards = [state.figures[name] for name in marked if name in state.figures and name != figure.id]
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
    for kind in ("reach", "hold", "slay", "survive"):
        for objective in (each for each in ours if each.kind == kind):
            if kind == "slay":
                return Task("hunt", quarry=objective.figure)
            if kind == "survive":
                return Task("survive")
            zone = state.zone(objective.zone)
            if kind == "hold":
                return Task("hold", zone)
            side = sum(other.side == objective.side and other.ep > 0 for other in state.figures.values())
            if (objective.count or side) > min(side, len(zone.squares)):
                continue  # too few are left, or there is no room for them: only a rout will do
            if objective.figure in (None, figure.id):
                return Task("reach", zone)
            runner = state.figures.get(objective.figure or "")
            if runner and runner.ep > 0:
                return _bodyguard(state, runner) or Task("escort", zone)
    return None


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
