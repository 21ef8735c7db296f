from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.ui.battle.control.player_controls import PlayerControls
from tactics.ui.battle.play_screen import PlayScreen
from tactics.ui.board.overlays import compute_overlay, describe_feature
from tests.arena import arena, foe, hero
from tests.files.tiled.tmx import figure, objects, thing, write_map


def reading(overlay, picture, **properties):
    state = arena(picture, F=hero(**properties), G=foe()).state
    return compute_overlay(overlay, state, state.figures["F"], None, (0, 0))


def test_each_range_band_is_named_where_it_ends():
    labels = reading("range", "F . . . . . . . G").labels
    assert [labels[x, 0] for x in (2, 4, 6)] == ["Short 0", "Medium −2", "Long −4"]


def test_cover_is_given_as_the_share_of_shots_stopped():
    assert reading("cover", "F . = . . t . # G").labels == {(3, 0): "50%", (6, 0): "40%"}


def test_threats_tell_a_walk_from_a_run():
    threats = reading("threat", "F . . . . . . . . . G")
    assert min(threats.solid[0]) == (5, 0)
    assert min(threats.dashed) == (3, 0)


def test_a_feature_is_described_as_the_rules_see_it():
    state = arena("F o & G", F=hero(), G=foe()).state
    assert describe_feature(state.board.at((1, 0)), state) == "Obstacle: +1 to pass; hides foot, shin, thigh"
    assert describe_feature(state.board.at((2, 0)), state) == "Door: locked, 5 to pick; +2 to pass; blocks sight"


def shown(driver, path, *keys):
    screen = PlayScreen(driver.app, PlayerControls(driver.app, Battle(load_map(path).scenario)))
    driver.app.push(screen)
    driver.wait()
    driver.press(*keys)
    driver.wait(1)
    return screen.board.camera


def test_inspecting_outlines_a_hidden_wall_in_full_colour(driver, tmp_path):
    things = objects(figure("Fox", 0, 0), thing("wall", 3, 1, 1, 1), extra='visible="0"')
    edge = shown(driver, write_map(tmp_path, things), "i").rect((3, 1)).midtop
    assert driver.app.window.native.get_surface().get_at(edge)[:3] == (255, 70, 70)


def test_far_out_a_label_gives_way_to_the_one_before_it(driver, tmp_path):
    things = objects(figure("Fox", 60, 60, weapon="sword"))
    shown(driver, write_map(tmp_path, things, size=(200, 200)), "home", "r")
    assert "Short 0" in driver.text
    assert "Medium −2" not in driver.text
