import pytest

from tactics.files.packs.figure_properties import FigureError, build_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.model.body_plans import BODY_PLANS, body_plan, location_name

RULES = standard_ruleset()


def figure(name="", **properties):
    return build_figure(RULES, {"side": "a", "cs": 10, "ep": 10} | properties, id="x", name=name)


@pytest.mark.parametrize(
    ("who", "plan"),
    [
        (figure(profile="giak_archer"), "giak"),
        (figure(profile="gourgaz", weapon=""), "reptile"),
        (figure(profile="vordak"), "undead"),
        (figure("Fang", profile="doomwolf", rank="named"), "wolf"),
        (figure("Kraan 2"), "winged"),
        (figure("Lone Wolf", rank="player"), "human"),
        (figure("Sea dog", weapon="sword"), "human"),
        (figure(profile="guard", body_plan=" Reptile"), "reptile"),
    ],
)
def test_a_figure_has_the_plan_that_it_is_given_or_that_its_kind_implies(who, plan):
    assert body_plan(who, RULES).id == plan


def test_every_plan_has_ten_different_names():
    assert {len(set(plan.names)) for plan in BODY_PLANS.values()} == {10}
    assert [location_name(0, figure(profile=each), RULES) for each in ("guard", "doomwolf")] == ["foot", "hind paw"]


def test_an_unknown_plan_is_refused_by_name():
    with pytest.raises(FigureError, match=r"body_plan.*octopus"):
        figure(body_plan="octopus")
