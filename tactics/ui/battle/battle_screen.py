"""What every screen with a battle on it has: the board, the order of play, the log, the overlays and the cards."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from tactics.battle import Battle
from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.picture.scenery import Scenery
from tactics.ui.app import App
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.square_notes import notes_on
from tactics.ui.battle.toolbar import ToolButton, draw_toolbar, flip, setting_buttons
from tactics.ui.board import marks, overlays
from tactics.ui.board.board_widget import BoardWidget
from tactics.ui.board.overlay_cache import OverlayCache
from tactics.ui.board.overlays import ComputedOverlay, Overlay
from tactics.ui.board.tint import Tint
from tactics.ui.help import HelpScreen
from tactics.ui.panels.figure_card import draw_card
from tactics.ui.panels.log_panel import LogPanel
from tactics.ui.panels.top_bar import draw_top_bar
from tactics.ui.sounds import Sounds
from tactics.ui.toolkit.canvas import Action, Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.widgets import pill
from tactics.ui.toolkit.window import ARROWS

SIDE_WIDTH = 384


class BattleScreen(Screen):
    """Subclasses fill the side panel, and say what a click on the board does."""

    shelf = 0.0  # room left over the board, for a subclass to fill

    def __init__(self, app: App, battle: Battle, side: str | None, scenery: Scenery | None = None) -> None:
        self.app = app
        self.battle = battle
        self.board = BoardWidget(battle.scenario, scenery)
        self.sounds = Sounds(app.settings.muted, battle.scenario.ruleset)
        self.stage = EventAnimator(battle, side, app.settings, self.sounds)
        self.log = LogPanel()
        self.reading: Overlay | None = None
        self.pinned: str | None = None  # whom the overlays are about, when no other is pointed at
        self.cursor: Square | None = None  # the keyboard's place on the board
        self.pointed: Square | None = None  # that, or else the mouse's
        self.board_rect = FRect()
        self._clicked: Square | None = None  # no card is shown there until the pointer has left it
        self._reader = OverlayCache()

    @property
    def state(self) -> State:
        """As it is on show, which may be a few events behind the battle, and lack what the viewer cannot see."""
        return self.stage.view.state

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        raise NotImplementedError

    def side_depends(self) -> object:
        """Whatever the side panel shows that the mouse or the camera alone can change."""
        return None

    def tints(self) -> tuple[Tint, ...]:
        return ()

    def draw_underfoot(self, ui: Canvas) -> None:
        """Marks between the ground and the figures."""

    def draw_overhead(self, ui: Canvas) -> None:
        """Labels over the figures."""
        self.draw_pointed(ui)

    def click(self, square: Square) -> None:
        """A left click on the board, or Enter at the keyboard's cursor."""
        self.pin(square)

    def tools(self) -> Iterator[ToolButton | None]:
        """None is a gap."""
        for overlay, (icon, key, tip) in overlays.BUTTONS.items():
            yield ToolButton(icon, tip, partial(self._choose_overlay, overlay), key, self.reading == overlay)
        yield None
        yield ToolButton("fit_to_screen", "Show the whole board, or go back", self.board.camera.fit_or_return, "home")
        yield ToolButton(
            "script_text",
            "Open the log",
            partial(setattr, self.log, "expanded", not self.log.expanded),
            "l",
            self.log.expanded,
        )
        yield from setting_buttons(self.app)
        yield ToolButton("help", "Help", lambda: self.app.push(HelpScreen(self.app)), "f1")

    def _choose_overlay(self, overlay: Overlay) -> None:
        self.reading = None if self.reading == overlay else overlay

    def pin(self, square: Square) -> None:
        figure = self.state.figure_at(square)
        self.pinned = figure.id if figure and figure.id != self.pinned else None

    def update(self, seconds: float) -> bool:
        changed = self.stage.update(seconds)
        if self.stage.attention:
            self.board.camera.pan_to_show(*self.stage.attention)
            self.stage.attention = ()
        self.app.window.view_moved |= self.board.update(seconds)
        return changed

    def draw(self, ui: Canvas) -> None:
        rect, scene, camera = ui.rect, self.stage.scene, self.board.camera
        side, top, rail = cut_right(rect, SIDE_WIDTH), cut_top(rect, 60), cut_left(rect, 48)
        log = cut_bottom(rect, rect.height * 0.5 if self.log.expanded else max(104, rect.height * 0.16))
        cut_top(rect, self.shelf)
        self.board_rect = rect
        over_panel = self.app.window.frame.at(ui.mouse) is not None
        self.pointed = self.cursor or (None if over_panel else camera.square(ui.point(ui.mouse)))
        self._clicked = self._clicked if self._clicked == self.pointed else None
        reading = self._reading()
        self.board.show_grid(self.app.settings.grid)
        tints = reading.tints if reading and reading.tints else self.tints()
        self.board.draw(ui, rect, scene, tints, partial(self._draw_ground_marks, ui, reading))
        self.board.draw_minimap(ui, rect, scene.view)
        self._bind_keys(ui)
        settings, briefing = self.app.settings, self.battle.scenario.briefing
        self._panel(
            ui,
            "log",
            log,
            lambda: self.log.draw(ui, log, self.stage.lines, self.state, settings.show_reasons, briefing),
        )
        self._panel(ui, "top", top, lambda: draw_top_bar(ui, top, self.state, scene.actor, self._look_at))
        with ui.clipped(rect):
            if reading:
                pill(ui, reading.legend, rect.topright, within=inset(rect, 8))
            self.draw_overhead(ui)
        self._panel(ui, "side", side, lambda: self.draw_side(ui, inset(side, 10)), self.side_depends())
        self._panel(ui, "rail", rail, lambda: draw_toolbar(ui, rail, list(self.tools())))
        if (
            ui.hovered
            and (figure := self.state.figures.get(ui.hovered.removeprefix("order ")))
            and ui.hovered != figure.id
        ):
            draw_card(ui, FRect(ui.mouse[0] - 160, top.bottom + 14, 0, 0), rect, self.state, figure)
        if self.stage.busy:
            self._offer_skip(ui)

    @staticmethod
    def _panel(ui: Canvas, name: str, rect: FRect, draw: Action, depends: object = None) -> None:
        def backed() -> None:
            ui.box(rect, ui.theme.back)
            draw()

        ui.draw_cached(name, rect, backed, depends)

    def _offer_skip(self, ui: Canvas) -> None:
        ui.key("space", self.stage.skip)
        ui.key("return", self.stage.skip)
        ui.hotspot("skip", cut_right(ui.rect, SIDE_WIDTH), self.stage.skip, focusable=False)

    def _bind_keys(self, ui: Canvas) -> None:
        self.board.bind_keys(ui)
        ui.key("g", flip(self.app, "grid"))
        ui.key("?", lambda: self.app.push(HelpScreen(self.app)))
        for key, offset in ARROWS.items():
            ui.key(key, partial(self._move_cursor, offset))
        if self.cursor:
            ui.key("p", partial(self.pin, self.cursor))

    def bind_cursor(self, ui: Canvas) -> None:
        """While the keyboard's cursor is out, Enter and Esc are its own. Call it after drawing the buttons."""
        if self.cursor:
            ui.key("return", partial(self.click, self.cursor))
            ui.key("escape", partial(setattr, self, "cursor", None))

    def _move_cursor(self, offset: Square) -> None:
        actor = self.state.figures.get(self.stage.scene.actor or "")
        x, y = self.cursor or (actor.square if actor else map(int, self.board.camera.goal))
        if (x + offset[0], y + offset[1]) in self.state.board:
            self.cursor = x + offset[0], y + offset[1]
            self.board.camera.locked = False
            self.board.camera.pan_to_show(self.cursor)

    def _look_at(self, figure: Figure) -> None:
        self.board.camera.look_at((figure.square[0] + 0.5, figure.square[1] + 0.5))

    def subject(self) -> Figure | None:
        state = self.state
        pointed = state.figure_at(self.pointed) if self.pointed and self.reading != "threat" else None
        figure = pointed or state.figures.get(self.pinned or "") or state.figures.get(self.stage.scene.actor or "")
        return figure if figure and figure.fighting else None

    def _reading(self) -> ComputedOverlay | None:
        if self.reading is None:
            return None
        if self.stage.busy and (last := self._reader.last(self.reading)):
            return last
        return self._reader.get(self.reading, self.state, self.subject(), self.pointed, self.board.camera.goal)

    def _draw_ground_marks(self, ui: Canvas, reading: ComputedOverlay | None) -> None:
        camera = self.board.camera
        if reading:
            reading.draw(ui, camera)
        if self.reading == "rules":
            overlays.draw_features(ui, camera, self.state)
        self.draw_underfoot(ui)
        if (pinned := self.state.figures.get(self.pinned or "")) and pinned.fighting:
            marks.highlight(ui, camera, pinned.square, ui.theme.steel)
        if self.pointed:
            marks.highlight(ui, camera, self.pointed, (*marks.WHITE, 255 if self.cursor else 120))

    def square_rect(self, ui: Canvas, square: Square) -> FRect:
        return ui.units(self.board.camera.rect(square))

    def draw_pointed(self, ui: Canvas, hint: str = "") -> None:
        """The card of the figure that is pointed at; or along the foot of the board, what else is there."""
        square, state, view = self.pointed, self.state, self.stage.view
        if square is None or (view.known is not None and not view.known[square[1], square[0]]):
            return
        if (figure := state.figure_at(square)) and not self.stage.striking and square != self._clicked:
            draw_card(ui, self.square_rect(ui, square), self.board_rect, state, figure, hint)
        for row, note in enumerate(reversed(notes_on(view, square, self.reading == "rules"))):
            pill(
                ui,
                note,
                (self.board_rect.left, self.board_rect.bottom - 20 - 26 * row),
                size=13,
                within=inset(self.board_rect, 8),
            )

    def handle(self, event: pygame.Event) -> bool:
        mouse = self.app.window.mouse
        if event.type == pygame.MOUSEMOTION:
            self.cursor = None
        pressed, square = self.board.handle(event, mouse), self.board.camera.square(mouse)
        if pressed and self.stage.busy:
            self.stage.skip()
        elif pressed == pygame.BUTTON_LEFT and square:
            self._clicked = square
            self.click(square)
        elif pressed == pygame.BUTTON_RIGHT and square:
            self.pin(square)
        return pressed is not None
