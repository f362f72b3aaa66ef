from accounts.models.tokens import Token
from accounts.models.users import User

__all__ = ["Token", "User"]
