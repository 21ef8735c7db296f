"""Each side's chances of winning, updated as battles are simulated."""

from collections.abc import Callable, Mapping
from string import capwords

from pygame import FRect

from tactics import ids
from tactics.analysis.simulation.estimate import Estimate
from tactics.analysis.simulation.win_counts import WinCounts
from tactics.model.scenario import Scenario
from tactics.model.state import DRAW, PERSON
from tactics.picture.side_order import sides_in_order
from tactics.picture.sprites.tokens import side_colour
from tactics.story.language.grammar import counted
from tactics.ui.toolkit.blocks import caption
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_left, cut_top

HEIGHT = 84
_DEBOUNCE_SECONDS = 0.6  # time without a change before the simulation starts
_MIN_BATTLES = 8  # with fewer, a share is only noise


class ForecastPanel:
    def __init__(self) -> None:
        self._wanted: Callable[[], Scenario | None] | None = None
        self._players: dict[str, str] = {}
        self._wait = 0.0
        self._scenario: Scenario | None = None
        self._estimate: Estimate | None = None
        self._shown: tuple[WinCounts, bool] | None = None

    def restart(self, scenario: Callable[[], Scenario | None], players: Mapping[str, str]) -> None:
        """`scenario` is called only after a moment without another restart."""
        self.stop()
        self._wanted, self._wait = scenario, _DEBOUNCE_SECONDS
        self._players = {side: level for side, level in players.items() if level != PERSON}

    def stop(self) -> None:
        if self._estimate:
            self._estimate.cancel()
        self._wanted = self._estimate = self._scenario = self._shown = None

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        if self._wanted and self._wait <= 0:
            wanted, self._wanted = self._wanted, None
            self._scenario = wanted()
            self._estimate = Estimate(self._scenario, self._players, battles=100) if self._scenario else None
            return True
        now = (self._estimate.chances, self._estimate.running) if self._estimate else None
        changed, self._shown = now != self._shown, now
        return changed

    def draw(self, ui: Canvas, rect: FRect) -> None:
        rect, theme, scenario = rect.copy(), ui.theme, self._scenario
        chances, running = self._shown or (None, bool(self._wanted or self._estimate))
        caption(ui, rect, "Chances")
        gauge = cut_top(rect, 12, 6)
        ui.box(gauge, theme.back, 3)
        if not (scenario and chances and chances.battles >= _MIN_BATTLES):
            words = "Playing it out…" if running else "There is nothing to estimate."
            ui.text(words, cut_top(rect, 20).midleft, 14, theme.faint, "italic", room=rect.width)
            return
        sides = sides_in_order(scenario)
        whole = gauge.width
        for result in (sides[0], DRAW, *sides[1:]):
            colour = theme.faint if result == DRAW else side_colour(sides.index(result))
            ui.box(cut_left(gauge, whole * chances.share(result)), colour, 3)
        named = [*sides[:4], *([DRAW] if chances.draws else [])]
        shares = " · ".join(f"{capwords(ids.words(s))} {chances.share(s):.0%}" for s in named)
        ui.text(shares, cut_top(rect, 20).midleft, 15, face="bold", room=rect.width)
        low, high = chances.interval(sides[0])
        note = f"From {counted(chances.battles, 'battle')}, give or take {(high - low) / 2:.0%}"
        ui.text(note, cut_top(rect, 20).midleft, 13, theme.dim, room=rect.width)
        tip = f"{shares}. The computer plays every side, a person's as a veteran. The margin is a 95% interval."
        ui.hotspot("chances", FRect(rect.left, rect.top - 58, rect.width, 58), tip=tip)
