"""Seeing to a party: its gains, chores, loot and trade, and sharing out its gear."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tactics.ai.party_choices import with_sensible_choices
from tactics.model.figure import Figure
from tactics.model.party import Loot, Party, PartyCommand
from tactics.rules.party.belongings import belongings
from tactics.rules.party.commands import after_command, commands_of, party_commands
from tactics.rules.powers import abilities
from tactics.story.language.grammar import capital, counted
from tactics.story.party_text import ability_note, changes_text, describe, item_note
from tactics.ui.app import App
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared.party_chart import OFFER_ICONS, member_heading
from tactics.ui.toolkit.blocks import caption, card, empty_notice, prose, two_lines
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import ListDialog
from tactics.ui.toolkit.rects import columns, cut_left, cut_right, cut_top
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, heading, panel

_CHORES = ("rest", "repair", "drill", "forage")
_ICONS = {"rest": "sleep", "repair": "anvil", "drill": "sword_cross", "forage": "leaf", "hire": "account_plus"}
_ICONS |= {"gain": OFFER_ICONS["gain"], "loot": "hand_extended", "buy": "cart_outline"}
# Money and gains are left to the player.
_ROUTINE = (*_CHORES, "loot", "wield")


class PartyScreen(MenuScreen):
    """`changed` is told of each change, so that it can be saved."""

    def __init__(
        self, app: App, party: Party, changed: Callable[[Party], object], member: str = "", first: str = ""
    ) -> None:
        super().__init__(app)
        self._first = first
        self._history, self._changed = [party], changed
        self.chosen = member or party.members[0].id
        self.title = party.band.name

    @property
    def party(self) -> Party:
        return self._history[-1]

    def _become(self, party: Party) -> None:
        self._history.append(party)
        self._changed(party)

    def _take_back(self) -> None:
        self._history.pop()
        self._changed(self.party)

    def _do(self, command: PartyCommand) -> None:
        self._become(after_command(self.party, command))

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        party = self.party
        member = party.member(self.chosen) or party.members[0]
        open_to_it = list(commands_of(party, member))
        self._members(ui, cut_left(body, 290, 12), member)
        own, offers = columns(body, 2, 12)
        self._own(ui, panel(ui, own), member, open_to_it)
        self._offers(ui, panel(ui, offers), member, open_to_it)
        main_action(ui, actions, "Done", self.app.pop, "check")
        routine = any(command.verb in (*_CHORES, "loot") for command in party_commands(party))
        tip = "Everyone does the chores and takes the loot that the computer would. Gold and gains are left to you"
        see_to_it = self._see_to_it if routine else None
        side_action(ui, actions, "Let them see to it", see_to_it, "auto_fix", tip)
        side_action(ui, actions, "Take back", self._take_back if len(self._history) > 1 else None, "undo")

    def _see_to_it(self) -> None:
        before = self.party
        self._become(with_sensible_choices(before, _ROUTINE))
        changes = map(partial(changes_text, before.band.ruleset), before.members, self.party.members)
        self.app.notify("\n".join(filter(None, changes)) or "Nobody finds anything worth doing or taking.")

    def _members(self, ui: Canvas, box: FRect, chosen: Figure) -> None:
        party = self.party
        with scrolling(ui, box, "members") as content:
            for member in party.members:
                waiting = {"chore": party.chores.get(member.id, 0), "gain": party.gains.get(member.id, 0)}
                left = " and ".join(counted(count, what) for what, count in waiting.items() if count)
                row = cut_top(content, 62 + 18 * bool(left), 6)
                inner = card(ui, row, member.name, partial(setattr, self, "chosen", member.id), member is chosen)
                member_heading(ui, cut_top(inner, 46), member)
                if left:
                    ui.text(f"{left} left", (inner.left + 54, inner.centery), 13, ui.theme.gold, "italic")

    def _own(self, ui: Canvas, box: FRect, member: Figure, open_to_it: list[PartyCommand]) -> None:
        ruleset = self.party.band.ruleset
        heading(ui, cut_top(box, 30, 6), member.name, 20)
        with scrolling(ui, box, "own") as content:
            caption(ui, content, "Gear")
            things = belongings(ruleset, member)
            for thing in dict.fromkeys(things):
                about = [
                    each
                    for each in open_to_it
                    if each.name == thing.item and each.verb in ("wield", "drink", "sell", "hand")
                ]
                self._thing(ui, cut_top(content, 44, 4), member, thing, things.count(thing), about)
            cut_top(content, 8)
            rows = abilities(ruleset, member)
            if rows or member.conditions:
                caption(ui, content, "Disciplines and powers")
            for row in rows:
                prose(ui, content, ": ".join(filter(None, (capital(row.name), ability_note(ruleset, row)))), 14, gap=3)
            for condition in member.conditions:
                prose(ui, content, capital(condition.name), 14, gap=3)

    def _thing(
        self, ui: Canvas, row: FRect, member: Figure, thing: Loot, count: int, commands: list[PartyCommand]
    ) -> None:
        ruleset = self.party.band.ruleset
        name = capital(ruleset.name_of(thing.item))
        inner = card(ui, row, name, None)
        if commands:
            labels = {each: ", ".join(filter(None, describe(self.party, each))) for each in commands}
            ask = partial(self.app.push, ListDialog(self.app.window, name, labels, self._do))
            button(ui, cut_right(inner, 110, 6), "Use or give", ask, size=13, name=f"{name} options")
        where = "in hand" * (thing.item == member.holding)
        note = " · ".join(filter(None, (where, item_note(ruleset, thing.item, thing.wear))))
        two_lines(ui, inner, name + f" ×{count}" * (count > 1), note, 14)

    def _offers(self, ui: Canvas, box: FRect, member: Figure, open_to_it: list[PartyCommand]) -> None:
        party = self.party
        chores, wares = party.chores.get(member.id, 0), party.band.ruleset.items
        shop = [
            PartyCommand("buy", member.id, w.id) if w.id in wares else PartyCommand("hire", name=w.id)
            for w in party.wares
        ]
        legal = {*open_to_it, *(each for each in party_commands(party) if each.verb == "hire")}
        loot = [PartyCommand("loot", member.id, item) for item in dict.fromkeys(each.item for each in party.loot)]
        by_kind = {
            "gain": (f"A gain for {member.called}", [each for each in open_to_it if each.verb == "gain"]),
            "camp": (f"Chores: time for {chores}", [each for each in open_to_it if each.verb in _CHORES]),
            "loot": (f"Loot, for {member.called} to take", loot),
            "shop": (f"For sale: the party has {party.gold} gold", shop),
        }
        sections = dict(by_kind[kind] for kind in sorted(by_kind, key=lambda kind: kind != self._first))
        if not any(sections.values()):
            empty_notice(ui, box, "check_circle_outline", f"{member.subject} has nothing to see to.")
            return
        with scrolling(ui, box, "offers") as content:
            for title, commands in sections.items():
                if commands:
                    caption(ui, content, title)
                for command in commands:
                    self._offer(
                        ui, cut_top(content, 36, 4), command, partial(self._do, command) if command in legal else None
                    )
                cut_top(content, 10 * bool(commands))

    def _offer(self, ui: Canvas, row: FRect, command: PartyCommand, action: Callback | None) -> None:
        label, note = describe(self.party, command)
        fits = ui.measure(label, 14, "bold") + ui.measure(note, 13) + 80 < row.width
        tip = note if action else "Too dear, or no better than what is worn, or the pack is full"
        name = f"{command.verb} {command.name}".strip()
        button(
            ui,
            row,
            label,
            action,
            icon=_ICONS[command.verb],
            note=note if fits else note.rpartition(" · ")[2] * (command.verb in ("buy", "hire")),
            tip=tip * (not (fits and action)),
            size=14,
            left=True,
            name=name,
        )
