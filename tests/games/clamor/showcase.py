"""A crowded table on which any card has something to act on, and the traces that effects leave."""

from itertools import takewhile

from decks.clamor.language import effects as ops
from games.clamor.rules import events
from games.engine.events import CardsDiscarded, CardsDrawn, TurnStarted
from games.simulation.scenarios.scene import Scene

_DEAR = {"cost": {"neutral": 6}}
_BODY = {"kind": "creature", "power": 3, "toughness": 20}
_JAB = {"effects": [{"do": "lose_life", "to": "each_opponent"}]}
_FREE = {"kind": "action", "cost": {}}
PROPS = [
    {"name": "Dummy", "cost": {"neutral": 2}, "clamor": 2, **_BODY},
    {"name": "Trinket", "kind": "artifact", "cost": {"neutral": 1}},
    {"name": "Jab", **_FREE, **_JAB},
    {"name": "Doom", **_FREE, "target": {"what": "creature"}, "effects": [{"do": "destroy"}]},
    {"name": "Gong", **_FREE, "effects": [{"do": "gain_clamor", "amount": 10}]},
    {"name": "Smite", **_FREE, "effects": [{"do": "damage", "to": "boss", "amount": 30}]},
    {"name": "Idol", "kind": "boss", "number": 99, "element": "neutral", "behaviours": []},
    {"name": "Dear Ascendant", **_DEAR, **_BODY},
    {"name": "Dear Creature", **_DEAR, **_BODY},
    {"name": "Dear Action", "kind": "action", **_DEAR, **_JAB},
    {"name": "Dear Reaction", "kind": "reaction", **_DEAR, **_JAB},
    {"name": "Dear Artifact", "kind": "artifact", **_DEAR},
    {"name": "Dear Equipment", "kind": "equipment", "attach": 1, **_DEAR},
]
_HAND = ["Jab", "Doom", "Gong", "Smite", "Market Square"]
_HAND += [prop["name"] for prop in PROPS if prop["name"].startswith("Dear ")][1:]
_COMPANY = [{"card": "Dummy", "tapped": True, "damage": 6}, "Dummy", "Levy", "Trinket"]
_SOURCES = {"fire": 5, "water": 5, "air": 5, "earth": 5}
_STEPS = ("choose", "target", "divide", "sacrifice", "pay")
_ROUTINE = (*_STEPS, "respond", "block", "block_boss", "discard")


class Showcase(Scene):
    """Ana is about to play a card. Whatever a test does not name gets the prompt's default."""

    DEAR = _DEAR["cost"]["neutral"]

    def __init__(
        self, *, hand=(), battlefield=(), sources=_SOURCES, clamor=12, company=True, **position
    ):
        self.clamor, self.mana = clamor, sum(sources.values())
        side = {
            "clamor": clamor,
            "hand": _HAND,
            "graveyard": ["Dummy", "Dummy", "Jab"],
            "battlefield": _COMPANY * company,
        }
        ana = {
            "hand": [*hand, *_HAND],
            "battlefield": [*side["battlefield"], *battlefield],
            "sources": sources,
            "ascendant": "Dear Ascendant",
            "scars": 1,
        }
        behaviours = position.pop("behaviours", [])
        boss = {"card": "Idol", "health": 20, "full_health": 30, "attack": 5}
        position = {"boss": boss | {"behaviours": behaviours}, "bosses": ["Idol"], **position}
        super().__init__(
            "clamor", {"players": {"Ana": side | ana, "Ben": side}, **position}, cards=PROPS
        )

    @classmethod
    def facing(cls, aimed, **position):
        """If `aimed` needs a spell for its target, Ben is casting one."""
        if not (aimed.target and aimed.target.what == "spell"):
            return cls(**position)
        show = cls(active="Ben", **position)
        show.do("Ben", "Cast Jab")
        return show

    def move(self, player, *steps):
        for step in steps:
            self.do(player, step)
        while asked := [p for p in self.rules.prompts(self.state) if p.kind in _ROUTINE]:
            self.do(self.state.names[asked[0].seat], *asked[0].default)

    def bring_about(self, moment, name=None):
        """Make a trigger's moment come for Ana's card of that name."""
        if moment in ("attacks", "hits_player", "hits_boss"):
            # It may have only just arrived.
            self.state.permanents[self._place_of(name)].arrived = 0
        steps = {
            "enters": [],
            "dies": ["Cast Doom", f"Target Ana's {name}"],
            "ally_dies": ["Cast Doom", "Target Ana's Levy"],
            # At the boss, so that no combat clamor is taken for the trigger's own.
            "attacks": ["Attack", f"Attack the boss with {name}"],
            "hits_player": ["Attack", f"Attack Ben with {name}"],
            "hits_boss": ["Attack", f"Attack the boss with {name}"],
            "you_cast_spell": ["Cast Jab"],
            "you_play_source": ["Play Market Square"],
            "bell_rings": ["Cast Gong"],
            "boss_slain": ["Cast Smite"],
            "turn_ends": ["End turn"],
            "turn_starts": ["End turn"],
        }
        self.move("Ana", *steps[moment])
        if moment == "turn_starts":
            self.move("Ben", "End turn")

    def permanent(self, name):
        return next((p for p in self.report()["Ana"]["battlefield"] if p["card"] == name), None)

    def after(self, kind, card):
        """The events that follow the card's last event of this kind, up to the next turn."""
        told = self.log.events
        places = [n for n, e in enumerate(told) if isinstance(e, kind) and e.card.key == card.key]
        assert places, f"No {kind.__name__} for {card.name}: {self.story()}"
        later = told[places[-1] + 1 :]
        if kind is events.BossSpawned:
            return later
        return list(takewhile(lambda e: not isinstance(e, TurnStarted | events.BossStruck), later))

    def _place_of(self, name):
        key = self.stage.key_of(name)
        return next(n for n, card in enumerate(self.state.permanents) if card.key == key)


