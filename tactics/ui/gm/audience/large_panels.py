"""The large panels of the audience's picture: who is acting, the strike, and the narration."""

from collections.abc import Collection, Sequence

from pygame import FRect

from tactics.model.figure import Figure
from tactics.model.ruleset import UNARMED
from tactics.model.state import LOCK, Check, State
from tactics.picture.sprites import icons
from tactics.rules.actions.locks import roll_needed
from tactics.rules.conditions import listed_conditions
from tactics.rules.gm.improvising import IMPROVISED
from tactics.story.language.arms import weapon_name
from tactics.story.language.grammar import capital, format_number, signed
from tactics.story.narration.killing_blow import kill_text, kill_to_keep
from tactics.story.objective_text import headline
from tactics.story.working import StrikeScore, WorkingStep
from tactics.ui.gm.audience.aim_chart import AimChart
from tactics.ui.gm.audience.audience_view import AudienceView
from tactics.ui.gm.audience.secrets import Secrets
from tactics.ui.panels.figure_card import armour_words, draw_portrait
from tactics.ui.panels.strike_panel import StrikeDisplay, draw_dice, draw_landing, draw_party_to_strike
from tactics.ui.shared.audience_canvas import LARGE_TYPE
from tactics.ui.toolkit.canvas import Canvas
from tactics.ui.toolkit.fonts import FontStyle
from tactics.ui.toolkit.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from tactics.ui.toolkit.theme import Colour
from tactics.ui.toolkit.widgets import panel, progress_bar

TextPart = tuple[str, float, Colour, FontStyle]
# The game master's log lines could tell of things done out of sight.
_KINDS_NOT_SHOWN = ("round", "quarter", "gm")


def draw_large_card(ui: Canvas, rect: FRect, state: State, figure: Figure | None, secrets: Secrets) -> None:
    theme, body = ui.theme, inset(panel(ui, rect), 12, 8)
    if figure is None:
        words = headline(state.winner) if state.winner else "Four Quarters"
        height = ui.height_of(words, body.width, 38, "title")
        ui.paragraph(words, centred(body, body.width, height), 38, theme.gold, "title", centred=True)
        return
    draw_portrait(ui, cut_top(body, 170, 6).center, 164, state, figure)
    body.top = ui.paragraph(figure.name, body, 36, theme.gold, "title", centred=True)
    no_cs, no_ep = (secret and secrets.concern(state, figure) for secret in (secrets.cs, secrets.ep))
    numbers = f"CS {'?' if no_cs else figure.cs}    EP {'?' if no_ep else f'{figure.ep}/{figure.max_ep}'}"
    ui.text(numbers, cut_top(body, 44, 6).center, 32, face="bold", anchor="center", room=body.width)
    share = 0 if no_ep else figure.ep / max(1, figure.max_ep)
    progress_bar(ui, cut_top(body, 14, 12), share, theme.health(share))
    weapon = state.ruleset.weapons[figure.holding or UNARMED]
    facts = (
        f"WP {figure.wp}/{figure.max_wp}" * bool(figure.max_wp and not no_ep),
        f"{weapon_name(figure, state.ruleset)}, {weapon.damage} damage",
        armour_words(state, figure),
        ", ".join(condition.name for condition in listed_conditions(figure)),
    )
    for fact in facts:
        if body.top + ui.height_of(fact, body.width, LARGE_TYPE) <= rect.bottom - 8:
            body.top = ui.paragraph(capital(fact), body, LARGE_TYPE, theme.dim, centred=True)


def _totals(display: StrikeDisplay, told: Sequence[WorkingStep], withheld: Collection[StrikeScore]) -> dict[str, str]:
    """Each total, once its line has been reached."""
    stages, blow = {step.stage for step in told}, display.blow
    totals = dict.fromkeys(("Attack CS", "Defence CS", "Ratio", "Damage"), "")
    if display.attack_cs is not None and "landing" in stages:
        totals["Attack CS"] = format_number(display.attack_cs)
    if "result" in stages:
        totals["Damage"] = "0"
    if blow and "defence" in stages:
        totals["Defence CS"] = format_number(blow.defence_cs)
        totals["Ratio"] = signed(blow.ratio) * ("ratio" in stages)
        totals["Damage"] = str(blow.damage) * ("result" in stages)
    for score, name in (("attacker_cs", "Attack CS"), ("target_cs", "Defence CS")):
        if score in withheld:
            totals |= {each: totals[each] and "?" for each in (name, "Ratio")}
    return totals


