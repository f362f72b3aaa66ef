from datetime import datetime
from uuid import UUID

from msgspec import Struct
from rest_framework import serializers
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import models
from accounts.api.authentication import caller
from accounts.models.users import USERNAME_LENGTH
from accounts.passwords import PASSWORD_LENGTH
from accounts.services.tokens import issue_token
from accounts.services.users import check_password
from config.api.errors import NotFound
from config.api.inputs import Body, Line
from config.api.operations import operation
from config.api.paging import PageQuery, page_of, page_rows


class Credentials(Body):
    username = serializers.CharField(max_length=USERNAME_LENGTH)
    password = serializers.CharField(max_length=PASSWORD_LENGTH, trim_whitespace=False)
    name = Line(max_length=80, default="", allow_blank=True, help_text="What the token is for.")


class Token(Struct):
    """`last_used_at` is right to within an hour."""

    id: UUID
    name: str
    created_at: datetime
    last_used_at: datetime | None


class IssuedToken(Token):
    """Send `token` as `Authorization: Bearer <token>`. It is shown only this once."""

    token: str


class Tokens(APIView):
    def get_permissions(self) -> list[BasePermission]:
        return [AllowAny() if self.request.method == "POST" else IsAuthenticated()]

    def perform_authentication(self, request: Request) -> None:
        """Left until it is needed, so that a client still sending a revoked token can sign in."""

    @operation("create_token", body=Credentials, reply=IssuedToken, status=201)
    def post(self, request: Request) -> Response:
        """Sign in: trade a name and password for a bearer token."""
        body = Credentials.read(request)
        user = check_password(body["username"], body["password"])
        token, secret = issue_token(user, body["name"])
        return Response(IssuedToken(token.id, token.name, token.created_at, None, secret), 201)

    @operation("list_tokens", query=PageQuery, reply=page_of(Token))
    def get(self, request: Request) -> Response:
        """Your tokens, newest first."""

        def show(token: models.Token) -> Token:
            return Token(token.id, token.name, token.created_at, token.last_used_at)

        return Response(page_rows(request, caller(request).tokens.all(), "-created_at", show))


class OneToken(APIView):
    @operation("revoke_token", reply=None, status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """Revoke one of your tokens, at once."""
        deleted, _ = caller(request).tokens.filter(id=id).delete()
        if not deleted:
            raise NotFound("token")
        return Response(status=204)
