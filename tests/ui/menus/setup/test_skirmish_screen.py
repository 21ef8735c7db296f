from tactics.files.packs.loading import standard_ruleset
from tactics.files.user import home
from tactics.files.user.warbands import bundled_warbands
from tactics.model.warband import Warband
from tactics.ui.destinations import ToSkirmish


def test_a_skirmish_is_deployed_by_mouse_and_keys_and_keeps_only_the_field_it_uses(menus, opened):
    menus.press("k", "n")
    menus.click("Deploy by hand")
    menus.wait(0.2)
    screen = menus.screen
    squares, camp = screen.lineup.squares[0], screen.lineup.areas[0]
    pixels = {screen.square_at((x, y)): (x, y) for x in range(0, 1280, 12) for y in range(0, 720, 12)}
    free, outside = next(s for s in camp if s not in squares), next(s for s in pixels if s and s not in camp)
    menus.click_at(pixels[squares[2]])
    menus.click_at(pixels[free])
    menus.click_at(pixels[outside])
    assert squares[2] == free
    menus.press("space")
    top = min(camp, key=lambda square: square[1])[1]
    menus.press(*["up"] * 10)
    assert squares[3][1] == top
    placed = list(squares)
    menus.press("return", "return")
    scenario = opened[0].battle.scenario
    assert [figure.square for figure in scenario.figures[:4]] == placed
    assert [str(path) for path in home.battlefields().glob("*.tmx")] == [scenario.source]


def test_the_foe_is_matched_by_simulation_where_it_stands_and_can_be_put_back(menus, monkeypatch):
    monkeypatch.setattr("tactics.analysis.what_if.matching._BATCHES", (2,))
    monkeypatch.setattr("tactics.analysis.simulation.parallel.cpu_count", lambda: 1)
    menus.app.go(
        ToSkirmish([bundled_warbands()[0], Warband("One", bundled_warbands()[1].members[-1:], standard_ruleset())])
    )
    before = menus.screen.lineup.scenario().figures
    for name in ("Match the foe", "Hard: about 40% to win"):
        menus.click(name)
    after = menus.screen.lineup.scenario().figures
    assert after[:4] == before[:4] and after[4].cs > before[4].cs and after[4].square == before[4].square
    for name in ("Match the foe", "As it was"):
        menus.click(name)
    assert menus.screen.lineup.scenario().figures == before
