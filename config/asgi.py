"""The web process: an event loop for requests that mostly wait, and threads for Django."""

import os
import resource
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application: Any = get_wsgi_application()
get_resolver().url_patterns  # noqa: B018 - imports every view now, not during the first request

from config.monitoring.requests import Monitored  # noqa: E402 - needs settings
from config.threads import Threaded  # noqa: E402 - needs settings
from config.waiting import Waiting  # noqa: E402 - needs settings
from config.whole_bodies import WholeBodies  # noqa: E402 - needs settings
from games.services.outages import start_heartbeat  # noqa: E402 - needs settings

start_heartbeat()

# Each stream is an open file, and the usual soft limit is about a thousand.
with suppress(ValueError, OSError):
    _, _most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (_most_files, _most_files))

threaded = Threaded(django_application, settings.WEB_THREADS)
bounded = WholeBodies(Waiting(threaded, rereads_at_once=max(1, settings.WEB_THREADS // 4)))
application = Monitored(bounded)
