"""Replies read alike, whatever wrote them."""

from base64 import b64encode
from functools import partial
from itertools import product

import pytest

from games.notifications.replies.unquoting import Unreadable, own_lines
from tests.support.replies import PROGRAMS, outlook, quoted, reply, written_in

LINES = ["Play Ember Vent", "2", "Take Ben's Café", "End turn"]
read = partial(own_lines, names={"Ana"})


@pytest.fixture
def letter(post):
    return post.begin()


def test_four_programs_above_and_below_the_quote_in_either_part(letter):
    for program, below, parts in product(PROGRAMS, (False, True), (["plain"], ["html"], None)):
        raw = written_in(program, letter, LINES, below=below, parts=parts or ["plain", "html"])
        assert read(raw) == LINES, (program, below, parts)


def test_nothing_of_the_quote_is_taken_for_the_players_own(letter):
    for program, parts in product(PROGRAMS, (["plain"], ["html"])):
        _, plain, _, html = program(letter, [""])
        bodies = {"plain": plain, "html": html}
        assert read(reply(letter, **{part: bodies[part] for part in parts})) == [], (program, parts)


def test_other_languages_and_character_sets(letter):
    quote, moves = quoted(letter), "Play Ember Vent\n2"
    for charset, signature, said in [
        ("iso-8859-1", "Viele Grüße", "Am 02.06.2031 um 12:06 schrieb Bellpost <b@localhost>:"),
        ("cp1252", "Envoyé depuis mon iPhone", "Le 2 juin 2031 à 12:06, Bellpost a écrit\xa0:"),
        ("utf-8", "Enviado desde mi iPhone", "El lun, 2 jun 2031, Bellpost (<\nb@b>) escribió:"),
        ("koi8-r", "-- \nЮля", "пн, 2 июн. 2031, Bellpost <b@localhost>:"),
        ("iso-2022-jp", "", "2031年6月2日(月) 12:06 Bellpost <b@localhost>:"),
        ("gb2312", "", "Bellpost <b@localhost> 于2031年6月2日周一 12:06写道\N{FULLWIDTH COLON}"),
        ("utf-16", "", "ma 2.6.2031 klo 12.06 Bellpost <\nb@localhost> kirjoitti:"),
    ]:
        above, below = (
            f"{moves}\n{signature}\n{said}\n{quote}",
            f"{said}\n{quote}\n{moves}\n{signature}",
        )
        for text, cte in product((above, below), ("base64", "quoted-printable")):
            if charset == "utf-16":
                head = (
                    b"Content-Type: text/plain; charset=utf-16\nContent-Transfer-Encoding: base64"
                )
                raw = head + b"\n\n" + b64encode(text.encode(charset))
            else:
                raw = reply(letter, text, charset=charset, cte=cte)
            assert read(raw) == moves.split("\n"), (charset, cte)


def test_outlook_in_other_languages(letter):
    for words, below, part in product(
        [("Von", "Gesendet", "An", "Betreff"), ("Lähettäjä", "Lähetetty", "Vastaanottaja", "Aihe")],
        (False, True),
        ("plain", "html"),
    ):
        raw = written_in(partial(outlook, words=words), letter, LINES, below=below, parts=[part])
        assert read(raw) == LINES, (words, below, part)


def test_moves_in_the_midst_of_the_quote(letter):
    top, question, rest = quoted(letter).partition("> You have until")
    assert read(reply(letter, f"Bellpost wrote:\n{top}\n3\n\n{question}{rest}")) == ["3"]


def test_an_earlier_reply_that_is_quoted_is_not_played_again(letter):
    earlier = "From: Ana <ana@example.org>\nSent: Monday\nTo: play@example.org\n\nEnd turn\n\n"
    assert read(reply(letter, earlier + outlook(letter, [""])[1])) == []


def test_html_that_asks_for_a_vast_layout_is_read_as_any_other(letter):
    html = '<p style="margin-top:99999999999px;padding-left:99999999999px">2</p>'
    assert read(reply(letter, html=html)) == ["2"]


@pytest.mark.parametrize(
    ("raw", "why"),
    [
        (b"Content-Type: text/plain; charset=runes\n\n1", "could not be decoded"),
        (b"\n" + b"1\n" * 101, "100 lines"),
        (b"\n" + b"> 1\n" * 60_000, "200,000 characters"),
    ],
    ids=["charset", "lines", "characters"],
)
def test_what_cannot_be_read_is_refused_with_its_cause(raw, why):
    with pytest.raises(Unreadable, match=why):
        read(raw)
