from tactics.files.user import home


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
