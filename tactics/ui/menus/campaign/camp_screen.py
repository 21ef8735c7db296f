"""A campaign's camp: what the last battle led to, the party's deeds and its dead, and the ways on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from tactics.adventure.run_state import Paragraph
from tactics.files.user.campaigns import KeptCampaign
from tactics.missions.campaign import FateRoll, given_up
from tactics.missions.making import LARGEST_PARTY
from tactics.model.campaign import Sortie
from tactics.model.party import Party
from tactics.model.warband import LONGEST_NAME
from tactics.story.aftermath_text import FATE_ODDS, FATE_WORDS
from tactics.story.language.grammar import capital, join_with_and
from tactics.story.party_text import pending_offers
from tactics.ui.app import App
from tactics.ui.destinations import ToMissions, ToParty, ToScenarios, ToSkirmish
from tactics.ui.menus.common.menu_screen import MenuScreen, main_action, side_action
from tactics.ui.shared import book_page as book
from tactics.ui.shared.campaigning import saved_battle
from tactics.ui.shared.figure_widgets import portrait_in
from tactics.ui.shared.party_chart import OFFER_ICONS, party_chart
from tactics.ui.shared.starting_battle import destination_for
from tactics.ui.toolkit.canvas import Callback, Canvas
from tactics.ui.toolkit.dialogs import MessageDialog, TextDialog
from tactics.ui.toolkit.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.scroll import scrolling
from tactics.ui.toolkit.widgets import button, panel

_WELCOME = (
    "There is always work for a party that can fight. Each mission is made for yours as it stands, and brings gold, "
    "loot and experience. Wounds and worn armour come back to camp with you."
)


class CampScreen(MenuScreen):
    """`rolls` are for those who have just fallen. They are kept already, so that quitting changes no die."""

    def __init__(self, app: App, kept: KeptCampaign, rolls: Sequence[FateRoll] = ()) -> None:
        super().__init__(app)
        self.kept, self._rolls = kept, rolls
        self._rolled = False
        self._seen_to = False  # the player has been to the party, or has said that it can wait
        self.subtitle = f"Everything is kept as you go, in {kept.path.name}."

    @property
    def party(self) -> Party:
        return self.kept.campaign.party

    def lay_out(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        party, sortie = self.party, self.kept.campaign.sortie
        self.title = party.band.name
        if self._rolls:
            self._fates(ui, body, actions)
            return
        chart = panel(ui, cut_right(body, max(300, body.width * 0.24), 12))
        party_chart(ui, chart, replace(party, dead=()), None if sortie else self._open_party)
        page = book.paper(ui, body)
        self._history(ui, cut_right(page, page.width * 0.4, 36))
        _heading(ui, page, "Away" if sortie else "In camp")
        if sortie:
            self._away(ui, page, actions, sortie)
        else:
            self._in_camp(ui, page, actions)

    def _in_camp(self, ui: Canvas, page: FRect, actions: FRect) -> None:
        party = self.party
        offers = pending_offers(party) if party.members else {}
        for kind, text in reversed(offers.items()):
            key, place = "p" * (kind == next(iter(offers))), cut_bottom(page, 38, 6)
            button(
                ui,
                place,
                text,
                partial(self._open_party, first=kind),
                icon=OFFER_ICONS[kind],
                left=True,
                key=key,
                name=kind,
            )
        news = [Paragraph(text, index > 0) for index, text in enumerate(self.kept.campaign.news or [_WELCOME])]
        with scrolling(ui, page, "news") as content:
            book.draw_paragraphs(ui, content, news, 18)

        def way(destination: ToMissions | ToScenarios | ToSkirmish) -> Callback | None:
            return partial(self._move_on, destination) if party.members else None

        band = replace(party.band, source=str(self.kept.path))
        fits = len(party.members) <= LARGEST_PARTY
        tip = "Three, made for the party as it now is" if fits else f"A mission is for at most {LARGEST_PARTY}"
        main_action(
            ui, actions, "Choose a mission", way(ToMissions(self.kept)) if fits else None, "sign_direction", tip
        )
        tip = "In place of its own heroes"
        side_action(ui, actions, "On to a scenario", way(ToScenarios(band)), "map_legend", tip)
        skirmish = way(ToSkirmish([band], matched="fair"))
        side_action(
            ui, actions, "Quick skirmish", skirmish, "sword_cross", "Against a foe that is matched to the party"
        )
        rename = TextDialog(self.app.window, "The party's name", self._rename, party.band.name)
        side_action(ui, actions, "Rename", partial(self.app.push, rename), "pencil")

    def _away(self, ui: Canvas, page: FRect, actions: FRect, sortie: Sortie) -> None:
        text = f"The party is at “{sortie.title}”, and the camp waits for it."
        book.draw_paragraphs(ui, page, [Paragraph(text), Paragraph(f"Winning brings {sortie.gold} gold.", True)], 18)
        main_action(ui, actions, "Back to the battle", partial(self._resume, sortie), "sword_cross")
        text = f"The party comes back as it set out, with nothing gained, and “{sortie.title}” will not count."
        question = MessageDialog(self.app.window, "Give it up?", text, {"Give it up": self._give_up, "Cancel": None})
        side_action(ui, actions, "Give it up", partial(self.app.push, question), "flag_outline")

    def _history(self, ui: Canvas, box: FRect) -> None:
        ui.line((box.left - 18, box.top), (box.left - 18, box.bottom), book.SHADED_PAPER, 1.5)
        party = self.party
        parts = {"The dead": party.dead} if party.dead else {}
        parts["Deeds"] = party.deeds[::-1] or ("None yet.",)
        with scrolling(ui, box, "history") as content:
            for title, sentences in parts.items():
                _heading(ui, content, title)
                for sentence in sentences:
                    cut_top(content, ui.paragraph(sentence, content, 15, book.INK) - content.top, 5)
                cut_top(content, 14)

    def _fates(self, ui: Canvas, body: FRect, actions: FRect) -> None:
        rolls = self._rolls
        page = book.paper(ui, centred(body, min(body.width, 820), min(body.height, 170 + 80 * len(rolls))))
        _heading(ui, page, "The fallen")
        who = f"{join_with_and(roll.member.called for roll in rolls)} {'lies' if len(rolls) == 1 else 'lie'}"
        text = f"The field is yours, but {who if len(rolls) < 5 else 'many lie'} still."
        book.draw_paragraphs(ui, page, [Paragraph(text), Paragraph(FATE_ODDS, True)], 18)
        with scrolling(ui, page, "fallen") as content:
            for roll in rolls:
                row = cut_top(content, 72, 8)
                portrait_in(ui, cut_left(row, 72, 14), roll.member, 0)
                die = inset(cut_left(row, 56, 16), 0, 8)
                ink = book.RED_INK if self._rolled and roll.fate == "dead" else book.INK
                ui.box(die, book.SHADED_PAPER, 9)
                ui.text(str(roll.face) if self._rolled else "?", die.center, 30, ink, "bold", "center")
                words = f"{roll.member.subject} {FATE_WORDS[roll.fate]}." if self._rolled else roll.member.subject
                ui.text(capital(words), row.midleft, 18, ink, "bold", room=row.width)
        if self._rolled:
            main_action(ui, actions, "Make camp", partial(setattr, self, "_rolls", ()), "campfire")
        else:
            label = "Roll the die" if len(rolls) == 1 else "Roll the dice"
            main_action(ui, actions, label, partial(setattr, self, "_rolled", True), "dice_multiple")

    def _move_on(self, destination: ToMissions | ToScenarios | ToSkirmish) -> None:
        missed = [text for kind, text in pending_offers(self.party).items() if kind in ("camp", "loot")]
        if missed and any(self.party.chores.values()) and not self._seen_to:
            self._seen_to = True
            text = f"{'. '.join(missed)}. Whatever is left when the next battle is fought is lost."
            answers: dict[str, Callback | None] = {"See to the party": self._open_party}
            answers["Go on anyway"] = partial(self.app.go, destination)
            self.app.push(MessageDialog(self.app.window, "Before you go", text, answers))
        else:
            self.app.go(destination)

    def _open_party(self, member: str = "", first: str = "") -> None:
        self._seen_to = True
        self.app.go(ToParty(self.party, self._set_party, member, first))

    def _set_party(self, party: Party) -> None:
        self.kept.change(replace(self.kept.campaign, party=party))

    def _rename(self, name: str) -> None:
        band = self.party.band
        self._set_party(replace(self.party, band=replace(band, name=name[:LONGEST_NAME].strip() or band.name)))

    def _give_up(self) -> None:
        self.kept.change(given_up(self.kept.campaign))

    def _resume(self, sortie: Sortie) -> None:
        app = self.app
        app.run_job("Opening the battle", partial(saved_battle, sortie), lambda b: app.go(destination_for(app, b)))


def _heading(ui: Canvas, box: FRect, text: str) -> None:
    ui.text(text, cut_top(box, 36, 8).midleft, 26, book.INK, "title", room=box.width)
