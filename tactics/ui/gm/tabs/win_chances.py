"""Each side's estimated chance of winning from the present position, shown only to the game master."""

from pygame import FRect

from tactics.analysis.simulation.estimate import FEWEST_TO_SHOW, QUICK_BATTLES, Estimate
from tactics.model.state import State
from tactics.picture.side_order import side_number
from tactics.picture.sprites.tokens import side_colour
from tactics.story.language.grammar import side_label
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_left

_SETTLE_SECONDS = 2.0


class WinChances:
    def __init__(self) -> None:
        self._estimate: Estimate | None = None
        self._state: State | None = None
        self._unchanged_for = 0.0
        self._counted = 0

    def update(self, seconds: float, state: State) -> bool:
        """Start a new estimate once the state has been unchanged for a moment. True if more battles are counted."""
        if state is not self._state:
            self.close()
            self._state, self._unchanged_for = state, 0.0
        self._unchanged_for += seconds
        if self._estimate is None and self._unchanged_for > _SETTLE_SECONDS and not state.winner:
            self._estimate = Estimate(state, battles=QUICK_BATTLES)
        counted, self._counted = self._counted, self._estimate.chances.battles if self._estimate else 0
        return counted != self._counted

    def close(self) -> None:
        if self._estimate:
            self._estimate.cancel()
        self._estimate = None

    def draw(self, ui: Canvas, rect: FRect) -> None:
        estimate, state, track = self._estimate, self._state, cut_bottom(rect, 5, 1)
        ui.box(track, ui.theme.panel, 2)
        if estimate is None or state is None or self._counted < FEWEST_TO_SHOW:
            ui.text("Chances: worked out while play stands still", rect.midleft, 13, ui.theme.faint, room=rect.width)
            return
        chances, width = estimate.chances, track.width
        for side in state.sides:
            ui.box(cut_left(track, width * chances.share(side)), side_colour(side_number(state, side)), 2)
        shares = " · ".join(f"{side_label(side)} {chances.share(side):.0%}" for side in state.sides)
        ui.text(f"Chances: {shares}", rect.midleft, 13, ui.theme.dim, room=rect.width)
        ui.hotspot("chances", rect, tip=f"From {chances.battles} battles that the computer played on from here")
