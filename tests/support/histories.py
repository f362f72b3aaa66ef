"""All that the API tells of a finished match's past."""


def history_of(client, match):
    path = f"matches/{match['id']}/"
    return {
        "match": client.look(match),
        "events": client.events(match),
        "replay": client.everything(f"{path}replay/", limit=50),
        "a step": client.get(f"{path}replay/", after=client.look(match)["last_seq"] // 2, limit=1),
        **{part: client.get(f"{path}{part}/") for part in ("export", "recap", "board")},
        "decisions": client.call("get", f"{path}export/decisions/").content,
        "report": client.call("get", f"{path}report/?format=text").content,
    }
