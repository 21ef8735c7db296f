"""Key presses by name, the same on every keyboard layout and system."""

import sys

import pygame

ON_MAC = sys.platform == "darwin"
_DIGITS = "1234567890"
# What a US keyboard has at each of SDL's scancodes.
_BY_POSITION = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz" + _DIGITS, pygame.KSCAN_A)),
    **dict(enumerate("-=[]", pygame.KSCAN_MINUS)),
    **dict(enumerate(",./", pygame.KSCAN_COMMA)),
}


def shortcut_name(event: pygame.Event) -> str:
    """A key press as `Canvas.key` names it. The number pad counts as the main keys, and Command as Ctrl.

    The top row always gives digits. A key whose letter is not Latin counts as the US key in the same place.
    """
    name = pygame.key.name(event.key).removeprefix("[").removesuffix("]") or pygame.key.name(event.key)
    typed, place = getattr(event, "unicode", ""), _BY_POSITION.get(getattr(event, "scancode", 0))
    ctrl, alt = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META), event.mod & pygame.KMOD_LALT
    shift, alt_gr = event.mod & pygame.KMOD_SHIFT, event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE)
    # AZERTY has ")" where the minus is, and its own minus under the 6.
    if place and (not 0 < event.key < 128 or (place in _DIGITS and not shift and not alt_gr) or name == ")"):
        name = place
    elif typed in tuple(_DIGITS + "+-?") and not alt:
        return str(typed)
    if alt_gr and typed and typed.isprintable():
        return f"alt+{typed}"
    name = {"enter": "return"}.get(name, name)
    return "ctrl+" * bool(ctrl) + "alt+" * bool(alt or alt_gr) + "shift+" * bool(shift) + name


def types_text(shortcut: str) -> bool:
    """Whether the system follows this key press with a text event.

    >>> [types_text(key) for key in ("a", "shift+a", "space", "ctrl+a", "return")]
    [True, True, True, False, False]
    """
    key = shortcut.removeprefix("shift+")
    return len(key) == 1 or key == "space"


def for_this_keyboard(text: str) -> str:
    return text.replace("Ctrl+", "Cmd+") if ON_MAC else text
