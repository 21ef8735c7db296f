"""What a game master has both in a fight and in a lesson: an audience, a clicker, a pointer and a ruler."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.ui.battle.battle_screen import SIDE_WIDTH, BattleScreen
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.board.camera import Camera
from tactics.ui.gm.audience.annotations import Annotations, draw_annotations
from tactics.ui.gm.audience.audience_view import AudienceView
from tactics.ui.gm.audience.projector import find_projector, open_projector
from tactics.ui.gm.audience.renderer import AudienceRenderer
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_right, cut_top, inset
from tactics.ui.toolkit.widgets import button, key_name, pill

Aid = Literal["pointer", "ruler"]
CLICKER = {"page down": 1, "page up": -1}
MORE_CLICKER = {"space": 1, "right": 1, "down": 1, "left": -1, "up": -1}


class Desk(BattleScreen):
    shelf = 42.0

    def seat_audience(self) -> None:
        """Call it once the theatre is built."""
        # The room hears the laptop too, so only the audience's stage makes a sound.
        self.stage.sounds = None
        self.audience = AudienceView(self.battle, self.app.settings, self.board.edited_scenery.original, self.sounds)
        self.picture = AudienceRenderer(self.audience)
        self.walk: StrikeStepper | None = None
        self.pointing = Annotations()
        self.aid: Aid | None = None
        self.presenting = False
        self._looks: object = None
        self.app.tick_callbacks.append(self._tend)
        if shown := find_projector(self.app):
            shown.show(self.picture)

    def step(self, way: int) -> None:
        """The clicker: 1 is forward and -1 back."""
        raise NotImplementedError

    def draw_controls(self, ui: Canvas, rect: FRect) -> None:
        """The side panel. It is drawn last, so that it works while something is being acted out."""
        raise NotImplementedError

    def bind_keys(self, ui: Canvas) -> None:
        """Those that work in the presentation too."""
        for key, way in CLICKER.items():
            ui.key(key, partial(self.step, way))
        # A clicker's own blank button sends B or a full stop.
        ui.key(".", self._flip_blackout)
        for _, tool in self.shelf_tools():
            if tool.action:
                ui.key(tool.key, tool.action)

    def close(self) -> None:
        self.app.tick_callbacks.remove(self._tend)
        if (shown := find_projector(self.app)) and shown.picture is self.picture:
            shown.show(None)
        super().close()

    def _tend(self, seconds: float) -> None:
        """Also while a dialog is up."""
        audience = self.audience
        if self.pointing.pings:
            self.pointing, self.app.window.view_moved = self.pointing.later(seconds), True
        changed = audience.update(seconds, self.stage, self.under_mouse()[0], self.walk, self.pointing)
        looks = audience.blackout, audience.intent, tuple(self.app.settings.__dict__.values())
        if changed or looks != self._looks:
            self._looks = looks
            self.app.window.dirty |= self.presenting
            if shown := find_projector(self.app):
                shown.window.dirty = True

    @property
    def keeps_still(self) -> bool:
        """An audience that follows this camera would be led by it to what is hidden."""
        return self.app.settings.audience_camera == "gm"

    def update(self, seconds: float) -> bool:
        self.board.camera.locked = self.keeps_still
        return super().update(seconds)

    def open_window(self) -> None:
        self.presenting = False
        open_projector(self.app).show(self.picture)

    def _flip_window(self) -> None:
        if shown := find_projector(self.app):
            self.app.close_window(shown.window)
        else:
            self.open_window()

    def _flip_presenting(self) -> None:
        self.presenting, self.app.window.notice = not self.presenting, ""
        if self.presenting and (shown := find_projector(self.app)):
            self.app.close_window(shown.window)

    def _flip_blackout(self) -> None:
        self.audience.blackout = not self.audience.blackout

    def _flip_freeze(self) -> None:
        self.audience.frozen = not self.audience.frozen

    def take_up(self, aid: Aid | None) -> None:
        self.aid, self.pointing = None if aid == self.aid else aid, Annotations()

    def shelf_tools(self) -> Iterator[tuple[str, ToolButton]]:
        audience, is_open = self.audience, find_projector(self.app) is not None
        yield (
            "Audience",
            ToolButton("projector_screen", "Open or close the audience's window", self._flip_window, "o", is_open),
        )
        tip = "With one screen: show the audience's picture here. Esc comes back"
        yield "Present", ToolButton("presentation", tip, self._flip_presenting, "n")
        tip = "Turn the audience's screen black"
        yield "Blackout", ToolButton("monitor_off", tip, self._flip_blackout, "b", audience.blackout)
        tip = "Hold the audience's picture while you work"
        yield "Freeze", ToolButton("snowflake", tip, self._flip_freeze, "f", audience.frozen)
        tip = "The audience sees where you point, and a click pings"
        yield (
            "Pointer",
            ToolButton("cursor_default", tip, partial(self.take_up, "pointer"), "z", self.aid == "pointer"),
        )
        tip = "Drag to measure in squares, feet and range bands"
        yield "Ruler", ToolButton("ruler", tip, partial(self.take_up, "ruler"), "u", self.aid == "ruler")

    def draw(self, ui: Canvas) -> None:
        if self.presenting:
            self.picture.paint(ui.surface)
            ui.key("escape", self._flip_presenting)
        else:
            super().draw(ui)
            shelf = FRect(self.board_rect.left, self.board_rect.top - self.shelf, self.board_rect.width, self.shelf)
            self._panel(ui, "shelf", shelf, partial(self._draw_shelf, ui, shelf))
            self._draw_pointing(ui)
            side = cut_right(ui.rect, SIDE_WIDTH)
            self._panel(ui, "controls", side, lambda: self.draw_controls(ui, inset(side, 10)))
        if self.aid:
            ui.key("escape", partial(self.take_up, None))
        self.bind_keys(ui)

    def draw_side(self, ui: Canvas, rect: FRect) -> None:
        """`draw_controls` has its place."""

    def _draw_shelf(self, ui: Canvas, shelf: FRect) -> None:
        tools = list(self.shelf_tools())
        ui.hotspot("shelf", shelf)
        row = cut_top(shelf.copy(), 34)
        row.width = min(row.width, 124 * len(tools))
        for cell, (label, tool) in zip(columns(row, len(tools), 4), tools, strict=True):
            tip = f"{tool.tip} ({key_name(tool.key)})"
            style: Literal["chosen", "plain"] = "chosen" if tool.on else "plain"
            button(ui, cell, label, tool.action, icon=tool.icon, key=tool.key, tip=tip, style=style, size=13)

    def _draw_pointing(self, ui: Canvas) -> None:
        board = self.board_rect
        with ui.clipped(board):
            draw_annotations(ui, self.board.camera, inset(board, 8), self.state, self.pointing)
        if self.audience.blackout or self.audience.frozen:
            told = (
                "The audience's screen is black (B)"
                if self.audience.blackout
                else "The audience's picture is frozen (F)"
            )
            ui.box(board, ui.theme.bad, width=3)
            pill(ui, told, board.topleft, ui.theme.bad, within=inset(board, 8))

    def under_mouse(self) -> tuple[Camera, Point]:
        """The camera of the board that is on this screen, and the mouse in its pixels."""
        window = self.app.window
        if self.presenting:
            return self.audience.board.camera, self.picture.upright(window.mouse, window.native.get_surface().size)
        return self.board.camera, window.mouse

    def handle(self, event: pygame.Event) -> bool:
        camera, mouse = self.under_mouse()
        square, pointing = camera.square(mouse), self.pointing
        pressed = event.button if event.type == pygame.MOUSEBUTTONDOWN and square else None
        left = getattr(event, "button", 0) == pygame.BUTTON_LEFT or getattr(event, "buttons", (0,))[0]
        if self.aid == "pointer":
            pointing = self.pointing = replace(pointing, pointer=camera.point(mouse) if square else None)
        if pressed == pygame.BUTTON_MIDDLE or (pressed == pygame.BUTTON_LEFT and self.aid == "pointer"):
            self.pointing = pointing.pinged(camera.point(mouse))
        elif self.aid == "ruler" and left and square:
            start = pointing.ruler[0] if pointing.ruler and not pressed else square
            self.pointing = replace(pointing, ruler=(start, square))
        elif self.aid and left:
            return True
        elif not self.presenting:
            return self.work_board(event) or super().handle(event)
        elif self.app.settings.audience_camera == "locked" or self.audience.inch:
            if pressed == pygame.BUTTON_LEFT and square:
                self.click(square)
        elif self.audience.board.handle(event, mouse) == pygame.BUTTON_LEFT and square:
            self.click(square)
        return True

    def work_board(self, event: pygame.Event) -> bool:
        """A subclass's first look at the mouse on the board. True if it used the event."""
        return False
