"""The names by which the audience knows figures. Like ones are numbered as they are first seen, and not as placed."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count

from tactics.battle import Battle, Moment
from tactics.model.figure import Figure, Rank
from tactics.model.state import State
from tactics.rules.visibility.view import View
from tactics.story.language.grammar import letters
from tactics.ui.gm.audience.secrets import Secrets

_UNKNOWN = "Stranger"


@lru_cache(maxsize=4096)
def _split(name: str) -> tuple[str, int]:
    """Its kind and its number."""
    numbered = re.fullmatch(r"(.*\S)\s+([0-9]{1,4})", name)
    return (numbered[1], int(numbered[2])) if numbered else (name, 1)


def _joined(kind: str, number: int) -> str:
    return kind if number == 1 else f"{kind} {number}"


def with_figures(view: View, change: Callable[[Figure], Figure]) -> View:
    """The view with each figure that it shows or remembers passed through `change`."""
    figures = {key: change(figure) for key, figure in view.state.figures.items()}
    lost = {key: replace(each, figure=change(each.figure)) for key, each in view.lost.items()}
    if all(figures[key] is figure for key, figure in view.state.figures.items()) and not lost:
        return view
    return replace(view, state=replace(view.state, figures=figures), lost=lost)


class RenamedBattle(Battle):
    """A battle's journal with a cursor of its own, whose views have the audience's names in them."""

    def __init__(self, battle: Battle, secrets: Secrets) -> None:
        vars(self).update(vars(battle))
        self._secrets = secrets
        self._numbers: dict[tuple[str, str], int] = {}  # by kind and id
        self._counts: Counter[str] = Counter()
        # A figure that was in sight only before this entry has not been shown, so it uses up no number.
        self.shown_from = battle.cursor

    def go_to(self, cursor: int) -> None:
        super().go_to(cursor)
        self.shown_from = min(self.shown_from, self.cursor)

    def view(self, side: str | None, index: int | None = None) -> View:
        return self._renamed(super().view(side, index), (self.cursor if index is None else index) >= self.shown_from)

    def moments(self, index: int, side: str | None = None) -> Iterator[Moment]:
        shown = index > self.shown_from
        for each in super().moments(index, side):
            yield Moment(each.event, self._renamed(each.before, shown), self._renamed(each.after, shown))

    def _kind(self, figure: Figure) -> str:
        return _UNKNOWN if self._secrets.names else _split(figure.name)[0]

    def badge_of(self, figure: Figure) -> str:
        """Empty for one that the audience has not seen, or of whose kind it has seen no other."""
        kind = self._kind(figure)
        number = self._numbers.get((kind, figure.id)) if self._counts[kind] > 1 else None
        return "" if number is None else letters(number) if self._secrets.names else str(number)

    def renumbered(self, state: State) -> list[Figure]:
        """The true figures whose names must change if the game master is to call them what the audience does."""
        if self._secrets.names:
            return []
        others = [figure for figure in state.figures.values() if self._secrets.concern(state, figure)]
        wanted = {
            f.id: _joined(kind, self._numbers[kind, f.id])
            for f in others
            if (kind := self._kind(f), f.id) in self._numbers
        }
        if all(state.figures[key].name == name for key, name in wanted.items()):
            return []
        claimed = set(wanted.values())
        taken = claimed | {figure.name for figure in others if figure.id not in wanted}
        for figure in others:
            if figure.id not in wanted and figure.name in claimed:
                names = (_joined(self._kind(figure), number) for number in count(2))
                wanted[figure.id] = next(name for name in names if name not in taken)
                taken.add(wanted[figure.id])
        return [replace(f, name=wanted[f.id]) for f in others if wanted.get(f.id, f.name) != f.name]

    def _renamed(self, view: View, shown: bool) -> View:
        secrets, numbers, state = self._secrets, self._numbers, view.state
        if shown:
            new = (
                f for f in state.figures.values() if (self._kind(f), f.id) not in numbers and secrets.concern(state, f)
            )
            for figure in sorted(new, key=lambda figure: _split(figure.name)[1]):
                self._counts[kind := self._kind(figure)] += 1
                numbers[kind, figure.id] = self._counts[kind]

        def rename(figure: Figure) -> Figure:
            if not secrets.concern(state, figure):
                return figure
            number = numbers.get((kind := self._kind(figure), figure.id), 1)
            if secrets.names:
                return replace(figure, name=f"{kind} {letters(number)}", rank=Rank.UNNAMED)
            return figure if (name := _joined(kind, number)) == figure.name else replace(figure, name=name)

        return with_figures(view, rename)
