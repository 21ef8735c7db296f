"""The end of a battle: what happened, how the dice fell, and what to do next."""

from functools import partial

from pygame import FRect

from tactics.battle import Battle, fresh_seed
from tactics.files.adventures.saving import is_in_adventure
from tactics.files.maps import load_map
from tactics.files.maps.lookup import scenarios_in_order
from tactics.files.user.campaigns import campaign_of_battle
from tactics.files.user.record import next_scenario
from tactics.missions.campaign import is_away_at
from tactics.model.state import DRAW
from tactics.model.undo_mode import UndoMode
from tactics.picture.side_order import side_number
from tactics.rules.sides import are_allies, are_enemies
from tactics.skirmish.lineup import is_skirmish
from tactics.story.epilogues import epilogue
from tactics.story.language.grammar import capital, side_name
from tactics.story.review.battle_review import review_battle
from tactics.story.review.luck import Luck
from tactics.story.review.tallies import Tally
from tactics.story.undo_text import UNDO_NAMES
from tactics.ui.app import App
from tactics.ui.destinations import ToGameMaster, ToPlay, ToReplay, ToScenario
from tactics.ui.shared.campaigning import camp_after
from tactics.ui.shared.export_actions import write_report, write_script
from tactics.ui.shared.figure_widgets import portrait_in
from tactics.ui.shared.starting_battle import read_on
from tactics.ui.toolkit.blocks import caption, prose
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.screen import Screen
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.theme import faded
from tactics.ui.toolkit.widgets import button, panel, progress_bar

_COLUMNS = {"Strikes": "strikes", "Dealt": "dealt", "Taken": "taken", "Felled": "felled"}


