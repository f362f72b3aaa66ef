from accounts.models.availability import Availability
from accounts.models.tokens import Token
from accounts.models.users import User

__all__ = ["Availability", "Token", "User"]
