"""The base of every screen with a battle on it: board, order of play, log, overlays and figure cards."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from tactics.grid.geometry import Square
from tactics.model.figure import Figure
from tactics.model.state import State
from tactics.picture.scenery import Scenery
from tactics.story.narration.story_line import StoryLine
from tactics.ui.app import App
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.battle.skip_guard import SKIP_KEYS, SkipGuard
from tactics.ui.battle.square_notes import square_notes
from tactics.ui.battle.toolbar import ToolButton, draw_toolbar, setting_buttons, toggle_setting
from tactics.ui.board import marks, overlays
from tactics.ui.board.board_widget import BoardWidget
from tactics.ui.board.framing import lean_in, show_fight
from tactics.ui.board.labels import Labels
from tactics.ui.board.overlay_cache import OverlayCache
from tactics.ui.board.overlays import ComputedOverlay, Overlay
from tactics.ui.board.tint import Tint
from tactics.ui.board.trigger_overlay import draw_trigger_notes, draw_trigger_overlay
from tactics.ui.destinations import ToHelp
from tactics.ui.panels.figure_card import draw_card
from tactics.ui.panels.log_panel import LogPanel
from tactics.ui.panels.speech_bubble import draw_speech
from tactics.ui.panels.top_bar import draw_top_bar
from tactics.ui.sounds import Sounds
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_left, cut_right, cut_top, inset, place_beside
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.widgets import pill
from tactics.ui.toolkit.window import ARROWS

SIDE_PANEL_WIDTH = 384


def draw_cached_panel(ui: Canvas, name: str, rect: FRect, draw: Callback, key: object = None) -> None:
    """Draw a panel on its background. Its pixels are reused while `key` is the same and only the mouse moves."""

    def with_background() -> None:
        ui.box(rect, ui.theme.back)
        draw()

    ui.draw_cached(name, rect, with_background, key)


class BattleScreen(Screen):
    """Shows what a `SideFeed` gives it. Subclasses fill the side panel, and say what a click on the board does."""

    frames_the_fight = True  # the camera zooms by itself, until the user does
    board_top_margin = 0.0  # left above the board, for a subclass to fill
    shows_triggers = False  # in the inspection overlay; they are secrets, which a feed of everything would tell

    def __init__(self, app: App, feed: SideFeed, scenery: Scenery | None = None, *, audible: bool = True) -> None:
        self.app = app
        self.board = BoardWidget(feed.bare_scenario, scenery)
        sounds = Sounds(app.settings.muted, feed.bare_scenario.ruleset) if audible else None
        self.animator = EventAnimator(feed, app.settings, sounds)
        self.skip_guard = SkipGuard()
        self.log = LogPanel()
        self.chosen_overlay: Overlay | None = None
        self.pinned: str | None = None  # the overlays are about this figure, unless another is pointed at
        self.cursor: Square | None = None  # the square chosen with the arrow keys
        self.pointed: Square | None = None  # the cursor's square, or else the mouse's
        self.board_rect = FRect()
        self._clicked: Square | None = None  # no card is shown there until the pointer has left it
        self._overlay_cache = OverlayCache(app.job_patience)
        self._subject: tuple[Sequence[Square], bool] | None = None  # what the camera was last asked to show
        self._framed_for: object = None  # the viewport then, and whether the user had zoomed

    @property
    def feed(self) -> SideFeed:
        return self.animator.feed

    @property
    def state(self) -> State:
        """The state being shown: what the side knows, which may be a few events behind the battle."""
        return self.animator.view.state

    def switch_feed(self, feed: SideFeed) -> None:
        """Show the battle as another side sees it."""
        earlier = self.animator
        self.animator, self.pinned = EventAnimator(feed, self.app.settings, earlier.sounds), None
        if None in (feed.side, earlier.feed.side):
            self.animator.speeches = earlier.speeches

    def show_help(self) -> None:
        """The toolbar's Help button."""
        self.show_rules()

    def show_rules(self) -> None:
        self.app.go(ToHelp(self.state.ruleset))

    def draw_side_panel(self, ui: Canvas, rect: FRect) -> None:
        """The panel on the right. While an animation plays, a click on it skips that."""

    def side_panel_key(self) -> object:
        """The side panel's cache key: whatever it shows that the mouse or the camera alone can change."""
        return None

    def tints(self) -> tuple[Tint, ...]:
        return ()

    def draw_under_figures(self, ui: Canvas) -> None:
        """Marks between the ground and the figures."""

    def draw_over_figures(self, ui: Canvas) -> None:
        """Labels over the figures."""
        self.draw_hover_details(ui)

    def click(self, square: Square) -> None:
        """A left click on the board, or Enter at the keyboard's cursor."""
        self.pin(square)

    def toolbar_buttons(self) -> Iterator[ToolButton | None]:
        """The buttons down the left of the board. None is a gap."""
        for overlay, (icon, key, tip) in overlays.BUTTONS.items():
            yield ToolButton(icon, tip, partial(self._choose_overlay, overlay), key, self.chosen_overlay == overlay)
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
        yield ToolButton("help", "Help", self.show_help, "f1")

    def _choose_overlay(self, overlay: Overlay) -> None:
        self.chosen_overlay = None if self.chosen_overlay == overlay else overlay

    def pin(self, square: Square) -> None:
        figure = self.state.figure_at(square)
        self.pinned = figure.id if figure and figure.id != self.pinned else None

    @property
    def _camera_setup(self) -> object:
        return self.board.camera.viewport.size, self.board.camera.zoomed_by_hand

    def show(self, squares: Sequence[Square], melee: bool) -> bool:
        """Frame these squares, with the fight round them. False if the scale is not for the game to choose."""
        camera = self.board.camera
        self._subject, self._framed_for = (squares, melee), self._camera_setup
        if not self.frames_the_fight or camera.zoomed_by_hand or camera.locked or not self.board.camera_placed:
            return False
        (lean_in if melee and self.app.settings.speed != "instant" else show_fight)(camera, self.state, squares)
        return True

    def update(self, seconds: float) -> bool:
        changed = self.animator.speeches.update(seconds) | self.animator.update(seconds)
        changed |= self.skip_guard.update(seconds, self.animator.busy)
        if self.animator.focus_squares:
            if not self.show(self.animator.focus_squares, self.animator.in_melee):
                self.board.camera.pan_to_show(*self.animator.focus_squares)
            self.animator.focus_squares = ()
        elif self._subject and self._framed_for != self._camera_setup:
            self.show(*self._subject)
        self.app.window.view_moved |= self.board.update(seconds)
        wanted, self.log.wants_earlier = self.log.wants_earlier, False
        if wanted and self.feed.has_earlier_chapter and not self.animator.busy:
            self.app.run_job("Earlier rounds", self.feed.earlier_chapter, self._put_first_in_log)
        return changed

    def _put_first_in_log(self, lines: Sequence[StoryLine]) -> None:
        self.feed.include_earlier_chapter()
        self.animator.lines = [*lines, *self.animator.lines]
        self.log.lines_put_first(len(lines))
        self.app.window.dirty = True

    def draw(self, ui: Canvas) -> None:
        rect, scene, camera = ui.rect, self.animator.scene, self.board.camera
        side, top, toolbar = cut_right(rect, SIDE_PANEL_WIDTH), cut_top(rect, 60), cut_left(rect, 48)
        log = cut_bottom(rect, rect.height * 0.5 if self.log.expanded else max(128, rect.height * 0.17))
        cut_top(rect, self.board_top_margin)
        self.board_rect = rect
        over_panel = self.app.window.frame.at(ui.mouse) is not None
        self.pointed = self.cursor or (None if over_panel else camera.square(ui.point(ui.mouse)))
        self._clicked = self._clicked if self._clicked == self.pointed else None
        overlay = self._computed_overlay()
        self.board.show_grid(self.app.settings.grid)
        tints = overlay.tints if overlay and overlay.tints else self.tints()
        self.board.draw(ui, rect, scene, tints, partial(self._draw_ground_marks, ui, overlay))
        self.board.draw_minimap(ui, rect, scene.view)
        self._bind_keys(ui)
        settings, briefing = self.app.settings, self.feed.bare_scenario.briefing
        draw_cached_panel(
            ui,
            "log",
            log,
            lambda: self.log.draw(ui, log, self.animator.lines, self.state, settings.show_reasons, briefing),
        )
        undo_mode = self.feed.undo_mode
        draw_cached_panel(
            ui, "top", top, lambda: draw_top_bar(ui, top, self.state, scene.actor, self._look_at, undo_mode)
        )
        with ui.clipped(rect):
            if overlay:
                pill(ui, overlay.legend, rect.topright, within=inset(rect, 8))
            if self._inspects_triggers:
                draw_trigger_overlay(ui, camera, self.state)
            self.draw_over_figures(ui)
            if self._inspects_triggers:
                draw_trigger_notes(ui, rect, self.state, self.pointed)
            self._draw_speech(ui)
        draw_cached_panel(ui, "side", side, lambda: self.draw_side_panel(ui, inset(side, 10)), self.side_panel_key())
        draw_cached_panel(ui, "toolbar", toolbar, lambda: draw_toolbar(ui, toolbar, list(self.toolbar_buttons())))
        if (
            ui.hovered
            and (figure := self.state.figures.get(ui.hovered.removeprefix("order ")))
            and ui.hovered != figure.id
        ):
            under = FRect(ui.mouse[0], top.bottom, 0, 0)
            place = partial(
                place_beside, under, within=inset(rect, 6), keep_clear=[ui.units(camera.rect(figure.square))]
            )
            draw_card(ui, place, self.state, figure)
        if self.animator.busy:
            self._bind_skip(ui)

    @property
    def _inspects_triggers(self) -> bool:
        return self.shows_triggers and self.chosen_overlay == "rules"

    def _draw_speech(self, ui: Canvas) -> None:
        speeches = self.animator.speeches
        if speech := speeches.current:
            box = draw_speech(ui, self.board.camera, self.board_rect, self.state, speech, len(speeches) > 1)
            ui.hotspot("speech", box, speeches.dismiss, focusable=False)
            ui.key("backspace", speeches.dismiss)

    def skip_by_key(self) -> None:
        self.animator.skip()
        self.skip_guard.renew()

    def _bind_skip(self, ui: Canvas) -> None:
        for key in SKIP_KEYS:
            ui.key(key, self.skip_by_key)
        ui.hotspot("skip", cut_right(ui.rect, SIDE_PANEL_WIDTH), self.animator.skip, focusable=False)

    def _bind_keys(self, ui: Canvas) -> None:
        self.board.bind_keys(ui)
        ui.key("g", toggle_setting(self.app, "grid"))
        ui.key("?", self.show_rules)
        for key, offset in ARROWS.items():
            ui.key(key, partial(self._move_cursor, offset))
        if self.cursor:
            ui.key("p", partial(self.pin, self.cursor))

    def bind_cursor_keys(self, ui: Canvas) -> None:
        """While the keyboard's cursor is showing, Enter and Esc apply to it. Call this after drawing the buttons."""
        if self.cursor:
            ui.key("return", partial(self.click, self.cursor))
            ui.key("escape", partial(setattr, self, "cursor", None))

    def _move_cursor(self, offset: Square) -> None:
        actor = self.state.figures.get(self.animator.scene.actor or "")
        x, y = self.cursor or (actor.square if actor else map(int, self.board.camera.goal))
        if (x + offset[0], y + offset[1]) in self.state.board:
            self.cursor = x + offset[0], y + offset[1]
            self.board.camera.locked = False
            self.board.camera.pan_to_show(self.cursor)

    def _look_at(self, figure: Figure) -> None:
        self.board.camera.look_at((figure.square[0] + 0.5, figure.square[1] + 0.5))

    def focus_figure(self) -> Figure | None:
        """The figure that the overlays are about: pointed at, or else pinned, or else acting."""
        state = self.state
        pointed = state.figure_at(self.pointed) if self.pointed and self.chosen_overlay != "threat" else None
        figure = pointed or state.figures.get(self.pinned or "") or state.figures.get(self.animator.scene.actor or "")
        return figure if figure and figure.fighting else None

    def _computed_overlay(self) -> ComputedOverlay | None:
        if self.chosen_overlay is None:
            self._overlay_cache.cancel()
            return None
        if self.animator.busy and (last := self._overlay_cache.last(self.chosen_overlay)):
            return last
        return self._overlay_cache.get(
            self.chosen_overlay, self.state, self.focus_figure(), self.pointed, self.board.camera.goal
        )

    def _draw_ground_marks(self, ui: Canvas, overlay: ComputedOverlay | None) -> None:
        camera = self.board.camera
        if overlay:
            overlay.draw(ui, camera)
        if self.chosen_overlay == "rules":
            overlays.draw_features(ui, camera, self.state)
        self.draw_under_figures(ui)
        if (pinned := self.state.figures.get(self.pinned or "")) and pinned.fighting:
            marks.highlight(ui, camera, pinned.square, ui.theme.steel)
        if self.pointed:
            marks.highlight(ui, camera, self.pointed, (*marks.WHITE, 255 if self.cursor else 120))

    def draw_hover_details(self, ui: Canvas, hint: str = "") -> None:
        """The card of the figure on the pointed square, and notes on the square along the foot of the board."""
        square, state, view = self.pointed, self.state, self.animator.view
        if square is None or (view.known is not None and not view.known[square[1], square[0]]):
            return
        if (figure := state.figure_at(square)) and not self.animator.striking and square != self._clicked:
            labels = Labels(ui, self.board.camera, state, self.board_rect)
            actor = self.animator.scene.square_of(self.animator.scene.actor or "")
            draw_card(ui, partial(labels.place, near=square, about=[actor or square]), state, figure, hint)
        for row, note in enumerate(reversed(square_notes(view, square, self.chosen_overlay == "rules"))):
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
        pressed, square = (
            self.board.handle(event, mouse, self.app.settings.scroll_pans),
            self.board.camera.square(mouse),
        )
        if pressed and self.animator.busy:
            self.animator.skip()
        elif pressed == pygame.BUTTON_LEFT and square:
            self._clicked = square
            self.click(square)
        elif pressed == pygame.BUTTON_RIGHT and square:
            self.pin(square)
        return pressed is not None
