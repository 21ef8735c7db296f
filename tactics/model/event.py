"""What every event is. The kinds are in `events`."""


class Event:
    __slots__ = ()
