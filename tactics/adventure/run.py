"""Playing an adventure: from passage to passage, through its rolls and its battles."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from tactics import ids
from tactics.adventure.difficulty import Difficulty, at_difficulty
from tactics.adventure.directives import after_directive, all_hold, with_band, with_note
from tactics.adventure.flags import flags_named_on, respelt
from tactics.adventure.passages import OUTCOMES, Adventure, Directive, Link, Passage
from tactics.adventure.run_state import Paragraph, RunState
from tactics.battle import Battle, battle_seed, face_for, set_player_commands
from tactics.errors import Refused
from tactics.model.figure import Rank
from tactics.model.overrides import QueueDice
from tactics.model.party import Party, PartyCommand
from tactics.model.scenario import HEROES, Scenario
from tactics.model.undo_mode import UndoMode
from tactics.model.warband import Warband, with_member
from tactics.rules.checks import check_faces, passes
from tactics.rules.party.aftermath import after_battle, after_fate, fate_for, next_fallen, outcome_of
from tactics.rules.party.bringing import bring_party, own_heroes
from tactics.rules.party.commands import after_command
from tactics.rules.sides import is_standing
from tactics.story.aftermath_text import deed_text, fate_text

# A battle is `ready` until it is begun, and `fought` until the party has left its field.
# `stuck` is a passage with no way on.
Stage = Literal["choice", "roll", "ready", "battle", "fought", "fate", "ended", "stuck"]
MOST_UNCHOSEN = 1000  # passages in a row that go on by themselves


class Checkpoint(NamedTuple):
    state: RunState
    battle: Battle | None
    cursor: int
    pages: int


class AdventureRun:
    """`players` gives sides to computer levels, in each battle that has them. `level` plays every other but the heroes.

    With no seed, a die that is not queued waits for `roll`. `past` is each page that has been left since this was made,
    with its battle.
    """

    def __init__(
        self,
        adventure: Adventure,
        state: RunState,
        seed: int | None = None,
        battle: Battle | None = None,
        undo_mode: UndoMode = UndoMode.FREE,
    ) -> None:
        self.adventure, self.state, self.seed, self.battle = adventure, state, seed, battle
        self.undo_mode = undo_mode
        self.players: Mapping[str, str] = {}
        self.level: str | None = None
        self.at_table = False  # a game master runs it
        self.past: list[tuple[RunState, Battle | None]] = []

    @staticmethod
    def begin(
        adventure: Adventure,
        band: Warband | None = None,
        seed: int | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> "AdventureRun":
        """At its first passage. `band` is the player's own party."""
        party = Party(Warband("The party", (), adventure.ruleset))
        if band:
            if not band.members:
                raise Refused(f"{band.name} has nobody in it")
            party = with_band(adventure, party, band)
        flags = frozenset([difficulty.value] if difficulty is not Difficulty.NORMAL else [])
        run = AdventureRun(adventure, RunState(party, difficulty=difficulty, own_party=bool(band), flags=flags), seed)
        run._enter(adventure.start)
        return run

    def set_seed(self, seed: int) -> None:
        self.seed = seed
        if self.battle:
            self.battle.seed = battle_seed(seed, len(self.state.visited))

    def set_players(self, players: Mapping[str, str]) -> None:
        """Sides and levels as people type them. Raises InputError for one that no battle of the adventure has."""
        given = {each.side: each.player for each in set_player_commands(players, self.adventure.sides)}
        self.players = {**self.players, **given}
        if self.battle:
            self.battle.set_players({side: each for side, each in given.items() if side in self.battle.state.sides})

    def make_practice(self) -> None:
        """Give up the limit on undo, and with it any claim to have been won under that limit."""
        self.undo_mode = UndoMode.FREE
        if self.battle:
            self.battle.make_practice()

    @property
    def passage(self) -> Passage:
        return self.adventure.passages[self.state.passage]

    @property
    def awaited(self) -> Directive | None:
        """The `@battle` or `@roll` that the passage is waiting on."""
        index = self.state.waiting_line
        return None if index is None else self.passage.lines[index].directive

    @property
    def stage(self) -> Stage:
        if self.battle:
            return "fought" if self.battle.winner else "battle"
        if self.state.outcome:
            return "fate"
        if awaited := self.awaited:
            return "roll" if awaited.verb == "roll" else "ready"
        return "ended" if self.state.ended else "choice" if self.state.links else "stuck"

    @property
    def choices(self) -> tuple[Link, ...]:
        return self.state.links if self.stage == "choice" else ()

    def choose(self, number: int) -> None:
        """The Nth link on offer, from 1."""
        if self.stage != "choice":
            raise Refused(self._why_no_choice())
        if not 1 <= number <= len(self.choices):
            raise Refused(f"Choose from 1 to {len(self.choices)}" if len(self.choices) > 1 else "The only choice is 1")
        self.past.append((self.state, None))
        self._enter(self.choices[number - 1].target, self.state.party.moved_on())

    def _why_no_choice(self) -> str:
        if self.stage in ("ended", "stuck"):
            return "The adventure is over" if self.state.ended else f"The passage '{self.state.passage}' has no way on"
        return "A die comes first" if self.stage in ("roll", "fate") else "The battle comes first"

    def tend(self, command: PartyCommand) -> None:
        """A chore, a purchase or the like."""
        if self.stage not in ("choice", "roll", "ready"):
            raise Refused(self._why_no_choice())
        self.set_party(after_command(self.state.party, command))

    def set_party(self, party: Party) -> None:
        """Which links are on offer may change with what it has."""
        self.state = replace(self.state, party=party)
        if self.state.waiting_line is None:
            links = (
                link for line in self.passage.lines if all_hold(line.requirements, self.state) for link in line.links
            )
            self.state = replace(self.state, links=self._chosen(list(links)) or self.state.links)

    def _chosen(self, links: list[Link]) -> tuple[Link, ...]:
        return tuple(link for link in links if not self.passage.outcome_of(link))

    def queue_dice(self, faces: tuple[int, ...]) -> None:
        if self.battle:
            self.battle.give(QueueDice(faces))
        else:
            self.state = replace(self.state, queued_dice=self.state.queued_dice + faces)

    def next_face(self) -> int | None:
        """For a roll or a fate, unless a person must give it."""
        if self.state.queued_dice:
            return self.state.queued_dice[0]
        return None if self.seed is None else face_for(self.seed, self.state.rolls, self.undo_mode)

    def roll(self, face: int) -> None:
        state, awaited, fallen = self.state, self.awaited, next_fallen(self.state.party)
        if self.stage not in ("roll", "fate") or awaited is None:
            raise Refused("No roll is awaited")
        check_faces(face)
        state = replace(state, rolls=state.rolls + 1, queued_dice=state.queued_dice[state.queued_dice[:1] == (face,) :])
        if state.outcome and fallen:
            fate = fate_for(state.party, face)
            state = replace(state, party=after_fate(state.party, fallen, fate, self.adventure.maps[awaited.name].title))
            self.state = with_note(state, fate_text(fallen, face, fate))
            self._go_on_after_battle()
        else:
            outcome = "passed" if passes(awaited.number, face) else "failed"
            self.past.append((state, None))
            note = f"The die is {face}, and {awaited.number} or more was needed: {outcome}."
            self.state = with_note(replace(state, page=()), note)
            self._go_on(outcome, self.state.party.moved_on())

    def next_scenario(self) -> tuple[Scenario, tuple[str, ...], Party]:
        """The battle that is ready, the members' ids in it, and the party: the map's heroes, if there is none yet."""
        state, awaited = self.state, self.awaited
        assert awaited
        scenario, party = at_difficulty(self.adventure.maps[awaited.name], state.difficulty), state.party
        if not party.members:
            band = party.band
            for figure in own_heroes(scenario):
                if figure.rank is Rank.PLAYER:
                    band = with_member(band, figure)
            party = replace(party, band=band)
        scenario = replace(scenario, flags=respelt(state.flags, flags_named_on(scenario)))
        if not party.members:
            return scenario, (), party
        placed = bring_party(scenario, party.band)
        return placed.scenario, placed.figure_ids, party

    def begin_battle(self) -> Battle:
        if self.stage != "ready":
            raise Refused("No battle is ready")
        scenario, figure_ids, party = self.next_scenario()
        players = {side: self.level for side in scenario.sides if self.level and side != HEROES}
        players |= {found: level for side, level in self.players.items() if (found := ids.find(side, scenario.sides))}
        seed = None if self.seed is None else battle_seed(self.seed, len(self.state.visited))
        self.battle = Battle(scenario, seed, players, self.undo_mode)
        if self.state.queued_dice:
            self.battle.give(QueueDice(self.state.queued_dice), by="auto")
        self.state = replace(self.state, party=party.moved_on(), figure_ids=figure_ids, queued_dice=())
        return self.battle

    def leave_field(self) -> None:
        """Take the party out of the battle that has ended."""
        if self.stage != "fought" or self.battle is None:
            raise Refused("The battle is not over")
        state, end, title = self.state, self.battle.state, self.battle.scenario.title
        party, outcome = after_battle(state.party, state.figure_ids, end), outcome_of(end)
        others = {
            figure.id: is_standing(figure) for figure in end.figures.values() if figure.id not in state.figure_ids
        }
        self.past.append((state, self.battle))
        self.undo_mode = self.battle.undo_mode
        self.battle = None
        self.state = replace(
            state,
            party=party.with_deed(deed_text(outcome, title)),
            flags=respelt(end.story.flags, self._flag_spellings()),
            standing=state.standing.difference(others) | {name for name, stands in others.items() if stands},
            page=(),
            outcome=outcome,
            figure_ids=(),
            queued_dice=end.queued_dice,
        )
        self._go_on_after_battle()

    def _flag_spellings(self) -> list[str]:
        lines = [line for passage in self.adventure.passages.values() for line in passage.lines]
        tested = [each.name for line in lines for each in line.requirements if each.kind == "flag"]
        changed = [line.directive.name for line in lines if line.directive and line.directive.verb in ("set", "clear")]
        return tested + changed

    def _go_on_after_battle(self) -> None:
        if not next_fallen(self.state.party):
            self._go_on(self.state.outcome, self.state.party)

    def advance(self) -> None:
        """Do all that needs no person: roll, begin battles, let the computer play, and leave the field."""
        for _ in range(MOST_UNCHOSEN):
            if self.battle:
                self.battle.advance()
            if self.stage == "ready":
                self.begin_battle()
            elif self.stage == "fought":
                self.leave_field()
            elif self.stage in ("roll", "fate") and (face := self.next_face()) is not None:
                self.roll(face)
            else:
                return
        raise Refused(f"The passages round '{self.state.passage}' lead to each other for ever, with nothing to choose")

    def _enter(self, name: str, party: Party | None = None, notes: tuple[Paragraph, ...] = ()) -> None:
        state = self.state
        visited = (*state.visited, name)
        self.state = replace(state, party=party or state.party, passage=name, visited=visited, page=notes, outcome="")
        self.state = replace(self.state, waiting_line=None, links=())
        self._read(0)

    def _read(self, first: int) -> list[Link]:
        """Lines from this index on. Once a battle or a roll is awaited only text is read, and it is not read again."""
        resuming = first > 0
        links: list[Link] = []
        for index, line in enumerate(self.passage.lines[first:], first):
            state, directive = self.state, line.directive
            if not all_hold(line.requirements, state):
                continue
            if line.text and not resuming:
                self.state = replace(state, page=(*state.page, Paragraph(line.text)))
            waiting = state.waiting_line is not None and not resuming
            if directive and directive.verb in OUTCOMES:
                if not (waiting or resuming or state.ended):
                    self.state = replace(state, waiting_line=index)
            elif directive and (directive.verb == "picture" or not waiting):
                self.state = after_directive(self.adventure, state, directive)
            links += line.links
        self.state = replace(self.state, links=self._chosen(links))
        return links

    def _go_on(self, outcome: str, party: Party) -> None:
        """By the first link for the outcome. The notes since the battle or the roll lead the next page."""
        waiting, passage = self.state.waiting_line, self.passage
        assert waiting is not None
        self.state = replace(self.state, party=party)
        earlier = (line for line in passage.lines[:waiting] if all_hold(line.requirements, self.state))
        links = [link for line in earlier for link in line.links] + self._read(waiting + 1)
        wanted = (outcome, "lost") if outcome == "drawn" else (outcome,)
        link = next((link for words in wanted for link in links if passage.outcome_of(link) == words), None)
        if link and not self.state.ended:
            self._enter(link.target, notes=self.state.page)
        else:
            ended = self.state.ended or ("lost" if outcome in ("lost", "drawn") else None)
            self.state = replace(self.state, waiting_line=None, outcome="", links=self._chosen(links), ended=ended)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.state, self.battle, self.battle.cursor if self.battle else 0, len(self.past))

    def rewind(self, checkpoint: Checkpoint) -> None:
        self.state, self.battle = checkpoint.state, checkpoint.battle
        del self.past[checkpoint.pages :]
        if self.battle:
            self.battle.go_to(checkpoint.cursor)
            self.battle.forget_future()
