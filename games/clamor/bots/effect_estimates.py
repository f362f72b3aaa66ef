"""What a spell or an ability would gain on this table, guessed without trying it."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from games.clamor.bots.fights import armies, defend, guards_of, prize
from games.clamor.bots.valuation import (
    BY_STEP,
    CARD,
    NOISE,
    card_worth,
    gift_worth,
    life_worth,
    permanent_worth,
)
from games.clamor.rules import choosing, combat, damage, effects, selecting, stats, targets
from games.clamor.rules.aiming import is_kindly
from games.clamor.rules.attacking import able_attackers
from games.clamor.rules.bells import last_threshold
from games.clamor.rules.bosses import has_aggro
from games.clamor.rules.cards import counter_stats
from games.clamor.rules.mana import untapped
from games.clamor.rules.state import (
    Frame,
    Held,
    LivingBoss,
    Permanent,
    Placed,
    Player,
    Spell,
    Thing,
    ref_to,
    reference,
)
from games.clamor.rules.table import Table

_REMOVALS = {
    "destroy": 1,
    "sacrifice": 1,
    "exile": 1,
    "to_graveyard": 1,
    "to_bottom": 1,
    "shuffle_in": 1,
}
_LOSSES: dict[str, float] = {**_REMOVALS, "borrow": 1, "banish": 0.9, "to_top": 0.8, "to_hand": 0.6}
_LOW_LIFE = 14
_FINISH = 30


class EffectEstimates:
    """For one seat and one card, on a table that does not change meanwhile."""

    def __init__(self, table: Table, frame: Frame, slot: int = 0, seat: int | None = None) -> None:
        self.table, self.frame, self.slot, self.stats = (
            table,
            replace(frame),
            slot,
            stats.measure(table),
        )
        self.seat = frame.you if seat is None else seat
        line, self.plan = (
            table.cards[frame.key].lines[frame.line],
            table.cards[frame.key].plans[frame.line],
        )
        self.steps: tuple[s.Step, ...] = getattr(line, "steps", ())
        self.targets: tuple[s.ScriptTarget, ...] = getattr(line, "targets", ())

    @classmethod
    def of(cls, table: Table, seat: int, key: str, card: int | None, ability: int | None) -> Self:
        """For a spell, or for the ability at this place on a permanent. X is all that is left."""
        printed = table.cards[key]
        if ability is None:
            frame, toll, price = (
                Frame(key, None, seat, printed.spell or 0),
                printed.toll,
                printed.price,
            )
        else:
            _, price, _, line, toll = printed.usables[ability]
            frame = stats.frame_of(table.user(card), line)
        if toll.has_x:
            frame.x = max(0, len(untapped(table, table.state.players[seat])) - price.total)
        return cls(table, frame)

    def best_gain(self) -> float:
        if self.plan.modes:
            return max(map(self.mode_gain, range(len(self.plan.modes))))
        return self._aimed_gain(self.plan.slots)

    def mode_gain(self, mode: int) -> float:
        self.frame.modes, self.frame.targets = (mode,), ()
        return self._aimed_gain(self.plan.modes[mode])

    def _aimed_gain(self, slots: Sequence[int]) -> float:
        """With each target in turn picked as well as those before it allow."""
        gain = 0.0 if slots else self._gain(())
        for self.slot in slots:
            if self.slot in self.plan.divided:
                gain = max((way for way, _ in self.divisions()), default=0)
            elif ranked := self._ranked()[: self.targets[self.slot].most]:
                gain = ranked[0][0] + sum(more for more, _ in ranked[1:] if more > 0)
                self.frame.targets += (ref_to(ranked[0][1], 1, self.slot),)
        return gain

    def _ranked(self) -> list[tuple[float, Thing]]:
        gains = [(self._gain(((thing, 1),)), thing) for thing in self._candidates()]
        return sorted(gains, key=lambda aim: -aim[0])

    def aims(self) -> list[tuple[float, str]]:
        """Each legal target with its gain, the best first."""
        return [(gain, reference(thing)) for gain, thing in self._ranked()]

    def divisions(self) -> list[tuple[float, list[str]]]:
        """Ways to share damage out, best first: all on one, or kills and then the rest on one."""
        points, found = shorthand.divided_in(self.steps, self.slot) or s.ZERO, self._candidates()
        total = selecting.amount_of(self.table, points, self.frame)
        prey = [c for c in found if isinstance(c, Permanent) and c.controller != self.seat]
        kills: list[tuple[Thing, int]] = []
        left = total
        for card in sorted(prey, key=lambda card: -self._worth(card) / self._health(card)):
            if self._health(card) <= left:
                kills.append((card, self._health(card)))
                left -= self._health(card)
        ways: list[list[tuple[Thing, int]]] = []
        sinks = [thing for thing in found if not isinstance(thing, Permanent)]
        for sink in sinks or prey[:1] or found[:1]:
            ways.append([(sink, total)])
            if kills:
                ways.append([*kills, (sink, left)] if left else kills)
        scored = [
            (self._gain(tuple(way)), [reference(t) for t, share in way for _ in range(share)])
            for way in ways
        ]
        return sorted(scored, key=lambda way: -way[0])

    def _candidates(self) -> Sequence[Thing]:
        return targets.candidates(self.table, self.targets[self.slot], self.frame)

    def _gain(self, chosen: tuple[tuple[Thing, int], ...]) -> float:
        frame, before = self.frame, self.frame.targets
        frame.targets += tuple([ref_to(thing, share, self.slot) for thing, share in chosen])
        gain, frame.targets = self.gain_of(self.steps), before
        return gain

    def gain_of(self, steps: Sequence[s.Step]) -> float:
        return sum([self._step(step) for step in steps])

    def _step(self, step: s.Step) -> float:
        table, frame = self.table, self.frame
        match step:
            case s.ScriptAct(verb="pick_number"):
                frame.x = selecting.amount_of(table, step.amount, frame)
                return 0
            case (
                s.ScriptAct()
                | s.ScriptDamage()
                | s.ScriptChange()
                | s.ScriptCounters()
                | s.ScriptCreate()
            ):
                return self._on_all(step)
            case s.ScriptIf():
                return self.gain_of(
                    step.then if selecting.holds(table, step.checks, frame) else step.otherwise
                )
            case s.ScriptMay():
                ways = [self.gain_of(step.otherwise)]
                ways += [self.gain_of(step.steps + step.then)] * choosing.can_do(
                    table, frame, step.steps[0]
                )
                return max(ways) if frame.chooser == self.seat else min(ways)
            case s.ScriptBy():
                gain, actor = 0.0, frame.actor
                for seat in selecting.seats_in(selecting.select(table, step.to, frame)):
                    frame.actor = seat
                    gain += self.gain_of(step.steps)
                frame.actor = actor
                return gain
            case s.ScriptMode():
                return self.gain_of(step.steps) if self.steps.index(step) in frame.modes else 0
            case s.ScriptLater() | s.ScriptWatch():
                return 0.7 * self.gain_of(step.steps)
            case s.ScriptFight():
                return self._fight(step)
            case s.ScriptShield() if table.state.attacks and step.how.startswith("prevent"):
                hurts = [
                    b
                    for b in combat.blows(table)
                    if not step.to or selecting.is_among(table, b.victim, step.to, frame)
                ]
                return -sum(self.on(b.victim, s.ScriptDamage(to=s.YOU), b.amount) for b in hurts)
        worth = BY_STEP[type(step)] * (0.2 if isinstance(step, s.ScriptShield) else 1)
        return worth if frame.chooser == self.seat else -worth

    def _fight(self, step: s.ScriptFight) -> float:
        pair = [
            t
            for side in (step.to, step.against)
            for t in selecting.select(self.table, side, self.frame)[:1]
        ]
        powers = [selecting.stat_of(self.table, self.stats, thing, "power") for thing in pair]
        if len(pair) < 2:
            return 0.01 * sum(powers)
        return sum(
            self.on(t, s.ScriptDamage(to=s.YOU), n) for t, n in zip(pair, powers[::-1], strict=True)
        )

    def _on_all(
        self,
        step: s.ScriptAct | s.ScriptDamage | s.ScriptChange | s.ScriptCounters | s.ScriptCreate,
    ) -> float:
        table, frame = self.table, self.frame
        things = selecting.select(table, step.to, frame)
        if isinstance(step, s.ScriptDamage):
            amounts = effects.damage_amounts(table, frame, step, things)
        else:
            amounts = effects.amounts(table, frame, getattr(step, "amount", s.ONE), things)
        gains = [
            self.on(thing, step, amount) for thing, amount in zip(things, amounts, strict=True)
        ]
        if isinstance(pick := step.to, s.ScriptPick) and pick.how in ("chosen", "random"):
            gains = sorted(gains, reverse=frame.chooser == self.seat)[: pick.count]
        return sum(gains)

    def on(self, thing: Thing, step: s.Step, amount: int) -> float:
        """What this seat gains from the step's being done to one thing."""
        verb = getattr(step, "verb", "")
        match thing:
            case Permanent() if verb in ("become", "duplicate"):
                return self._worth(thing)
            case Permanent():
                gift = self._on_permanent(thing, step, amount)
                return gift if thing.controller == self.seat else -gift
            case Player():
                gift = self._on_player(thing, step, amount)
                return gift if thing.seat == self.seat else -gift
            case LivingBoss() if isinstance(step, s.ScriptDamage):
                source = Spell(0, self.frame.key, self.seat, self.seat)
                dealt = damage.foreseen(self.table, source, thing, amount, combat=False)
                return prize(thing, dealt, self.table.state.players[self.seat])
            case LivingBoss() if "cannot_attack" in getattr(step, "keywords", ()):
                return 0.5 * thing.attack * (1 if thing.prey == self.seat else -1)
            case LivingBoss() if isinstance(step, s.ScriptChange):
                return -0.3 * sum(self._sizes(step))
            case Spell():
                own = thing.controller == self.seat and not verb.startswith("copy")
                return card_worth(self.table.cards[thing.key]) * (-1 if own else 1)
            case Placed() | Held():
                return self._on_card(thing, verb)
        return 0

    def _on_card(self, card: Placed | Held, verb: str) -> float:
        printed, side = self.table.cards[card.key], 1 if card.owner == self.seat else -1
        worth = card_worth(printed)
        if printed.kind == "source" and isinstance(card, Held):
            worth = 2 * (5 - len(self.table.state.players[card.owner].sources))
        if verb.startswith("to_battlefield") or verb == "borrow":
            return CARD + 0.2 * worth if verb == "borrow" else worth
        if verb in ("to_hand", "search", "choose", "to_top", "to_owner", "to_recovery"):
            taken = verb == "choose" and isinstance(card, Held) and card.zone == "hand"
            return (CARD + 0.2 * worth) * (1 if taken else side)
        if not isinstance(card, Held) or verb in ("reveal", "look_at"):
            return 0
        return -side * (CARD + 0.2 * worth if card.zone == "hand" else 0.2 * (worth - 2))

    def _on_permanent(self, card: Permanent, step: s.Step, amount: int) -> float:
        """What its controller gains."""
        match step:
            case s.ScriptDamage():
                return -self._worth(card) * (1 if amount >= self._health(card) else 0.01)
            case s.ScriptChange():
                return self._on_boosted(card, step, *self._sizes(step))
            case s.ScriptCounters():
                power, toughness = (
                    n * (-amount if step.remove else amount) for n in counter_stats(step.counter)
                )
                return self._on_boosted(
                    card, s.ScriptChange(to=s.YOU), power, toughness
                ) + 0.3 * is_kindly(step)
            case s.ScriptAct(verb="seize" | "seize_for_turn") if card.controller != self.seat:
                return -self._worth(card) * (2 if step.verb == "seize" else 0.3)
            case s.ScriptAct(verb="tap" | "freeze" | "hold") if (
                card.id in self.stats and not card.tapped
            ):
                return -self._worth(card) * (0.3 if step.verb == "freeze" else 0.1)
            case s.ScriptAct(verb="untap" | "heal" | "attach" | "equip"):
                return 0.3 * (card.tapped or card.damage > 0 or step.verb in ("attach", "equip"))
        return -self._worth(card) * _LOSSES.get(getattr(step, "verb", ""), 0)

    def _sizes(self, change: s.ScriptChange) -> list[int]:
        return [
            selecting.amount_of(self.table, a, self.frame) for a in (change.power, change.toughness)
        ]

    def _on_boosted(
        self, card: Permanent, change: s.ScriptChange, power: int, toughness: int
    ) -> float:
        if change.sets and (own := self.stats.get(card.id)):
            power, toughness = power - own.power, toughness - own.toughness
        if self._health(card) + toughness <= 0:
            return -self._worth(card)
        words = change.keywords
        points = power + toughness + len(words) - len(change.loses) - 2 * ("cannot_block" in words)
        points -= 4 * ("cannot_attack" in words or "stays_tapped" in words)
        points -= (1 + len(self.table.cards[card.key].lines)) * 2 * ("silenced" in words)
        if change.lasts in ("forever", "source"):
            return points + (
                0.01 if points >= 0 else -0.1 * ("cannot_attack" in words)
            ) * self._worth(card)
        for attack in self.table.state.attacks:
            if card.id == attack.attacker or card.id in attack.blockers:
                return points * (0.8 if attack.blocked else 0.5)
        return points * 0.005 * self._worth(card)

    def _on_player(self, player: Player, step: s.Step, amount: int) -> float:
        """What the player gains."""
        match step:
            case s.ScriptDamage() | s.ScriptAct(verb="lose_life"):
                loss = life_worth(player.life) - life_worth(player.life - amount)
                return -loss - _FINISH * self._lets_attack_kill(player, amount)
            case s.ScriptAct(verb="gain_life"):
                return life_worth(player.life + amount) - life_worth(player.life)
            case s.ScriptCreate():
                return amount * card_worth(self.table.cards[step.token])
            case s.ScriptAct(verb="fall_back" | "set_clamor"):
                return NOISE * (
                    player.clamor
                    - (amount if step.verb == "set_clamor" else last_threshold(player.clamor))
                )
            case s.ScriptAct():
                return gift_worth(step.verb) * amount
        return 0

    def _lets_attack_kill(self, foe: Player, burn: int) -> bool:
        """Whether this turn's attack is lethal after this damage, and only then."""
        state = self.table.state
        coming = state.phase == "first_main" and state.active == self.seat != foe.seat
        if not coming or not 0 < foe.life - burn <= _LOW_LIFE:
            return False
        if state.boss and has_aggro(self.table, state.boss):
            return False
        able, sides = {card.id for card in able_attackers(self.table)}, armies(self.table)
        army, guards = [f for f in sides[self.seat] if f.id in able], guards_of(sides[foe.seat])
        return defend(army, guards, foe.life - burn).lethal > defend(army, guards, foe.life).lethal

    def _worth(self, card: Permanent) -> float:
        return permanent_worth(self.table, self.stats, card)

    def _health(self, card: Permanent) -> int:
        return max(1, self.stats[card.id].toughness - card.damage) if card.id in self.stats else 1
