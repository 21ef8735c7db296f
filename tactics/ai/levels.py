"""The levels by name."""

from collections.abc import Callable

from tactics.ai import recruit
from tactics.ai.decision import Decision
from tactics.rules.view import View

LEVELS: dict[str, Callable[[View], Decision]] = {"recruit": recruit.decide}
DEFAULT_LEVEL = "recruit"
