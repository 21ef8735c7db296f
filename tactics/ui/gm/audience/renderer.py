"""Draws the audience's picture, in type that can be read across a room."""

import math
from functools import partial

import pygame
from pygame import FRect

from tactics.grid.rasterise import Point
from tactics.model.state import State
from tactics.story.objective_text import headline
from tactics.ui.board import marks
from tactics.ui.gm.audience.aim_chart import draw_aim_chart
from tactics.ui.gm.audience.annotations import draw_annotations
from tactics.ui.gm.audience.audience_view import AudienceView
from tactics.ui.gm.audience.camera_operator import true_inch
from tactics.ui.gm.audience.large_panels import (
    draw_large_card,
    draw_large_strike,
    draw_narration,
    narration_height,
    narration_parts,
)
from tactics.ui.gm.audience.number_badges import BadgeOf, draw_number_badges
from tactics.ui.panels.figure_card import draw_portrait
from tactics.ui.panels.quarter_labels import QUARTER_LABELS
from tactics.ui.panels.speech_bubble import draw_speech
from tactics.ui.shared.audience_canvas import LARGE_TYPE, audience_canvas
from tactics.ui.toolkit.canvas import Canvas, FrameRecord
from tactics.ui.toolkit.rects import cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.theme import faded

_SIDE, _BAND, _PLACE = 450, 136, 50


class AudienceRenderer:
    def __init__(self, audience: AudienceView, badge_of: BadgeOf) -> None:
        self.audience, self._badge_of = audience, badge_of
        self.frame = FrameRecord()

    def paint(self, surface: pygame.Surface) -> None:
        if self.audience.blackout:
            surface.fill((0, 0, 0))
            self.frame = FrameRecord()
            return
        with audience_canvas(surface, self.audience.settings) as ui:
            self._draw(ui)
        self.frame = ui.frame

    def upright(self, pixel: Point, size: tuple[int, int]) -> Point:
        """A pixel of the screen, as it was before the picture was rotated."""
        (x, y), (width, height) = pixel, size
        turned = ((x, y), (y, width - x), (width - x, height - y), (height - y, x))
        return turned[self.audience.settings.table_rotation]

    def _draw(self, ui: Canvas) -> None:
        audience, rect, inch = self.audience, ui.rect, true_inch(self.audience.settings)
        board, stepper, secrets = audience.board, audience.stepper, audience.secrets
        scene, (walkable, tints) = audience.scene, audience.walkable()
        state = scene.view.state
        top, band = cut_top(rect, 62), cut_bottom(rect, _BAND)
        # At true scale there is no side panel. The board's rectangle never changes, so miniatures stay in place.
        side = None
        if not inch:
            side = cut_right(rect, _SIDE) if rect.width > rect.height else cut_bottom(rect, 470)
        self._size_board(ui, rect)
        board.show_grid(audience.settings.grid or bool(inch))
        board.draw(ui, rect, scene, tints, partial(marks.outline, ui, board.camera, walkable, marks.WHITE))
        with ui.clipped(rect):
            draw_number_badges(ui, board.camera, scene, self._badge_of)
            draw_annotations(ui, board.camera, inset(rect, 8), state, audience.annotations)
            if speech := audience.animator.speeches.current:
                draw_speech(ui, board.camera, rect, state, speech, more=False)
        actor = stepper.real.strike.attacker if stepper else scene.actor
        ui.box(top, ui.theme.back)
        _draw_top(ui, inset(top, 16, 0), state, actor)
        if side:
            ui.box(side, ui.theme.back)
            room = inset(side, 12, 0)
            if stepper:
                draw_large_strike(ui, room, stepper.display, stepper.steps_so_far, secrets)
            elif chart := audience.shown_aim_chart:
                draw_aim_chart(ui, room, chart, LARGE_TYPE)
            elif display := audience.strike_display:
                draw_large_strike(ui, room, display, display.steps, secrets)
            else:
                draw_large_card(ui, room, state, state.figures.get(actor or ""), secrets)
        parts = narration_parts(ui, audience, band.width - 40, _BAND - 16)
        # A long caption covers part of the board rather than being cut short.
        band.height = max(_BAND, narration_height(ui, parts, band.width - 40) + 16)
        band.bottom = ui.rect.bottom
        ui.box(band, ui.theme.back)
        draw_narration(ui, inset(band, 20, 8), parts)

    def _size_board(self, ui: Canvas, rect: FRect) -> None:
        board, inch = self.audience.board, true_inch(self.audience.settings)
        camera = board.camera
        if inch and (camera.scale != inch or camera.fitted or not board.camera_placed):
            camera.set_viewport(ui.px(rect))
            camera.look_at((camera.goal.x, camera.goal.y), inch)
            camera.snap()
            board.camera_placed = True


def _draw_top(ui: Canvas, rect: FRect, state: State, actor: str | None) -> None:
    theme = ui.theme
    cut_left(rect, ui.text(f"Round {state.round}", rect.midleft, 30, theme.gold, "title").width, 18)
    for quarter, (icon, _) in QUARTER_LABELS.items():
        now = quarter is state.quarter
        if now or ui.rect.width > 1100:
            cell = inset(cut_left(rect, 46 + now * (ui.measure(quarter.title(), LARGE_TYPE, "bold") + 14), 6), 0, 8)
            ui.box(cell, theme.gold if now else theme.panel, 9)
            ui.icon(icon, (cell.left + 23, cell.centery), 30, theme.ink if now else theme.faint)
            if now:
                ui.text(quarter.title(), (cell.left + 46, cell.centery), LARGE_TYPE, theme.ink, "bold")
    cut_left(rect, 12)
    figure = state.figures.get(actor or "")
    if words := headline(state.winner) if state.winner else figure.name if figure else "":
        cut_left(rect, ui.text(words, rect.midleft, LARGE_TYPE, face="bold", room=rect.width).width, 16)
    order = [each for key in state.order if (each := state.figures.get(key)) and each.fighting]
    room = max(0, math.floor(rect.width / _PLACE))
    start = max(0, min(order.index(figure) if figure and figure in order else 0, len(order) - room))
    for each in reversed(order[start : start + room]):
        cell = cut_right(rect, _PLACE)
        draw_portrait(ui, cell.center, 42, state, each)
        if each is figure:
            ui.circle(cell.center, 25, theme.gold, 3)
        elif each.id not in state.queue:
            ui.box(inset(cell, 2), faded(theme.back, 0.55))
