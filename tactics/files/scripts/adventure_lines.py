"""The lines of a script that are an adventure's own: choosing, and tending the party."""

import re
from typing import cast, get_args

from tactics import ids
from tactics.adventure.run import AdventureRun
from tactics.errors import InputError
from tactics.files.maps.known_names import first_word
from tactics.files.packs.figure_properties import known_id
from tactics.files.scripts.verbs import leading_ids
from tactics.model.party import Party, PartyCommand, PartyVerb
from tactics.rules.party.commands import party_commands
from tactics.rules.party.gains import MORE_EP, MORE_WP

_VERBS = tuple(verb for verb in get_args(PartyVerb) if verb != "hire")
_PLAIN = ("rest", "drill", "forage")


def choice_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise InputError(f"'choose' takes the number of a link, from 1, not '{text}'")
    return int(text)


def parse_party_command(text: str, party: Party) -> PartyCommand:
    """A line such as `wren buy laumspur`, `wren hand sword to fox` or `hire border_ranger`."""
    ruleset, members = party.band.ruleset, [member.id for member in party.members]
    readings = ((member, *found) for member, rest in leading_ids(text, members) for found in leading_ids(rest, _VERBS))
    if not (reading := next(readings, None)):
        word, rest = first_word(text)
        if word.lower() == "hire":
            return PartyCommand("hire", name=known_id(rest, ruleset.profiles, "profile", ruleset))
        raise InputError(f"no battle is on, so '{text}' means nothing here; go on with 'choose N'")
    member, verb, rest = reading[0], cast(PartyVerb, reading[1]), reading[2]
    if (verb in _PLAIN) == bool(rest):
        raise InputError(f"nothing may follow '{verb}'" if rest else f"'{verb}' needs an id after it")
    if verb in _PLAIN:
        return PartyCommand(verb, member)
    if verb == "gain":
        return PartyCommand(verb, member, ids.lookup(rest, [MORE_EP, MORE_WP, *ruleset.traits], "gain"))
    if verb == "hand" and not re.search(r"(?i)\sto\s", rest):
        raise InputError(f"'hand' is written as in '{member} hand sword to wren'")
    item, to = re.split(r"(?i)\sto\s", rest, maxsplit=1) if verb == "hand" else (rest, "")
    return PartyCommand(
        verb, member, known_id(item, ruleset.items, "item", ruleset), to and ids.lookup(to, members, "member")
    )


def lines_on_offer(run: AdventureRun) -> list[str]:
    """Between battles: each choice, and then all that the party could do first."""
    if run.stage != "choice":
        return []
    tending = (
        (each.member, each.verb, each.name, each.to and f"to {each.to}") for each in party_commands(run.state.party)
    )
    choices = (f"choose {number}" for number in range(1, len(run.choices) + 1))
    return [*choices, *(" ".join(filter(None, words)) for words in tending)]
