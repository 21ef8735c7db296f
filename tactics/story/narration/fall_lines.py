"""A figure's fall, told to follow on from the blow that caused it."""

from tactics.model.figure import Figure, Rank
from tactics.model.state import State
from tactics.rules.sides import allies_of
from tactics.story.language.sentence_writer import SentenceWriter
from tactics.story.narration.scene_tags import features_beside, true_tags, victim_tags
from tactics.story.narration.story_line import DraftLine


def fall_line(writer: SentenceWriter, figure: Figure, state: State) -> DraftLine:
    """`state` is from just before the fall."""
    last = next(iter(writer.recent_blows()), None)
    blow = last.tags if last and last.target.id == figure.id and "fatal" in last.tags else frozenset()
    tags = {f"class:{figure.character_class}", *victim_tags(figure, state)} | true_tags(
        hero=figure.rank is Rank.PLAYER,
        named=figure.rank is Rank.NAMED,
        mounted=figure.mounted,
        armed=figure.holding and not state.ruleset.weapons[figure.holding].is_fixed,
        by_wall="wall" in features_beside(state.board, figure.square),
        company=figure.rank is Rank.PLAYER and any(ally.id != figure.id for ally in allies_of(state, figure)),
        lingering="lingering" in blow,
        silenced="zone:head" in blow,
    )
    text = writer.say("fall", figure, None, tags, item=state.ruleset.name_of(figure.holding or ""))
    return DraftLine("fall", text, "", figure.id)
