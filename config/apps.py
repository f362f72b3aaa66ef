from importlib import import_module

import django_stubs_ext
from django.apps import AppConfig

# Here rather than in the settings, which beat reads without loading Django.
django_stubs_ext.monkeypatch()


class BellpostConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Makes ours the app that every `shared_task` is sent through.
        import_module("config.celery")
