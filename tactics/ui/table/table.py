"""The game master's own screen: a fight in which they see everything and can change anything."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from tactics.battle import Battle, Entry, fresh_seed
from tactics.errors import Refused
from tactics.grid.geometry import Square, centre
from tactics.model.commands import Die, Order
from tactics.model.overrides import Command, Say, Waive
from tactics.model.prompts import Roll, Turn
from tactics.model.state import PERSON, Quarter
from tactics.rules.contact import engaged_with
from tactics.rules.engine import refusal
from tactics.ui.app import App
from tactics.ui.battle.acting import FACES, draw_faces
from tactics.ui.battle.aiming import Aiming
from tactics.ui.battle.conductor import Conductor
from tactics.ui.battle.fight import FightScreen
from tactics.ui.battle.rail import Tool
from tactics.ui.battle.theatre import SIDE_WIDTH
from tactics.ui.board import marks, washes
from tactics.ui.board.backdrop import Wash
from tactics.ui.kit.canvas import Canvas
from tactics.ui.kit.dialogs import Question
from tactics.ui.kit.layout import cut_bottom, cut_right, cut_top, inset
from tactics.ui.kit.scroll import scrolling
from tactics.ui.kit.widgets import button, choice, heading, panel
from tactics.ui.panels.strike import StrikeShow
from tactics.ui.table import house
from tactics.ui.table.audience import audience_side
from tactics.ui.table.chances import Outlook
from tactics.ui.table.desk import MORE_CLICKER, Desk
from tactics.ui.table.figures import Figures
from tactics.ui.table.ground import Brushes
from tactics.ui.table.hand import Hand
from tactics.ui.table.help import table_help
from tactics.ui.table.parts import remark, section
from tactics.ui.table.recording import record_lesson
from tactics.ui.table.screen_panel import draw_screen_panel
from tactics.ui.table.walk import latest_walk, walk_from
from tactics.ui.table.walk_panel import draw_walk

_TABS = ("Play", "Figures", "Ground", "Dice", "Rules", "Screen")
_UNSEEN = (*washes.NIGHT, 96)


class _Asking(Conductor):
    def _goes_without_asking(self, turn: Turn) -> bool:
        """Whatever makes a turn pointless might be waived, so only those told to stay are passed."""
        state = self.battle.state
        figure = state.figures[turn.figure]
        resting = turn.quarter is Quarter.MOVEMENT and self._resting == (state.round, figure.side)
        return resting and not engaged_with(state, figure)


class TableScreen(Desk, FightScreen):
    announces_end = False

    def __init__(self, app: App, battle: Battle) -> None:
        if battle.seed is None:
            battle.seed = fresh_seed()
        super().__init__(app, battle)
        self.conductor, self.coach = _Asking(battle, app.settings, app.tell), None
        self.seat_audience()
        self.tab = "Play" if battle.state.figures else "Figures"
        self.figures, self.brushes = Figures(app, self.give), Brushes(app)
        self.hand, self.outlook = Hand(self.board.camera, self.give), Outlook()
        self.paused = battle.computer_to_play() is not None  # a save opens just as it was left
        self.stepping = False
        self.refused: tuple[Entry, str, Waive] | None = None
        self._seen = battle.cursor, self.conductor.present
        self._shade: tuple[object, tuple[Wash, ...]] = None, ()

    def viewer(self, battle: Battle) -> str | None:
        return None

    def close(self) -> None:
        self.outlook.close()
        super().close()

    def give(self, *commands: Command) -> None:
        try:
            self.conductor.give(*commands)
        except Refused as reason:
            order = commands[-1]
            if self.presenting:
                # The reason could name something hidden.
                raise Refused("That cannot be done") from None
            if not isinstance(order, Order) or refusal(self.battle.state, Waive(order)):
                raise
            self.refused = self.conductor.present, str(reason), Waive(order)
        else:
            if isinstance(commands[0], Order | Waive) and self.battle.state.rolling:
                self.tab = "Play"
            self.update(0)

    def undo(self) -> None:
        self.conductor.undo()
        # Or the computer would play at once, and there would be nothing left to redo.
        self.paused |= self.battle.computer_to_play() is not None
        self.update(0)

    @property
    def keeps_still(self) -> bool:
        return super().keeps_still or self.tab in ("Figures", "Ground")

    def update(self, seconds: float) -> bool:
        walk, self.conductor.paused = self.walk, self.paused or self.walk is not None
        self._follow_strike()
        self.conductor.paused |= self.walk is not None
        changed = super().update(seconds)
        self._follow_strike()
        self.audience.intent = self._intent()
        return self.outlook.update(seconds, self.battle.state) or changed or walk is not self.walk

    def _follow_strike(self) -> None:
        """Keep the walk true to the journal, and start one at each new strike if stepping."""
        battle, (since, entry), walk = self.battle, self._seen, self.walk
        if entry is self.conductor.present:
            return
        self._seen = battle.cursor, self.conductor.present
        onward = since < battle.cursor and battle.journal[since] is entry
        if onward and self.stepping and (fresh := latest_walk(battle, since)):
            self.walk = fresh
        elif walk:
            moved_on = onward and walk.after is not None and isinstance(self.conductor.present.command, Order)
            same = (
                walk.before <= battle.cursor
                and not moved_on
                and walk_from(battle, walk.before, battle.cursor)
            )
            self.walk = replace(same, line=min(walk.line, same.last)) if same else None

    def _intent(self) -> StrikeShow | None:
        """On one screen there is no aim panel, so the audience's own shows the choice."""
        aiming, known = self.choosing, self.audience.stage.view.state
        if not self.presenting or not isinstance(aiming, Aiming) or self.audience.frozen:
            return None
        seen = {aiming.strike.attacker, aiming.strike.target} <= known.figures.keys()
        return StrikeShow(aiming.strike, aiming.aim, known) if seen else None

    def step(self, way: int) -> None:
        if self.walk:
            self.walk = self.walk.step(way) or (self.walk if way < 0 else None)
        elif way > 0 and self.stage.busy:
            self.stage.skip()
        elif (walk := latest_walk(self.battle)) and (way < 0 or walk.after is None):
            self.stage.skip()
            self.walk = replace(walk, line=walk.last if way < 0 else 0)
        if self.walk:
            self.tab = "Play"

    def _flip_mode(self, mode: str) -> None:
        setattr(self, mode, not getattr(self, mode))
        if mode == "stepping" and not self.stepping:
            self.walk = None

    def _ask_caption(self) -> None:
        hint = "A line for the audience, and for a recorded lesson"
        self.app.push(Question(self.app.window, "Caption", self._say, hint=hint))

    def _say(self, text: str) -> None:
        if text:
            self.give(Say(text))

    def tools(self) -> Iterator[Tool | None]:
        return table_help(self.app, super().tools())

    def shelf_tools(self) -> Iterator[tuple[str, Tool]]:
        yield from super().shelf_tools()
        yield "Caption", Tool("comment_text", "Show the audience a line of your own", self._ask_caption, "y")
        tip = "Go through every strike with the clicker"
        yield "Steps", Tool("stairs", tip, partial(self._flip_mode, "stepping"), "j", self.stepping)

    @property
    def rolling(self) -> bool:
        """A real die is awaited, though the stage may not have got that far."""
        return isinstance(self.battle.awaited, Roll) and self.battle.next_face() is None

    @property
    def slipped(self) -> bool:
        """The last thing that a person gave was a die."""
        journal, cursor = self.battle.journal, self.battle.cursor
        last = next((journal[i] for i in range(cursor, 0, -1) if journal[i].by == PERSON), None)
        return last is not None and isinstance(last.command, Die)

    def bind_keys(self, ui: Canvas) -> None:
        if self.presenting:
            self._bind_play_keys(ui)
        super().bind_keys(ui)
        ui.key("k", partial(self._flip_mode, "paused"))
        for key, way in MORE_CLICKER.items() if self.walk else ():
            ui.key(key, partial(self.step, way))
        for face in range(10) if self.rolling else ():
            ui.key(str(face), partial(self.give, Die(face)))
        if self.slipped:
            ui.key("backspace", self.undo)

    def _bind_play_keys(self, ui: Canvas) -> None:
        """The hidden side panel's keys still work: it is laid out on a scrap, to learn them."""
        scrap = Canvas(pygame.Surface((1, 1)), 1.0)
        if self.choosing and not self.walk:
            self.choosing.draw_side(scrap, FRect(0, 0, SIDE_WIDTH, 700))
        elif self.stage.busy:
            scrap.key("space", self.stage.skip)
        ui.frame.keys |= scrap.frame.keys | {"ctrl+z": self.undo, "ctrl+y": self.redo}

    @property
    def playing(self) -> bool:
        """Whether the board is the awaited figure's, rather than a tool's."""
        return self.presenting or not (
            self.tab in ("Figures", "Ground") or self.aid or self.hand.carrying or self.walk
        )

    def work_board(self, event: pygame.Event) -> bool:
        mouse, state = self.app.window.mouse, self.battle.state
        square = self.board.camera.square(mouse)
        outcome = self.hand.handle(event, mouse, state, self._brushes)
        if outcome == "click" and square:
            self.stage.skip() if self.stage.busy and self.playing else self.click(square)
        return bool(outcome)

    @property
    def _brushes(self) -> Brushes | None:
        return self.brushes if self.tab == "Ground" and not self.aid else None

    def click(self, square: Square) -> None:
        if self.playing:
            super().click(square)
        elif self.tab == "Figures":
            self.figures.click(self.battle.state, square)
        elif self._brushes and (commands := self.brushes.stroke(self.battle.state, *[centre(square)] * 2)):
            self.give(*commands)

    def pin(self, square: Square) -> None:
        figure = self.state.figure_at(square)
        if figure and not self.reading:
            self.tab, self.figures.chosen, self.figures.profile = "Figures", figure.id, None
        else:
            super().pin(square)

    def tints(self) -> tuple[Wash, ...]:
        """What the audience cannot see is shaded."""
        side = audience_side(self.battle)
        if self._shade[0] != (key := (self.stage.index, id(self.stage.view), side)):
            seen = self.battle.view(side, min(self.stage.index, self.battle.cursor)).seen
            self._shade = key, () if seen is None else (washes.masks([(~seen, _UNSEEN)]),)
        return self._shade[1] + (super().tints() if self.playing else ())

    def draw_underfoot(self, ui: Canvas) -> None:
        if self.playing:
            super().draw_underfoot(ui)
        elif self.tab == "Figures" and (figure := self.state.figures.get(self.figures.chosen or "")):
            marks.brackets(ui, self.board.camera, figure.square, marks.WHITE)

    def draw_overhead(self, ui: Canvas) -> None:
        if self.playing:
            super().draw_overhead(ui)
        elif not (self.aid or self.hand.carrying or self._brushes):
            self.draw_pointed(ui)
        self.hand.draw(ui, self.app.window.mouse, self.state, self._brushes)
        self._draw_refusal(ui)

    def _choose_tab(self, tab: str) -> None:
        self.tab = tab
        self.take_up(None)

    def draw_controls(self, ui: Canvas, rect: FRect) -> None:
        ui.spot("controls", cut_right(ui.rect, SIDE_WIDTH))
        choice(ui, cut_top(rect, 32, 8), {tab: tab for tab in _TABS}, self.tab, self._choose_tab, 13)
        if self.tab == "Play":
            self._draw_play(ui, rect)
            return
        state, give = self.battle.state, self.give
        if self.rolling:
            self._draw_faces(ui, rect)
        with scrolling(ui, rect, self.tab.lower()) as box:
            if self.tab == "Figures":
                self.figures.draw(ui, box, state)
            elif self.tab == "Ground":
                self.brushes.draw(ui, box, state, partial(house.set_option, state, give, "fog"))
            elif self.tab == "Dice":
                house.draw_dice_panel(ui, box, state, give)
            elif self.tab == "Rules":
                house.draw_rules_panel(ui, box, state, give)
                self._draw_recorder(ui, box)
            else:
                house.draw_audience_side(ui, box, state, audience_side(self.battle), give)
                draw_screen_panel(ui, box, self.app, self.audience.board.camera)

    def _draw_faces(self, ui: Canvas, rect: FRect) -> None:
        awaited = self.battle.awaited
        assert isinstance(awaited, Roll)
        title = f"Type the {awaited.purpose} die for {self.battle.state.figures[awaited.figure].called}"
        draw_faces(ui, cut_bottom(rect, FACES, 8), title, self.give)

    def _draw_play(self, ui: Canvas, rect: FRect) -> None:
        state, foot = self.battle.state, cut_bottom(rect, 26, 6)
        if any(state.player(side) != PERSON for side in state.sides):
            label, icon = ("Paused", "play") if self.paused else ("Pause", "pause")
            flip, tip = partial(self._flip_mode, "paused"), "Stop or start the computer (K)"
            button(
                ui,
                cut_right(foot, 92, 8),
                label,
                flip,
                icon=icon,
                tip=tip,
                size=13,
                style="chosen" if self.paused else "plain",
            )
        if len(state.sides) > 1 and not state.winner:
            self.outlook.draw(ui, foot)
        if self.walk:
            if self.rolling:
                self._draw_faces(ui, rect)
            else:
                steps = cut_bottom(rect, 36, 8)
                label = "Go on" if self.walk.line == self.walk.last and not self.walk.trial else "Next"
                button(
                    ui,
                    cut_right(steps, steps.width / 2, 6),
                    label,
                    partial(self.step, 1),
                    note="PgDn",
                    style="primary",
                )
                button(ui, steps, "Back", partial(self.step, -1), note="PgUp")
            ui.key("escape", partial(setattr, self, "walk", None))
            draw_walk(ui, rect, self.walk, partial(setattr, self, "walk"))
        elif not state.figures:
            heading(ui, cut_top(rect, 34, 6), "An empty field")
            ui.paragraph("Add figures under Figures, and walls and cover under Ground.", rect, 16)
        else:
            FightScreen.draw_side(self, ui, rect)
            self.bind_cursor(ui)

    def _draw_recorder(self, ui: Canvas, box: FRect) -> None:
        section(ui, box, "A lesson of your own")
        remark(
            ui,
            box,
            "Everything is being recorded. Add captions with Y as you play: the lesson opens at the first.",
        )
        ask = Question(self.app.window, "The lesson's title", partial(record_lesson, self.app, self.battle))
        button(
            ui, cut_top(box, 36, 6), "Keep it as a lesson…", partial(self.app.push, ask), icon="record_rec"
        )

    def _draw_refusal(self, ui: Canvas) -> None:
        if not self.refused or self.refused[0] is not self.conductor.present:
            return
        _, reason, waiver = self.refused
        rect = inset(self.board_rect, max(12, self.board_rect.width / 2 - 320), 12)
        body = panel(
            ui, cut_bottom(rect, max(56, ui.height_of(reason, rect.width - 190, 15) + 22)), floating=True
        )
        buttons = cut_right(body, 156, 10)
        buttons.height = 36
        button(
            ui,
            cut_right(buttons, 36, 6),
            "",
            partial(setattr, self, "refused", None),
            icon="close",
            tip="Let it stand",
        )
        button(ui, buttons, "Waive", partial(self.give, waiver), key="h", style="primary")
        ui.paragraph(
            reason, body.move(0, (body.height - ui.height_of(reason, body.width, 15)) / 2), 15, ui.theme.bad
        )
