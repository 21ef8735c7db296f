"""The user's own pack: their figures, weapons, items and traits, to add to, change and delete."""

from functools import partial

from pygame import FRect

from tactics.files.packs.loading import standard_ruleset
from tactics.files.user import home, own_pack
from tactics.files.user.inventions import InventionKind, invention_in
from tactics.model.figure import Rank
from tactics.model.ruleset import Ruleset
from tactics.story.language.grammar import capital
from tactics.ui.app import App
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.creature_dialog import CreatureDialog
from tactics.ui.shared.desktop import show_folder
from tactics.ui.shared.figure_widgets import figure_row
from tactics.ui.shared.invention_dialog import InventionDialog, blank_invention
from tactics.ui.toolkit.blocks import card, empty_notice, two_lines
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import MessageDialog
from tactics.ui.toolkit.rects import columns, cut_bottom, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, heading, panel

# Each kind's table in a ruleset, its heading, its icon and the label that invents one.
_KINDS: dict[InventionKind, tuple[str, str, str, str]] = {
    "weapon": ("weapons", "Weapons", "sword", "Invent a weapon"),
    "item": ("pack_items", "Items", "diamond_stone", "Invent an item"),
    "trait": ("traits", "Traits", "star_four_points", "Invent a trait"),
}


class OwnPackScreen(MenuScreen):
    title = "Your pack"
    subtitle = "What you invent is offered wherever figures are chosen. It is kept in warbands/pack.toml."

    def __init__(self, app: App, on_close: Callback) -> None:
        super().__init__(app)
        self.on_close = on_close
        own_pack.own_ruleset()  # says what is wrong with a pack that cannot be read

    def offer(self, other: Ruleset) -> None:
        tables = own_pack.new_rows_in(other)
        names = [
            row["name"]
            for table, rows in tables.items()
            for row in rows.values()
            if table != "modifiers" and "name" in row
        ]
        if not names:
            self.app.notify("That pack has no figure or thing that yours has not.")
            return
        answers = {"Add": partial(own_pack.add_rows_of, other), "Cancel": None}
        self.app.push(MessageDialog(self.app.window, "Add these to your pack?", ", ".join(names), answers))

    def close(self) -> None:
        self.on_close()

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        self.ruleset = own_pack.with_own_rows(standard_ruleset())
        self.ids = {table: own_pack.own_ids(table) for table in ("profiles", *(row[0] for row in _KINDS.values()))}
        first, *rest = columns(body, 4, 12)
        invent = partial(self._edit_figure, None)
        with scrolling(
            ui, self._column(ui, first, "profiles", "Figures", "paw", "Invent a creature", invent), "figures"
        ) as box:
            for key in self.ids["profiles"]:
                figure = self.ruleset.profiles[key]
                row = self._row(
                    ui, box, figure.name, partial(self._edit_figure, key), partial(own_pack.remove_figure, key)
                )
                figure_row(ui, row, figure, self.ruleset, int(figure.rank is not Rank.PLAYER))
        for cell, (kind, (table, title, icon, label)) in zip(rest, _KINDS.items(), strict=True):
            with scrolling(
                ui, self._column(ui, cell, table, title, icon, label, partial(self._edit, kind, None)), table
            ) as box:
                for key in self.ids[table]:
                    made, remove = invention_in(self.ruleset, kind, key), partial(own_pack.remove_invention, kind, key)
                    row = self._row(ui, box, made.name, partial(self._edit, kind, key), remove)
                    two_lines(ui, row, capital(made.name), capital(made.summary), 15)
        main_action(ui, actions, "Done", self.app.pop, "check")
        show = partial(show_folder, home.warbands()) if any(self.ids.values()) else None
        side_action(
            ui, actions, "Open its folder", show, "folder_open", "To edit the pack by hand, or give it to a friend"
        )

    def _column(
        self, ui: Canvas, cell: FRect, table: str, title: str, icon: str, label: str, invent: Callback
    ) -> FRect:
        box = panel(ui, cell)
        heading(ui, cut_top(box, 34, 8), title, 20)
        button(ui, cut_bottom(box, 38, 8), label, invent, icon="plus")
        if not self.ids[table]:
            empty_notice(ui, box, icon, "None of your own yet.")
        return box

    def _row(self, ui: Canvas, box: FRect, name: str, edit: Callback, remove: Callback) -> FRect:
        inner = card(ui, cut_top(box, 56, 6), name, edit)
        delete = partial(self._ask_to_delete, name, remove)
        button(ui, inset(cut_right(inner, 26, 2), 0, 9), "", delete, icon="delete", style="quiet", tip=f"Delete {name}")
        return inner

    def _edit_figure(self, key: str | None) -> None:
        chosen = [self.ruleset.profiles[key]] if key else []
        self.app.push(CreatureDialog(self.app, self._kept, *chosen))

    def _edit(self, kind: InventionKind, key: str | None) -> None:
        if key and not own_pack.fits_the_form(kind, key):
            self.app.alert(
                "Typed by hand", f"It has more in it than this window can show. Edit {own_pack.own_pack_path()}"
            )
            return
        made = invention_in(self.ruleset, kind, key) if key else blank_invention(kind)
        self.app.push(InventionDialog(self.app, self.ruleset, made, self._kept, key))

    def _kept(self, _: object) -> None:
        self.app.notify("Kept in your pack.")

    def _ask_to_delete(self, name: str, remove: Callback) -> None:
        answers = {"Delete": remove, "Keep it": None}
        text = f"“{name}” will be gone from your pack. Saved battles keep their own copy."
        self.app.push(MessageDialog(self.app.window, "Delete it?", text, answers))
