"""CPU time to read one card's rules text, over each game's starter cards."""

from statistics import median
from time import process_time

from decks.cards.starter_sets import starter_set
from decks.language.reading import cards_at_hand
from decks.registry import LANGUAGES


def main() -> None:
    for game, language in LANGUAGES.items():
        cards = starter_set(language).cards
        known, times = cards_at_hand(language, [], cards), []
        for card in cards.values() if language.grammar else ():
            text, started = language.text(card, cards), process_time()
            language.read_text(text, {"kind": card.kind, "name": card.name}, known)
            times.append(1000 * (process_time() - started))
        if times:
            middle, most = median(times), max(times[1:])
            print(f"{game}: {len(times)} cards, median {middle:.1f} ms, most {most:.0f} ms")


if __name__ == "__main__":
    main()
