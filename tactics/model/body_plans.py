"""Body plans†: a figure's shape, and what it calls the ten locations. They change words and pictures, never a rule."""

from dataclasses import dataclass

from tactics.model.figure import Figure, Rank
from tactics.model.locations import LOCATIONS, Location
from tactics.model.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class BodyPlan:
    id: str
    names: tuple[str, ...]  # of the locations, in the die's order
    beast: bool = False  # it has no hands, and its locations are not one above another
    kinds: tuple[str, ...] = ()  # the words of a profile, a class or an unnamed figure's name that imply it

    def name(self, location: int) -> str:
        return self.names[location]


def _plan(plan_id: str, names: str, kinds: str, beast: bool = False) -> BodyPlan:
    return BodyPlan(plan_id, tuple(names.split(", ")) if names else HUMAN.names, beast, tuple(kinds.split()))


HUMAN = BodyPlan("human", tuple(location.words for location in LOCATIONS))
WOLF = _plan(
    "wolf",
    "hind paw, hind leg, haunch, underbelly, flank, chest, forepaw, foreleg, shoulder, head",
    "wolf doomwolf dog hound akataz bear boar lion tiger panther rat cat",
    beast=True,
)
BODY_PLANS = {
    plan.id: plan
    for plan in (
        HUMAN,
        _plan("giak", "", "giak goblin"),
        _plan(
            "reptile",
            "foot, shank, haunch, tail, belly, chest, claw, forearm, upper arm, head",
            "gourgaz lizard reptile",
        ),
        _plan("undead", "", "helghast vordak skeleton"),
        WOLF,
        _plan(
            "winged",
            "talon, leg, haunch, tail, belly, breast, wingtip, wing, shoulder, head",
            "kraan zlan zlanbeast bat",
            beast=True,
        ),
    )
}
_BY_KIND = {kind: plan for plan in BODY_PLANS.values() for kind in plan.kinds}


def body_plan(figure: Figure, ruleset: Ruleset | None = None) -> BodyPlan:
    """The plan that it was given, or else the likeliest. Names count only for unnamed figures: Lone Wolf is a man."""
    if figure.body_plan in BODY_PLANS:
        return BODY_PLANS[figure.body_plan]
    armed = bool(figure.holding or figure.shield or figure.carries)
    profile = ruleset.profiles.get(figure.profile or "") if ruleset else None
    words = [word for word in (figure.profile or "").split("_") if profile is None or profile.pronoun in ("it", "they")]
    if figure.rank is Rank.UNNAMED:
        noun = figure.name.lower().rstrip("0123456789 ").rpartition(" ")[2]
        words.append("wolf" if noun.endswith(("wolf", "hound")) else noun)
    for word in words:
        if (plan := _BY_KIND.get(word)) and not (plan.beast and armed):
            return plan
    if not armed and profile and profile.pronoun == "it" and not (profile.holding or profile.carries):
        return WOLF
    return HUMAN


def location_name(location: int, figure: Figure, ruleset: Ruleset) -> str:
    """What this figure calls a location: a man's "foot" is a wolf's "hind paw"."""
    return body_plan(figure, ruleset).name(Location(location))
