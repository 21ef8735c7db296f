"""The form for editing a figure: name, class, scores, equipment, traits and spells."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

from pygame import FRect

from tactics.files.packs.loading import power_traits
from tactics.files.picture_maps.picture_import import PICTURE_SUFFIXES
from tactics.files.portraits import read_portrait
from tactics.model.figure import LARGEST_SCORE, ArmourPiece, Figure, Pronoun, Rank
from tactics.model.locations import within
from tactics.model.ruleset import UNARMED, Ruleset
from tactics.model.warband import LONGEST_NAME
from tactics.rules.checks import DIE_FACES
from tactics.rules.party.between_battles import fully_restored
from tactics.rules.party.new_hero import CS_BASE, EP_BASE
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.shared.figure_widgets import portrait_in
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.blocks import flow_layout
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.dialogs import ListDialog, MessageDialog
from tactics.ui.toolkit.rects import columns, cut_left, cut_right, cut_top
from tactics.ui.toolkit.text_field import number_field, text_field
from tactics.ui.toolkit.widgets import button, choice, toggle

_LABEL = 76
_WHEN = {"always": "", "on_skis": " while on skis", "in_wilderness": " in wilderness"}


def roll_die() -> int:
    return secrets.randbelow(len(DIE_FACES))


class FigureForm:
    def __init__(self, app: App, ruleset: Ruleset, figure: Figure, change: Callable[[Figure], object]) -> None:
        self.app, self.ruleset, self.figure, self.change = app, ruleset, figure, change

    def _set(self, field: str, value: Any) -> None:
        self.change(replace(self.figure, **{field: value}))

    def draw(self, ui: Canvas, box: FRect) -> None:
        figure, ruleset = self.figure, self.ruleset
        top = cut_top(box, 44, 10)
        face = cut_left(top, _LABEL).inflate(0, 12).move(-10, 2)
        portrait_in(ui, face, figure, 0)
        ui.hotspot("portrait", face, self._ask_portrait, "Choose a picture of your own")
        ui.icon("image_plus", (face.right - 8, face.bottom - 8), 18, ui.theme.gold)
        pronouns = cut_right(top, 230, 12).inflate(0, -8)
        text_field(ui, top, "name", figure.name, partial(self._set, "name"), most=LONGEST_NAME, size=18)
        choice(ui, pronouns, {p: p for p in get_args(Pronoun)}, figure.pronoun, partial(self._set, "pronoun"))

        row = self._labelled(ui, box, "Class")
        ranks = cut_right(row, 270, 12)
        character_class = ruleset.classes[figure.character_class]
        pace = f"Movement {character_class.movement if figure.movement is None else figure.movement}"
        button(ui, row, capital(character_class.name), self._ask_class, note=pace, left=True, name="class")
        choice(ui, ranks, {rank: rank.title() for rank in Rank}, figure.rank, partial(self._set, "rank"))
        self._numbers(ui, self._labelled(ui, box, "Scores"))

        row = self._labelled(ui, box, "In hand")
        shield, horse = columns(cut_right(row, 270, 12), 2, 4)
        held = figure.holding or UNARMED
        note = f"{ruleset.weapons[held].damage} damage"
        button(ui, row, capital(ruleset.name_of(held)), self._ask_weapon, note=note, left=True, name="weapon")
        tip = f"+{ruleset.numbers.shield} CS against an attack that it sees coming"
        toggle(ui, shield, "Shield", figure.shield, partial(self._set, "shield"), tip)
        tip = f"Movement {ruleset.numbers.horse}, but no tables, windows or shut doors"
        toggle(ui, horse, "Mounted", figure.mounted, lambda on: self._set("horse", "horse" if on else None), tip)
        self._carried(ui, box)
        self._armour_traits_spells(ui, box)
        if (whole := fully_restored(ruleset, figure)) != figure:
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

    def _numbers(self, ui: Canvas, row: FRect) -> None:
        figure = self.figure

        def set_ep(most: int) -> None:
            self.change(replace(figure, max_ep=most, ep=max(1, most - figure.max_ep + figure.ep)))

        def set_wp(most: int) -> None:
            self.change(replace(figure, max_wp=most, wp=max(0, most - figure.max_wp + figure.wp)))

        scores: tuple[tuple[str, int, Callable[[int], None], int, int | None], ...] = (
            ("CS", figure.cs, partial(self._set, "cs"), 0, CS_BASE),
            ("EP", figure.max_ep, set_ep, 1, EP_BASE),
            ("WP", figure.max_wp, set_wp, 0, None),
        )
        for cell, (label, value, change, low, base) in zip(columns(row, 3, 16), scores, strict=True):
            ui.text(label, cut_left(cell, 32).midleft, 15, ui.theme.gold, "bold")
            number_field(ui, cut_left(cell, 64, 6), label, value, change, low, LARGEST_SCORE)
            if base is not None:
                roll = partial(lambda change, base: change(base + roll_die()), change, base)
                cell.width = min(cell.width, 110)
                button(ui, cell, f"{base} + die", roll, icon="dice_5", size=13, name=f"roll {label}")

    def _chips(self, ui: Canvas, box: FRect, label: str, labels: list[str], extra: float = 26) -> list[FRect]:
        ui.text(label, (box.left, box.top + 15), 14, ui.theme.dim, "bold")
        inner = FRect(box.left + _LABEL, box.top, box.width - _LABEL, box.height)
        cells = list(flow_layout(ui, inner, labels, extra))
        cut_top(box, max(35, inner.top - box.top), 5)
        return cells

    def _carried(self, ui: Canvas, box: FRect) -> None:
        carries = self.figure.carries
        names = [capital(self.ruleset.name_of(item)) for item in carries]
        *cells, more = self._chips(ui, box, "Carries", [*names, "Add"], 50)
        for index, (cell, name) in enumerate(zip(cells, names, strict=True)):
            drop = partial(self._set, "carries", carries[:index] + carries[index + 1 :])
            button(ui, cell, name, drop, icon="close", style="chosen", size=14, tip="Leave it behind")
        button(ui, more, "Add", self._ask_item, icon="plus", size=14)

    def _armour_traits_spells(self, ui: Canvas, box: FRect) -> None:
        figure, rules = self.figure, self.ruleset
        worn = {piece.id: piece for piece in figure.armour}
        pieces = {key: worn.get(key, ArmourPiece(key, row.rating)) for key, row in rules.armour.items()}
        armour = {
            pieces[key]: (
                f"{row.name} {pieces[key].rating}" + f"/{row.rating}" * (pieces[key].rating != row.rating),
                f"Covers the {', '.join(location.words for location in within(row.covers))}",
            )
            for key, row in rules.armour.items()
        }
        own = rules.classes[figure.character_class].trait
        traits = {
            key: (
                row.name,
                (row.note or f"+{row.movement} Movement{_WHEN[row.when]}") + ". Learnt by this class" * (key == own),
            )
            for key, row in rules.traits.items()
            if key in figure.traits or key not in power_traits()
        }
        spells = {key: (row.name, f"Costs {row.wp} WP") for key, row in rules.spells.items()}
        self._multi_select(ui, box, "armour", armour)
        self._multi_select(ui, box, "traits", traits)
        self._multi_select(ui, box, "spells", spells)
        if figure.spells and figure.max_wp < min(rules.spells[spell].wp for spell in figure.spells):
            line = cut_top(box, 18, 8)
            ui.text("Too few WP to cast any of these.", (line.left + _LABEL, line.centery), 14, ui.theme.bad)

    def _multi_select(self, ui: Canvas, box: FRect, field: str, options: Mapping[Any, tuple[str, str]]) -> None:
        chosen = getattr(self.figure, field)
        names = [capital(name) for name, _ in options.values()]
        cells = self._chips(ui, box, field.title(), names)
        for cell, name, (value, (_, tip)) in zip(cells, names, options.items(), strict=True):
            flipped = tuple(each for each in options if (each in chosen) != (each == value))
            flip = partial(self._set, field, flipped)
            button(ui, cell, name, flip, style="chosen" if value in chosen else "plain", size=14, tip=tip)

    def _ask_portrait(self) -> None:
        def choose(path: Path) -> None:
            self._set("portrait", read_portrait(str(path.resolve()), path))

        browse = partial(self.app.push, FileChooser(self.app, "Choose a portrait", PICTURE_SUFFIXES, choose))
        if self.figure.portrait:
            answers = {"Choose another": browse, "Use ours": partial(self._set, "portrait", ""), "Cancel": None}
            self.app.push(MessageDialog(self.app.window, "Portrait", "It has a picture of its own.", answers))
        else:
            browse()

    def _ask_class(self) -> None:
        options = {key: f"{capital(row.name)}: moves {row.movement}" for key, row in self.ruleset.classes.items()}

        def choose(character_class: str) -> None:
            self.change(replace(self.figure, character_class=character_class, movement=None))

        self.app.push(ListDialog(self.app.window, "Class", options, choose, self.figure.character_class))

    def _item_label(self, item: str) -> str:
        name, weapon = capital(self.ruleset.name_of(item)), self.ruleset.weapons.get(item)
        if weapon is None:
            return name
        return f"{name} · {weapon.damage}" + ("" if weapon.melee else f" · {weapon.ranges[2]} ft")

    def _ask_weapon(self) -> None:
        options = {item: self._item_label(item) for item in (UNARMED, *self.ruleset.arms)}

        def choose(item: str) -> None:
            self._set("holding", None if item == UNARMED else item)

        title = "In hand: damage and long range"
        self.app.push(ListDialog(self.app.window, title, options, choose, self.figure.holding or UNARMED))

    def _ask_item(self) -> None:
        options = {item: self._item_label(item) for item in self.ruleset.portable}

        def choose(item: str) -> None:
            self._set("carries", (*self.figure.carries, item))

        self.app.push(ListDialog(self.app.window, "Carry", options, choose))
