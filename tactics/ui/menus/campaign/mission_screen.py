"""Three missions for a campaign's party. They are made one after another on a thread, and shown as each is ready."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tactics.ai.levels.registry import LEVELS
from tactics.battle import Battle, fresh_seed
from tactics.errors import InputError
from tactics.files.fingerprints import band_fingerprint
from tactics.files.maps import LoadedMap, load_map
from tactics.files.user import home
from tactics.files.user.campaigns import KeptCampaign, delete_maps
from tactics.missions.campaign import set_out
from tactics.missions.grades import GRADES, make_offer
from tactics.missions.making import with_conditions_of
from tactics.model.campaign import Campaign, Offer
from tactics.model.scenario import HEROES, Scenario
from tactics.model.state import PERSON, before_battle
from tactics.rules.sides import are_enemies
from tactics.story.added_rules import PRESETS
from tactics.story.language.grammar import in_words
from tactics.story.objective_text import objective_texts
from tactics.ui.app import App
from tactics.ui.destinations import ToPlay
from tactics.ui.menus.common.map_preview import MapPreview
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.figure_widgets import figure_summary, portrait_in
from tactics.ui.shared.undo_choice import undo_choice
from tactics.ui.toolkit.blocks import card, empty_notice, prose, two_lines
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.jobs import Job
from tactics.ui.toolkit.rects import centred, columns, cut_bottom, cut_left, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import choice, progress_bar

_ORDER = ("fair", "easy", "hard")  # of making them, and of choosing one for the player
_HOPELESS = 0.25  # a mission with less chance is never chosen for the player


class _Mission(NamedTuple):
    offer: Offer
    loaded: LoadedMap
    picture: MapPreview
    goals: list[str]


def _prepare(campaign: Campaign, grade: str) -> _Mission:
    """The one already on offer, if its map will still open."""
    offer = next((each for each in campaign.offers if each.grade == grade), None)
    try:
        loaded = load_map(home.missions() / offer.file) if offer else None
    except InputError:
        loaded = None
    if not (offer and loaded):
        offer = make_offer(campaign, grade)
        loaded = load_map(home.missions() / offer.file)
    goals = [goal.text for goal in objective_texts(before_battle(loaded.scenario)) if goal.side == HEROES]
    return _Mission(offer, loaded, MapPreview(lambda: loaded), goals)


class MissionScreen(MenuScreen):
    title = "Missions"

    def __init__(self, app: App, kept: KeptCampaign) -> None:
        super().__init__(app)
        self.kept = kept
        self.subtitle = f"For {kept.campaign.party.band.name}. The chances are a veteran's, against a veteran."
        self.missions: dict[str, _Mission] = {}
        self._picked = ""
        self._making: tuple[str, Job[_Mission]] | None = None
        self._stopped = False
        self._shown: object = None
        self._begin(kept.campaign)

    def _begin(self, campaign: Campaign, afresh: bool = False) -> None:
        """Those that were made for the party as it no longer is are made again."""
        self.close()
        wanted = band_fingerprint(campaign.party.band, campaign.rules)
        if afresh or campaign.offered_to != wanted:
            self.kept.change(replace(campaign, offers=(), offered_to=wanted))
            delete_maps(campaign.offers)
        self.missions, self._picked, self._stopped = {}, "", False

    def close(self) -> None:
        if self._making:
            self._making[1].progress.cancelled = True
        self._making, self._stopped = None, True

    def update(self, seconds: float) -> bool:
        if self._making and self._making[1].wait(self.app.job_patience and 0):
            (grade, job), self._making = self._making, None
            self._stopped = True  # until it is known to have worked
            mission, campaign = job.outcome.result(), self.kept.campaign
            others = (each for each in campaign.offers if each.grade != grade)
            self.kept.change(replace(campaign, offers=(*others, mission.offer)))
            self.missions[grade], self._stopped = mission, False
        if not (self._making or self._stopped):
            ready = {offer.grade for offer in self.kept.campaign.offers}
            wanted = sorted((each for each in _ORDER if each not in self.missions), key=lambda each: each not in ready)
            if wanted:
                self._making = wanted[0], Job(partial(_prepare, self.kept.campaign, wanted[0]))
        progress = self._making[1].progress if self._making else None
        shown, self._shown = self._shown, (len(self.missions), progress and (progress.stage, progress.share))
        painted = any(mission.picture.work() for mission in self.missions.values())
        return painted or super().update(seconds) or shown != self._shown

    @property
    def chosen(self) -> _Mission | None:
        ready = (self.missions[grade] for grade in _ORDER if grade in self.missions)
        return self.missions.get(self._picked) or next((each for each in ready if each.offer.chance >= _HOPELESS), None)

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        rules, undo, level = columns(cut_bottom(body, 32, 10), 3, 14)
        choice(ui, rules, PRESETS, self.kept.campaign.rules, self._set_rules)
        undo_choice(ui, undo, self.app)
        ui.text("Enemy", cut_left(level, 56).midleft, 14, ui.theme.dim, "bold")
        choice(
            ui,
            level,
            {each: each.title() for each in LEVELS},
            self.app.settings.level,
            partial(self.app.change_setting, "level"),
        )
        for number, (cell, grade) in enumerate(zip(columns(body, 3, 14), GRADES, strict=True), 1):
            mission = self.missions.get(grade)
            pick = partial(setattr, self, "_picked", grade) if mission else None
            inner = inset(card(ui, cell, grade, pick, mission is not None and mission is self.chosen), 4)
            top = cut_top(inner, 30, 6)
            ui.text(grade.title(), top.midleft, 22, ui.theme.gold if mission else ui.theme.dim, "title")
            if mission and pick:
                ui.key(str(number), pick)
                about = f"{mission.offer.chance:.0%} to win · {mission.offer.gold} gold"
                ui.text(about, top.midright, 16, face="bold", anchor="midright")
                self._mission(ui, inner, mission)
            else:
                self._waiting(ui, inner, grade)
        main_action(ui, actions, "To battle", partial(self._start, self.chosen) if self.chosen else None, "sword_cross")
        if len(self.missions) < len(GRADES) and self._stopped:
            side_action(ui, actions, "Go on looking", partial(setattr, self, "_stopped", False), "magnify")
        elif len(self.missions) < len(GRADES):
            side_action(ui, actions, "Stop looking", self.close, "stop")
        side_action(ui, actions, "Three others", self._others, "dice_multiple")

    def _mission(self, ui: Canvas, box: FRect, mission: _Mission) -> None:
        scenario = mission.loaded.scenario
        height = min(box.height / 2, box.width * scenario.board.height / scenario.board.width)
        mission.picture.draw(ui, cut_top(box, height, 8), fill=True)
        self._foes(ui, cut_bottom(box, 44, 6), scenario)
        with scrolling(ui, box, f"briefing {mission.offer.grade}") as content:
            cut_top(content, ui.paragraph(scenario.title, content, 18, ui.theme.gold, "title") - content.top, 4)
            prose(ui, content, scenario.briefing, 15)
            for goal in mission.goals:
                line = content.copy()
                ui.icon("flag_variant", (cut_left(line, 24).left + 9, content.top + 10), 16, ui.theme.gold)
                cut_top(content, ui.paragraph(goal, line, 15, face="bold") - content.top, 2)

    @staticmethod
    def _foes(ui: Canvas, row: FRect, scenario: Scenario) -> None:
        """Those that wait to be called are a surprise."""
        foes = [f for f in scenario.figures if are_enemies(scenario.options, f.side, HEROES) and not f.waiting]
        if foes:
            portrait_in(ui, cut_left(row, row.height, 8), foes[0], 1)
            band = foes[0].name + f" and {in_words(len(foes) - 1, 'other')}" * (len(foes) > 1)
            two_lines(ui, row, band, figure_summary(foes[0], scenario.ruleset), 15)

    def _waiting(self, ui: Canvas, box: FRect, grade: str) -> None:
        if not (self._making and self._making[0] == grade):
            empty_notice(ui, box, "map_outline", "Not looked for." if self._stopped else "Waiting its turn.")
            return
        progress = self._making[1].progress
        empty_notice(ui, box, "map_search_outline", f"{progress.stage or 'Opening the map'}…")
        progress_bar(ui, centred(box, box.width * 0.7, 8).move(0, 64), progress.share or 0, ui.theme.gold)

    def _set_rules(self, rules: tuple[str, ...]) -> None:
        if rules != self.kept.campaign.rules:
            self._begin(replace(self.kept.campaign, rules=rules))

    def _others(self) -> None:
        self._begin(replace(self.kept.campaign, seed=fresh_seed()), afresh=True)

    def _start(self, mission: _Mission) -> None:
        self.close()
        campaign, settings = self.kept.campaign, self.app.settings
        band = campaign.party.band
        scenario = with_conditions_of(mission.loaded.scenario, band)
        players = dict.fromkeys(scenario.sides, settings.level) | {HEROES: PERSON}
        battle = Battle(scenario, fresh_seed(), players, settings.undo_mode)
        # It is no longer on offer, so its map is never deleted: the battle's saves will look for it.
        campaign = replace(campaign, offers=tuple(each for each in campaign.offers if each != mission.offer))
        # A mission's map begins with the party, in its order.
        figure_ids = [figure.id for figure in scenario.figures[: len(band.members)]]
        self.kept.change(set_out(campaign, battle, HEROES, figure_ids, mission.offer.gold))
        self.app.go(ToPlay(battle))
