"""A figure from its properties, wherever they are written: a map, a pack, a warband or the command line."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, Field, ValidationError

from tactics import ids
from tactics.errors import InputError
from tactics.files.values import Flag, Names, Number, Text, canonical_keys, field_errors, one_of, validated
from tactics.grid.geometry import Direction
from tactics.model.body_plans import BODY_PLANS
from tactics.model.condition import in_order
from tactics.model.figure import LARGEST_SCORE, ArmourPiece, Figure, Pronoun, Rank
from tactics.model.ruleset import UNARMED, WEAPONSKILL, Ruleset
from tactics.model.state import DRAW


class FigureProperties(BaseModel):
    """Whatever is left out comes from the profile, or else is the default."""

    side: Text | None = None
    profile: Text | None = None
    character_class: Text | None = None
    rank: Annotated[Rank, one_of(Rank, "rank")] | None = None
    cs: Annotated[Number, Field(ge=0, le=LARGEST_SCORE)] | None = None
    ep: Annotated[Number, Field(ge=1, le=LARGEST_SCORE)] | None = None
    wp: Annotated[Number, Field(ge=0, le=LARGEST_SCORE)] | None = None
    movement: Annotated[Number, Field(ge=0, le=LARGEST_SCORE)] | None = None
    weapon: Text | None = None
    carries: Names | None = None
    armour: Names | None = None
    traits: Names | None = None
    spells: Names | None = None
    powers: Names | None = None
    weaponskill: Text | None = None
    conditions: Names | None = None
    nerve: Annotated[Number, Field(ge=0, le=9)] | None = None
    shield: Flag | None = None
    mounted: Flag | None = None
    alert: Flag | None = None
    facing: Annotated[Direction, one_of(Direction, "direction")] | None = None
    arrives: Annotated[Number, Field(ge=0, le=LARGEST_SCORE)] | None = None
    pronoun: Annotated[Pronoun, one_of(get_args(Pronoun), "pronoun")] | None = None
    body_plan: Annotated[str, one_of(BODY_PLANS, "body plan")] | None = None
    portrait: Text | None = None


FIGURE_PROPERTIES = tuple(FigureProperties.model_fields)
# A property left blank is as good as absent, but for these: there it takes away what the profile gave.
_CLEARED_BY_BLANK = ("weapon", "carries", "armour", "traits", "spells", "conditions")


class FigureError(InputError):
    """`causes` has everything that is wrong, one property at a time."""

    def __init__(self, causes: list[str]) -> None:
        super().__init__("; ".join(causes))
        self.causes = causes


def known_id(text: str, known: Iterable[str], what: str, ruleset: Ruleset) -> str:
    """`ids.lookup`, also accepting the ruleset's other spellings."""
    known = list(known)
    alias = ids.find(text, ruleset.aliases)
    if alias is not None and ruleset.aliases[alias] in known:
        return ruleset.aliases[alias]
    if ids.find(text, known) is None and (other := _other_kind(text, what, ruleset)):
        raise InputError(f"unknown {what} '{text.strip()}'; {other}")
    return ids.lookup(text, known, what)


def _other_kind(text: str, what: str, ruleset: Ruleset) -> str | None:
    """Where an id belongs, if it is one of another kind."""
    if ids.key(text) == "shield":
        return "a shield is a property of its own, so set shield to true"
    kinds: dict[str, tuple[Iterable[str], str]] = {
        "weapon": (ruleset.arms, "that is a weapon, so give it as `weapon` or in `carries`"),
        "armour": (ruleset.armour, "that is armour, so list it in `armour`"),
        "spell": (ruleset.spells, "that is a spell, so list it in `spells`"),
        "trait": (ruleset.traits, "that is a trait, so list it in `traits`"),
        "item": (ruleset.portable, "that is an item, so list it in `carries`"),
        "class": (ruleset.classes, "that is a class, so give it as `character_class`"),
        "profile": (ruleset.profiles, "that is a profile, so give it as `profile`"),
    }
    return next((advice for kind, (known, advice) in kinds.items() if kind != what and ids.find(text, known)), None)


def known_powers(texts: object, ruleset: Ruleset) -> tuple[str, ...]:
    """A list of powers, each of which is a trait or a spell."""
    names = validated(FigureProperties, {"powers": texts}).powers or ()
    known = [*ruleset.traits, *ruleset.spells]
    return tuple(
        dict.fromkeys(known_id(name, known, "trait or spell", ruleset) for name in names if ids.key(name) != "none")
    )


def _checked(properties: Mapping[str, Any], causes: list[str]) -> FigureProperties:
    given = {
        key: value
        for key, value in canonical_keys(properties, FIGURE_PROPERTIES).items()
        if key in _CLEARED_BY_BLANK or str(value).strip()
    }
    try:
        return FigureProperties.model_validate(given)
    except ValidationError as error:
        wrong = field_errors(error)
        causes += [f"{field}: {cause}" for field, cause in wrong]
        spoilt = {field.partition(".")[0] for field, _ in wrong}
        # Stand-ins, so that a bad number is not also reported as a missing one.
        stand_ins = dict.fromkeys(spoilt & {"side", "cs", "ep"}, 1)
        return FigureProperties.model_validate({k: v for k, v in given.items() if k not in spoilt} | stand_ins)


def _with_weaponskill_apart(given: FigureProperties, ruleset: Ruleset) -> FigureProperties:
    """An Action Chart has "Weaponskill (axe)" among its disciplines."""
    for text in given.traits or ():
        named = re.fullmatch(r"weapon[\s_-]*skill[\s_:(-]+(?:(?:in|with)\s+)?(.+?)\)?", text, re.IGNORECASE)
        if named and not ids.find(text, [*ruleset.traits, *ruleset.aliases]):
            traits = tuple(trait for trait in given.traits or () if trait != text)
            return given.model_copy(update={"traits": traits, "weaponskill": named[1]})
    return given


