"""The tags that colour a strike: who is fighting, where, and what has happened lately.

All of it comes from the state as the side knows it, and from blows that the side was told of.
"""

from collections.abc import Sequence

from tactics.grid.geometry import OFFSETS, Square, distance, edge
from tactics.model.board import OPEN, Board, Feature, Terrain
from tactics.model.body_plans import HUMAN, body_plan
from tactics.model.condition import LAMED, WEAKENED
from tactics.model.figure import Figure, Rank
from tactics.model.locations import Location
from tactics.model.parts import PART_AT
from tactics.model.ruleset import SKIS
from tactics.model.scenario import HEROES
from tactics.model.state import State
from tactics.rules.board.sight import feature_name
from tactics.rules.sides import are_allies
from tactics.story.language.sentence_writer import ToldBlow

ZONES = tuple(part.id for part in PART_AT)  # by location
_LONG_FIGHT = 10  # rounds
_NEARBY = 3  # squares


def true_tags(**facts: object) -> set[str]:
    return {tag for tag, holds in facts.items() if holds}


def is_villain(figure: Figure, state: State) -> bool:
    """A named foe who can speak."""
    friendly = are_allies(state.options, figure.side, HEROES)
    return figure.rank is Rank.NAMED and not friendly and not body_plan(figure, state.ruleset).beast


def victim_tags(figure: Figure, state: State) -> set[str]:
    """Of one who is struck, or who falls."""
    plan = body_plan(figure, state.ruleset)
    return {f"on:{plan.id}", *setting_tags(state)} | true_tags(
        beast=plan.beast,
        manlike=plan.names == HUMAN.names,
        red_blood=plan.id in ("human", "wolf"),
        villain=is_villain(figure, state),
        lamed=figure.condition(LAMED),
        on_table=state.board.at(figure.square).terrain is Terrain.TABLE,
    )


def setting_tags(state: State) -> set[str]:
    """The rules know nothing of snow, so it is taken to lie wherever several have skis."""
    environment = state.options.environment
    return true_tags(
        wilderness=environment in ("wilderness", "snow"),
        ruin=environment == "ruin",
        snow=environment == "snow" or sum(SKIS in each.carries for each in state.figures.values()) > 1,
    )


def attacker_tags(figure: Figure, state: State) -> set[str]:
    plan = body_plan(figure, state.ruleset)
    return {f"by:{plan.id}", f"by_profile:{figure.profile}"} | true_tags(
        by_beast=plan.beast,
        by_villain=is_villain(figure, state),
        by_lamed=figure.condition(LAMED),
        by_weakened=figure.condition(WEAKENED),
        mounted=figure.mounted,
        desperate=figure.ep * 4 <= figure.max_ep,
    )


def features_beside(board: Board, square: Square) -> set[str]:
    """The names of what stands on the four squares beside this one, or between."""
    return {feature_name(feature) for dx, dy in OFFSETS[::2] for feature in _towards(board, square, dx, dy)}


def _towards(board: Board, square: Square, dx: int, dy: int) -> tuple[Feature, ...]:
    """The next feature in a direction: that on the edge, or else that on the square beyond."""
    beyond = square[0] + dx, square[1] + dy
    if beyond not in board:
        return ()
    between = board.at(edge(square, beyond))
    return (board.at(beyond) if between == OPEN else between,)


def place_tags(attacker: Figure, target: Figure, state: State) -> set[str]:
    board, here, there = state.board, attacker.square, target.square
    if distance(here, there) != 1:
        return set()
    beside, underfoot = features_beside(board, here), board.at(here).terrain
    between = board.at(edge(here, there)).terrain
    behind = {feature.terrain for feature in _towards(board, there, there[0] - here[0], there[1] - here[1])}
    return {f"across:{between}"} | true_tags(
        from_table=underfoot is Terrain.TABLE,
        by_table="table" in beside and underfoot is not Terrain.TABLE,
        by_wall="wall" in beside,
        by_parapet="parapet" in beside & features_beside(board, there),
        doorway=Terrain.DOOR in (between, underfoot, board.at(there).terrain),
        cornered=Terrain.WALL in behind,
        brink=Terrain.GAP in behind,
        bodies=any(distance(body.square, here) <= 1 for body in state.bodies),
    )


def history_tags(
    attacker: Figure, target: Figure, wounded: Location | None, recent: Sequence[ToldBlow], state: State
) -> tuple[set[str], dict[str, str]]:
    """Tags and slots for the fight so far. `recent` is newest first."""
    old_wounds = {blow.wounded for blow in recent if blow.target.id == target.id and blow.wounded is not None}
    zone = ZONES[wounded] if wounded is not None and target.ep < target.max_ep else ""
    limb = zone if zone in (ZONES[each] for each in old_wounds) and not body_plan(target, state.ruleset).beast else ""
    lately = [blow for blow in recent if blow.round >= state.round - 1]
    own = [blow for blow in recent if blow.attacker.id == attacker.id][:2]
    at_target = [blow for blow in own if blow.target.id == target.id]
    taken = next((blow for blow in lately if blow.target.id == attacker.id), None)
    kills = [blow for blow in lately if "fatal" in blow.tags and not state.figures.get(blow.target.id, attacker).ep]

    def fallen_friend(figure: Figure, blows: Sequence[ToldBlow]) -> str:
        for blow in blows:
            friend = state.figures[blow.target.id]
            if (
                are_allies(state.options, friend.side, figure.side)
                and distance(friend.square, figure.square) <= _NEARBY
            ):
                return friend.name if friend.called == friend.name else "a comrade"
        return ""

    friend = fallen_friend(attacker, [blow for blow in kills if blow.attacker.id == target.id])
    lost = fallen_friend(target, kills)
    tags = true_tags(
        again=zone and wounded in old_wounds,
        same_leg=limb == "leg",
        same_arm=limb == "arm",
        avenging=friend,
        bereft=lost,
        answering=taken and taken.attacker.id == target.id and taken.wounded is not None,
        pressing=own and own[0] in lately and own[0] in at_target and own[0].wounded is not None,
        thwarted=len(at_target) == 2 and all(blow.wounded is None for blow in at_target),
        victorious=own and own[0] in kills,
        long_fight=state.round >= _LONG_FIGHT and attacker.ep < attacker.max_ep and target.ep < target.max_ep,
    )
    return tags, {"friend": friend, "lost": lost}
