"""A player's device, whose push service is a `FakeNetwork`."""

from tests.harness.push import Subscription
from tests.support.mailbox import deliver

SERVICE = "https://push.example.org"
DEVICES = "accounts/me/devices/"


class Phone:
    def __init__(self, player, network):
        self.network, self.subscription = network, Subscription(SERVICE)
        self.key = player.get("push/key/")["public_key"]
        self.path = f"{DEVICES}{player.post(DEVICES, **self.subscription.json)['id']}/"

    def pushes(self):
        """Do the delivery worker's work, and give what was sent here since the last call."""
        deliver()
        start = f"POST {self.subscription.path} ".encode()
        own = [wire for wire in self.network.wires if wire.sent.startswith(start)]
        self.network.wires = [wire for wire in self.network.wires if wire not in own]
        return [
            self.subscription.read(wire.headers, wire.body, self.key) | {"headers": wire.headers}
            for wire in own
        ]

    def titles(self):
        return [push["title"].partition(":")[0] for push in self.pushes()]
