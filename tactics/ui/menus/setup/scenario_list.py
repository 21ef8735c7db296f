"""Choosing a scenario to play."""

from tactics.files.maps import LoadedMap
from tactics.ui.app import App
from tactics.ui.destinations import ToScenario, ToSkirmish
from tactics.ui.menus.common.map_list import MapListScreen


class ScenarioListScreen(MapListScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Scenarios", "The Bridge teaches the game as you play it.", self._set_up)

    def _set_up(self, loaded: LoadedMap) -> None:
        if loaded.scenario.figures:
            self.app.go(ToScenario(loaded))
        else:
            self.app.go(ToSkirmish(loaded=loaded))
            self.app.notify("This map has no figures, so bring your own.")
