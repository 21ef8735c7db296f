from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from assets.paint.figures.parts import PARTS
from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.files.portraits import our_portraits
from tactics.picture.sprites.likeness import KINDS, MATERIALS, Likeness, head_layers, shoulder_layers
from tactics.picture.sprites.portraits import PARTS_FOLDER, bust
from tactics.picture.sprites.tokens import Token

PEOPLE = [name for name, kind in KINDS.items() if not kind.heads]


def figure(id="x", name="", **properties):
    return build_figure(standard_ruleset(), {"side": "a", "cs": 10, "ep": 20} | properties, id=id, name=name)


def parts(likeness):
    return {layer.part for layer in (*head_layers(likeness), *shoulder_layers(likeness))}


def test_every_part_is_painted_and_used_and_all_fit_in_two_megabytes():
    used = set()
    for kind in KINDS:
        for n in range(60):
            material = ("", *MATERIALS)[n % 5]
            used |= parts(Likeness(kind, f"{n} {n}", "they", n % 3 == 0, material, n % 4, n % 7 > 0))
    assert used == set(PARTS) == {path.stem for path in PARTS_FOLDER.iterdir() if not path.stem.startswith("body_")}
    assert sum(path.stat().st_size for path in PARTS_FOLDER.iterdir()) < 2_000_000


@pytest.mark.parametrize("kind", PEOPLE)
def test_a_band_of_six_is_six_people(kind):
    band = [Likeness.of(figure(f"{kind}_{n}", portrait=kind)) for n in range(1, 7)]
    assert len({frozenset(parts(each)) for each in band}) == 6
    assert {each.woman for each in band} == ({True} if kind == "woman" else {True, False})


def test_a_named_figure_keeps_its_face_from_map_to_map():
    assert Likeness.of(figure("a", "Wren", rank="player")) == Likeness.of(figure("b_2", "Wren", rank="player"))


def test_a_portrait_shows_the_helmet_and_the_wounds():
    bare, helmed = figure(portrait="knight"), figure(portrait="knight", armour="helmet")
    assert parts(Likeness.of(helmed)) - parts(Likeness.of(bare)) == {"plumed_helm"}
    assert [Likeness.of(replace(bare, ep=ep)).wounds for ep in (20, 19, 11, 3)] == [0, 1, 2, 3]


def test_without_gore_wounds_show_no_blood():
    hurt = Token.of(replace(figure(), ep=3), 0)
    assert parts(hurt.showing(True).likeness) - parts(hurt.showing(False).likeness) == {"wound_1", "wound_2", "wound_3"}
    assert "bandage" in parts(hurt.showing(False).likeness)


@pytest.mark.parametrize(
    ("who", "kind"),
    [
        (figure("lone_wolf", "Lone Wolf", rank="player"), "commoner"),
        (figure("sea_dog", "Sea dog", weapon="sword"), "commoner"),
        (figure("bear", "Bear"), "doomwolf"),
        (figure("bandit_2"), "outlaw"),
        (figure(profile="vordak"), "vordak"),
        (figure(profile="guard", body_plan="reptile"), "gourgaz"),
        (figure(profile="giak_archer", portrait="sage"), "sage"),
    ],
)
def test_the_kind_of_portrait(who, kind):
    assert Likeness.of(who).kind == kind


def test_every_kind_can_be_asked_for_by_name():
    assert set(KINDS) <= set(our_portraits())


def test_no_two_creatures_share_an_outline_at_32_pixels():
    creatures = [name for name, kind in KINDS.items() if kind.heads]
    outlines = [np.asarray(bust(Likeness(name)).resize((32, 32)))[..., 3] > 128 for name in creatures]
    assert min((a ^ b).sum() for a, b in combinations(outlines, 2)) > 80


@pytest.mark.parametrize("kind", ["kai", "ranger", "mage"])
def test_a_hero_who_is_known_by_hair_or_hat_looks_the_same_in_a_helmet(kind):
    assert parts(Likeness.of(figure(portrait=kind, armour="helmet"))) == parts(Likeness.of(figure(portrait=kind)))
