"""Two figures toe to toe, solved exactly."""

from tactics.analysis.duel.course import Course, course_of
from tactics.analysis.duel.solver import MOST_POSITIONS, Solution, solve

__all__ = ["MOST_POSITIONS", "Course", "Solution", "course_of", "solve"]
