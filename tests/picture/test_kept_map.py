import random
from dataclasses import replace

from PIL import ImageChops

from tactics.battle import Battle
from tactics.files.maps import load_map
from tactics.files.packs.figure_properties import build_figure
from tactics.files.party import with_rows_for
from tactics.files.picture_maps.picture_grid import PictureGrid
from tactics.files.picture_maps.picture_import import import_picture, read_picture
from tactics.files.portraits import embed
from tactics.model import overrides as gm
from tactics.model.board import EDGE_TERRAINS, Feature, Terrain
from tactics.model.scenario import Item
from tactics.model.warband import Warband
from tactics.picture.kept_map import keep_as_map
from tactics.picture.map_image import as_image, render_map
from tests.arena import packed
from tests.files.picture_maps.pictures import painting


def on_picture(folder):
    painting().save(source := folder / "inn.png")
    image = read_picture(source)
    import_picture(source, image, PictureGrid.across(image.size, 12), folder / "inn.tmx")
    return Battle(load_map(folder / "inn.tmx").scenario, 1)


def looks_alike(one, other):
    return ImageChops.difference(*(as_image(render_map(each, 20)) for each in (one, other))).getbbox() is None


def test_tracing_leaves_the_art_alone_before_and_after_the_map_is_kept(tmp_path):
    battle, bare = on_picture(tmp_path), load_map(tmp_path / "inn.tmx")
    battle.give(gm.Paint(((2, 2), ((4, 4), (5, 4))), Feature(Terrain.WALL, traced=True)))
    assert looks_alike(battle, bare)
    keep_as_map(battle, tmp_path / "inn.tmx", "Inn")
    kept = Battle(load_map(tmp_path / "inn.tmx").scenario)
    kept.give(gm.Paint(((2, 2),), Feature(traced=True)))
    assert looks_alike(battle, bare) and looks_alike(kept, bare)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["inn.png", "inn.tmx"]
    battle.give(gm.Paint(((7, 2),), Feature(Terrain.TABLE)))
    assert not looks_alike(battle, bare)


def test_any_board_comes_back_as_it_was_painted(tmp_path):
    start, chance = on_picture(tmp_path), random.Random(3)
    features = [Feature(terrain) for terrain in Terrain] + [Feature(cover=3), Feature(Terrain.WALL, 511)]
    features += [Feature(Terrain.DOOR, lock=4), Feature(Terrain.DOOR, open=True), Feature(Terrain.TABLE, 0)]
    for _ in range(8):
        battle = start.copy_to_present()
        for _ in range(60):
            feature, x, y = chance.choice(features), chance.randrange(11), chance.randrange(7)
            on_edge = feature.terrain in EDGE_TERRAINS and chance.random() < 0.7
            place = ((x, y), chance.choice([(x + 1, y), (x, y + 1)])) if on_edge else (x, y)
            battle.give(gm.Paint((place,), replace(feature, traced=True)))
        keep_as_map(battle, tmp_path / "kept.tmx", "Kept")
        board, painted = load_map(tmp_path / "kept.tmx").scenario.board, battle.state.board
        assert [p for p in board.differences(painted) if board.at(p) != replace(painted.at(p), traced=False)] == []


def test_figures_things_options_and_own_creatures_are_kept(tmp_path):
    rules = packed('[profiles.ogre]\nname = "Ogre"\nside = "ogres"\ncs = 19\nep = 33')
    battle = with_rows_for(on_picture(tmp_path), Warband("", (), rules))
    ogre = replace(build_figure(rules, {"profile": "ogre", "alert": False}, id="ogre"), square=(9, 3), hidden=True)
    fox = build_figure(rules, {"profile": "bright_fox", "cs": 12}, id="fox", name="Fox <&>")
    battle.give(gm.SetOptions(replace(battle.state.options, fog=True, neutral=("ogres",))))
    battle.give(gm.AddFigure(ogre))
    battle.give(gm.AddFigure(replace(fox, square=(1, 1), portrait=embed(painting((40, 40))))))
    battle.give(gm.Scatter(Item("bow", (3, 3))))
    keep_as_map(battle, target := tmp_path / "mine" / "lair.tmx", "The lair")
    kept = load_map(target).scenario
    assert (kept.title, kept.options, kept.items) == ("The lair", battle.state.options, battle.state.items)
    assert kept.figures[0] == ogre and (kept.figures[1].name, kept.figures[1].cs) == ("Fox <&>", 12)
    assert kept.figures[1].portrait.startswith("data:")