def build_figure(
    ruleset: Ruleset,
    properties: Mapping[str, Any],
    *,
    id: str,
    name: str = "",
    side: str | None = None,
    file: Path | None = None,
) -> Figure:
    """`side` stands in where the properties and the profile give none. Raises FigureError.

    A portrait's path starts from the folder of `file`, or else from the current one.
    """
    causes: list[str] = []
    given = _with_weaponskill_apart(_checked(properties, causes), ruleset)

    def known(field: str, texts: Iterable[str], choices: Iterable[str], what: str) -> tuple[str, ...]:
        found = []
        for text in texts:
            try:
                found += [] if ids.key(text) in ("", "none") else [known_id(text, choices, what, ruleset)]
            except InputError as error:
                causes.append(f"{field}: {error.cause}")
        return tuple(found)

    figure = Figure(id, name or ids.words(id).title(), side or "", cs=0, ep=1, max_ep=1)
    for profile in known("profile", [given.profile or ""], ruleset.profiles, "profile"):
        base = ruleset.profiles[profile]
        figure = replace(base, id=id, name=name or base.name, side=base.side or figure.side, profile=profile)
    if ids.key(given.profile or "") in ("", "none"):
        needed = {"side": given.side or side, "cs": given.cs, "ep": given.ep}
        causes += [f"{key}: is missing; give it, or a profile" for key, got in needed.items() if got is None]

    plain = ("rank", "cs", "ep", "wp", "movement", "nerve", "shield", "facing", "pronoun", "body_plan")
    changes = {key: getattr(given, key) for key in plain if getattr(given, key) is not None}
    if given.side:
        changes["side"] = ids.to_id(given.side)
        if changes["side"] == DRAW:
            causes.append("side: 'draw' is what a battle with no winner is called; choose another name")
    if given.arrives is not None:
        changes["arrives"] = given.arrives if given.arrives > 1 else 0
    for each in known("character_class", [given.character_class or ""], ruleset.classes, "class"):
        changes["character_class"] = each
    if given.weapon is not None:
        held = known("weapon", [given.weapon], [UNARMED, *ruleset.arms], "weapon")
        changes["holding"] = next((weapon for weapon in held if weapon != UNARMED), None)
    if given.carries is not None:
        changes["carries"] = known("carries", given.carries, ruleset.items, "item")
        for item in changes["carries"]:
            if ruleset.is_worn(item):
                how = "list it under armour" if item in ruleset.armour else "set shield to true"
                causes.append(f"carries: {item} is worn, not carried; {how}")
            elif item not in ruleset.portable:
                causes.append(f"carries: a {item} is a fixed gun and cannot be carried; make it the weapon")
    if given.armour is not None:
        pieces = dict.fromkeys(known("armour", given.armour, ruleset.armour, "armour"))
        changes["armour"] = tuple(ArmourPiece(piece, ruleset.armour[piece].rating) for piece in pieces)
    if given.traits is not None:
        changes["traits"] = tuple(dict.fromkeys(known("traits", given.traits, ruleset.traits, "trait")))
    if given.spells is not None:
        changes["spells"] = tuple(dict.fromkeys(known("spells", given.spells, ruleset.spells, "spell")))
    if given.portrait:
        # Imported here because the picture libraries are slow to start, and most figures need none.
        from tactics.files.portraits import read_portrait

        try:
            changes["portrait"] = read_portrait(given.portrait, file or Path("figure"))
        except InputError as error:
            causes.append(f"portrait: {error.cause}")
    if given.powers is not None:
        choices = [*ruleset.traits, *ruleset.spells]
        changes["powers"] = tuple(dict.fromkeys(known("powers", given.powers, choices, "trait or spell")))
    traits = changes.get("traits", figure.traits)
    for weapon in known("weaponskill", [given.weaponskill or ""], ruleset.weapons, "weapon"):
        changes |= {"weaponskill": weapon, "traits": tuple(dict.fromkeys([*traits, WEAPONSKILL]))}
    if not figure.weaponskill and any(ruleset.traits[trait].one_weapon for trait in traits):
        changes.setdefault("weaponskill", changes.get("holding", figure.holding) or UNARMED)
    if given.conditions is not None:
        kinds = dict.fromkeys(known("conditions", given.conditions, ruleset.conditions, "condition"))
        first_round = max(1, changes.get("arrives", figure.arrives))
        changes["conditions"] = in_order(ruleset.conditions[kind].starting(first_round) for kind in kinds)
    if causes:
        raise FigureError(causes)
    figure = replace(figure, **changes).with_alert(figure.alert if given.alert is None else given.alert)
    mounted = figure.mounted if given.mounted is None else given.mounted
    return replace(figure, max_ep=figure.ep, max_wp=figure.wp).with_own_horse(mounted)


def parse_figure(ruleset: Ruleset, text: str, *, id: str, side: str) -> Figure:
    """A figure from one line: a profile, properties, or both, as in "giak cs=17 armour=chainmail,helmet"."""
    profile, *pairs = re.split(r"([\w-]+)\s*=", text)
    properties = {key: value.strip(" ,;'\"") for key, value in zip(pairs[::2], pairs[1::2], strict=True)}
    if profile.strip(" ,;"):
        properties["profile"] = profile.strip(" ,;")
    try:
        return replace(build_figure(ruleset, properties, id=id, side=side), side=side)
    except InputError as error:
        raise InputError(error.cause, place=f"figure '{text}'") from None
