"""The levels by name."""

from collections.abc import Callable

from tactics.ai.decision import Decision
from tactics.ai.levels import master, recruit, veteran
from tactics.rules.visibility.view import View

LEVELS: dict[str, Callable[[View], Decision]] = {
    "recruit": recruit.decide,
    "veteran": veteran.decide,
    "master": master.decide,
}
DEFAULT_LEVEL = "veteran"
