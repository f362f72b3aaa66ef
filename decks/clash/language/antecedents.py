"""What `that` stands for at each point of an ability."""

from dataclasses import dataclass, replace

from decks.clash.language import abilities as a
from decks.clash.language.parts import ClashFilter

_NAMELESS = {"makes_villager": "villager", "is_attacked": "unit", "guards": "card"}


@dataclass
class Antecedents:
    noun: str | None = None
    """What sort of thing `that` is, if there is one."""
    plural: bool = False
    sacrificed: bool = False
    player: bool = False
    """Whether another player has been named."""
    former: bool = False
    """Whether `that` is the first of two pieces that the trigger names."""

    @classmethod
    def of(cls, ability: a.Ability) -> "Antecedents":
        """A trigger's `that` is its subject or, if that is this card, the other piece."""
        if not isinstance(ability, a.ClashTriggered):
            return cls()
        if ability.when in a.TURN_MOMENTS:
            return cls(player=ability.turn != "yours")
        if ability.when == "gangs_with" and not ability.subject:
            return cls("unit", plural=True)
        if named := ability.subject or ability.object:
            return cls(_noun(named), former=bool(ability.subject and ability.object))
        if ability.when == "enters_row" and ability.row == "enemy_village":
            return cls("village")
        return cls(
            _NAMELESS.get(ability.when, "card" if ability.when in a.PAIRED_MOMENTS else None)
        )

    @property
    def words(self) -> str:
        if self.former:
            return "the former"
        if self.plural:
            return f"those {self.noun}{'es' if self.noun == 'hero' else 's'}"
        return f"that {self.noun}"

    def copy(self) -> "Antecedents":
        return replace(self)

    def note(self, effect: a.Effect) -> bool:
        """Take in an effect, and say whether `that` is now something else."""
        self.player = self.player or getattr(effect, "player", "you") != "you"
        if isinstance(effect, a.ClashSacrifice):
            self.sacrificed = True
            return False
        if isinstance(effect, a.ClashCreate | a.ClashBirth):
            self.noun = "unit" if isinstance(effect, a.ClashCreate) else "villager"
            self.plural = effect.amount > 1
        elif isinstance(effect, a.ClashFetch) and effect.into_play:
            self.noun, self.plural = _noun(effect.filter), False
        elif (pick := getattr(effect, "to", None)) and pick.filter:
            self.noun, self.plural = _noun(pick.filter), pick.who == "each" or pick.count > 1
        else:
            return False
        self.former = False
        return True


def _noun(which: ClashFilter) -> str:
    return which.kinds[0] if len(which.kinds) == 1 and which.kinds != ("spell",) else "card"
