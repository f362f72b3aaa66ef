"""The hook by which a higher app gives deliveries their content: one writer for each topic."""

from typing import ClassVar

import msgspec

from accounts.delivery.messages import ChatPost, Mail, Push
from accounts.models import Delivery


class Writer:
    """It defines the channels that its topic is sent by. Each may raise `NotYet` or `NoLonger`."""

    topic: ClassVar[str]
    mail_switch: ClassVar[str | None] = None
    """The field of `MailPreferences` that governs its mail, and that its unsubscribe link clears.

    Without one, no change to a match is mailed, and the link stops all mail.
    """
    push_switch: ClassVar[str | None] = None
    """The field that governs its push. Without one, no change to a match is pushed."""

    def mail(self, delivery: Delivery) -> Mail:
        raise NotImplementedError

    def push(self, delivery: Delivery) -> Push:
        raise NotImplementedError

    def chat_post(self, delivery: Delivery) -> ChatPost:
        raise NotImplementedError

    def payload(self, delivery: Delivery) -> msgspec.Struct:
        raise NotImplementedError


_writers: dict[str, Writer] = {}


def register(writer: Writer) -> None:
    _writers[writer.topic] = writer


def writer_of(delivery: Delivery) -> Writer:
    return _writers[delivery.topic]
