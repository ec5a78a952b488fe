from django.db import IntegrityError, models, transaction
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player

from . import codes


class RoomManager(models.Manager["Room"]):
    def open(self, creator: Player) -> "Room":
        """Makes a room under a code that no other has."""
        while True:
            code = codes.random_code()
            try:
                with transaction.atomic():
                    return self.create(code=code, creator=creator)
            except IntegrityError:
                if not self.filter(code=code).exists():
                    raise


class Room(models.Model):
    """A room at rest. While people are in it, the live room saves itself here."""

    code = models.CharField(_("code"), max_length=codes.LENGTH, unique=True, editable=False)
    creator = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="rooms")
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    closed_at = models.DateTimeField(_("closed"), null=True, editable=False)

    saved_at = models.DateTimeField(_("last active"), auto_now_add=True, db_index=True)
    state = models.TextField(blank=True, editable=False)
    stage = models.CharField(_("stage"), max_length=16, default="lobby", editable=False)
    head_count = models.PositiveSmallIntegerField(_("people"), default=0, editable=False)

    objects = RoomManager()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])


class Ink(models.Model):
    """A run of one canvas's log. A save appends only the entries that are new."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="ink", db_index=False)
    canvas = models.PositiveIntegerField()
    start = models.PositiveIntegerField()
    entries = models.TextField(help_text="One JSON entry a line.")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("room", "canvas", "start"), name="ink_saved_once"),
        )

    def __str__(self) -> str:
        return f"canvas {self.canvas} from entry {self.start}"