class EndScreen(Screen):
    """`side` is the person's; None if there is no one person."""

    overlay = True

    def __init__(self, app: App, battle: Battle, side: str | None) -> None:
        self.app, self._battle, self.side = app, battle, side
        self.review = review_battle(battle)
        standing = {figure.side for figure in battle.state.figures.values() if figure.ep > 0 and not figure.captive}
        ours = side or battle.winner
        self.surviving_side = ours if ours in standing else None
        self._kept = None if is_in_adventure(battle) else campaign_of_battle(battle)
        won, lost = self._won_and_lost()
        scenario = battle.scenario
        is_told = side == scenario.home_side and (won or lost) and not is_skirmish(scenario)
        self.epilogue = epilogue(scenario.source, won) if is_told else ""
        # A campaign's party goes on by way of its camp.
        goes_on = is_told and won and not (self._kept and is_away_at(self._kept.campaign, battle))
        self._next = next_scenario(scenarios_in_order(), scenario.source) if goes_on else None

    def draw(self, ui: Canvas) -> None:
        theme = ui.theme
        ui.box(ui.rect, (8, 8, 12, 170))
        outer = centred(ui.rect, min(1140, ui.rect.width - 40), min(self._height(ui), ui.rect.height - 32))
        body = inset(panel(ui, outer, floating=True), 14, 8)
        won, lost = self._won_and_lost()
        colour = theme.bad if lost else theme.gold
        word = "Defeat" if lost else "Victory" if won else self.review.headline
        top = cut_top(body, 58)
        place = ui.text(word, top.center, 44, colour, "title", "center", room=top.width - 120)
        for way, edge in ((-1, place.left), (1, place.right)):
            ui.icon("skull" if lost else "sword_cross", (edge + way * 34, top.centery), 28, colour)
            end = top.centerx + way * top.width / 2
            if way * (end - edge) > 70:
                ui.line((edge + way * 64, top.centery), (end, top.centery), theme.line)
        mode = self._battle.undo_mode
        cause = self.review.cause + f"  ·  {UNDO_NAMES[mode]}" * (mode is not UndoMode.FREE)
        ui.text(cause, cut_top(body, 24, 14).center, 17, None, "italic", "center", room=body.width)
        self._actions(ui, cut_bottom(body, 44, 8), cut_bottom(body, 36, 14))
        table = cut_right(body, 520, 24)
        with scrolling(ui, body, "tale") as content:
            if self.epilogue:
                caption(ui, content, "Afterwards")
                cut_top(content, ui.paragraph(self.epilogue, content, 16, theme.gold, "italic") - content.top, 14)
            caption(ui, content, "The tale")
            prose(ui, content, " ".join(self.review.summary), 16, gap=16)
            if self.review.luck:
                caption(ui, content, "The dice")
            for luck in self.review.luck:
                self._luck(ui, content, luck)
        self._tallies(ui, table)

    def _won_and_lost(self) -> tuple[bool, bool]:
        """Neither for a draw, or if no one person was playing."""
        options, winner = self._battle.state.options, self._battle.winner
        if self.side is None or winner is None or winner == DRAW:
            return False, False
        return are_allies(options, self.side, winner), are_enemies(options, self.side, winner)

    def _height(self, ui: Canvas) -> float:
        tale = ui.height_of(" ".join(self.review.summary), 520, 16) + 60 + 74 * len(self.review.luck)
        tale += ui.height_of(self.epilogue, 520, 16) + 36 * bool(self.epilogue)
        return 240 + max(tale, 22 + 39 * len(self.review.tallies))

    def _luck(self, ui: Canvas, box: FRect, luck: Luck) -> None:
        row = cut_top(box, 24, 2)
        gauge = cut_right(row, 200, 10)
        verdict = f"{capital(side_name(luck.side))}: {luck.verdict.lower()}"
        ui.text(verdict, row.midleft, 15, face="bold", room=row.width)
        ui.icon("weather_lightning", cut_left(gauge, 22, 6).center, 17, ui.theme.faint)
        ui.icon("clover", cut_right(gauge, 22, 6).center, 17, ui.theme.faint)
        track = FRect(gauge.left, gauge.centery - 3, gauge.width, 6)
        ui.box(track, ui.theme.back, 3)
        x, colour = (
            track.left + track.width * luck.percentile,
            ui.theme.good if luck.percentile >= 0.5 else ui.theme.bad,
        )
        ui.box(FRect(min(x, track.centerx), track.top, abs(x - track.centerx), 6), colour)
        ui.box(FRect(track.centerx - 1, track.top - 3, 2, 12), ui.theme.faint)
        ui.circle((x, track.centery), 6, colour)
        prose(ui, box, luck.text, 14, dim=True, gap=10)

    def _tallies(self, ui: Canvas, box: FRect) -> None:
        head = cut_top(box, 18, 4)
        head.width -= 12
        for label in reversed(_COLUMNS):
            ui.text(label, cut_right(head, 58).center, 13, ui.theme.dim, "bold", "center")
        ui.text("EP left", cut_right(head, 96).center, 13, ui.theme.dim, "bold", "center")
        with scrolling(ui, box, "tallies") as content:
            content.width = box.width - 12
            for tally in sorted(self.review.tallies, key=lambda each: side_number(self._battle.state, each.side)):
                row = cut_top(content, 36, 3)
                if ui.is_visible(row):
                    self._tally(ui, row, tally)

    def _tally(self, ui: Canvas, row: FRect, tally: Tally) -> None:
        theme, figure = ui.theme, self._battle.state.figures.get(tally.figure)
        ink = theme.text if tally.ep else theme.faint
        ui.box(row, faded(theme.back, 0.5), 7)
        picture = inset(cut_left(row, 40, 4), 2)
        if figure:
            portrait_in(ui, picture, figure, side_number(self._battle.state, tally.side))
        for field in reversed(_COLUMNS.values()):
            count = getattr(tally, field)
            ui.text(str(count or "–"), cut_right(row, 58).center, 15, ink, anchor="center", room=54)
        health = inset(cut_right(row, 96, 4), 4, 0)
        if tally.broke:
            ui.text(tally.broke, health.center, 14, theme.dim, "italic", "center")
        elif tally.ep:
            ui.text(str(tally.ep), cut_right(health, 28, 2).midright, 15, ink, "bold", "midright", room=28)
            progress_bar(
                ui, FRect(health.left, health.centery - 3, health.width, 6), tally.ep / tally.max_ep, theme.good
            )
        else:
            ui.text("fell", health.center, 14, theme.bad, "italic", "center")
        ui.text(tally.name, row.midleft, 15, ink, "bold", room=row.width)

    def _actions(self, ui: Canvas, main: FRect, lesser: FRect) -> None:
        app, battle = self.app, self._battle
        name = battle.scenario.title or "Battle"
        others: tuple[tuple[str, str, str, Callback | None], ...] = (
            ("Look at the field", "eye", "escape", app.pop),
            ("Replay", "history", "r", self._replay),
            ("Undo into the battle", "undo", "ctrl+z", self._undo if battle.can_undo else None),
            ("Export report", "file_document", "", lambda: write_report(app, self._battle, name)),
            ("Export script", "script_text", "", lambda: write_script(app, self._battle, name)),
        )
        for cell, (label, icon, key, action) in zip(columns(lesser, len(others), 8), others, strict=True):
            button(ui, cell, label, action, icon=icon, key=key, size=14)
        title, again, *further, onward = columns(main, 3 + bool(self._next and not app.other_windows), 8)
        button(ui, title, "Title screen", app.back_to_title, icon="home", key="t", size=17)
        if is_in_adventure(battle):
            # Not Enter, as below.
            read, place = partial(read_on, app, battle), again.union(onward)
            button(ui, place, "Read on", read, icon="book_open_page_variant", size=17, style="primary", key="g")
            return
        kept, party_side = self._kept, self.surviving_side or ""
        is_away = kept is not None and is_away_at(kept.campaign, battle)
        is_final = is_away and battle.undo_mode is UndoMode.NEVER
        go_on = (
            partial(self._make_camp, party_side) if (kept or party_side) and not (kept and battle.practice) else None
        )
        retry, tip = (None, "With no way back, this battle stands") if is_final else (self._fight_again, "")
        button(
            ui,
            again,
            "Fight again",
            retry,
            icon="restart",
            size=17,
            key="f",
            style="plain" if go_on else "primary",
            tip=tip,
        )
        for cell in further:
            button(ui, cell, "Next scenario", self._go_to_next, icon="map_legend", size=17, key="n")
        if app.other_windows:
            button(ui, onward, "Back to the table", app.pop, icon="projector", size=17, style="primary", key="g")
            return
        tip = "To camp, with their wounds and their loot, and then to missions" if go_on else "Nobody is left to go on"
        if kept and battle.practice:
            tip = "A practice copy does not count for the party"
        elif kept and not is_away:
            tip = "The party has moved on since this battle, which changes nothing now"
        label = "Back to camp" if kept and not (is_away and party_side) else "Survivors go on"
        # Not Enter: it confirms strikes, and one press too many must not leave this screen.
        button(ui, onward, label, go_on, icon="campfire", size=17, style="primary", key="g" * bool(go_on), tip=tip)

    def _undo(self) -> None:
        self._battle.undo()
        self.app.pop()

    def _replay(self) -> None:
        self.app.go(ToReplay(self._battle))

    def _fight_again(self) -> None:
        scenario = self._battle.scenario
        players = {side: level for side, level in self._battle.state.players.items() if side in scenario.sides}
        if self.app.other_windows:
            self.app.go(ToGameMaster(Battle(scenario, fresh_seed())))
        else:
            self.app.go(ToPlay(Battle(scenario, fresh_seed(), players, self._battle.undo_mode)))

    def _go_to_next(self) -> None:
        assert self._next
        self.app.run_job("Opening the scenario", partial(load_map, self._next), lambda m: self.app.go(ToScenario(m)))

    def _make_camp(self, side: str) -> None:
        self.app.go(camp_after(self._battle, side))
