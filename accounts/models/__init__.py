from accounts.models.availability import Availability
from accounts.models.deliveries import Delivery, Webhook
from accounts.models.devices import Device, VapidKey
from accounts.models.mail_preferences import MailPreferences
from accounts.models.sanctions import BarredAddress, Mute, Suspension
from accounts.models.sign_up import SignUpInvitation
from accounts.models.submissions import Submission
from accounts.models.tokens import Token
from accounts.models.users import User

__all__ = [
    "Availability",
    "BarredAddress",
    "Delivery",
    "Device",
    "MailPreferences",
    "Mute",
    "SignUpInvitation",
    "Submission",
    "Suspension",
    "Token",
    "User",
    "VapidKey",
    "Webhook",
]
