import pytest

from tactics import ids
from tactics.errors import InputError
from tactics.files.packs.figure_properties import build_figure
from tactics.files.packs.loading import standard_ruleset
from tests.arena import hero


def complaint(**properties):
    with pytest.raises(InputError) as raised:
        build_figure(standard_ruleset(), hero(**properties), id="a")
    return str(raised.value)


@pytest.mark.parametrize(
    ("properties", "meant"),
    [
        ({"facing": "NE"}, "north_east"),
        ({"facing": "s-w"}, "south_west"),
        ({"facing": "up"}, "north"),
        ({"facing": "nroth"}, "north"),
        ({"rank": "boss"}, "named"),
        ({"class": "knight"}, "character_class"),
        ({"HP": 3}, "ep"),
        ({"weapon": "dager"}, "dagger"),
        ({"weapon": "ax"}, "axe"),
        ({"weapon": "wsord"}, "sword"),
        ({"carries": "laum"}, "laumspur"),
    ],
)
def test_a_slip_or_a_usual_other_name_gets_the_right_suggestion(properties, meant):
    assert complaint(**properties).endswith(f"did you mean '{meant}'?")


@pytest.mark.parametrize(
    "properties",
    [{"carries": "brass_key"}, {"armour": "shield"}, {"weapon": "whip"}, {"profile": "dragon"}, {"colour": "red"}],
)
def test_another_word_gets_no_suggestion(properties):
    assert "did you mean" not in complaint(**properties)


def test_a_few_choices_are_listed_when_none_is_close():
    assert complaint(rank="elite") == "rank: unknown rank 'elite'; the choices are player, named, unnamed"


@pytest.mark.parametrize("typed", ["ally", "hall", "floor", "stable", "map", "giak_3"])
def test_a_word_that_only_looks_like_an_id_is_not_taken_for_it(typed):
    assert ids.nearest(typed, ["wall", "door", "table", "gap", "giak_2"]) is None


@pytest.mark.parametrize("known", ["o'brien_smith", "o’brien_smith"])
@pytest.mark.parametrize("typed", ["O'Brien-Smith", "O’Brien–Smith", "OʼBrien Smith"])
def test_any_apostrophe_or_dash_names_the_same_id(typed, known):
    assert ids.find(typed, [known, "obrien"]) == known


@pytest.mark.parametrize(
    ("properties", "advice"),
    [({"armour": "shield"}, "set shield to true"), ({"weapon": "Helmet"}, "list it in `armour`")],
)
def test_an_id_of_another_kind_is_sent_to_its_own_property(properties, advice):
    assert complaint(**properties).endswith(advice)


@pytest.mark.parametrize(("word", "name"), [("well", "wall"), ("house", "horse"), ("size", "side"), ("box", "bow")])
def test_an_everyday_word_is_not_taken_for_a_slip(word, name):
    assert ids.nearest(word, [name]) is None
