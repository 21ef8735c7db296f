"""One scenario before it starts: its briefing, who plays each side, and their chances."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from tactics.battle import Battle, fresh_seed
from tactics.files.maps import LoadedMap
from tactics.files.party import with_party
from tactics.model.scenario import Duels, Options
from tactics.model.state import PERSON, before_battle
from tactics.model.undo_mode import UndoMode
from tactics.model.warband import Warband
from tactics.rules.party.bringing import bring_party
from tactics.rules.sides import are_allies
from tactics.story.language.grammar import capital, counted, side_name
from tactics.story.objective_text import objective_texts
from tactics.story.sides_text import stance_text
from tactics.ui.app import App
from tactics.ui.destinations import ToSkirmish, ToWarbands
from tactics.ui.menus.common import forecast_panel
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.menus.common.seed_field import seed_field
from tactics.ui.shared.campaigning import start_battle
from tactics.ui.shared.figure_widgets import player_choice, portrait_in, portrait_row
from tactics.ui.shared.rules_choice import rules_choice
from tactics.ui.shared.undo_choice import undo_choice
from tactics.ui.toolkit.blocks import caption, prose, two_lines
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import panel


class ScenarioScreen(MenuScreen):
    def __init__(self, app: App, loaded: LoadedMap, party: Warband | None = None) -> None:
        super().__init__(app)
        self.loaded, self.scenario = loaded, loaded.scenario
        self.title = self.scenario.title
        self.seed = fresh_seed()
        self.forecast = forecast_panel.ForecastPanel()
        self._set_party(party)

    def _set_party(self, party: Warband | None, _: Path | None = None) -> None:
        """With None, the map's own heroes."""
        own = replace(self.loaded, scenario=replace(self.loaded.scenario, options=self.scenario.options))
        shown = with_party(own, party) if party else own
        self.party, self.scenario, home = party, shown.scenario, shown.scenario.home_side
        self.sides = sorted(self.scenario.sides, key=lambda side: side != home)
        self.players = dict.fromkeys(self.sides, self.app.settings.level) | {home: PERSON}
        self.goals = objective_texts(before_battle(self.scenario))
        self.picture, self.strip = MapPreview(lambda: shown), MapPreview(lambda: shown)
        self.forecast.restart(lambda: self.scenario, self.players)

    def update(self, seconds: float) -> bool:
        painted = self.picture.work() or self.strip.work() or super().update(seconds)
        return self.forecast.update(seconds) or painted

    def close(self) -> None:
        self.forecast.stop()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        scenario, board = self.scenario, self.scenario.board
        side = panel(ui, cut_right(body, 400, 14))
        words = min(body.height / 3, ui.height_of(scenario.briefing, body.width - 40, 16) + 22)
        if scenario.briefing:
            with scrolling(ui, panel(ui, cut_bottom(body, words, 12)), "briefing") as content:
                prose(ui, content, scenario.briefing, 16, gap=0)
        frame = panel(ui, body)
        long = board.width > 4 * board.height
        if long:
            self.strip.draw(ui, cut_bottom(frame, frame.width * board.height / board.width + 2, 8))
        self.picture.draw(ui, frame, fill=long)
        self.forecast.draw(ui, cut_bottom(side, forecast_panel.HEIGHT, 8))
        rules_choice(ui, side, scenario.ruleset, scenario.options, self._set_options)
        undo_choice(ui, cut_top(side, 30, 10), self.app)
        with scrolling(ui, side, "sides") as content:
            for index, each in enumerate(self.sides):
                self._side(ui, content, each, index)
            caption(ui, content, "Rules of the field")
            prose(ui, content, self._rules(), 14, dim=True, gap=14)
            ours = [
                figure
                for figure in scenario.figures
                if self.players[figure.side] == PERSON and not (figure.waiting or figure.captive)
            ]
            if ours and side.bottom - content.top > 24 + 46 * ((len(ours) + 1) // 2):
                caption(ui, content, "Under your command")
                for start in range(0, len(ours), 2):
                    for cell, figure in zip(columns(cut_top(content, 40, 6), 2), ours[start:], strict=False):
                        portrait_in(ui, cut_left(cell, 38, 6), figure, self.sides.index(figure.side))
                        two_lines(ui, cell, figure.name, f"CS {figure.cs} · EP {figure.ep}", 14)
        if self.app.settings.undo_mode is UndoMode.FREE:
            seed_field(ui, actions, self.seed, partial(setattr, self, "seed"))
        watching = PERSON not in self.players.values()
        main_action(ui, actions, "Watch" if watching else "To battle", self._start, "sword_cross")
        if self.party:
            tip = f"In place of {self.party.name}"
            side_action(ui, actions, "Its own heroes", partial(self._set_party, None), "account_group", tip)
        else:
            choose = partial(self.app.go, ToWarbands(self._set_party))
            side_action(ui, actions, "Bring a warband", choose, "account_group", "In place of this scenario's heroes")
        side_action(ui, actions, "Skirmish", self._skirmish, "sword", "Any warbands on this map, without its story")
        if warnings := self.loaded.warnings:
            tell = partial(self.app.alert, "Warnings", "\n".join(each.message for each in warnings))
            side_action(ui, actions, counted(len(warnings), "warning"), tell, "alert")

    def _side(self, ui: Canvas, box: FRect, side: str, index: int) -> None:
        top = cut_top(box, 36, 4)
        ui.text(capital(side_name(side)), top.midleft, 18, ui.theme.gold, "title", room=165)
        options, people = self.scenario.options, [each for each in self.sides if self.players[each] == PERSON]
        # A group that waits to be called is a surprise.
        figures = [figure for figure in self.scenario.figures if figure.side == side and not figure.waiting]
        is_unseen = options.fog and people and not any(are_allies(options, side, each) for each in people)
        if is_unseen or not figures:
            ui.text("strength unknown", top.midright, 14, ui.theme.faint, "italic", "midright")
        else:
            portrait_row(ui, cut_right(top, min(top.width - 170, 38 * len(figures) + 1)), figures, index)
        if stance := stance_text(self.scenario, side):
            prose(ui, box, capital(stance), 14, dim=True, gap=2)
        for goal in self.goals:
            if goal.side == side:
                line = box.copy()
                ui.icon("flag_variant", (cut_left(line, 24).left + 9, box.top + 10), 16, ui.theme.dim)
                cut_top(box, ui.paragraph(goal.text, line, 15) - box.top, 2)
        cut_top(box, 4)
        player_choice(ui, cut_top(box, 34, 16), self.players[side], partial(self._set_player, side))

    def _rules(self) -> str:
        options, board = self.scenario.options, self.scenario.board
        rules = [f"{board.width} by {board.height} squares", f"ends by round {options.round_limit}"]
        rules += ["fog of war"] * options.fog + ["no parting blows"] * (not options.parting_blows)
        rules += {"alternating": ["diagonals cost 1, 2, 1, 2"], "none": ["no diagonals"]}.get(options.diagonals, [])
        rules += ["in a duel only the lead strikes"] * (options.duels is Duels.LEAD_ONLY)
        return "; ".join(rules) + "."

    def _set_player(self, side: str, player: str) -> None:
        self.players[side] = player
        self.forecast.restart(lambda: self.scenario, self.players)

    def _set_options(self, options: Options) -> None:
        self.scenario = replace(self.scenario, options=options)
        self.forecast.restart(lambda: self.scenario, self.players)

    def _skirmish(self) -> None:
        self.app.pop()
        self.app.go(ToSkirmish([self.party] if self.party else (), replace(self.loaded, scenario=self.scenario)))

    def _start(self) -> None:
        self.forecast.stop()
        battle = Battle(self.scenario, self.seed, self.players, self.app.settings.undo_mode)
        figure_ids = bring_party(self.loaded.scenario, self.party).figure_ids if self.party else ()
        start_battle(self.app, battle, self.party, figure_ids)
