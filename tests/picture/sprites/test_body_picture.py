from dataclasses import replace

import pytest

from tactics.model.commands import Attack
from tactics.model.locations import LOCATIONS, Location
from tactics.picture.sprites.body_picture import Physique, location_boxes, open_wounds
from tests.arena import arena, foe, hero, skip

SHAPES = {
    "man": {"pronoun": "he"},
    "woman": {"pronoun": "she"},
    "dwarf": {"portrait": "dwarf"},
    **{plan: {"body_plan": plan} for plan in ("giak", "reptile", "undead", "wolf", "winged")},
}


def physique(**properties):
    state = arena("A B", A=hero(), B=foe(**properties)).state
    return Physique.of(state, state.figures["B"])


@pytest.mark.parametrize("shape", SHAPES)
def test_each_location_can_be_clicked_at_its_own_point(shape):
    found = physique(**SHAPES[shape])
    boxes = location_boxes(found.shape, found.likeness)
    points, patches = boxes[: len(LOCATIONS)], boxes[len(LOCATIONS) :]
    assert found.shape == shape
    assert [at for at, point in points if not any(on == at and box.colliderect(point) for on, box in patches)] == []


def test_armour_is_drawn_where_it_covers():
    found = physique(armour="chainmail, helmet")
    assert (found.materials[Location.CHEST], found.materials[Location.FOOT]) == ("mail", "bare")
    assert found.likeness.helmet


def test_a_wound_shows_where_it_landed_until_it_heals():
    battle = skip(arena("A B", dice=(2, 9), A=hero(), B=foe(ep=60)), "combat", figure="A")
    battle.do(Attack("A", "B", Location.THIGH))
    state, target = battle.state, battle.state.figures["B"]
    assert open_wounds(state, target) == ((Location.THIGH, 60 - target.ep),)
    assert open_wounds(state, replace(target, ep=59)) == ((Location.THIGH, 1),)
    assert open_wounds(state, replace(target, ep=60)) == ()
