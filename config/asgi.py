"""The web process: an event loop for requests that wait, and threads for Django."""

import os
import resource
from contextlib import suppress

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application = get_wsgi_application()

from core.monitoring.requests import Monitored  # noqa: E402 - needs settings
from core.web.adapter import Adapter  # noqa: E402 - needs settings
from core.web.body_limits import BodyLimits  # noqa: E402 - needs settings
from core.web.shares.threads import LOCK_SECONDS  # noqa: E402 - needs settings
from core.web.streams.middleware import Waiting  # noqa: E402 - needs settings
from games.matches.outages import start_heartbeat  # noqa: E402 - needs settings

connection.settings_dict["LOCK_SECONDS"] = LOCK_SECONDS
start_heartbeat()

# Each stream is an open file, and the usual soft limit is about a thousand.
with suppress(ValueError, OSError):
    _, _most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (_most_files, _most_files))

adapter = Adapter(django_application, settings.WEB_THREADS)
application = Monitored(BodyLimits(Waiting(adapter)))
