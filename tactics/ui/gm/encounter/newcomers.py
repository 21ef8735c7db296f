"""Bringing the game master's own warbands and creatures to the field."""

from functools import partial
from pathlib import Path

from tactics.battle import Battle
from tactics.files.kinds import FileKind, refuse_other_kind
from tactics.files.packs.loading import load_ruleset
from tactics.files.party import joining_commands, with_rows_for
from tactics.files.user import home
from tactics.files.user.own_pack import own_ruleset, with_own_rows_for
from tactics.model.commands import FigureCommand
from tactics.model.figure import Figure, Rank
from tactics.model.overrides import Command, EditFigure
from tactics.model.scenario import HEROES
from tactics.model.state import PERSON
from tactics.model.warband import Warband
from tactics.rules.sides import figures_of
from tactics.ui.app import App
from tactics.ui.battle.modes.input_mode import Give
from tactics.ui.destinations import ToGameMaster, ToWarbands
from tactics.ui.gm.sides import DEFAULT_ENEMY_SIDE, founding
from tactics.ui.shared.file_chooser import FileChooser
from tactics.ui.toolkit.dialogs import ListDialog


class Newcomers:
    def __init__(self, app: App, battle: Battle, give: Give) -> None:
        self._app, self._battle, self._give = app, battle, give

    def ask_warband(self) -> None:
        self._app.go(ToWarbands(lambda band, _: self.ask_role(band)))

    def ask_role(self, band: Warband) -> None:
        """Players who come to a field with no heroes need no question."""
        battle, state = self._battle, self._battle.state
        has_heroes = any(figure.ep for figure in figures_of(state, HEROES))
        if not has_heroes and any(member.rank is Rank.PLAYER for member in band.members):
            self._add(band, (HEROES, False))
            return
        begun = any(
            isinstance(e.command, FigureCommand) and e.by == PERSON for e in battle.journal[: battle.cursor + 1]
        )
        enemies = next((side for side in state.sides if side not in (HEROES, "allies", *state.options.neutral)), "")
        roles = {(HEROES, True): "The party, in place of the heroes here"} if has_heroes and not begun else {}
        roles |= {(HEROES, False): "More heroes" if has_heroes else "The party", ("allies", False): "Their allies"}
        roles |= {(enemies or DEFAULT_ENEMY_SIDE, False): "Their enemies", ("bystanders", False): "Neutral bystanders"}
        self._app.push(ListDialog(self._app.window, f"Add {band.name} as", roles, partial(self._add, band)))

    def _add(self, band: Warband, role: tuple[str, bool]) -> None:
        battle, (side, replacing) = with_rows_for(self._battle, band), role
        commands: list[Command] = [*founding(battle.state, side), *joining_commands(battle, band, side, replacing)]
        self._give_in(battle, commands)

    def edit(self, figure: Figure) -> None:
        """It may have been given things from the user's own pack."""
        ruleset = with_own_rows_for(self._battle.scenario.ruleset, figure)
        self._give_in(with_rows_for(self._battle, Warband("", (), ruleset)), [EditFigure(figure)])

    def bring_own_pack(self, placing: str | None) -> None:
        """Open the battle again with the user's own pack in it, ready to add one of its figures."""
        self._app.go(ToGameMaster(with_rows_for(self._battle, Warband("", (), own_ruleset())), placing))

    def _give_in(self, battle: Battle, commands: list[Command]) -> None:
        """A battle's ruleset cannot change, so one with more rows is opened in its place."""
        if battle is self._battle:
            self._give(*commands)
        else:
            for index, command in enumerate(commands):
                battle.give(command, "auto" if index else PERSON)
            self._app.go(ToGameMaster(battle))

    def ask_pack(self) -> None:
        self._app.push(FileChooser(self._app, "Open a content pack", (".toml",), self._add_pack, home.folder()))

    def _add_pack(self, path: Path) -> None:
        refuse_other_kind(path, FileKind.PACK)
        battle = with_rows_for(self._battle, Warband(path.stem, (), load_ruleset([path])))
        if battle is self._battle:
            self._app.notify("This battle has everything in that pack already.")
        else:
            self._app.go(ToGameMaster(battle))
            self._app.notify(f"What {path.name} adds is now under Figures.")
