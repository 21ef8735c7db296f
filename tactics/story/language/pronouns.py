"""What to call the figures of one sentence: a name at first, and then a pronoun wherever that is clear."""

from tactics.model.figure import Figure

POSSESSIVE = {"he": "his", "she": "her", "they": "their", "it": "its"}
# "It" would be taken for the weapon, and "they" as a subject would need another verb.
_OBJECT = {"he": "him", "she": "her", "they": "them", "it": "the creature"}
_SUBJECT = {"he": "he", "she": "she", "it": "the creature"}


class FigureNamer:
    """The sentence's chief figure is A, and the other, if there is one, B."""

    def __init__(self, first: Figure | None, second: Figure | None = None) -> None:
        self._figures = {role: figure for role, figure in (("A", first), ("B", second)) if figure}
        self._mentioned: list[Figure] = []
        self._said_creature = False

    def mention(self, slot: str) -> str:
        """The slot is A, A's or A.him; likewise for B."""
        figure, form = self._figures[slot[0]], slot[1:]
        known = any(each.id == figure.id for each in self._mentioned)
        alike = any(each.id != figure.id and each.pronoun == figure.pronoun for each in self._mentioned)
        clear = known and (not alike or (form != "" and self._mentioned[-1].id == figure.id))
        self._mentioned.append(figure)
        pronouns = {"": _SUBJECT, "'s": POSSESSIVE, ".him": _OBJECT}[form]
        if clear and figure.pronoun == "it" and form != "'s":
            # Once is a change from the name; twice is a mannerism.
            clear, self._said_creature = not self._said_creature, True
        if clear and figure.pronoun in pronouns:
            return pronouns[figure.pronoun]
        return self._name(figure) + ("'s" if form == "'s" else "")

    def _name(self, figure: Figure) -> str:
        first = self._mentioned[0]
        if first.id != figure.id and first.name == figure.name:
            return "the other " + figure.name.removeprefix("The ").removeprefix("the ")
        return figure.called
