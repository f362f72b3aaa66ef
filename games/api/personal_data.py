from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.passwords import PASSWORD_LENGTH
from accounts.users.services import confirm_password
from core.api.inputs import Body
from core.api.operations import operation
from core.web.downloads import Download
from games.matches.account_deletion import delete_account
from games.reading.history.personal_data import AccountExport, export_account


class OwnPassword(Body):
    password = serializers.CharField(max_length=PASSWORD_LENGTH, trim_whitespace=False)


class AccountFile(APIView):
    @operation("export_my_account", body=OwnPassword, reply=AccountExport)
    def post(self, request: Request) -> Download:
        """All that the server holds about you."""
        confirm_password(caller(request), **OwnPassword.read(request))
        return export_account(caller(request))


class AccountDeletion(APIView):
    @operation("delete_my_account", body=OwnPassword, reply=None, status=204)
    def post(self, request: Request) -> Response:
        """Concede your matches, leave your tables and erase the account. It cannot be undone."""
        delete_account(caller(request), **OwnPassword.read(request))
        return Response(status=204)
