"""Quick skirmish: any warbands, on any field."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from tactics import ids
from tactics.battle import Battle, fresh_seed
from tactics.errors import InputError
from tactics.files.maps import LoadedMap, load_map
from tactics.files.user import home
from tactics.files.user.warbands import bundled_warbands
from tactics.missions.grades import GRADES, matched_bands
from tactics.model.scenario import Options, Scenario
from tactics.model.state import PERSON
from tactics.model.undo_mode import UndoMode
from tactics.model.warband import Warband
from tactics.skirmish.generator import BIOME_IDS, generate_battlefield
from tactics.skirmish.lineup import Lineup
from tactics.ui.app import App
from tactics.ui.destinations import ToDeployment, ToWarbands
from tactics.ui.menus.common import forecast_panel
from tactics.ui.menus.common.lineup_drawing import bounding_box, draw_lineup
from tactics.ui.menus.common.map_list import MapListScreen
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.menus.common.seed_field import seed_field
from tactics.ui.shared.campaigning import start_battle
from tactics.ui.shared.figure_widgets import player_choice, portrait_row, warband_summary
from tactics.ui.shared.rules_choice import rules_choice
from tactics.ui.shared.undo_choice import undo_choice
from tactics.ui.toolkit.blocks import card, prose, two_lines
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, choice, panel, toggle

_SIZES = {(20, 13): "Small", (28, 18): "Medium", (44, 28): "Large"}
_MOST_SIDES = 4


class _Field(NamedTuple):
    loaded: LoadedMap
    generated: Path | None
    lineup: Lineup | None
    fault: str = ""  # why there is no lineup


class SkirmishScreen(MenuScreen):
    title = "Quick skirmish"

    def __init__(
        self, app: App, bands: Sequence[Warband] = (), loaded: LoadedMap | None = None, matched: str = ""
    ) -> None:
        super().__init__(app)
        self._first_match = matched
        self._unmatched: list[Warband] | None = None  # the warbands as they were before the foe was matched
        self.bands = [*bands, *bundled_warbands()[len(bands) : 2]]
        self.players = [PERSON, *[app.settings.level] * (len(self.bands) - 1)]
        self.seed = fresh_seed()
        self.setting, self.size, self.field_seed = BIOME_IDS[0], (28, 18), fresh_seed()
        self.lineup: Lineup | None = None
        self.fault = ""
        self.added_rules: tuple[str, ...] | None = None  # until some are chosen, the map's own
        self.forecast = forecast_panel.ForecastPanel()
        self.generated: Path | None = None  # a generated map's file, deleted unless a battle starts on it
        self._show(self._field_on(loaded) if loaded else self._new_field(self.setting, self.size, self.field_seed))

    def opened(self) -> None:
        if self._first_match and self.lineup:
            self._match(self._first_match)

    def update(self, seconds: float) -> bool:
        painted = self.picture.work() or super().update(seconds)
        return self.forecast.update(seconds) or painted

    def close(self) -> None:
        self.forecast.stop()
        self._delete_generated_map()

    def _delete_generated_map(self) -> None:
        if self.generated:
            with suppress(OSError):
                self.generated.unlink()
        self.generated = None

    def _generate(self, setting: str = "", size: tuple[int, int] | None = None, field_seed: int | None = None) -> None:
        choices = setting or self.setting, size or self.size, self.field_seed if field_seed is None else field_seed

        def show(field: _Field) -> None:
            self.setting, self.size, self.field_seed = choices
            self._show(field)

        self.app.run_job("Making a battlefield", partial(self._new_field, *choices), show)

    def _new_field(self, setting: str, size: tuple[int, int], seed: int) -> _Field:
        name = f"{ids.words(setting).title()} {seed} {size[0]}x{size[1]}"
        path = home.unused_path(home.battlefields(), name, ".tmx")
        try:
            generate_battlefield(path, seed, *size, setting)
        except InputError as error:
            self.app.notify(f"No battlefield could be made. {error}")
            return self._field_on(load_map("bridge"))
        return self._field_on(load_map(path), path)

    def _field_on(self, loaded: LoadedMap, generated: Path | None = None) -> _Field:
        try:
            return _Field(loaded, generated, Lineup(loaded.scenario, self.bands))
        except InputError as error:
            return _Field(loaded, generated, None, f"No skirmish can be fought here: {error}.")

    def _use_map(self, loaded: LoadedMap) -> None:
        self.app.run_job("Placing the warbands", partial(self._field_on, loaded), self._show)

    def _show(self, field: _Field) -> None:
        self._delete_generated_map()
        self.loaded, self.generated, self.fog = field.loaded, field.generated, field.loaded.scenario.options.fog
        self.picture = MapPreview(lambda: field.loaded, figures=False)
        self._line_up(field)

    def _deploy(self) -> None:
        self.lineup, self.fault = None, "The warbands have not been placed. Choose the map again."
        self.app.run_job("Placing the warbands", partial(self._field_on, self.loaded), self._line_up)

    def _line_up(self, field: _Field) -> None:
        self.lineup, self.fault = field.lineup, field.fault
        self._estimate()

    def _scenario(self) -> Scenario | None:
        if self.lineup is None:
            return None
        scenario = self.lineup.scenario()
        return replace(scenario, options=self._options())

    def _options(self) -> Options:
        options = replace(self.loaded.scenario.options, fog=self.fog)
        return options if self.added_rules is None else options.with_added_rules(self.added_rules)

    def _set_rules(self, options: Options) -> None:
        self.added_rules = options.added_rules
        self._estimate()

    def _computers(self) -> dict[str, str]:
        sides = self.lineup.sides if self.lineup else []
        return {side: player for side, player in zip(sides, self.players, strict=False) if player != PERSON}

    def _estimate(self) -> None:
        self.forecast.restart(self._scenario, self._computers())

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        side = panel(ui, cut_right(body, 400, 14))
        self._field(ui, panel(ui, body))
        self.forecast.draw(ui, cut_bottom(side, forecast_panel.HEIGHT, 8))
        rules_choice(ui, side, self.loaded.scenario.ruleset, self._options(), self._set_rules)
        undo_choice(ui, cut_top(side, 30, 10), self.app)
        with scrolling(ui, side, "sides") as content:
            for index in range(len(self.bands)):
                self._side(ui, content, index)
            more, fog = columns(cut_top(content, 34, 10), 2, 10)
            add = partial(self._ask_band, len(self.bands)) if len(self.bands) < _MOST_SIDES else None
            button(ui, more, "Add a side", add, icon="plus", size=14)
            toggle(ui, fog, "Fog of war", self.fog, self._set_fog)
            if self.fault:
                prose(ui, content, self.fault, 15)
        if self.app.settings.undo_mode is UndoMode.FREE:
            seed_field(ui, actions, self.seed, partial(setattr, self, "seed"))
        label = "To battle" if PERSON in self.players else "Watch"
        main_action(ui, actions, label, self._start if self.lineup else None, "sword_cross", self.fault)
        side_action(ui, actions, "Deploy by hand", self._deploy_by_hand if self.lineup else None, "cursor_move")
        tip = "Raise or lower the other sides' CS and EP, to give the first the chance that you choose"
        side_action(ui, actions, "Match the foe", self._ask_grade if self.lineup else None, "scale_balance", tip)

    def _ask_grade(self) -> None:
        options = {grade: f"{grade.title()}: about {want:.0%} to win" for grade, want in GRADES.items()}
        options |= {"": "As it was"} if self._unmatched else {}
        self.app.push(ListDialog(self.app.window, "Match the foe", options, self._match))

    def _match(self, grade: str) -> None:
        assert self.lineup
        plain, options, seed = self.lineup.with_bands(self._unmatched or self.bands), self._options(), fresh_seed()

        def show(bands: Sequence[Warband]) -> None:
            self.bands, self._unmatched = list(bands), list(plain.bands) if grade else None
            self.lineup = plain.with_bands(bands)
            self._estimate()

        if grade:
            self._estimate()  # it waits while the dialog is open, and so goes on if that is cancelled
            scenario = replace(plain.scenario(), options=options)
            self.app.run_job("Matching the foe", partial(matched_bands, plain, scenario, grade, seed), show)
        else:
            show(plain.bands)

    def _field(self, ui: Canvas, box: FRect) -> None:
        row = cut_bottom(box, 36, 10)
        board = self.loaded.scenario.board
        wide = self.lineup and max(board.width, board.height) > 64
        wanted = (
            bounding_box([s for squares in self.lineup.squares for s in squares], 6) if wide and self.lineup else None
        )
        origin = self.picture.draw(ui, box, wanted)
        if origin and self.lineup:
            with ui.clipped(box):
                draw_lineup(ui, origin, self.lineup, self._visible_sides())
        self.subtitle = f"{self.loaded.scenario.title}, {board.width} by {board.height} squares"
        button(ui, cut_right(row, 156, 14), "Choose a map", self._ask_map, icon="map_legend", size=14)
        fresh = partial(self._generate, field_seed=fresh_seed())
        button(ui, cut_left(row, 140, 6), "New field", fresh, icon="dice_multiple", key="n", size=14)
        setting = ids.words(self.setting).title()
        button(ui, cut_left(row, 130, 6), setting, self._ask_setting, icon="pine_tree", size=14, name="setting")
        row.width = min(row.width, 270)
        choice(ui, row, _SIZES, self.size if self.generated else (0, 0), lambda size: self._generate(size=size))

    def _visible_sides(self) -> list[int]:
        """Under fog, a person is not shown where the computer stands."""
        everyone = not self.fog or PERSON not in self.players
        return [index for index, player in enumerate(self.players) if everyone or player == PERSON]

    def _side(self, ui: Canvas, box: FRect, index: int) -> None:
        band, row = self.bands[index], cut_top(box, 62, 6)
        if len(self.bands) > 2:
            place, drop = inset(cut_right(row, 32, 4), 0, 14), partial(self._remove_side, index)
            button(ui, place, "", drop, icon="close", style="quiet", tip=f"Leave out {band.name}")
        inner = card(ui, row, f"side {index + 1}", partial(self._ask_band, index), tip="Choose another warband")
        ui.icon("chevron_right", cut_right(inner, 18, 2).center, 22, ui.theme.dim)
        about = warband_summary(band)
        if self._unmatched and index:
            change = sum(now.cs - was.cs for now, was in zip(band.members, self._unmatched[index].members, strict=True))
            about += f", CS {change / len(band.members):+.1f}".replace("-", "−")
        two_lines(ui, cut_left(inner, 150, 4), band.name, about, 17)
        portrait_row(ui, inset(inner, 0, 7), band.members, index)
        player_choice(ui, cut_top(box, 34, 18), self.players[index], partial(self._set_player, index))

    def _set_player(self, index: int, player: str) -> None:
        self.players[index] = player
        self._estimate()

    def _set_fog(self, fog: bool) -> None:
        self.fog = fog
        self._estimate()

    def _remove_side(self, index: int) -> None:
        self.bands, self._unmatched = self._unmatched or self.bands, None
        del self.bands[index], self.players[index]
        self._deploy()

    def _ask_band(self, index: int) -> None:
        def choose(band: Warband, _: Path | None) -> None:
            self.bands, self._unmatched = self._unmatched or self.bands, None
            self.players += [self.app.settings.level] * (index == len(self.bands))
            self.bands[index : index + 1] = [band]
            self._deploy()

        self.app.go(ToWarbands(choose))

    def _ask_setting(self) -> None:
        options = {setting: ids.words(setting).title() for setting in BIOME_IDS}
        picker = ListDialog(self.app.window, "Country", options, lambda s: self._generate(setting=s), self.setting)
        self.app.push(picker)

    def _ask_map(self) -> None:
        def choose(loaded: LoadedMap) -> None:
            self.app.pop()
            if self.generated and self.generated.resolve() == loaded.document.path.resolve():
                self.generated = None
            self._use_map(loaded)

        subtitle = "Its own figures and goals give way to your warbands."
        self.app.push(MapListScreen(self.app, "Choose a map", subtitle, choose))

    def _deploy_by_hand(self) -> None:
        assert self.lineup
        self.app.go(ToDeployment(self.loaded, self.lineup, self._visible_sides(), self._estimate))

    def _start(self) -> None:
        scenario = self._scenario()
        assert scenario
        self.forecast.stop()
        self.generated = None  # the battle's saves will look for it
        players = dict.fromkeys(scenario.sides, PERSON) | self._computers()
        battle, first = Battle(scenario, self.seed, players, self.app.settings.undo_mode), self.bands[0]
        start_battle(self.app, battle, first, [figure.id for figure in scenario.figures[: len(first.members)]])
