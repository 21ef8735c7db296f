"""What a battle can be waiting for."""

from dataclasses import dataclass
from typing import Literal

from tactics.model.state import Quarter


@dataclass(frozen=True, slots=True)
class Turn:
    figure: str
    quarter: Quarter


@dataclass(frozen=True, slots=True)
class Reaction:
    figure: str
    kind: Literal["parting_blow", "counter"]
    against: str


@dataclass(frozen=True, slots=True)
class Roll:
    figure: str
    purpose: str  # "attack", "defence", or a check's


@dataclass(frozen=True, slots=True)
class Over:
    winner: str  # a side, or "draw"
    figure: None = None


@dataclass(frozen=True, slots=True)
class Idle:
    """A sandbox in which nobody can act; or, in a side's view, the turn of someone unseen."""

    figure: None = None


Prompt = Turn | Reaction | Roll | Over | Idle
