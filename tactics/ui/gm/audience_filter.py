"""The one place where the true battle is cut down to what the audience may see."""

from copy import copy
from dataclasses import replace

from tactics.battle import Battle, Entry
from tactics.files.user.settings import Settings
from tactics.model.events import Event
from tactics.model.figure import Figure
from tactics.model.state import PERSON, State
from tactics.rules.visibility.rulings import event_without_reasons, strike_without_reasons
from tactics.rules.visibility.view import View
from tactics.ui.battle.animator import EventAnimator
from tactics.ui.battle.control.side_feed import Bookmark, SideFeed
from tactics.ui.battle.control.viewers import audience_side
from tactics.ui.gm.audience.audience_view import AudienceInput
from tactics.ui.gm.audience.secrets import Secrets
from tactics.ui.gm.audience_names import RenamedBattle, with_figures
from tactics.ui.gm.stepping.strike_stepper import StrikeStepper


class _FeedWithoutWounds(SideFeed):
    """Others' figures have no full EP to measure by, so that no bar or portrait shows how hurt they are."""

    def _shown(self, view: View) -> View:
        secrets = Secrets(view.side)

        def unhurt(figure: Figure) -> Figure:
            return replace(figure, max_ep=0) if secrets.concern(view.state, figure) else figure

        return with_figures(super()._shown(view), unhurt)


class AudienceFilter:
    """A lesson has no secrets, and is made with `keeps_secrets` false."""

    def __init__(self, battle: Battle, settings: Settings, keeps_secrets: bool) -> None:
        self._battle, self._settings, self._keeps_secrets = battle, settings, keeps_secrets
        self._start_feed(self._wanted_secrets())

    def _wanted_secrets(self) -> Secrets:
        settings, side = self._settings, audience_side(self._battle)
        if not self._keeps_secrets:
            return Secrets(side)
        return Secrets(side, settings.withhold_cs, settings.withhold_ep, settings.withhold_names)

    def _start_feed(self, secrets: Secrets) -> None:
        self._secrets = secrets
        # The same journal with a cursor of its own, which is held back while a strike is stepped through.
        self._shown = RenamedBattle(self._battle, secrets) if self._keeps_secrets else copy(self._battle)
        self.feed = (_FeedWithoutWounds if secrets.ep else SideFeed)(self._shown, secrets.side, self._settings)
        self._before_strike: tuple[Bookmark, State] | None = None
        self._unseen: tuple[Entry, list[Event]] | None = None

    def badge_of(self, figure: Figure) -> str:
        return self._shown.badge_of(figure) if isinstance(self._shown, RenamedBattle) else ""

    def renumbered(self) -> list[Figure]:
        return self._shown.renumbered(self._battle.state) if isinstance(self._shown, RenamedBattle) else []

    def miss_update(self) -> None:
        """The audience is not being shown what happens now."""
        if isinstance(self._shown, RenamedBattle):
            self._shown.shown_from = self._battle.cursor

    def next_input(self, stepper: StrikeStepper | None, gm_animator: EventAnimator) -> AudienceInput:
        """Move the audience's feed to the entry that it should show."""
        if (secrets := self._wanted_secrets()) != self._secrets:
            self._start_feed(secrets)
        self._shown.go_to(stepper.board_index if stepper else self._battle.cursor)
        if stepper is None:
            # When the game master skips an animation, so does the audience.
            return AudienceInput(self.feed, secrets, gm_animator.index if gm_animator.busy else self.feed.cursor + 1)
        at_result = stepper.board_index == stepper.after
        return AudienceInput(self.feed, secrets, stepping=True, at_result=at_result, stepper=self._as_seen(stepper))

    def _as_seen(self, stepper: StrikeStepper) -> StrikeStepper | None:
        bookmark = self.feed.bookmark(stepper.before)
        if self._before_strike is None or self._before_strike[0] != bookmark:
            self._before_strike = bookmark, self.feed.view(stepper.before).state
        state, strike = self._before_strike[1], stepper.real.strike
        if not {strike.attacker, strike.target} <= state.figures.keys():
            return None
        strike = strike if stepper.shows_reasons else strike_without_reasons(strike)
        stored = tuple(map(event_without_reasons, stepper.real.stored))
        trial = stepper.trial and replace(stepper.trial, strike=strike, state=state)
        return replace(stepper, real=replace(stepper.real, strike=strike, state=state, stored=stored), trial=trial)

    def is_unseen(self, index: int, event: Event) -> bool:
        """Whether the computer did this out of the audience's sight. Were it animated, the audience could time it."""
        entry = self._battle.journal[index]
        if entry.by == PERSON:
            return False
        if self._unseen is None or self._unseen[0] is not entry:
            moments = zip(entry.events, self._battle.moments(index, self.feed.side), strict=True)
            self._unseen = entry, [each for each, moment in moments if moment.event is None]
        return event in self._unseen[1]
