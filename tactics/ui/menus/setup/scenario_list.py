"""Choosing a scenario to play."""

from tactics.files.maps import LoadedMap
from tactics.files.user.record import recorded_wins
from tactics.model.warband import Warband
from tactics.ui.app import App
from tactics.ui.destinations import ToScenario, ToSkirmish
from tactics.ui.menus.common.map_list import MapListScreen


class ScenarioListScreen(MapListScreen):
    def __init__(self, app: App, party: Warband | None = None) -> None:
        subtitle = f"Where does {party.name} go next?" if party else "The Bridge teaches the game as you play it."
        super().__init__(app, "Scenarios", subtitle, self._set_up)
        self._party, self.wins = party, recorded_wins()

    def _set_up(self, loaded: LoadedMap) -> None:
        if loaded.scenario.figures:
            self.app.go(ToScenario(loaded, self._party))
        else:
            self.app.go(ToSkirmish([self._party] if self._party else (), loaded))
            self.app.notify("This map has no figures, so bring your own.")
