"""Makes calls that go wrong, and prints how each ended: mishaps.py SERVER TOKEN MATCH"""

import json
import sys

from bellpost import BellpostError, Client, routes

server, token, match_id = sys.argv[1:]
client = Client(server, token)


def ending(call):
    try:
        call()
    except BellpostError as error:
        fields = [fault["field"] for fault in getattr(error, "errors", [])]
        return [type(error).__name__, error.code, *fields]
    return ["done"]


match = client.wait_for_prompt(match_id)
endings = {
    "illegal": ending(lambda: client.answer(match, ["no such option"])),
    "legal": ending(lambda: client.answer(match, match["prompt"]["default"])),
    "stale": ending(lambda: client.answer(match, [])),
    "field": ending(lambda: client.sign_up("fine", "no address", "a bell and a letter")),
    "throttled": ending(lambda: client.call(routes.list_clocks)),
    "unsafe": ending(lambda: client.call(routes.export_my_account, {"password": "x"})),
    "stream": ending(lambda: next(Client(server).events(match_id))),
}
print(json.dumps(endings))
