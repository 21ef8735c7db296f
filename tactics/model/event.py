"""The base class of events. The kinds are in `events`."""


class Event:
    __slots__ = ()
