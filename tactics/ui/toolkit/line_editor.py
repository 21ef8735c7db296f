"""The caret and selection of a one-line field, and what each key does to them and to the text."""

import re
import unicodedata
from dataclasses import dataclass

import pygame

from tactics.ui.toolkit import keys

_WORD = re.compile(r"[\w'’]+")


@dataclass(slots=True)
class LineEditor:
    """What lies between `anchor` and `caret` is selected."""

    text: str = ""
    caret: int = 0
    anchor: int = 0
    most: int = 200  # characters

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def set_text(self, text: str) -> None:
        """For a change from outside. The caret keeps its distance from the end."""
        if text != self.text:
            self.caret = self.anchor = max(0, self.caret + len(text) - len(self.text))
            self.text = text

    def move(self, place: int, selecting: bool = False) -> None:
        self.caret = max(0, min(len(self.text), place))
        self.anchor = self.anchor if selecting else self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        spans = (word.span() for word in _WORD.finditer(self.text) if word.start() <= self.caret <= word.end())
        self.anchor, self.caret = next(spans, self.selection)

    def type(self, typed: str) -> None:
        """Replace the selection. Line breaks and tabs become spaces, and an accent joins the letter before it."""
        start, stop = self.selection
        typed = "".join(filter(str.isprintable, re.sub(r"\r\n|\s", " ", typed.strip("\r\n"))))
        before, after = unicodedata.normalize("NFC", self.text[:start] + typed), self.text[stop:]
        before = before[: max(start, self.most - len(after))]
        self.text = before + after
        self.move(len(before))

    def press(self, key: str) -> bool:
        """Act on a key, by its shortcut name. False if it is no editing key."""
        start, stop = self.selection
        if key == "ctrl+a":
            self.select_all()
        elif key in ("ctrl+c", "ctrl+insert", "ctrl+x", "shift+delete"):
            if start < stop:
                pygame.scrap.put_text(self.text[start:stop])
            if key in ("ctrl+x", "shift+delete"):
                self.type("")
        elif key in ("ctrl+v", "ctrl+shift+v", "shift+insert"):
            if pasted := pygame.scrap.get_text():
                self.type(pasted)
        elif key in ("left", "right") and start < stop:
            self.move(start if key == "left" else stop)
        else:
            return self._move_or_delete(*key.split("+")[::-1])
        return True

    def _move_or_delete(self, name: str, *held: str) -> bool:
        forward = {"left": False, "home": False, "backspace": False, "right": True, "end": True, "delete": True}.get(
            name
        )
        if forward is None:
            return False
        if name in ("home", "end") or (keys.ON_MAC and "ctrl" in held):
            place = len(self.text) * forward
        elif "ctrl" in held or "alt" in held:
            place = self._word_edge(forward)
        else:
            place = self.caret + (1 if forward else -1)
        if name in ("backspace", "delete"):
            if self.anchor == self.caret:
                self.move(place, selecting=True)
            self.type("")
        else:
            self.move(place, "shift" in held)
        return True

    def _word_edge(self, forward: bool) -> int:
        words = list(_WORD.finditer(self.text))
        if forward:
            return next((word.end() for word in words if word.end() > self.caret), len(self.text))
        return next((word.start() for word in reversed(words) if word.start() < self.caret), 0)
