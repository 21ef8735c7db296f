"""The places, foes and words that missions are made of, from assets/missions.toml."""

import tomllib
from functools import cache

from pydantic import BaseModel

from tactics.paths import ASSETS


class Foes(BaseModel):
    called: str
    side: str
    leader: str  # a profile
    leaders: list[str]  # names
    troops: list[str]
    taunts: list[str]
    settings: list[str] = []


class KindWords(BaseModel):
    titles: list[str]
    briefings: list[str]


class Ingredients(BaseModel):
    captives: list[str]
    helpers: list[str]
    recruits: list[str]  # profiles
    prices: dict[str, int]  # by item
    places: dict[str, list[str]]  # by setting
    foes: list[Foes]
    kinds: dict[str, KindWords]
    twists: dict[str, list[str]]


@cache
def ingredients() -> Ingredients:
    return Ingredients.model_validate(tomllib.loads((ASSETS / "missions.toml").read_text(encoding="utf-8")))
