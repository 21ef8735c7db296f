"""An over-estimate of what can happen on a map, found as a fixed point. What it leaves out can never happen."""

from collections.abc import Iterable

from tactics.files.maps.reachability import walkable_regions
from tactics.grid.geometry import OFFSETS, Place, Square, is_edge, squares_of
from tactics.model.board import Feature, Terrain
from tactics.model.figure import Figure
from tactics.model.scenario import Scenario
from tactics.model.triggers import Action, Trigger
from tactics.rules.board.ground import ground_for
from tactics.rules.board.step_cost import impassable
from tactics.rules.sides import are_allies


class Possibilities:
    """`regions` are those that the home side could walk to, and `items` those that it could come by.

    It takes every lock as picked, every enemy as beaten, and every test with a `not` as passed.
    """

    def __init__(self, scenario: Scenario, flags: Iterable[str] = (), items: Iterable[str] = ()) -> None:
        """`flags` and `items` are what an adventure may bring to the map."""
        self._scenario, board = scenario, scenario.board
        doors = (place for place in board.places(Terrain.DOOR) if board.at(place).locked)
        self.barred = {place: board.at(place) for place in doors if not board.at(place).pickable}
        walled = board.with_features(dict.fromkeys(self.barred, Feature(Terrain.WALL)))
        self._labels = walkable_regions(ground_for(walled, scenario.options.diagonals, scenario.ruleset.terrain))
        self.flags, self.items = {*scenario.flags, *flags}, set(items)
        self.groups: set[str] = set()
        self.opened: set[Place] = set()
        self.fired: set[int] = set()
        self._others: set[int] = set()  # the regions that other sides start in
        self._bridges: list[set[int]] = []  # regions that a trigger's painting joins
        self._zones = {zone.id: zone for zone in scenario.zones}
        self._doors = {door.id: door.places for door in scenario.doors}
        self._touched = {
            trigger.number: self._near(trigger.squares, trigger.when.kind == "use") for trigger in scenario.triggers
        }
        self.regions = self._near(
            square for zone in scenario.zones if zone.side and self._is_home(zone.side) for square in zone.squares
        )
        progress = None
        while progress != (progress := (len(self.fired), len(self.regions), len(self.items), len(self.opened))):
            self._widen()

    def _is_home(self, side: str) -> bool:
        return are_allies(self._scenario.options, side, self._scenario.home_side)

    def _near(self, squares: Iterable[Square], beside: bool = False) -> set[int]:
        """The regions of these squares, and perhaps of those next to them."""
        board, offsets = self._scenario.board, [(0, 0), *OFFSETS[::2] * beside]
        around = ((x + dx, y + dy) for x, y in squares for dx, dy in offsets)
        return {int(self._labels[y, x]) for x, y in around if (x, y) in board} - {0}

    def can_reach(self, squares: Iterable[Square]) -> bool:
        squares = list(squares)
        in_doorway = any(square in self.opened for square in squares)
        return in_doorway or not self.regions.isdisjoint(self._near(squares))

    def can_touch(self, square: Square) -> bool:
        return not self.regions.isdisjoint(self._near([square], beside=True))

    def comes(self, figure: Figure) -> bool:
        return not figure.waiting or figure.group in self.groups

    def _widen(self) -> None:
        scenario = self._scenario
        for figure in filter(self.comes, scenario.figures):
            if not figure.captive or self.can_touch(figure.square):
                (self.regions if self._is_home(figure.side) else self._others).update(self._near([figure.square]))
                self.items.update(figure.carries, filter(None, [figure.holding]))
        self.items.update(
            item.id for item in scenario.items if item.id not in self.items and self.can_touch(item.square)
        )
        for place, door in self.barred.items():
            if place in self.opened or (door.key in self.items and not door.sealed):
                sides = self._near(squares_of(place), beside=not is_edge(place))
                if not (sides.isdisjoint(self.regions) and sides.isdisjoint(self._others)):
                    self.opened.add(place)
                self._join(sides)
        for sides in self._bridges:
            self._join(sides)
        for trigger in scenario.triggers:
            if trigger.number not in self.fired and self.why_never(trigger) is None:
                self.fired.add(trigger.number)
                for action in trigger.actions:
                    self._perform(action)

    def _join(self, sides: set[int]) -> None:
        for reached in (self.regions, self._others):
            if not sides.isdisjoint(reached):
                reached |= sides

    def _perform(self, action: Action) -> None:
        match action.verb:
            case "set":
                self.flags.add(action.name)
            case "arrive":
                self.groups.add(action.name)
            case "give":
                self.items.add(action.name)
            case "open" | "unlock":
                self.opened.update(self._doors[action.name])
            case "put" if action.square:
                self.regions |= self._near([action.square], beside=True)
            case "join" if self._is_home(action.name):
                self.regions |= self._others
            case "paint" if action.feature and not impassable(action.feature):
                self._bridges.append(self._near(self._zones[action.name].squares, beside=True))

    def why_never(self, trigger: Trigger) -> str | None:
        when, limit = trigger.when, self._scenario.options.round_limit
        if when.kind == "round" and when.round > limit:
            return f"the battle is a draw after round {limit}"
        touched = self._touched[trigger.number]
        if when.kind in ("enter", "use") and touched.isdisjoint(self.regions) and touched.isdisjoint(self._others):
            changes_ground = self._bridges or any(square in self.opened for square in trigger.squares)
            return None if changes_ground and not touched else "nobody can get to it"
        if when.kind == "opened" and all(p in self.barred and p not in self.opened for p in self._doors[when.name]):
            return f"nothing can open the door '{when.name}'"
        needed = [test.name for test in trigger.tests if test.kind == "flag" and not test.negated]
        for flag in [when.name] * (when.kind == "flag") + needed:
            if flag not in self.flags:
                return f"no trigger that can fire sets the flag '{flag}'"
        own = self._scenario.ruleset.pack_items
        for test in trigger.tests:
            if test.kind == "has" and not test.negated and test.name in own and test.name not in self.items:
                return f"nobody can get the {own[test.name].name}"
        return None
