"""The form for editing a figure: name, class, scores, equipment, traits and spells."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, get_args

from pygame import FRect

from tactics.files.packs.loading import power_traits
from tactics.files.user.inventions import InventionKind
from tactics.files.user.own_pack import own_ids, with_own_rows
from tactics.model.figure import LARGEST_SCORE, ArmourPiece, Figure, Pronoun, Rank
from tactics.model.locations import within
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.warband import LONGEST_NAME
from tactics.rules.checks import DIE_FACES
from tactics.rules.party.between_battles import fully_restored
from tactics.rules.party.new_hero import CS_BASE, EP_BASE
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.shared.figure_widgets import item_label, portrait_in
from tactics.ui.shared.invention_dialog import InventionDialog, blank_invention
from tactics.ui.shared.portrait_dialog import PortraitDialog
from tactics.ui.shared.score_warning import draw_score_warning
from tactics.ui.toolkit.blocks import flow_layout
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_left, cut_right, cut_top
from tactics.ui.toolkit.text_field import number_field, text_field
from tactics.ui.toolkit.widgets import button, choice, focus_ring, toggle

T = TypeVar("T")
_LABEL = 88
_WHEN = {"always": "", "on_skis": " while on skis", "in_wilderness": " in wilderness"}


def roll_die() -> int:
    return secrets.randbelow(len(DIE_FACES))


class FigureForm:
    """It also offers the user's own things, so whoever keeps the figure must add their rows to `ruleset`."""

    def __init__(self, app: App, ruleset: Ruleset, figure: Figure, change: Callable[[Figure], object]) -> None:
        self.app, self.ruleset, self.figure, self.change = app, with_own_rows(ruleset), figure, change

    def _set(self, field: str, value: Any) -> None:
        self.change(replace(self.figure, **{field: value}))

    def draw(self, ui: Canvas, box: FRect) -> None:
        """Each `draw_` method cuts what it uses from the top of the box."""
        self.draw_name(ui, box)
        self._draw_class(ui, box)
        self.draw_scores(ui, box, ("CS", "EP", "WP"))
        self.draw_arms(ui, box)
        self.draw_carried(ui, box)
        self.draw_armour(ui, box)
        self.draw_traits(ui, box, "Traits", [key for key in self.ruleset.traits if key not in power_traits()])
        self._draw_spells(ui, box)
        self._draw_wounds(ui, box)

    def draw_name(self, ui: Canvas, box: FRect, with_portrait: bool = True) -> None:
        figure, top = self.figure, cut_top(box, 44, 10)
        face = cut_left(top, _LABEL)
        if with_portrait:
            face = FRect(face.left, face.top - 2, 52, 52)
            portrait_in(ui, face, figure, 0)
            focus_ring(ui, ui.hotspot("portrait", face, self.ask_portrait, "Choose a portrait"), face)
            ui.icon("image_plus", (face.right + 8, face.bottom - 12), 18, ui.theme.gold)
        else:
            ui.text("Name", face.midleft, 14, ui.theme.dim, "bold")
        pronouns = cut_right(top, 230, 12).inflate(0, -8)
        text_field(ui, top, "name", figure.name, partial(self._set, "name"), hint="Name", most=LONGEST_NAME, size=18)
        choice(ui, pronouns, {p: p for p in get_args(Pronoun)}, figure.pronoun, partial(self._set, "pronoun"))

    def _draw_class(self, ui: Canvas, box: FRect) -> None:
        figure, row = self.figure, self._labelled(ui, box, "Class")
        ranks = cut_right(row, 270, 12)
        character_class = self.ruleset.classes[figure.character_class]
        pace = f"Movement {character_class.movement if figure.movement is None else figure.movement}"
        button(ui, row, capital(character_class.name), self._ask_class, note=pace, left=True, name="class")
        choice(ui, ranks, {rank: rank.title() for rank in Rank}, figure.rank, partial(self._set, "rank"))

    def draw_scores(self, ui: Canvas, box: FRect, shown: Sequence[str]) -> None:
        figure, row = self.figure, self._labelled(ui, box, "Scores")

        def set_ep(most: int) -> None:
            self.change(replace(figure, max_ep=most, ep=max(1, most - figure.max_ep + figure.ep)))

        def set_wp(most: int) -> None:
            self.change(replace(figure, max_wp=most, wp=max(0, most - figure.max_wp + figure.wp)))

        scores: dict[str, tuple[int, Callable[[int], None], int, int | None]] = {
            "CS": (figure.cs, partial(self._set, "cs"), 0, CS_BASE),
            "EP": (figure.max_ep, set_ep, 1, EP_BASE),
            "WP": (figure.max_wp, set_wp, 0, None),
        }
        cells = dict(zip(shown, columns(row, 3, 16), strict=False))
        # The boxes come before the dice, so that Tab goes from one score to the next.
        for label, cell in cells.items():
            value, change, low, _ = scores[label]
            ui.text(label, cut_left(cell, 32).midleft, 15, ui.theme.gold, "bold")
            number_field(ui, cut_left(cell, 64, 6), label, value, change, low, LARGEST_SCORE)
        for label, cell in cells.items():
            _, change, _, base = scores[label]
            if base is not None:
                roll = partial(lambda change, base: change(base + roll_die()), change, base)
                cell.width = min(cell.width, 110)
                button(ui, cell, f"{base} + die", roll, icon="dice_5", size=13, name=f"roll {label}")
        draw_score_warning(ui, box, figure, self.change)

    def draw_arms(self, ui: Canvas, box: FRect) -> None:
        figure, ruleset, row = self.figure, self.ruleset, self._labelled(ui, box, "In hand")
        shield, horse = columns(cut_right(row, 270, 12), 2, 4)
        held = figure.holding or UNARMED
        note = f"{ruleset.weapons[held].damage} damage"
        button(ui, row, capital(ruleset.name_of(held)), self._ask_weapon, note=note, left=True, name="weapon")
        tip = f"+{ruleset.numbers.shield} CS against an attack that it sees coming"
        toggle(ui, shield, "Shield", figure.shield, partial(self._set, "shield"), tip)
        tip = f"Movement {ruleset.numbers.horse}, but no tables, windows or shut doors"
        toggle(ui, horse, "Mounted", figure.mounted, lambda on: self._set("horse", "horse" if on else None), tip)

    def draw_carried(self, ui: Canvas, box: FRect) -> None:
        carries = self.figure.carries
        names = [capital(self.ruleset.name_of(item)) for item in carries]
        *cells, more, special = self._chips(ui, box, "Carries", [*names, "Add", "Special item…"], 50)
        for index, (cell, name) in enumerate(zip(cells, names, strict=True)):
            drop = partial(self._set, "carries", carries[:index] + carries[index + 1 :])
            row = self.ruleset.pack_items.get(carries[index])
            tip = f"{row.note}. Click to leave it behind" if row and row.note else "Leave it behind"
            button(ui, cell, name, drop, icon="close", style="chosen", size=14, tip=tip)
        button(ui, more, "Add", self._ask_item, icon="plus", size=14)
        invent, tip = partial(self._invent, "item", self._carry), "Invent one, with a bonus of its own"
        button(ui, special, "Special item…", invent, icon="creation", size=14, tip=tip)

    def draw_armour(self, ui: Canvas, box: FRect) -> None:
        rules, worn = self.ruleset, {piece.id: piece for piece in self.figure.armour}
        pieces = {key: worn.get(key, ArmourPiece(key, row.rating)) for key, row in rules.armour.items()}
        armour = {
            pieces[key]: (
                f"{row.name} {pieces[key].rating}" + f"/{row.rating}" * (pieces[key].rating != row.rating),
                f"Covers the {', '.join(location.words for location in within(row.covers))}",
            )
            for key, row in rules.armour.items()
        }
        self._multi_select(ui, box, "Armour", armour, self.figure.armour, partial(self._set, "armour"))

    def draw_traits(self, ui: Canvas, box: FRect, label: str, offered: Sequence[str]) -> None:
        """The user's own traits and the figure's are offered too."""
        figure, rules = self.figure, self.ruleset
        learnt, options = rules.classes[figure.character_class].trait, {}
        for key in (*offered, *own_ids("traits"), *figure.traits):
            if row := rules.traits.get(key):
                note = row.note or f"+{row.movement} Movement{_WHEN[row.when]}"
                options[key] = row.name, note + ". Learnt by this class" * (key == learnt)
        invent = partial(self._invent, "trait", lambda trait: self._set_traits((*figure.traits, trait)))
        self._multi_select(ui, box, label, options, figure.traits, self._set_traits, invent)
        if any(rules.traits[trait].one_weapon for trait in figure.traits):
            skilled = figure.weaponskill or figure.holding or UNARMED
            row_rect = cut_left(self._labelled(ui, box, "Skilled in"), 240)
            button(ui, row_rect, capital(rules.name_of(skilled)), self._ask_skill, left=True, name="weaponskill")

    def _set_traits(self, traits: tuple[str, ...]) -> None:
        figure, rows = self.figure, self.ruleset.traits
        skilled = any(trait in rows and rows[trait].one_weapon for trait in traits)
        weapon = (figure.weaponskill or figure.holding or UNARMED) if skilled else None
        self.change(replace(figure, traits=traits, weaponskill=weapon))

    def _draw_spells(self, ui: Canvas, box: FRect) -> None:
        figure, rules = self.figure, self.ruleset
        spells = {key: (row.name, f"Costs {row.wp} WP") for key, row in rules.spells.items()}
        self._multi_select(ui, box, "Spells", spells, figure.spells, partial(self._set, "spells"))
        if figure.spells and figure.max_wp < min(rules.spells[spell].wp for spell in figure.spells):
            line = cut_top(box, 18, 8)
            ui.text("Too few WP to cast any of these.", (line.left + _LABEL, line.centery), 14, ui.theme.bad)

    def _draw_wounds(self, ui: Canvas, box: FRect) -> None:
        figure = self.figure
        if (whole := fully_restored(self.ruleset, figure)) != figure:
            row = self._labelled(ui, box, "Wounds")
            button(ui, cut_right(row, 170, 12), "Make whole", partial(self.change, whole), icon="heart_plus")
            left = f"{figure.ep} of {figure.max_ep} EP" + f", {figure.wp} of {figure.max_wp} WP" * bool(figure.max_wp)
            worn = ", and worn armour" * (whole.armour != figure.armour)
            ui.text(left + worn, row.midleft, 15, ui.theme.bad, room=row.width)

    @staticmethod
    def _labelled(ui: Canvas, box: FRect, label: str) -> FRect:
        row = cut_top(box, 36, 9)
        ui.text(label, cut_left(row, _LABEL).midleft, 14, ui.theme.dim, "bold")
        return row

    def _chips(self, ui: Canvas, box: FRect, label: str, labels: list[str], extra: float = 26) -> list[FRect]:
        ui.text(label, (box.left, box.top + 15), 14, ui.theme.dim, "bold")
        inner = FRect(box.left + _LABEL, box.top, box.width - _LABEL, box.height)
        cells = list(flow_layout(ui, inner, labels, extra))
        cut_top(box, max(35, inner.top - box.top), 5)
        return cells

    def _multi_select(
        self,
        ui: Canvas,
        box: FRect,
        label: str,
        options: Mapping[T, tuple[str, str]],
        chosen: tuple[T, ...],
        choose: Callable[[tuple[T, ...]], object],
        invent: Callback | None = None,
    ) -> None:
        names = [capital(name) for name, _ in options.values()]
        cells = self._chips(ui, box, label, names + ["Invent one…"] * bool(invent))
        for cell, name, (value, (_, tip)) in zip(cells, names, options.items(), strict=False):
            flip = partial(choose, tuple(each for each in options if (each in chosen) != (each == value)))
            button(ui, cell, name, flip, style="chosen" if value in chosen else "plain", size=14, tip=tip)
        if invent:
            button(ui, cells[-1], "Invent one…", invent, style="quiet", size=14)

    def ask_portrait(self) -> None:
        self.app.push(PortraitDialog(self.app, self.figure, self.change))

    def _ask_class(self) -> None:
        options = {key: f"{capital(row.name)}: moves {row.movement}" for key, row in self.ruleset.classes.items()}

        def choose(character_class: str) -> None:
            self.change(replace(self.figure, character_class=character_class, movement=None))

        self.app.push(ListDialog(self.app.window, "Class", options, choose, self.figure.character_class))

    def _invent(self, kind: InventionKind, then: Callable[[str], object]) -> None:
        self.app.push(InventionDialog(self.app, self.ruleset, blank_invention(kind), then))

    def _ask_thing(self, title: str, things: Sequence[str], choose: Callable[[str], object], chosen: str = "") -> None:
        """The list begins with a way to invent a weapon, and then the user's own things."""
        own = {*own_ids("weapons"), *own_ids("pack_items")}
        labels = {item: item_label(self.ruleset, item) for item in sorted(things, key=lambda item: item not in own)}
        options: dict[str | None, str] = dict([(None, "Invent a weapon…"), *labels.items()])

        def picked(item: str | None) -> None:
            if item is None:
                self._invent("weapon", choose)
            else:
                choose(item)

        self.app.push(ListDialog(self.app.window, title, options, picked, chosen))

    def _ask_weapon(self) -> None:
        def choose(item: str) -> None:
            self._set("holding", None if item == UNARMED else item)

        held = self.figure.holding or UNARMED
        self._ask_thing("In hand: damage and long range", (UNARMED, *self.ruleset.arms), choose, held)

    def _ask_skill(self) -> None:
        choose, skilled = partial(self._set, "weaponskill"), self.figure.weaponskill or ""
        self._ask_thing("Weaponskill in", (UNARMED, *self.ruleset.arms), choose, skilled)

    def _ask_item(self) -> None:
        self._ask_thing("Carry", self.ruleset.portable, self._carry)

    def _carry(self, item: str) -> None:
        if item in with_own_rows(self.ruleset).portable:
            self._set("carries", (*self.figure.carries, item))
        else:
            self.app.notify("That is a fixed gun, which cannot be carried.")
