from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from tactics.battle import Battle
from tactics.errors import InputError
from tactics.files import portraits
from tactics.files.maps import load_map
from tactics.files.packs.loading import standard_ruleset
from tactics.files.saves import load_battle, save_battle
from tactics.files.user.warbands import load_warband, save_warband
from tactics.model.warband import Warband, with_member
from tactics.picture.sprites import tokens
from tests.files.tiled.tmx import COLOURS, figure, objects, properties, thing, tileset, write_map

PINK = (250, 10, 200)


def picture(path, colour=PINK, size=(300, 400)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)


def face_colour(one):
    return tuple(tokens.portrait(tokens.Token.of(one, 0), 64).get_at((32, 32)))[:3]


def figures(tmp_path, *parts):
    return load_map(write_map(tmp_path, *parts)).scenario.figures


def test_a_path_starts_from_the_file_that_names_it(tmp_path):
    for folder, colour in zip(("", "kit"), COLOURS, strict=False):
        picture(tmp_path / folder / "Me.png", colour)
    picture(tmp_path / "art" / "orc.png")
    (tmp_path / "pack.toml").write_text('[profiles.orc]\ncs = 9\nep = 9\nportrait = "art/orc.png"', encoding="utf-8")
    template = f'<template><object type="figure">{properties(profile="giak", portrait="Me.png")}</object></template>'
    (tmp_path / "kit" / "one.tx").write_text(template, encoding="utf-8")
    placed = figure("A", 0, 0, Portrait=" me.PNG"), '<object template="kit/one.tx" x="40" y="8"/>'
    loaded = load_map(write_map(tmp_path, objects(*placed, figure("C", 2, 0, profile="orc"))))
    assert [face_colour(one) for one in loaded.scenario.figures] == [*COLOURS[:2], PINK]
    assert {tmp_path / "Me.png", tmp_path / "kit" / "Me.png", tmp_path / "art" / "orc.png"} <= set(loaded.files)


def test_a_figure_keeps_the_authors_tile_unless_it_names_a_portrait(tmp_path):
    placed = (
        thing("figure", 0, 1, 1, 1, extra='gid="3"', profile="giak"),
        thing("figure", 1, 1, 1, 1, extra='gid="3"', profile="giak", portrait="Knight"),
    )
    tiled, named = figures(tmp_path, tileset(tmp_path), objects(*placed))
    assert (face_colour(tiled), tokens.Token.of(named, 0).face) == (COLOURS[2], "knight")
    assert not any(one.portrait for one in load_map("bridge").scenario.figures)


@pytest.mark.parametrize(("typed", "warnings"), [("woman", 0), ("marta.png", 1)])
def test_changing_the_picture_of_one_of_our_tokens_is_told_to_be_no_portrait(tmp_path, typed, warnings):
    tile = f'<tile id="0">{properties(picture="woman")}<image source="token.png"/></tile>'
    picture(tmp_path / "token.png", size=(32, 32))
    ours = f'<tileset firstgid="1" name="tokens" tilewidth="32" tileheight="32">{tile}</tileset>'
    placed = thing("figure", 0, 1, 1, 1, extra='gid="1"', profile="villager", picture=typed)
    told = map(str, load_map(write_map(tmp_path, ours, objects(placed))).warnings)
    assert sum("did you mean 'portrait'?" in each for each in told) == warnings


@pytest.mark.parametrize(
    ("typed", "told"), [("gone.png", "is missing"), ("knigt", "did you mean 'knight'"), ("map.tmx", "is damaged")]
)
def test_a_bad_portrait_is_a_warning_and_the_map_plays(tmp_path, typed, told):
    loaded = load_map(write_map(tmp_path, objects(figure("A", 0, 0, portrait=typed))))
    assert told in loaded.warnings[0].cause and loaded.scenario.figures[0].portrait == ""


def test_a_save_and_a_warband_carry_the_picture_itself(tmp_path):
    picture(tmp_path / "me.png")
    placed = (figure("A", x, 0, portrait="me.png") for x in range(3))
    scenario = load_map(write_map(tmp_path, objects(*placed))).scenario
    (tmp_path / "me.png").unlink()
    save_battle(Battle(scenario, 1), tmp_path / "a.save")
    assert (tmp_path / "a.save").read_text(encoding="utf-8").count("data:image") == 1
    assert load_battle(tmp_path / "a.save").scenario == scenario
    save_warband(with_member(Warband("Band", (), standard_ruleset()), scenario.figures[2]), tmp_path / "band.toml")
    assert face_colour(load_warband(tmp_path / "band.toml").members[0]) == PINK


def test_a_save_with_a_damaged_picture_is_refused(tmp_path):
    scenario = load_map(write_map(tmp_path, objects(figure("A", 0, 0)))).scenario
    spoilt = replace(scenario.figures[0], portrait="data:image/webp;base64,AAAA")
    save_battle(Battle(replace(scenario, figures=(spoilt,)), 1), tmp_path / "a.save")
    with pytest.raises(InputError, match="picture is damaged"):
        load_battle(tmp_path / "a.save")


def test_noise_is_brought_within_the_limits():
    noise = Image.fromarray(np.random.default_rng(1).integers(256, size=(400, 300, 4), dtype=np.uint8))
    text = portraits.embed(noise)
    assert len(text) <= portraits.LONGEST_TEXT and portraits.embedded_image(text).width <= portraits.LARGEST_SIDE
