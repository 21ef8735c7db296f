"""The levels by name."""

from collections.abc import Callable

from tactics.ai import master, recruit, veteran
from tactics.ai.decision import Decision
from tactics.rules.view import View

LEVELS: dict[str, Callable[[View], Decision]] = {
    "recruit": recruit.decide,
    "veteran": veteran.decide,
    "master": master.decide,
}
DEFAULT_LEVEL = "veteran"
