"""Inventing a weapon, an item or a trait, or changing one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from tactics.errors import InputError
from tactics.files.packs.loading import standard_ruleset
from tactics.files.user.inventions import Invention, InventionKind, Occasion
from tactics.files.user.own_pack import keep_invention, own_ruleset
from tactics.model.ruleset import Ruleset
from tactics.model.warband import LONGEST_NAME
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.shared.figure_widgets import item_label
from tactics.ui.toolkit.blocks import caption, prose
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import Dialog, ListDialog, dialog_box
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_top
from tactics.ui.toolkit.text_field import number_field, text_field
from tactics.ui.toolkit.widgets import button, choice

_TITLES = {"weapon": "A weapon of your own", "item": "A special item", "trait": "A trait of your own"}
_HINTS = {"weapon": "Sommerswerd", "item": "Silver Helm", "trait": "Psi-surge"}
_WHILE = {
    "weapon": "Attack counts when it strikes, and defence while it is held or carried.",
    "item": "It counts while it is carried.",
    "trait": "It counts for whoever has the trait.",
}
_OCCASIONS: dict[Occasion, str] = {"always": "Always", "melee": "In melee", "missile": "Missiles"}
_OTHER_NUMBERS = {
    "weapon": {},
    "item": {"heals": "Heals EP, once"},
    "trait": {"movement": "Movement", "regain": "EP a round"},
}
_LARGEST = 99


def blank_invention(kind: InventionKind) -> Invention:
    return Invention(kind, damage=standard_ruleset().weapons["sword"].damage * (kind == "weapon"))


class InventionDialog(Dialog):
    """`then` is given its id, once it is in the user's pack. Its name must be free in `ruleset`."""

    first_field = "name"

    def __init__(
        self, app: App, ruleset: Ruleset, invention: Invention, then: Callable[[str], object], row_id: str | None = None
    ) -> None:
        super().__init__(app.window, _TITLES[invention.kind])
        self.app, self.ruleset, self.invention, self.then, self.row_id = app, ruleset, invention, then, row_id
        self.fault = ""

    def _set(self, field: str, value: Any) -> None:
        self.invention, self.fault = replace(self.invention, **{field: value}), ""

    def draw(self, ui: Canvas) -> None:
        made, body = self.invention, dialog_box(ui, self.title, 700, 440)
        keep, cancel = columns(cut_bottom(body, 42, 10), 2, 10)
        hint = f"Its name, such as {_HINTS[made.kind]}"
        name = partial(self._set, "name")
        text_field(ui, cut_top(body, 42, 14), "name", made.name, name, hint=hint, most=LONGEST_NAME, size=18)
        numbers = {
            "attack": "Attack",
            "defence": "Defence",
            "damage": "Damage" if made.kind == "weapon" else "More damage",
        }
        cs, *cells = columns(cut_top(body, 60, 14), 4 + len(_OTHER_NUMBERS[made.kind]), 12)
        caption(ui, cs, "CS bonus")
        if made.attack == made.defence or ui.focused == "CS bonus":
            number_field(ui, cs, "CS bonus", made.attack, self._set_both, -_LARGEST, _LARGEST)
        else:
            button(ui, cs, "Make equal", partial(self._set_both, made.attack), size=13)
        for cell, (field, label) in zip(cells, (numbers | _OTHER_NUMBERS[made.kind]).items(), strict=True):
            caption(ui, cell, label)
            low = -_LARGEST if field in numbers and label != "Damage" else 0
            number_field(ui, cell, label, getattr(made, field), partial(self._set, field), low, _LARGEST)
        self._kind_and_occasion(ui, cut_top(body, 58, 14))
        prose(ui, body, f"A bonus to CS is one to both attack and defence. {_WHILE[made.kind]}", 14, dim=True)
        colour = ui.theme.bad if self.fault else ui.theme.gold
        ui.paragraph(self.fault or capital(made.summary) or "No effect in a battle", body, 15, colour, "bold")
        button(ui, keep, "Keep it", self._keep if made.name.strip() else None, style="primary", key="return")
        button(ui, cancel, "Cancel", self.window.pop, key="escape")

    def _kind_and_occasion(self, ui: Canvas, row: FRect) -> None:
        when, like = columns(row, 2, 12)
        caption(ui, when, "The bonus counts")
        choice(ui, when, _OCCASIONS, self.invention.when, partial(self._set, "when"))
        if self.invention.kind == "weapon":
            caption(ui, like, "It is handled like")
            label = capital(own_ruleset().name_of(self.invention.like))
            button(ui, like, label, self._ask_like, icon="sword", left=True, name="like")

    def _set_both(self, bonus: int) -> None:
        self._set("attack", bonus)
        self._set("defence", bonus)

    def _ask_like(self) -> None:
        rules = standard_ruleset()

        def choose(weapon: str) -> None:
            self._set("like", weapon)
            self._set("damage", rules.weapons[weapon].damage)

        options = {weapon: item_label(rules, weapon) for weapon in rules.arms}
        self.app.push(ListDialog(self.window, "Size, style and range", options, choose, self.invention.like))

    def _keep(self) -> None:
        try:
            row_id = keep_invention(self.invention, self.ruleset, self.row_id)
        except InputError as error:
            self.fault = str(error)
        else:
            self.answer(partial(self.then, row_id))
