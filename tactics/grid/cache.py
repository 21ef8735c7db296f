"""Caches for things as large as a board."""

from collections.abc import Callable
from functools import cache, lru_cache, wraps
from typing import Any, TypeVar, cast

Work = TypeVar("Work", bound=Callable[..., Any])


def lru_cache_by_size(squares: int, most: int, least: int = 2) -> Callable[[Work], Work]:
    """`lru_cache` for a function whose first argument has a `size`: it keeps about so many squares' worth."""

    def decorate(work: Work) -> Work:
        @cache
        def for_size(bits: int) -> Any:
            return lru_cache(maxsize=max(least, min(most, squares >> bits)))(work)

        @wraps(work)
        def kept(subject: Any, *args: Any, **named: Any) -> Any:
            return for_size(subject.size.bit_length())(subject, *args, **named)

        return cast(Work, kept)

    return decorate
