"""An email with an HTML part, and the picture that it shows."""

from email.mime.image import MIMEImage
from typing import Any

from django.core.mail import EmailMultiAlternatives
from django.core.mail.message import SafeMIMEMultipart

from accounts.delivery.messages import RichBody


class RichMessage(EmailMultiAlternatives):
    """The picture is related to the HTML alone (RFC 2387), so that it is no attachment."""

    rich: RichBody | None = None

    def add(self, body: RichBody) -> None:
        self.attach_alternative(body.html, "text/html")
        self.rich = body

    def message(self, **options: Any) -> Any:
        message: Any = super().message(**options)
        if self.rich and self.rich.picture:
            text, html = message.get_payload()
            image = MIMEImage(self.rich.picture, "png")
            image["Content-ID"] = f"<{self.rich.picture_id}>"
            image.add_header("Content-Disposition", "inline", filename="board.png")
            related = SafeMIMEMultipart("related", _subparts=[html, image], type="text/html")
            message.set_payload([text, related])
        return message
