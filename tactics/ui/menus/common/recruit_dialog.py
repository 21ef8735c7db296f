"""Choosing a ready-made figure by its portrait."""

from collections.abc import Callable
from functools import partial

from tactics.files.packs.loading import standard_ruleset
from tactics.files.user.own_pack import with_own_rows
from tactics.model.figure import Figure, Rank
from tactics.model.ruleset import Ruleset
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.shared.creature_dialog import CreatureDialog
from tactics.ui.shared.figure_widgets import figure_summary, portrait_in
from tactics.ui.toolkit.blocks import card
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_left, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button

_ACROSS = 4
_ROW = 76


class RecruitDialog(Dialog):
    def __init__(self, app: App, ruleset: Ruleset, heroes: bool, choose: Callable[[Figure], object]) -> None:
        super().__init__(app.window, "Ready-made heroes" if heroes else "The bestiary")
        self.app, self.ruleset, self.heroes, self.choose = app, with_own_rows(ruleset), heroes, choose
        offered = [f for f in self.ruleset.profiles.values() if (f.rank is Rank.PLAYER) == heroes]
        self.figures = sorted(offered, key=lambda figure: figure.profile in standard_ruleset().profiles)

    def draw(self, ui: Canvas) -> None:
        starts = range(0, len(self.figures), _ACROSS)
        body = dialog_box(ui, self.title, 1160, 140 + (_ROW + 8) * len(starts))
        cancel = cut_bottom(body, 40, 12)
        if not self.heroes:
            invent = partial(self.answer, lambda: self.app.push(CreatureDialog(self.app, self.choose)))
            button(ui, cut_left(cancel, cancel.width / 2, 8), "Invent a creature…", invent, icon="creation")
        with scrolling(ui, body, "recruits") as content:
            for start in starts:
                cells = columns(cut_top(content, _ROW, 8), _ACROSS, 8)
                for cell, figure in zip(cells, self.figures[start:], strict=False):
                    inner = card(ui, cell, figure.name, partial(self.answer, partial(self.choose, figure)))
                    portrait_in(ui, cut_left(inner, 54, 8), figure, int(not self.heroes))
                    ui.text(figure.name, cut_top(inner, 24).midleft, 16, face="bold", room=inner.width)
                    for line in (self._about(figure), figure_summary(figure, self.ruleset)):
                        ui.text(line, cut_top(inner, 19).midleft, 13, ui.theme.dim, room=inner.width)
        button(ui, cancel, "Cancel", self.window.pop, key="escape")

    def _about(self, figure: Figure) -> str:
        if self.heroes:
            return self.ruleset.classes[figure.character_class].name
        kit = [self.ruleset.name_of(piece.id) for piece in figure.armour]
        kit += ["shield"] * figure.shield + ["spells"] * bool(figure.spells)
        return capital(", ".join(kit) or "no armour")
