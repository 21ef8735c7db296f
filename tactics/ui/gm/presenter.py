"""Presenting a battle screen to an audience: their window, the bar of buttons for it, a pointer and a ruler."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

import pygame
from pygame import FRect

from tactics.battle import Battle
from tactics.grid.rasterise import Point
from tactics.ui.battle.battle_screen import SIDE_PANEL_WIDTH, BattleScreen, draw_cached_panel
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.board.camera import Camera
from tactics.ui.gm.audience.annotations import Annotations, draw_annotations
from tactics.ui.gm.audience.audience_view import AudienceView
from tactics.ui.gm.audience.camera_operator import true_inch
from tactics.ui.gm.audience.renderer import AudienceRenderer
from tactics.ui.gm.audience_filter import AudienceFilter
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.shared.projector import find_projector, open_projector
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.widgets import ButtonStyle, button, key_name, pill

PRESENTER_BAR_HEIGHT = 42.0
CLICKER_KEYS = {"page down": 1, "page up": -1}
STEPPING_KEYS = {"space": 1, "right": 1, "down": 1, "left": -1, "up": -1}  # these have other uses in play
_FIRST_TO_LOSE_WORDS = ("Ruler", "Pointer", "Freeze", "Caption", "Steps", "Blackout")  # where the bar is short
Aid = Literal["pointer", "ruler"]


class Presenter:
    """A part of the game master's screen and of a lesson's. `stepper` gives the strike being stepped through."""

    def __init__(
        self,
        screen: BattleScreen,
        battle: Battle,
        title: str,
        stepper: Callable[[], StrikeStepper | None],
        *,
        keeps_secrets: bool,
    ) -> None:
        self._screen, self._app, self._stepper = screen, screen.app, stepper
        self._filter = AudienceFilter(battle, self._app.settings, keeps_secrets)
        self.badge_of, self.renumbered = self._filter.badge_of, self._filter.renumbered
        self.audience = AudienceView(self._filter.feed, self._app.settings, screen.board.edited_scenery.original, title)
        self.renderer = AudienceRenderer(self.audience, self.badge_of)
        self.annotations = Annotations()
        self.aid: Aid | None = None
        self.presenting = False  # the audience's picture fills the game master's own window
        self._last_look: object = None

    def opened(self) -> None:
        self._app.tick_callbacks.append(self._update_audience)
        if projector := find_projector(self._app):
            projector.show(self.renderer)

    def close(self) -> None:
        self._app.tick_callbacks.remove(self._update_audience)
        if (projector := find_projector(self._app)) and projector.renderer is self.renderer:
            projector.show(None)

    def _update_audience(self, seconds: float) -> None:
        """Runs under a dialog too."""
        app, audience, changed = self._app, self.audience, False
        if self.annotations.pings:
            self.annotations, app.window.view_moved = self.annotations.aged(seconds), True
        watched = (self.presenting or find_projector(app)) and not (audience.frozen or audience.blackout)
        self._screen.animator.omits = self._filter.is_unseen if watched else None
        if audience.frozen or audience.blackout:
            audience.miss_update()
            self._filter.miss_update()
        else:
            given = self._filter.next_input(self._stepper(), self._screen.animator)
            changed = audience.update(seconds, given, self.annotations, self.camera_and_mouse()[0])
            # The opening lines wait for the audience's window to be opened.
            if watched or self._screen.state.round > 1:
                changed |= audience.animator.speeches.update(seconds)
        look = audience.blackout, audience.aim_chart, tuple(vars(app.settings).values())
        if changed or look != self._last_look:
            self._last_look = look
            app.window.dirty |= self.presenting
            if projector := find_projector(app):
                projector.window.dirty = True

    @property
    def shares_camera(self) -> bool:
        """The audience follows the game master's camera, which must then not go to hidden figures by itself."""
        return self._app.settings.audience_camera == "gm"

    def open_window(self) -> None:
        self.presenting = False
        open_projector(self._app).show(self.renderer)

    def _toggle_window(self) -> None:
        if projector := find_projector(self._app):
            self._app.close_window(projector.window)
        else:
            self.open_window()

    def _toggle_presenting(self) -> None:
        self.presenting, self._app.window.notice = not self.presenting, ""
        if self.presenting and (projector := find_projector(self._app)):
            self._app.close_window(projector.window)

    def _toggle_blackout(self) -> None:
        self.audience.blackout = not self.audience.blackout

    def _toggle_freeze(self) -> None:
        self.audience.frozen = not self.audience.frozen

    def choose_aid(self, aid: Aid | None) -> None:
        """Choosing the one in use puts it away."""
        self.aid, self.annotations = None if aid == self.aid else aid, Annotations()

    def bar_buttons(self) -> Iterator[ToolButton]:
        audience, is_open = self.audience, find_projector(self._app) is not None
        tip = "Open or close the audience's window"
        yield ToolButton("projector_screen", tip, self._toggle_window, "o", is_open, "Audience")
        tip = "With one screen: show the audience's picture here. Esc comes back"
        yield ToolButton("presentation", tip, self._toggle_presenting, "n", label="Present")
        tip = "Turn the audience's screen black"
        yield ToolButton("monitor_off", tip, self._toggle_blackout, "b", audience.blackout, "Blackout")
        tip = "Hold the audience's picture while you work"
        yield ToolButton("snowflake", tip, self._toggle_freeze, "f", audience.frozen, "Freeze")
        tip, pointer = "The audience sees where you point, and a click pings", partial(self.choose_aid, "pointer")
        yield ToolButton("cursor_default", tip, pointer, "z", self.aid == "pointer", "Pointer")
        tip = "Drag to measure in squares, feet and range bands"
        yield ToolButton("ruler", tip, partial(self.choose_aid, "ruler"), "u", self.aid == "ruler", "Ruler")

    def draw(self, ui: Canvas, buttons: Sequence[ToolButton], draw_controls: Callable[[Canvas, FRect], None]) -> None:
        """The audience's picture if presenting. Otherwise, over the screen: the bar, annotations and side panel."""
        if self.presenting:
            self.renderer.paint(ui.surface)
            ui.key("escape", self._toggle_presenting)
        else:
            board, side = self._screen.board_rect, cut_right(ui.rect, SIDE_PANEL_WIDTH)
            bar = FRect(board.left, board.top - PRESENTER_BAR_HEIGHT, board.width, PRESENTER_BAR_HEIGHT)
            draw_cached_panel(ui, "presenter bar", bar, partial(_draw_bar, ui, bar, buttons))
            self._draw_over_board(ui, board)
            # The side panel is drawn last, so that it takes clicks during an animation.
            ui.hotspot("controls", side)
            draw_cached_panel(ui, "controls", side, lambda: draw_controls(ui, inset(side, 10)))
        if self.aid:
            ui.key("escape", partial(self.choose_aid, None))

    def bind_keys(self, ui: Canvas, buttons: Sequence[ToolButton], step: Callable[[int], object]) -> None:
        """The keys that work while presenting too. `step` takes 1 for forward and -1 for back."""
        for key, way in CLICKER_KEYS.items():
            ui.key(key, partial(step, way))
        # A clicker's own blank button sends B or a full stop.
        ui.key(".", self._toggle_blackout)
        for each in buttons:
            if each.action:
                ui.key(each.key, each.action)

    def _draw_over_board(self, ui: Canvas, board: FRect) -> None:
        with ui.clipped(board):
            draw_annotations(ui, self._screen.board.camera, inset(board, 8), self._screen.state, self.annotations)
        blackout = self.audience.blackout
        if blackout or self.audience.frozen:
            warning = "The audience's screen is black (B)" if blackout else "The audience's picture is frozen (F)"
            ui.box(board, ui.theme.bad, width=3)
            pill(ui, warning, board.topleft, ui.theme.bad, within=inset(board, 8))

    def camera_and_mouse(self) -> tuple[Camera, Point]:
        """The camera of whichever board is in the game master's window, and the mouse in that camera's pixels."""
        window = self._app.window
        if self.presenting:
            return self.audience.board.camera, self.renderer.upright(window.mouse, window.native.get_surface().size)
        return self._screen.board.camera, window.mouse

    def handle(self, event: pygame.Event) -> bool:
        """The mouse, for a ping, the pointer, the ruler or the presented board. False leaves it to the screen."""
        (camera, mouse), settings = self.camera_and_mouse(), self._app.settings
        square, annotations = camera.square(mouse), self.annotations
        pressed = event.button if event.type == pygame.MOUSEBUTTONDOWN and square else None
        left = getattr(event, "button", 0) == pygame.BUTTON_LEFT or getattr(event, "buttons", (0,))[0]
        if self.aid == "pointer":
            annotations = self.annotations = replace(annotations, pointer=camera.point(mouse) if square else None)
        if pressed == pygame.BUTTON_MIDDLE or (pressed == pygame.BUTTON_LEFT and self.aid == "pointer"):
            self.annotations = annotations.with_ping(camera.point(mouse))
        elif self.aid == "ruler" and left and square:
            start = annotations.ruler[0] if annotations.ruler and not pressed else square
            self.annotations = replace(annotations, ruler=(start, square))
        elif self.aid and left:
            return True
        elif not self.presenting:
            return False
        elif settings.audience_camera == "locked" or true_inch(settings):
            if pressed == pygame.BUTTON_LEFT and square:
                self._screen.click(square)
        elif self.audience.board.handle(event, mouse, settings.scroll_pans) == pygame.BUTTON_LEFT and square:
            self._screen.click(square)
        return True


def _draw_bar(ui: Canvas, rect: FRect, buttons: Sequence[ToolButton]) -> None:
    ui.hotspot("presenter bar", rect)
    row = cut_top(rect.copy(), 34)
    widths = {each.label: ui.measure(each.label, 13, "bold") + 44 for each in buttons}
    icons_only = []
    for label in _FIRST_TO_LOSE_WORDS:
        if label in widths and sum(widths.values()) + 4 * len(widths) > row.width:
            widths[label] = 38
            icons_only.append(label)
    spare = min(24, (row.width - sum(widths.values())) / len(widths) - 4)
    for each in buttons:
        cell, label = cut_left(row, widths[each.label] + spare, 4), each.label * (each.label not in icons_only)
        tip = f"{each.tip} ({key_name(each.key)})" if label else f"{each.label}: {each.tip[0].lower()}{each.tip[1:]}"
        style: ButtonStyle = "chosen" if each.on else "plain"
        button(
            ui, cell, label, each.action, icon=each.icon, key=each.key, tip=tip, style=style, size=13, name=each.label
        )
