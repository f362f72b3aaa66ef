"""Replies to Bellpost's mail, laid out as common mail programs lay them out."""

import email
import email.policy
import textwrap
from email.message import EmailMessage
from email.utils import make_msgid
from html import escape

FROM = "Bellpost <bellpost@localhost>"


def parsed(letter):
    """One of Django's messages, as it is on the wire."""
    return email.message_from_bytes(letter.message().as_bytes(), policy=email.policy.default)


def text_of(letter, kind="plain"):
    return letter.get_body([kind]).get_content()


def reply(letter, plain=None, html=None, *, charset="utf-8", cte=None, **headers):
    """Headers are named with `_` for `-`. One that is None is left out."""
    message = EmailMessage()
    usual = {
        "From": letter["To"],
        "To": letter["Reply-To"],
        "Subject": f"Re: {letter['Subject']}",
        "Message_ID": make_msgid(domain="example.org"),
        "In_Reply_To": letter["Message-ID"],
    }
    for name, value in (usual | headers).items():
        if value is not None:
            message[name.replace("_", "-")] = value
    if plain is not None:
        message.set_content(plain, charset=charset, cte=cte)
    if html is not None:
        add = message.set_content if plain is None else message.add_alternative
        add(html, subtype="html", charset=charset, cte=cte)
    return message.as_bytes(policy=email.policy.SMTP)


def quoted(letter):
    return textwrap.indent(text_of(letter), "> ", lambda _: True)


def _inner(letter):
    return (
        text_of(letter, "html")
        .partition("</head>")[2]
        .replace("body", "div")
        .replace("</html>", "")
    )


def _each(tag, lines):
    return "".join(f"<{tag}>{escape(line) or '&nbsp;'}</{tag.split()[0]}>\n" for line in lines)


def gmail(letter, lines):
    """Each program gives the written text and the quote, as plain text and then as HTML."""
    said = "On Mon, Jun 2, 2031 at 12:06\u202fPM Bellpost <\nbellpost@localhost> wrote:"
    return (
        "\n".join(lines) + "\n",
        f"{said}\n\n{quoted(letter)}",
        f'<div dir="ltr">{escape(lines[0])}{_each("div", lines[1:])}</div><br>',
        f'<div class="gmail_quote"><div class="gmail_attr">{escape(said)}<br></div>'
        f'<blockquote class="gmail_quote">{_inner(letter)}</blockquote></div>',
    )


def apple_mail(letter, lines):
    said = f"On 2 Jun 2031, at 12:06, {FROM} wrote:"
    return (
        "\n".join(lines) + "\n\nSent from my iPhone\n",
        f"> {said}\n> \n> \ufeff\n{quoted(letter)}",
        f'{_each("div", lines)}<br id="lineBreakAtBeginningOfSignature">'
        '<div dir="ltr">Sent from my iPhone</div>',
        f'<div dir="ltr"><br><blockquote type="cite">{escape(said)}<br><br></blockquote></div>'
        f'<blockquote type="cite"><div dir="ltr">\ufeff{_inner(letter)}</div></blockquote>',
    )


def outlook(letter, lines, words=("From", "Sent", "To", "Subject")):
    values = (FROM, "Monday, June 2, 2031 12:06 PM", letter["To"], letter["Subject"])
    heads = list(zip(words, values, strict=True))
    return (
        "\n\n".join([*lines, "Ana", "Head of Bells | Example Ltd", "555 0100"]),
        "_" * 32
        + "".join(f"\n{word}: {value}" for word, value in heads)
        + f"\n\n{text_of(letter)}",
        "<style><!-- p.MsoNormal {margin:0in} --></style>"
        + _each("p class=MsoNormal", [*lines, "", "Ana"]).replace("</p>", "<o:p></o:p></p>"),
        '<div style="border:none;border-top:solid #E1E1E1 1.0pt"><p class=MsoNormal>'
        + "<br>".join(f"<b>{word}:</b> {escape(value)}" for word, value in heads)
        + f"</p></div>{_inner(letter)}",
    )


def thunderbird(letter, lines):
    said = "On 6/2/31 12:06, Bellpost wrote:"
    return (
        "\n".join(lines) + "\n\n-- \n1\nPass it on\n",
        f"{said}\n{quoted(letter).partition('> -- ')[0]}",
        "<p>" + "<br>\n".join(map(escape, lines)) + '</p><pre class="moz-signature">-- \n1</pre>',
        f'<div class="moz-cite-prefix">{said}<br></div>'
        f'<blockquote type="cite">{_inner(letter)}</blockquote>',
    )


PROGRAMS = (gmail, apple_mail, outlook, thunderbird)


def written_in(program, letter, lines, *, below=False, parts=("plain", "html"), **headers):
    text, quote, html, html_quote = program(letter, lines)
    bodies = {
        "plain": f"{quote}\n{text}" if below else f"{text}\n{quote}",
        "html": html_quote + html if below else html + html_quote,
    }
    return reply(letter, **{part: bodies[part] for part in parts}, **headers)
