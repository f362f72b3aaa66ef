from importlib import import_module

from django.apps import AppConfig


class BellpostConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        # Makes ours the app that every `shared_task` is sent through.
        import_module("config.celery")
