from django.apps import AppConfig


class GalleryConfig(AppConfig):
    name = "gallery"

    def ready(self) -> None:
        from . import signals  # noqa: F401, PLC0415 - connects its receivers
