"""Inventing a creature or a hero for the user's own pack, or changing one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tactics.files.user.own_pack import keep_figure, own_profile_id, own_ruleset, with_own_rows
from tactics.model.body_plans import body_plan
from tactics.model.figure import Figure
from tactics.model.ruleset import Ruleset
from tactics.picture.sprites.likeness import Likeness
from tactics.ui.app import App
from tactics.ui.shared.figure_form import FigureForm
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, MessageDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button

NEW_CREATURE = Figure("creature", "", "", cs=14, ep=20, max_ep=20, pronoun="it", holding="sword")


def keep_in_own_pack(
    app: App, figure: Figure, ruleset: Ruleset, then: Callable[[Figure], object], row_id: str | None = None
) -> None:
    """Asks before it replaces another of the same name. `then` is given the profile."""
    if figure.profile and figure.profile != row_id:
        # It will have an id of its own, and so must state the looks that its profile implied.
        looks = figure.portrait or Likeness.of(figure).kind
        figure = replace(figure, portrait=looks, body_plan=body_plan(figure, ruleset).id)

    def keep(over: str | None) -> None:
        kept = keep_figure(figure, with_own_rows(ruleset), over)
        then(own_ruleset().profiles[kept])

    if row_id is None and (same := own_profile_id(figure.name)):
        text = f"Your pack already has a figure called {figure.name.strip()}."
        answers = {"Replace": partial(keep, same), "Keep both": partial(keep, None), "Cancel": None}
        app.push(MessageDialog(app.window, "Replace it?", text, answers))
    else:
        keep(row_id)


class CreatureDialog(Dialog):
    first_field = "name"

    def __init__(self, app: App, then: Callable[[Figure], object], figure: Figure = NEW_CREATURE) -> None:
        super().__init__(app.window, figure.name or "A creature of your own")
        self.app, self.then, self.figure, self.ruleset = app, then, figure, own_ruleset()

    def draw(self, ui: Canvas) -> None:
        body = dialog_box(ui, self.title, 900, 660)
        keep, cancel = columns(cut_bottom(body, 42, 10), 2, 10)
        with scrolling(ui, body, "sheet") as content:
            FigureForm(self.app, self.ruleset, self.figure, partial(setattr, self, "figure")).draw(ui, content)
        button(ui, keep, "Keep it", self._keep if self.figure.name.strip() else None, style="primary", key="return")
        button(ui, cancel, "Cancel", self.window.pop, key="escape")

    def _keep(self) -> None:
        def kept(profile: Figure) -> None:
            self.answer(partial(self.then, profile))

        keep_in_own_pack(self.app, self.figure, self.ruleset, kept, self.figure.profile)