def draw_large_strike(
    ui: Canvas, rect: FRect, display: StrikeDisplay, told: Sequence[WorkingStep], secrets: Secrets
) -> None:
    theme, state, strike = ui.theme, display.state, display.strike
    names = panel(ui, cut_top(rect, 116, 8))
    for is_attacker in (True, False):
        row = cut_top(names, 48)
        name = draw_party_to_strike(ui, cut_left(row, 46, 10).center, 44, display, is_attacker)
        mark, size = cut_right(row, 40, 4).center, ui.pixels(36)
        if is_attacker:
            ui.blit(icons.weapon_icon(strike.weapon, size, theme.gold[:3]), mark)
        else:
            ui.blit(icons.icon("crosshairs", size, theme.steel[:3]), mark)
        ui.text(name, row.midleft, 30, face="bold", room=row.width)
    body = panel(ui, rect)
    draw_landing(ui, cut_left(body, max(118, body.width * 0.2)), display)
    totals = inset(cut_bottom(body, 160), 14, 0)
    draw_dice(ui, centred(body, body.width + 12, min(body.height, 210)), display, LARGE_TYPE)
    for name, value in _totals(display, told, secrets.of_strike(state, strike)).items():
        row, colour = cut_top(totals, 40), theme.gold if name == "Damage" else theme.text
        ui.box(FRect(row.topleft, (row.width, 1)), theme.line)
        ui.text(name, row.midleft, LARGE_TYPE, colour if value else theme.faint)
        ui.text(value, row.midright, 32, colour, "bold", "midright")


def _aim_question(chart: AimChart) -> str:
    strike, figures = chart.strike, chart.state.figures
    distance = f", {strike.feet} feet away at {strike.band} range" if strike.band else ""
    return f"Where does {figures[strike.attacker].called} aim at {figures[strike.target].called}{distance}?"


def narration_parts(ui: Canvas, audience: AudienceView, width: float, height: float) -> list[TextPart]:
    """The current step with its rule, or else a killing blow and as many of the latest lines as fit."""
    theme, animator, stepper = ui.theme, audience.animator, audience.stepper
    if stepper:
        step, withheld = stepper.steps_so_far[-1], audience.secrets.of_strike(stepper.real.state, stepper.real.strike)
        return [
            ("What if… " * bool(stepper.trial) + step.text_without(withheld), 34, theme.gold, "bold"),
            (f"{step.credit}: {step.rule}", LARGE_TYPE, theme.text, "regular"),
        ]
    lines = animator.lines
    kill = kill_to_keep(lines, animator.view.state)
    kept: list[TextPart] = [(kill_text(lines, kill), LARGE_TYPE, theme.gold, "italic")] if kill else []
    if animator.striking and (display := animator.strike_display):
        withheld = audience.secrets.of_strike(display.state, display.strike)
        latest = [(step.text_without(withheld), False) for step in display.steps]
        told = lines[-1] if lines and lines[-1].entry == animator.index else None
        if told and kill and told.entry == lines[kill.start].entry:
            latest = []
        elif told and told.kind in ("strike", "fall"):
            latest.append((told.text, False))
    else:
        latest = [
            (line.text, line.kind in ("caption", "end"))
            for line in lines[max(kill.stop, len(lines) - 60) :]
            if line.kind not in _KINDS_NOT_SHOWN
        ]
    if isinstance(check := animator.view.state.rolling, Check):
        roller = animator.view.state.figures[check.figure]
        attempts = {LOCK: "tries the lock", **dict.fromkeys(IMPROVISED, "rolls")}
        attempt = attempts.get(check.purpose, f"rolls for {check.purpose}")
        needed = roll_needed(animator.view.state, roller, check.needed) if check.purpose == LOCK else check.needed
        needs = f", and needs {needed} or more" if needed else ""
        latest.append((f"{roller.subject} {attempt}{needs}.", False))
    if (chart := audience.shown_aim_chart) and not audience.keeps_last_strike:
        latest.append((_aim_question(chart), False))
    parts: list[TextPart] = []
    for text, golden in reversed(latest):
        part: TextPart = text, LARGE_TYPE, theme.faint if parts else theme.gold if golden else theme.text, "regular"
        if parts and narration_height(ui, [*kept, part, *parts], width) > height:
            break
        parts.insert(0, part)
        if golden:
            break
    return [*kept, *parts] or [(audience.title, 34, theme.faint, "title")]


def narration_height(ui: Canvas, parts: Sequence[TextPart], width: float) -> float:
    return sum(ui.height_of(text, width, size, face) for text, size, _, face in parts)


def draw_narration(ui: Canvas, rect: FRect, parts: Sequence[TextPart]) -> None:
    rect = centred(rect, rect.width, narration_height(ui, parts, rect.width))
    for text, size, colour, face in parts:
        rect.top = ui.paragraph(text, rect, size, colour, face)
