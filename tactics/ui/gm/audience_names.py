"""The names by which the audience knows figures. Like ones are numbered as they are first seen, and not as placed."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from tactics.battle import Battle, Moment
from tactics.model.figure import Figure, Rank
from tactics.rules.visibility.view import View
from tactics.ui.gm.audience.secrets import Secrets

_UNKNOWN = "Stranger"


def _kind(name: str) -> str:
    return re.sub(r"\s+\d+$", "", name)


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

    def number_of(self, figure: Figure) -> int | None:
        """None for one that the audience has not seen, or of whose kind it has seen no other."""
        kind = _UNKNOWN if self._secrets.names else _kind(figure.name)
        return self._numbers.get((kind, figure.id)) if self._counts[kind] > 1 else None

    def _renamed(self, view: View, shown: bool) -> View:
        def rename(figure: Figure) -> Figure:
            if not self._secrets.concern(view.state, figure):
                return figure
            kind = _UNKNOWN if self._secrets.names else _kind(figure.name)
            if shown and (kind, figure.id) not in self._numbers:
                self._counts[kind] += 1
                self._numbers[kind, figure.id] = self._counts[kind]
            number = self._numbers.get((kind, figure.id), 1)
            name = kind if number == 1 else f"{kind} {number}"
            if self._secrets.names:
                return replace(figure, name=name, rank=Rank.UNNAMED)
            return figure if name == figure.name else replace(figure, name=name)

        return with_figures(view, rename)
