"""Rules text, generated from a card so that it cannot disagree with play."""

from collections.abc import Mapping

from decks.clamor.language import cards as kinds
from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.ability_text import Sentences, sentence
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.lowering import script_of
from decks.clamor.language.phrases import article, cost_text, keyword_text

Cards = Mapping[str, ClamorCard]

EVENTS = {
    "enters": "enter",
    "dies": "die",
    "leaves": "leave the battlefield",
    "is_sacrificed": "get sacrificed",
    "attacks": "attack",
    "blocks": "block",
    "is_blocked": "become blocked",
    "deals_damage": "deal damage",
    "deals_combat_damage": "deal combat damage",
    "is_damaged": "take damage",
    "is_targeted": "become a target",
    "is_attached": "become attached",
    "casts": "cast",
    "plays_source": "play a Source",
    "declares_attack": "attack",
    "draws": "draw a card",
    "discards": "discard a card",
    "gains_life": "gain life",
    "loses_life": "lose life",
    "gains_clamor": "gain clamor",
    "loses_clamor": "lose clamor",
    "rings": "ring a bell",
    "slays": "slay a boss",
    "turn_starts": "At the start of {} turn",
    "combat_starts": "At the start of combat on {} turn",
    "turn_ends": "At the end of {} turn",
    "round_starts": "At the start of each round",
    "round_ends": "At the end of each round",
}
_OBJECTS = {
    "casts": " ",
    "blocks": " ",
    "attacks": " ",
    "is_blocked": " by ",
    "is_damaged": " from ",
}


def card_text(card: ClamorCard, cards: Cards) -> str:
    if isinstance(card, kinds.Source):
        return f"Tap: add {' or '.join(element.title() for element in card.makes)}."
    script = script_of(card)
    words = [mark for mark in ("legendary", "aggro") if getattr(card, mark, False)]
    words += dict.fromkeys(getattr(card, "keywords", ()))
    marks = [line for line in script if isinstance(line, s.ScriptKeywords)]
    words += [word for line in marks for word in line.words]
    lines = [", ".join(map(keyword_text, words))] if words else []
    lines += [_own_keyword(key, cards) for line in marks for key in line.keywords]
    lines += [line_text(card, line, cards) for line in script if line not in marks]
    if isinstance(card, kinds.Equipment):
        lines.append(f"Attach {card.attach}")
    if isinstance(card, kinds.Boss):
        names = [cards[k].name if k in cards else k for k in dict.fromkeys(card.behaviours)]
        lines.append(f"Behaviours: {', '.join(names) or 'none'}.")
    return "\n".join(lines)


def line_text(card: ClamorCard, line: s.Line, cards: Cards) -> str:
    say = Sentences(card.kind, cards, line.targets if isinstance(line, s.Resolving) else ())
    match line:
        case s.ScriptSpell():
            return say.body(line)
        case s.ScriptTrigger():
            opening = _occasion(say, line) + (
                f", if {say.checks(line.checks)}" if line.checks else ""
            )
            body = say.body(line)
            return f"{opening}, {body[0].lower()}{body[1:]}" + " Once a turn." * line.once_per_turn
        case s.ScriptAbility():
            words = f"{sentence(say.cost(line.cost))[:-1]}: {say.body(line)}"
            words += f" Use this only if {say.checks(line.checks)}." if line.checks else ""
            words += " Use this only in your main phase." * line.main_only
            return words + " Once a turn." * line.once_per_turn
        case s.ScriptStatic():
            say.standing, words = True, ""
            words = say.clause(line.steps)
            return sentence(words + (f" while {say.checks(line.checks)}" if line.checks else ""))
        case s.ScriptEntry():
            return sentence(f"as {say.things(p.SELF)} enters, {say.clause(line.steps)}")
        case s.ScriptCasting():
            said = [f"Cast this only if {say.checks(line.checks)}."] if line.checks else []
            said += [f"As you cast this, {say.cost(line.cost)}."] * (line.cost != s.ScriptCost())
            return "\n".join(said)
        case s.ScriptRecast():
            price = f" for {cost_text(line.mana)}" if line.mana else ""
            return f"You may cast this from your graveyard{price}. If you do, exile it."
        case s.ScriptKeywords():
            return ", ".join(map(keyword_text, line.words))


def _own_keyword(key: str, cards: Cards) -> str:
    keyword = cards.get(key)
    if not isinstance(keyword, kinds.OwnKeyword):
        return key
    return keyword.name + f" ({keyword.reminder})" * bool(keyword.reminder)


def _one(say: Sentences, things: s.Things) -> str:
    return (
        article(say.noun(things.among)) if isinstance(things, s.ScriptPick) else say.things(things)
    )


def _occasion(say: Sentences, trigger: s.ScriptTrigger) -> str:
    subject, other, first = trigger.subject or s.YOU, trigger.other, trigger.when[0]
    if EVENTS[first].startswith("At "):
        return EVENTS[first].format(say.possessive(subject))
    who = _one(say, subject)
    told = [EVENTS[when].partition(" ") for when in trigger.when]
    events = " or ".join(verb + "s" * (who != "you") + gap + rest for verb, gap, rest in told)
    if other:
        events += _OBJECTS.get(first, " to ") + _one(say, other)
    if not (isinstance(subject, s.ScriptPick) and subject.among.cards):
        say.other = "that spell" if first == "casts" else "that creature"
    say.card = None
    once = isinstance(subject, s.ScriptNamed) and {*trigger.when} <= {"enters", "dies", "leaves"}
    return f"{'When' if once else 'Whenever'} {who} {events}"
