"""Two figures toe to toe, solved exactly."""

from tactics.analysis.duel.averages import DuelAverages, duel_averages
from tactics.analysis.duel.layers import MOST_POSITIONS
from tactics.analysis.duel.solver import Solution, solve

__all__ = ["MOST_POSITIONS", "DuelAverages", "Solution", "duel_averages", "solve"]
