"""The levels by name."""

from collections.abc import Callable

from tactics.ai.decision import Decision
from tactics.ai.levels import master, recruit, veteran
from tactics.ai.standing_up import standing_first
from tactics.rules.visibility.view import View

LEVELS: dict[str, Callable[[View], Decision]] = {
    "recruit": standing_first(recruit.decide),
    "veteran": standing_first(veteran.decide),
    "master": standing_first(master.decide),
}
DEFAULT_LEVEL = "veteran"
