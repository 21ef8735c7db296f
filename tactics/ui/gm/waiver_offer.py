"""A command that the rules have refused, and the offer to waive them."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from tactics.model.overrides import Waive
from tactics.ui.battle.control.side_feed import Bookmark
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.rects import cut_bottom, cut_right, inset
from tactics.ui.toolkit.widgets import button, panel


@dataclass(frozen=True, slots=True)
class WaiverOffer:
    made_at: Bookmark  # the offer lapses when the battle moves on from here
    reason: str
    waiver: Waive

    def draw(self, ui: Canvas, board: FRect, give: Give, dismiss: Callback) -> None:
        rect = inset(board, max(12, board.width / 2 - 320), 12)
        height = max(56, ui.height_of(self.reason, rect.width - 190, 15) + 22)
        body = panel(ui, cut_bottom(rect, height), floating=True)
        buttons = cut_right(body, 156, 10)
        buttons.height = 36
        button(ui, cut_right(buttons, 36, 6), "", dismiss, icon="close", tip="Let it stand")
        button(ui, buttons, "Waive", partial(give, self.waiver), key="h", style="primary")
        body.top += (body.height - ui.height_of(self.reason, body.width, 15)) / 2
        ui.paragraph(self.reason, body, 15, ui.theme.bad)
