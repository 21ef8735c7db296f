"""The only private imports of these tests: for files that nothing but the window reads. Follow renames here."""

from tactics.files.lessons import list_lessons
from tactics.files.saves import latest_autosave, load_battle, save_battle
from tactics.files.user.settings import load_settings
from tactics.files.user.warbands import bundled_warbands, load_warband, save_warband


def read_settings():
    """The user's settings by their keys in the file, and the complaint about them, if any."""
    settings, complaint = load_settings()
    return settings.model_dump(mode="json"), complaint


def listed_lessons():
    return [{"title": each.title, "summary": each.summary, "file": each.path.name} for each in list_lessons()]


def save_to_continue():
    """The path of the autosave that Continue opens."""
    return latest_autosave().path


def redo_all(source, target):
    """Open a save, redo all that was undone, and save the result."""
    battle = load_battle(source)
    while battle.redo():
        pass
    save_battle(battle, target)


def read_warband(path):
    return _warband(load_warband(path))


def read_bundled_warbands():
    return [_warband(band) for band in bundled_warbands()]


def rewrite_warband(source, target):
    save_warband(load_warband(source), target)


def _warband(band):
    return {"name": band.name, "members": [_member(figure) for figure in band.members]}


def _member(figure):
    return {
        "name": figure.name,
        "profile": figure.profile,
        "character_class": figure.character_class,
        "rank": figure.rank.value,
        "pronoun": figure.pronoun,
        "cs": figure.cs,
        "ep": figure.ep,
        "max_ep": figure.max_ep,
        "wp": figure.wp,
        "max_wp": figure.max_wp,
        "movement": figure.movement,
        "holding": figure.holding,
        "carries": list(figure.carries),
        "armour": {piece.id: piece.rating for piece in figure.armour},
        "shield": figure.shield,
        "mounted": figure.mounted,
        "traits": list(figure.traits),
        "spells": list(figure.spells),
    }
