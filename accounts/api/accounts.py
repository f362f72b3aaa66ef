from datetime import datetime

from django.contrib.auth.password_validation import validate_password
from msgspec import Struct
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.models.users import USERNAME_LENGTH, User, username_validator
from accounts.services.users import sign_up
from config.api.inputs import Body
from config.api.operations import operation

PASSWORD_LENGTH = 256


class NewAccount(Body):
    username = serializers.CharField(max_length=USERNAME_LENGTH, validators=[username_validator])
    email = serializers.EmailField(max_length=254)
    password = serializers.CharField(
        max_length=PASSWORD_LENGTH, trim_whitespace=False, validators=[validate_password]
    )


class Account(Struct):
    username: str
    email: str
    joined_at: datetime


def show_account(user: User) -> Account:
    return Account(user.username, user.email, user.date_joined)


class Accounts(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @operation("sign_up", body=NewAccount, reply=Account, status=201)
    def post(self, request: Request) -> Response:
        """Make an account. Then get a token from `tokens/`."""
        return Response(show_account(sign_up(**NewAccount.read(request))), 201)


class Me(APIView):
    @operation("get_my_account", reply=Account)
    def get(self, request: Request) -> Response:
        """The account that the token belongs to."""
        return Response(show_account(caller(request)))
