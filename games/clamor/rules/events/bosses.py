"""Events of bells, bosses and treasure."""

from games.clamor.rules.events.marks import ExtraDamage
from games.engine.events import Event, Face, Names


class BellRung(Event, frozen=True, tag="bell_rung"):
    seat: int
    threshold: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} reaches {self.threshold} clamor, and the bell rings!"


class BellWaits(Event, frozen=True, tag="bell_waits"):
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]}'s bell waits until the living boss is dead."


class BossWithdrew(Event, frozen=True, tag="boss_withdrew"):
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} withdraws before the next boss, and leaves no treasure."


class BossSpawned(Event, frozen=True, tag="boss_spawned"):
    card: Face
    ringer: int
    health: int
    attack: int
    aggro: bool = False

    def sentence(self, names: Names) -> str:
        size = f"{self.health} health and {self.attack} attack"
        aggro = " It has Aggro: players cannot attack each other." * self.aggro
        return f"{self.card.name} answers {names[self.ringer]}'s bell, with {size}.{aggro}"


class BossStruck(Event, frozen=True, tag="boss_struck"):
    """The boss begins its strike, which can still be blocked."""

    card: Face
    seat: int
    attack: int

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} strikes at {names[self.seat]} for {self.attack}."


class BehaviourFlipped(Event, frozen=True, tag="behaviour_flipped"):
    boss: Face
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.boss.name} flips {self.card.name}."


class BossDamaged(Event, frozen=True, tag="boss_damaged"):
    source: Face
    card: Face
    amount: int
    health: int
    extra: tuple[ExtraDamage, ...] = ()

    def sentence(self, names: Names) -> str:
        blow = f"{self.source.name} deals {self.amount} damage to {self.card.name}"
        return f"{blow}, which has {self.health} health left."


class BossChanged(Event, frozen=True, tag="boss_changed"):
    card: Face
    health: int
    attack: int
    resound: bool

    def sentence(self, names: Names) -> str:
        resound = ", with Resound on its next strike" * self.resound
        return f"{self.card.name} now has {self.health} health and {self.attack} attack{resound}."


class BossSlain(Event, frozen=True, tag="boss_slain"):
    card: Face
    killer: int | None

    def sentence(self, names: Names) -> str:
        if self.killer is None:
            return f"{self.card.name} dies, and nobody claims it."
        return f"{names[self.killer]} slays {self.card.name}!"


class TreasureFound(Event, frozen=True, tag="treasure_found"):
    seat: int
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{names[self.seat]} finds the treasure {self.card.name}."


class BossTriggered(Event, frozen=True, tag="boss_triggered"):
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} triggers."


class PreyChanged(Event, frozen=True, tag="prey_changed"):
    card: Face
    seat: int

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} will strike at {names[self.seat]} next."


class StrikeSkipped(Event, frozen=True, tag="strike_skipped"):
    card: Face

    def sentence(self, names: Names) -> str:
        return f"{self.card.name} cannot strike this round."
