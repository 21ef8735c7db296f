from tactics.files.packs.figure_properties import parse_figure
from tactics.files.packs.loading import standard_ruleset
from tactics.story.melee_totals import melee_totals


def test_each_bonus_counts_where_the_rules_count_it():
    rules = standard_ruleset()
    hero = parse_figure(rules, "cs=15 ep=20 weapon=axe shield=true traits=mindblast", id="a", side="heroes")
    totals = [(each.total, each.terms) for each in melee_totals(rules, hero)]
    assert totals == [(17, "CS 15, Mindblast +2"), (17, "CS 15, Shield +2"), (5, "Axe 5")]
