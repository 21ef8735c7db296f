"""The screens that can be opened with `app.go(destination)`, and what each needs.

No screen is imported here, so any screen may import this. `router.py` turns a destination into its screen.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tactics.adventure.run import AdventureRun
from tactics.battle import Battle
from tactics.files.maps import LoadedMap
from tactics.files.user.campaigns import KeptCampaign
from tactics.missions.campaign import FateRoll
from tactics.model.party import Party
from tactics.model.ruleset import Ruleset
from tactics.model.state import State
from tactics.model.warband import Warband
from tactics.skirmish.lineup import Lineup


@dataclass(frozen=True)
class ToTitle: ...


@dataclass(frozen=True)
class ToSettings: ...


@dataclass(frozen=True)
class ToHelp:
    ruleset: Ruleset | None = None  # whose numbers the text gives; None for the standard rules


@dataclass(frozen=True)
class ToScenarios:
    party: Warband | None = None


@dataclass(frozen=True)
class ToScenario:
    loaded: LoadedMap
    party: Warband | None = None


@dataclass(frozen=True)
class ToSkirmish:
    bands: Sequence[Warband] = ()
    loaded: LoadedMap | None = None  # None for a generated battlefield
    matched: str = ""  # the grade to which the foe is matched at once


@dataclass(frozen=True)
class ToDeployment:
    loaded: LoadedMap
    lineup: Lineup
    shown: Sequence[int]  # the indices of the sides that may be seen and placed
    on_close: Callable[[], object]


@dataclass(frozen=True)
class ToWarbands:
    choose: Callable[[Warband, Path | None], object] | None = None  # None to edit them, not to choose one


@dataclass(frozen=True)
class ToWarbandEditor:
    band: Warband
    path: Path
    on_close: Callable[[], object]
    can_fight: bool


@dataclass(frozen=True)
class ToActionChart:
    then: Callable[[Warband, Path], object]


@dataclass(frozen=True)
class ToOwnPack:
    on_close: Callable[[], object]
    offered: Ruleset | None = None  # another pack, whose new rows the user is asked whether to add


@dataclass(frozen=True)
class ToFile:
    """The screen that suits the file's kind."""

    path: Path


@dataclass(frozen=True)
class ToLoad: ...


@dataclass(frozen=True)
class ToSave:
    battle: Battle


@dataclass(frozen=True)
class ToLessons: ...


@dataclass(frozen=True)
class ToLesson:
    battle: Battle
    title: str = ""


@dataclass(frozen=True)
class ToPlay:
    """Closes every screen but the title first."""

    battle: Battle
    briefing: bool = False
    loaded: LoadedMap | None = None  # the battle's map, if it has just been read, so that it is not read again


@dataclass(frozen=True)
class ToWatch:
    """Play a map, and start again whenever its file is saved."""

    path: Path
    start: Callable[[LoadedMap], Battle]


@dataclass(frozen=True)
class ToReplay:
    battle: Battle


@dataclass(frozen=True)
class ToGameMasterMaps:
    party: Warband | None = None
    previous: State | None = None  # the encounter that the party comes from
    opening: Path | None = None  # a file to open at once


@dataclass(frozen=True)
class ToPicture:
    """Make a map of a picture. `then` is given the map's path."""

    path: Path
    then: Callable[[Path], object]


@dataclass(frozen=True)
class ToGameMaster:
    """Closes every screen but the title first."""

    battle: Battle
    placing: str | None = None  # a profile, which the next click on the board adds


@dataclass(frozen=True)
class ToEnding:
    battle: Battle
    side: str | None  # the person's side, if there is exactly one


@dataclass(frozen=True)
class ToCamp:
    """Closes every screen but the title first."""

    kept: KeptCampaign
    rolls: Sequence[FateRoll] = ()  # for the fallen, to be shown first


@dataclass(frozen=True)
class ToMissions:
    kept: KeptCampaign


@dataclass(frozen=True)
class ToAdventures:
    opening: Path | None = None
    party: Warband | None = None
    at_table: bool = False


@dataclass(frozen=True)
class ToAdventure:
    """Its page. Closes every screen but the title first."""

    run: AdventureRun
    previous: State | None = None  # the battle just fought at the table


@dataclass(frozen=True)
class ToParty:
    party: Party
    changed: Callable[[Party], object]
    member: str = ""  # the one to show first
    first: str = ""  # the kind of offer to list first: gain, camp, loot or shop


ScreenDestination = (
    ToTitle
    | ToSettings
    | ToHelp
    | ToScenarios
    | ToScenario
    | ToSkirmish
    | ToDeployment
    | ToWarbands
    | ToWarbandEditor
    | ToActionChart
    | ToOwnPack
    | ToFile
    | ToLoad
    | ToSave
    | ToLessons
    | ToLesson
    | ToPlay
    | ToWatch
    | ToReplay
    | ToGameMasterMaps
    | ToPicture
    | ToGameMaster
    | ToEnding
    | ToCamp
    | ToMissions
    | ToAdventures
    | ToAdventure
    | ToParty
)
