"""The game master's screen. It puts together turn input, a presenter, strike stepping, tabs and drag tools."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from tactics.battle import Battle
from tactics.errors import Refused
from tactics.files.kinds import FileKind, kind_of
from tactics.files.picture_maps.picture_import import is_picture
from tactics.files.user.warbands import load_warband
from tactics.grid.geometry import Square
from tactics.model.board import OPEN
from tactics.model.commands import Die, FigureCommand
from tactics.model.overrides import Command, EditFigure, GoOn, Improvise, Say, Waive
from tactics.model.scenario import HEROES
from tactics.rules.checks import DIE_FACES
from tactics.rules.engine import refusal
from tactics.rules.known_commands import VAGUE_REFUSAL
from tactics.rules.visibility.rulings import strike_without_reasons
from tactics.ui.app import App
from tactics.ui.battle.battle_screen import SIDE_PANEL_WIDTH, BattleScreen
from tactics.ui.battle.control.viewers import audience_side
from tactics.ui.battle.modes.aim_mode import AimMode
from tactics.ui.battle.toolbar import ToolButton
from tactics.ui.battle.turn_input import TurnInput
from tactics.ui.board import tint
from tactics.ui.board.tint import Tint
from tactics.ui.board.trigger_overlay import draw_unsprung
from tactics.ui.gm.audience.aim_chart import AimChart
from tactics.ui.gm.audience.number_badges import draw_number_badges
from tactics.ui.gm.encounter.encounter_dialog import EncounterDialog
from tactics.ui.gm.encounter.newcomers import Newcomers
from tactics.ui.gm.encounter.next_encounter import NextEncounterDialog
from tactics.ui.gm.gm_controls import GameMasterControls
from tactics.ui.gm.kept_keys import KeptKeys
from tactics.ui.gm.key_help import GameMasterHelp
from tactics.ui.gm.presenter import PRESENTER_BAR_HEIGHT, STEPPING_KEYS, Presenter
from tactics.ui.gm.something_else import SomethingElseDialog
from tactics.ui.gm.stepping.live_stepping import LiveStepping
from tactics.ui.gm.tabs.figures_tab import FiguresTab
from tactics.ui.gm.tabs.ground_tab import GroundTab
from tactics.ui.gm.tabs.option_panels import DiceTab, DisplayTab, RulesTab
from tactics.ui.gm.tabs.play_tab import PlayTab
from tactics.ui.gm.tabs.tab import Tab, TabContext, TabSet
from tactics.ui.gm.tools.drag_tools import DragTool, FigureDrag
from tactics.ui.gm.waiver_offer import WaiverOffer
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import TextDialog
from tactics.ui.toolkit.rects import inset
from tactics.ui.toolkit.widgets import pill

_TABS: tuple[type[Tab], ...] = (PlayTab, FiguresTab, GroundTab, DiceTab, RulesTab, DisplayTab)
_UNSEEN = (*tint.FOG_COLOUR, 96)


class GameMasterScreen(BattleScreen):
    frames_the_fight = False
    shows_triggers = True
    board_top_margin = PRESENTER_BAR_HEIGHT

    def __init__(self, app: App, battle: Battle, placing: str | None = None) -> None:
        self.battle = battle
        self.controls = GameMasterControls(app, battle)
        # The room hears this machine too, so only the audience's animator plays sounds.
        super().__init__(app, self.controls.feed, audible=False)
        self.turn = TurnInput(self, self.controls, self.give)
        self.stepping = LiveStepping(battle)
        self.presenter = Presenter(
            self, battle, battle.scenario.title, lambda: self.stepping.stepper, keeps_secrets=True
        )
        context = TabContext(self, self.controls, self.turn, self.stepping, self.presenter, self.give)
        self.tabs = TabSet([tab(context) for tab in _TABS])
        untraced = self.tabs.open(GroundTab).has_painting and battle.state.board.features == (OPEN,)
        to_trace = untraced and len(battle.state.sides) < 2
        self.tabs.open(GroundTab if to_trace else PlayTab if battle.state.figures else FiguresTab)
        if placing:
            self.tabs.open(FiguresTab).profile = placing
        self._figure_drag = FigureDrag(self.board.camera, self.give, self._click_figure)
        self._numbers_matched: object = None
        self._kept_keys = KeptKeys(self, self.controls, self.turn, self.give)
        self._waiver_offer: WaiverOffer | None = None
        self._unseen_tint: tuple[object, tuple[Tint, ...]] = None, ()

    def opened(self) -> None:
        self.presenter.opened()

    def close(self) -> None:
        self.tabs.close()
        self.presenter.close()
        self.controls.close()

    def give(self, *commands: Command) -> None:
        """Carry out one decision. If the rules refuse it and could be waived, offer that instead of raising."""
        try:
            self.controls.give(*commands)
        except Refused as reason:
            if self.presenter.presenting:
                # The reason could name something hidden.
                raise Refused(VAGUE_REFUSAL) from None
            last = commands[-1]
            if not isinstance(last, FigureCommand) or refusal(self.battle.state, Waive(last)):
                raise
            self._waiver_offer = WaiverOffer(self.feed.bookmark(self.feed.cursor), str(reason), Waive(last))
        else:
            if isinstance(commands[0], FigureCommand | Waive | Improvise) and self.battle.state.rolling:
                self.tabs.open(PlayTab)
            self.update(0)

    def step(self, way: int) -> None:
        """The clicker: 1 is forward and -1 back."""
        self.stepping.step(way, self.animator)
        if self.stepping.stepper:
            self.tabs.open(PlayTab)

    def update(self, seconds: float) -> bool:
        stepping, presenter, stepper = self.stepping, self.presenter, self.stepping.stepper
        stepping.follow_journal()
        self.board.camera.locked = presenter.shares_camera or self.tabs.current.edits_board
        changed = self.turn.run_battle(hold_computer=bool(stepper or stepping.stepper))
        changed |= super().update(seconds)
        changed |= self.turn.update_mode()
        stepping.follow_journal()
        changed |= self._kept_keys.deliver()
        changed |= self._match_audience_numbers()
        presenter.audience.takes_clicks = presenter.presenting
        if not presenter.audience.frozen:
            presenter.audience.aim_chart = self._aim_chart()
        return self.tabs.update(seconds) or changed or stepper is not stepping.stepper

    def _match_audience_numbers(self) -> bool:
        """Once the audience has seen "Giak 3" as its second Giak, that is "Giak 2" here too. True if any is renamed."""
        audience, present = self.presenter.audience.animator, self.feed.bookmark(self.feed.cursor)
        behind = self.animator.busy or audience.busy or audience.index != self.battle.cursor
        if behind or self.controls.can_redo or self._kept_keys.text or self._numbers_matched == (present, audience):
            return False
        self._numbers_matched, figures = (present, audience), self.presenter.renumbered()
        for figure in figures:
            self.battle.give(EditFigure(figure), by="auto")
        if figures:
            self.update(0)
        return bool(figures)

    def _aim_chart(self) -> AimChart | None:
        """The players choose their own aims. While presenting there is no aim panel, so it serves every side."""
        mode, audience = self.turn.mode, self.presenter.audience
        if not isinstance(mode, AimMode):
            return None
        known, strike = audience.animator.view.state, mode.strike
        seen = {strike.attacker, strike.target} <= known.figures.keys()
        theirs = self.presenter.presenting or not audience.secrets.concern(known, mode.figure)
        return AimChart(known, strike_without_reasons(strike), mode.aim) if seen and theirs else None

    @property
    def _playing(self) -> bool:
        """Whether the board belongs to the awaited figure's turn, and not to a tool."""
        busy = self.tabs.current.edits_board or self.presenter.aid or self._drag_tool.hides_cards
        return self.presenter.presenting or not (busy or self.stepping.stepper)

    @property
    def _drag_tool(self) -> DragTool:
        return (None if self.presenter.aid else self.tabs.current.drag_tool) or self._figure_drag

    def _take_dropped(self, path: Path) -> bool:
        """A warband joins this field, and another field is the party's next encounter."""
        if kind_of(path) is FileKind.WARBAND:
            Newcomers(self.app, self.battle, self.give).ask_role(load_warband(path))
        elif HEROES in self.battle.state.sides and (is_picture(path) or kind_of(path) is FileKind.MAP):
            self.app.push(NextEncounterDialog(self.app, self.battle, path))
        else:
            return False
        return True

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            return self._take_dropped(Path(event.file))
        return (
            self.presenter.handle(event)
            or self._drag_tool.handle(event, self.app.window.mouse, self.battle.state)
            or super().handle(event)
        )

    def _click_figure(self, square: Square) -> None:
        if self.animator.busy and self._playing:
            self.animator.skip()
        else:
            self.click(square)

    def click(self, square: Square) -> None:
        if self._playing:
            self.turn.click(square)
        else:
            self.tabs.current.click(square)

    def pin(self, square: Square) -> None:
        """A right click edits a figure, unless an overlay is showing."""
        figure = self.state.figure_at(square)
        if figure and not self.chosen_overlay:
            self.tabs.open(FiguresTab).select(figure.id)
        else:
            super().pin(square)

    def show_help(self) -> None:
        self.app.push(GameMasterHelp(self.app, self.show_rules))

    def toolbar_buttons(self) -> Iterator[ToolButton | None]:
        yield from self.turn.toolbar_buttons()
        yield from super().toolbar_buttons()

    def _bar_buttons(self) -> Iterator[ToolButton]:
        yield from self.presenter.bar_buttons()
        tip = "Show the audience a line of your own"
        yield ToolButton("comment_text", tip, self._ask_caption, "y", label="Caption")
        tip, stepping = "Go through every strike with the clicker", self.stepping
        yield ToolButton("stairs", tip, stepping.toggle_every_strike, "j", stepping.every_strike, "Steps")
        # Their dialogs would show the audience what is hidden.
        private = not self.presenter.presenting
        tip, ask = "Any other action, a shove or a free roll", self._ask_something_else if private else None
        yield ToolButton(
            "creation", tip, ask if self.battle.state.occupants else None, "shift+a", label="Something else"
        )
        tip = "The party, the next encounter, ending the fight, checking and printing"
        encounter = partial(self.app.push, EncounterDialog(self.app, self.battle, self.give)) if private else None
        yield ToolButton("map_marker_path", tip, encounter, "shift+e", label="Encounter")

    def _ask_something_else(self) -> None:
        state = self.battle.state
        figure = state.figures.get(self.battle.awaited.figure or "") or state.fighters()[0]
        self.app.push(SomethingElseDialog(self.app, state, figure, self.give))

    def _ask_caption(self) -> None:
        hint = "A line for the audience, and for a recorded lesson"
        self.app.push(TextDialog(self.app.window, "Caption", self._say, hint=hint))

    def _say(self, text: str) -> None:
        if text:
            self.give(Say(text))

    def tints(self) -> tuple[Tint, ...]:
        """Shades what the audience cannot see."""
        side = audience_side(self.battle)
        if self._unseen_tint[0] != (key := (self.animator.index, id(self.animator.view), side)):
            seen = self.battle.view(side, min(self.animator.index, self.battle.cursor)).seen
            self._unseen_tint = key, () if seen is None else (tint.from_masks([(~seen, _UNSEEN)]),)
        return self._unseen_tint[1] + (self.turn.tints() if self._playing else ())

    def draw_under_figures(self, ui: Canvas) -> None:
        draw_unsprung(ui, self.board.camera, self.state)
        if self._playing:
            self.turn.draw_under_figures(ui)
        else:
            self.tabs.current.draw_under_figures(ui)

    def draw_over_figures(self, ui: Canvas) -> None:
        draw_number_badges(ui, self.board.camera, self.animator.scene, self.presenter.badge_of)
        if kept := self._kept_keys.text:
            pill(ui, f"Typed ahead: {kept}", self.board_rect.midbottom, ui.theme.gold, 16, inset(self.board_rect, 8))
        if self._playing:
            self.turn.draw_over_figures(ui)
        elif not (self.presenter.aid or self._drag_tool.hides_cards):
            self.draw_hover_details(ui)
        self._drag_tool.draw(ui, self.app.window.mouse, self.state)
        if self._waiver_offer and self._waiver_offer.made_at == self.feed.bookmark(self.feed.cursor):
            self._waiver_offer.draw(ui, self.board_rect, self.give, partial(setattr, self, "_waiver_offer", None))

    def draw(self, ui: Canvas) -> None:
        buttons = list(self._bar_buttons())
        if not self.presenter.presenting:
            super().draw(ui)
            self.turn.bind_keys(ui)
            self.bind_cursor_keys(ui)
        self.presenter.draw(ui, buttons, self._draw_tabs)
        if self.presenter.presenting:
            self._bind_side_panel_keys(ui)
        self.presenter.bind_keys(ui, buttons, self.step)
        ui.key("k", self.controls.toggle_pause)
        for key, way in STEPPING_KEYS.items() if self.stepping.stepper else ():
            ui.key(key, partial(self.step, way))
        for face in DIE_FACES if self.controls.awaited_die else ():
            ui.key(str(face), partial(self.give, Die(face)))
        if self.controls.last_input_was_die:
            ui.key("backspace", self.turn.undo)
        if not self.stepping.stepper:
            self._kept_keys.bind(ui)

    def _draw_tabs(self, ui: Canvas, rect: FRect) -> None:
        self.tabs.draw(ui, rect, on_change=partial(self.presenter.choose_aid, None))

    def _bind_side_panel_keys(self, ui: Canvas) -> None:
        """While presenting, the side panel is hidden. It is drawn off screen, so that its keys still work."""
        off_screen = Canvas(pygame.Surface((1, 1)), 1.0)
        if self.battle.round_waits and not self.animator.busy:
            off_screen.key("space", partial(self.give, GoOn()))
        elif self.turn.mode and not self.stepping.stepper:
            self.turn.mode.draw_side_panel(off_screen, FRect(0, 0, SIDE_PANEL_WIDTH, 700))
        elif self.animator.busy:
            off_screen.key("space", self.skip_by_key)
        self.turn.bind_turn_keys(off_screen)
        ui.frame.keys |= off_screen.frame.keys | {"ctrl+z": self.turn.undo, "ctrl+y": self.turn.redo}