def assert_carried_out(effects, told):
    for effect in effects:
        seen = [size for event in told if (size := _TRACES[type(effect)](effect, event))]
        assert seen, f"{effect} left no trace in {told}"
        if isinstance(effect, ops.CreateToken | ops.Plunder | ops.Ramp):
            assert len(seen) >= effect.amount
        elif isinstance(effect, ops.Measured) and not effect.per:
            assert effect.amount in seen


def _told(kind, size=lambda effect, event: True):
    return lambda effect, event: isinstance(event, kind) and size(effect, event)


def _moved_to(zone):
    return _told(events.CardRelocated, lambda _, event: event.zone == zone)


def _damage(_, event):
    if isinstance(event, events.LifeChanged):
        return event.source and -event.change
    return isinstance(event, events.CreatureDamaged | events.BossDamaged) and event.amount


def _healing(_, event):
    if isinstance(event, events.BossChanged):
        return event.health - 20
    return isinstance(event, events.CreatureHealed) and event.amount


def _growth(effect, event):
    return event.attack == 5 + effect.attack and (event.health > 20) == bool(effect.health)


def _boost(effect, event):
    sizes = (event.power, event.toughness) == (effect.power, effect.toughness)
    return (sizes or effect.per) and (event.keywords, event.lasts) == (
        effect.keywords,
        effect.lasts,
    )


def _return(effect, event):
    return (_moved_to("hand") if effect.into == "hand" else _told(events.PermanentEntered))(
        effect, event
    )


def _ruin(effect, event):
    return isinstance(event, events.CreatureDied) or _moved_to("graveyard")(effect, event)


# Each gives the size of the effect that an event shows, or something false for any other event.
_TRACES = {
    ops.Damage: _damage,
    ops.Heal: _healing,
    ops.Destroy: _ruin,
    ops.Exile: _moved_to("exile"),
    ops.Borrow: _moved_to("exile"),
    ops.Plunder: _moved_to("exile"),
    ops.Bounce: _moved_to("hand"),
    ops.Recur: _return,
    ops.CounterSpell: _told(events.SpellEnded, lambda _, e: e.how == "countered"),
    ops.Tap: _told(events.PermanentTurned, lambda op, e: e.tapped and e.frozen == op.freeze),
    ops.Untap: _told(events.PermanentTurned, lambda _, e: not e.tapped),
    ops.Boost: _told(events.CreatureBoosted, _boost),
    ops.GainControl: _told(events.ControlGained, lambda _, e: e.seat == 0),
    ops.Draw: _told(CardsDrawn, lambda _, e: e.count),
    ops.Discard: _told(CardsDiscarded, lambda _, e: len(e.cards)),
    ops.Mill: _told(events.DeckMilled, lambda _, e: len(e.cards)),
    ops.Ramp: _told(events.PermanentEntered, lambda _, e: e.card.key == "market-square"),
    ops.CreateToken: _told(events.PermanentEntered, lambda op, e: e.card.key == op.token),
    ops.GainLife: _told(events.LifeChanged, lambda _, e: max(0, e.change)),
    ops.LoseLife: _told(events.LifeChanged, lambda _, e: not e.source and max(0, -e.change)),
    ops.GainClamor: _told(events.ClamorChanged, lambda _, e: max(0, e.change)),
    ops.LowerClamor: _told(events.ClamorChanged, lambda _, e: max(0, -e.change)),
    ops.FallBack: _told(events.ClamorChanged, lambda _, e: e.change < 0 and e.clamor == 10),
    ops.Grow: _told(events.BossChanged, _growth),
    ops.Resound: _told(events.BossChanged, lambda _, e: e.resound),
}
