from datetime import datetime
from urllib.parse import urlsplit
from uuid import UUID

from msgspec import Struct
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import models
from accounts.api.authentication import access_of, caller
from accounts.delivery.push import devices
from accounts.delivery.push.keys import server_key
from accounts.models.devices import ENDPOINT_LENGTH, NAME_LENGTH
from core.api.inputs import Body, Line
from core.api.operations import operation
from core.api.paging import PageQuery, page_of, page_rows


class SubscriptionKeys(Body):
    p256dh = serializers.CharField(max_length=100)
    auth = serializers.CharField(max_length=100)


class NewDevice(Body):
    """A browser's `PushSubscription.toJSON()`, and a name."""

    endpoint = serializers.CharField(max_length=ENDPOINT_LENGTH)
    keys = SubscriptionKeys()
    expirationTime = serializers.FloatField(required=False, allow_null=True, help_text="Ignored.")
    name = Line(max_length=NAME_LENGTH, default="", allow_blank=True)


class Device(Struct):
    """It gets your pushes. `service` is its endpoint's host. `last_error` is why the latest push
    did not go."""

    id: UUID
    name: str
    service: str
    created_at: datetime
    last_sent_at: datetime | None
    last_error: str | None


class PushKey(Struct):
    """Subscribe with `public_key` as the `applicationServerKey`."""

    public_key: str


def show_device(row: models.Device) -> Device:
    service = urlsplit(row.endpoint).hostname or ""
    return Device(
        row.id, row.name, service, row.created_at, row.last_sent_at, row.last_error or None
    )


class ServerKey(APIView):
    permission_classes = (AllowAny,)

    @operation("get_push_key", reply=PushKey)
    def get(self, request: Request) -> Response:
        """The key with which this server signs its pushes."""
        return Response(PushKey(server_key().public_key))


class MyDevices(APIView):
    @operation("list_devices", query=PageQuery, reply=page_of(Device))
    def get(self, request: Request) -> Response:
        """The devices that get your pushes, newest first."""
        own = devices.devices_of(caller(request))
        return Response(page_rows(request, own, "-created_at", show_device))

    @operation("add_device", body=NewDevice, reply=Device, status=201)
    def post(self, request: Request) -> Response:
        """Get pushes on a device, for as long as the token or app in use has access."""
        access, body = access_of(request), NewDevice.read(request)
        added = devices.add_device(
            access.user, body["endpoint"], body["keys"], body["name"], access.row
        )
        return Response(show_device(added), 201)


class OneDevice(APIView):
    @operation("remove_device", reply=None, status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """Stop pushes to a device, and void the passes that it holds."""
        devices.remove_device(caller(request), id)
        return Response(status=204)


class DeviceTest(APIView):
    @operation("test_device", reply=None, status=202)
    def post(self, request: Request, id: UUID) -> Response:
        """Send one push to a device, in your sleep hours too. The device shows how it went."""
        devices.send_test(caller(request), id)
        return Response(status=202)
