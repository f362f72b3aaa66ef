"""Rules text, generated from a card so that it cannot disagree with play."""

from collections.abc import Mapping

from decks.clamor.language import cards as kinds
from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.ability_text import Sentences, sentence
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.lowering import script_of
from decks.clamor.language.phrases import cost_text, keyword_text

Cards = Mapping[str, ClamorCard]


def card_text(card: ClamorCard, cards: Cards) -> str:
    script = script_of(card)
    words = [mark for mark in ("legendary", "aggro") if getattr(card, mark, False)]
    words += dict.fromkeys(getattr(card, "keywords", ()))
    marks = [line for line in script if isinstance(line, s.ScriptKeywords)]
    words += [word for line in marks for word in line.words]
    lines = [", ".join(map(keyword_text, words))] if words else []
    lines += [_own_keyword(key, cards) for line in marks for key in line.keywords]
    lines += [line_text(card, line, cards) for line in script if line not in marks]
    if isinstance(card, kinds.Source):
        makes = " or ".join(element.title() for element in card.makes)
        lines.append(f"Tap: add {'1 mana of any element' if card.makes[3:] else makes}.")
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
            opening = say.occasion(line) + (
                f" while {say.checks(line.checks)}" if line.checks else ""
            )
            body = say.body(line)
            return f"{opening}, {body[0].lower()}{body[1:]}" + " Once a turn." * line.once_per_turn
        case s.ScriptAbility():
            words = f"{sentence(say.cost(line.cost))[:-1]}: {say.body(line)}"
            words += f" Use this only if {say.checks(line.checks)}." if line.checks else ""
            words += " Use this only in your main phase." * line.main_only
            words += " Use this only from your graveyard." * line.from_graveyard
            return words + " Once a turn." * line.once_per_turn
        case s.ScriptStatic():
            say.standing = True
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
