import requests


def test_a_url_too_long_to_read_is_refused_in_the_apis_shape(embedded):
    with requests.Session() as session:
        session.trust_env = False
        reply = session.get(f"{embedded.url}/api/v1/matches/stream/?after={'a' * 70_000}")
    assert (reply.status_code, reply.json()["code"]) == (400, "bad_request")
