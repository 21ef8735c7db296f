"""The Ground tab: choosing a brush for features, cover, doors, fog, and things lying about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.grid.geometry import Square, centre
from tactics.model.board import EDGE_TERRAINS, Feature, Terrain
from tactics.model.locations import LOCATIONS, LocationMask
from tactics.model.scenario import Body, Horse, Item
from tactics.model.state import State
from tactics.rules.board.sight import hides
from tactics.story.language.grammar import capital
from tactics.ui.board.overlays import draw_features
from tactics.ui.gm.panel_layout import cells, remark, section
from tactics.ui.gm.tabs.tab import Tab, TabContext
from tactics.ui.gm.tools.brushes import Brush, BrushShape, DoorBrush, Eraser, FeatureBrush, FogBrush, PropBrush
from tactics.ui.gm.tools.drag_tools import BrushDrag
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_top
from tactics.ui.toolkit.widgets import button, choice, stepper, toggle

_ERASE, _SWING, _LOCK, _REVEAL, _CONCEAL = "Erase", "Open or shut", "Lock or unlock", "Reveal", "Cover again"
_THINGS = ("Horse", "Body", "Item")


def _features(state: State) -> dict[str, Feature]:
    covers = state.ruleset.covers
    plain = {capital(t.replace("_", " ")): Feature(t) for t in Terrain if t is not Terrain.OPEN}
    return plain | {
        "Parapet": Feature(Terrain.LOW_WALL, covers["parapet"]),
        "Arrow slit": Feature(Terrain.WALL, covers["arrow_slit"]),
        "Undergrowth": Feature(cover=state.ruleset.terrain.low_wall_cover),
    }


class GroundTab(Tab):
    title = "Ground"
    edits_board = True

    def __init__(self, context: TabContext) -> None:
        super().__init__(context)
        self.brush = "Wall"  # the label of its button
        self.has_painting = self.tracing = bool(context.screen.board.edited_scenery.original.painted.any())
        self.shape: BrushShape = "edges" if self.tracing else "squares"
        self.cover: LocationMask | None = None  # in place of the feature's own
        self.lock = 5
        self.item = "sword"
        self.drag_tool: BrushDrag = BrushDrag(context.screen.board.camera, self.give, self._chosen_brush)

    def _chosen_brush(self, state: State) -> Brush:
        if feature := _features(state).get(self.brush):
            cover = feature.cover if self.cover is None else self.cover
            return FeatureBrush(replace(feature, cover=cover, traced=self.tracing), self.shape)
        brushes: dict[str, Brush] = {
            _ERASE: Eraser(self.tracing),
            _SWING: DoorBrush(lambda door: replace(door, open=not door.open, lock=0)),
            _LOCK: DoorBrush(self._lock_or_unlock),
            _REVEAL: FogBrush(reveals=True),
            _CONCEAL: FogBrush(reveals=False),
            "Horse": PropBrush(partial(Horse, "horse")),
            "Body": PropBrush(Body),
            "Item": PropBrush(partial(Item, self.item)),
        }
        return brushes[self.brush]

    def _lock_or_unlock(self, door: Feature) -> Feature:
        if door.locked:
            return replace(door, lock=0, key="", sealed=False)
        return replace(door, open=False, lock=self.lock)

    def click(self, square: Square) -> None:
        if not self.context.presenter.aid:
            self.drag_tool.release(self.state, centre(square), centre(square), square)

    def draw_under_figures(self, ui: Canvas) -> None:
        screen = self.context.screen
        if self.has_painting and screen.chosen_overlay != "rules":
            draw_features(ui, screen.board.camera, screen.state, tags=False)

    def _choose_brush(self, brush: str) -> None:
        self.brush, self.cover = brush, None

    def _ask_item(self, state: State) -> None:
        def choose(item: str) -> None:
            self.item, self.brush = item, "Item"

        items = {item: capital(state.ruleset.name_of(item)) for item in state.ruleset.items}
        self.app.push(ListDialog(self.app.window, "Lay down", items, choose, self.item))

    def draw_content(self, ui: Canvas, box: FRect) -> None:
        state = self.state

        def brushes(names: Sequence[str], across: int) -> None:
            for name, cell in zip(names, cells(box, across, 30), strict=False):
                take = partial(self._ask_item, state) if name == "Item" else partial(self._choose_brush, name)
                button(ui, cell, name, take, style="chosen" if name == self.brush else "plain", size=14)

        features = _features(state)
        remark(ui, box, "Click or drag on the board. The right button pans.")
        if self.has_painting:
            tip = "Untick it to add something that the picture does not show"
            trace = partial(setattr, self, "tracing")
            toggle(ui, cut_top(box, 28, 4), "Trace: leave the picture as it is", self.tracing, trace, tip)
        brushes([*features, _ERASE], 3)
        feature = features.get(self.brush)
        if feature and feature.terrain in EDGE_TERRAINS:
            shapes = {"squares": "Whole squares", "edges": "Along edges", "room": "Round a room"}
            choice(ui, cut_top(box, 30, 6).move(0, 3), shapes, self.shape, partial(setattr, self, "shape"), 13)
        else:
            cut_top(box, 36)
        self._draw_cover(ui, box, state, feature)
        section(ui, box, "Doors")
        brushes((_SWING, _LOCK), 2)
        stepper(
            ui, cut_top(box, 28, 2), "The roll that picks the lock", self.lock, partial(setattr, self, "lock"), 1, 9
        )
        section(ui, box, "Fog")
        toggle(ui, cut_top(box, 28, 4), "Fog of war", state.options.fog, partial(self.set_option, "fog"))
        if state.options.fog:
            brushes((_REVEAL, _CONCEAL), 2)
        section(ui, box, "Things")
        brushes(_THINGS, 3)

    def _draw_cover(self, ui: Canvas, box: FRect, state: State, feature: Feature | None) -> None:
        ui.text("The locations that it covers", cut_top(box, 20, 2).midleft, 13, ui.theme.dim)
        own = hides(feature, state.ruleset.terrain) if feature else 0
        mask = own if self.cover is None else self.cover
        for cell, location in zip(columns(cut_top(box, 28, 2), 10, 3), LOCATIONS, strict=True):
            button(
                ui,
                cell,
                str(int(location)),
                partial(setattr, self, "cover", mask ^ 1 << location) if feature else None,
                style="chosen" if mask >> location & 1 else "plain",
                tip=capital(location.words),
                size=14,
                name=f"cover {int(location)}",
            )
