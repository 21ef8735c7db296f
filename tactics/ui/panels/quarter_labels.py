"""Each quarter's icon, and what may be done in it."""

from tactics.model.state import Quarter

QUARTER_LABELS = {
    Quarter.MOVEMENT: ("run_fast", "Everyone may move, draw, pick up, or spend the round aiming."),
    Quarter.MISSILE: ("bow_arrow", "Those who are not engaged may shoot, throw, or cast a missile spell."),
    Quarter.COMBAT: ("sword_cross", "Those who are engaged may attack."),
    Quarter.ACTION: ("hand_back_right", "Those who are free and have not acted may do one other thing."),
}
