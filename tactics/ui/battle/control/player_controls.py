"""All that a player's screen can do to a battle. Nothing here returns, or refuses with, what its side cannot see."""

from pathlib import Path

from tactics import progress
from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files.adventures.saving import is_in_adventure
from tactics.files.user import home
from tactics.files.user.record import record_win, win_in
from tactics.model.overrides import Command
from tactics.model.prompts import Idle, Prompt
from tactics.model.undo_mode import UndoMode
from tactics.rules.known_commands import as_known
from tactics.skirmish.lineup import is_skirmish
from tactics.ui.app import App
from tactics.ui.battle.control.side_feed import SideFeed
from tactics.ui.battle.control.turn_driver import TurnDriver
from tactics.ui.battle.control.viewers import is_one_team, sides_played_by_people, viewing_side
from tactics.ui.battle.group_move import GroupMove
from tactics.ui.battle.planned_acts import PlannedAct
from tactics.ui.destinations import ToEnding, ToReplay, ToSave
from tactics.ui.shared.export_actions import write_report, write_script


class PlayerControls:
    def __init__(self, app: App, battle: Battle, driver: type[TurnDriver] = TurnDriver) -> None:
        self._app = app
        self._battle = battle
        self._driver = driver(battle, app.settings, app.notify)
        self.feed = self._new_feed()
        self._feeds = {self.feed.side: self.feed}  # each keeps its story while another side has the screen
        self.paused = False  # the computer waits
        self._opened_at = battle.journal[-1]  # a battle that had ended already was not won here

    def _viewing_side(self) -> str | None:
        return viewing_side(self._battle)

    def _new_feed(self) -> SideFeed:
        return SideFeed(self._battle, self._viewing_side(), self._app.settings)

    def hand_over(self) -> bool:
        """Change `feed` to the view of the person who is awaited. True if that is another side."""
        if self._viewing_side() == self.feed.side:
            return False
        self.feed = self._feeds.get(self._viewing_side()) or self._new_feed()
        self._feeds[self.feed.side] = self.feed
        return True

    @property
    def throw_requests(self) -> set[tuple[int, str]]:
        """Add (round, figure) to have that figure asked in the Missile Quarter."""
        return self._driver.throw_requests

    @property
    def always_asked(self) -> set[str] | None:
        """Add a figure to have it asked for its move in every round, even while it is engaged. None if all are."""
        return self._driver.standing_fast.always_asked

    @property
    def planned_acts(self) -> dict[str, PlannedAct]:
        """By figure. Add one before giving the move that leads to it."""
        return self._driver.planned_acts

    def set_group_move(self, group: GroupMove | None) -> None:
        """Call it before giving the leader's move."""
        self._driver.group_move = group

    @property
    def needs_person(self) -> bool:
        return self._driver.needs_person

    @property
    def computer_to_play(self) -> bool:
        return self._battle.computer_to_play() is not None

    @property
    def has_person(self) -> bool:
        """False when the computer plays every side."""
        return bool(sides_played_by_people(self._battle.state))

    @property
    def can_undo(self) -> bool:
        return self._battle.can_undo

    @property
    def can_redo(self) -> bool:
        return self._battle.cursor + 1 < len(self._battle.journal)

    def awaited(self) -> Prompt:
        """What the battle waits for; `Idle` if that is a figure which the side cannot see."""
        awaited, known = self._battle.awaited, self.feed.view().state.figures
        return awaited if awaited.figure is None or awaited.figure in known else Idle()

    def advance(self, computer_may_play: bool) -> bool:
        """Take the next step that needs no person, if one is ready. True if anything has changed."""
        return self._driver.update(computer_may_play and not self.paused)

    def give(self, *commands: Command) -> None:
        """Carry out one decision. Raises Refused, having changed nothing, with a reason that the side could know."""
        if self.feed.side is None:
            self._driver.give(*commands)
            return
        with as_known(self.feed.view().state, self._battle.state, commands) as given:
            self._driver.give(*given)

    def stay_all(self) -> None:
        self._driver.stay_all()

    def undo(self) -> None:
        self._driver.undo()

    def redo(self) -> None:
        self._driver.redo()

    def prepare(self) -> None:
        """Do the long work of the first turns, for a job: each person's first look, and the first autosave."""
        progress.stage("Working out what has been seen")
        for side in sides_played_by_people(self._battle.state):
            self._battle.view(side)
        progress.stage("Saving")
        try:
            self.autosave()
        except InputError as full:
            self._app.notify(str(full))

    def autosave(self) -> None:
        self._driver.save()

    def close(self) -> None:
        self._driver.close()

    def record_win(self) -> None:
        """If the battle has been won here, and is a scenario as its map has it."""
        battle = self._battle
        if not battle.winner or battle.journal[battle.cursor] is self._opened_at or is_in_adventure(battle):
            return
        self._opened_at = battle.journal[battle.cursor]
        is_mission = Path(battle.scenario.source).parent == home.missions().resolve()
        if not (is_mission or is_skirmish(battle.scenario)) and (win := win_in(battle)):
            try:
                record_win(win)
            except InputError as error:
                self._app.notify(f"The win was not recorded. {error}")

    def open_save_dialog(self) -> None:
        if self._battle.undo_mode is UndoMode.NEVER and not self._battle.winner:
            self._app.notify("This battle is saved after every move, and has no other save to go back to.")
        else:
            self._app.go(ToSave(self._battle))

    def open_replay(self) -> None:
        self._app.go(ToReplay(self._battle))

    def open_ending(self) -> None:
        """The ending shows everything, so it opens only once the battle is over."""
        if self._battle.winner:
            sides = sides_played_by_people(self._battle.state)
            self._app.go(ToEnding(self._battle, sides[0] if is_one_team(self._battle.state) else None))

    def export_report(self) -> None:
        write_report(self._app, self._battle, self.feed.title, self.feed.side)

    def export_script(self) -> None:
        write_script(self._app, self._battle, self.feed.title)
