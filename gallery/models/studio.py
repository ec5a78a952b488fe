from django.db import models

from accounts.models import Player

from .artwork import Artwork


class Draft(models.Model):
    """What is on a player's desk in the studio."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="draft")
    stored = models.TextField()
    version = models.CharField(max_length=32, blank=True)
    artwork = models.ForeignKey(Artwork, models.SET_NULL, null=True, related_name="+")
    kept = models.BooleanField(default=True, help_text="Whether `artwork` has all of this.")

    def __str__(self) -> str:
        return f"{self.player}'s draft"


class Training(models.Model):
    """A player's progress in the Drawing Trainer. It exists once they have found the trainer."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="training")
    level = models.PositiveSmallIntegerField(default=1)
    stars = models.PositiveIntegerField(default=0, help_text="Won at this level.")
    rounds = models.PositiveIntegerField(default=0)
    motif = models.CharField(max_length=30, blank=True)
    seed = models.PositiveIntegerField(null=True, help_text="None once the round is scored.")

    def __str__(self) -> str:
        return f"{self.player} at level {self.level}"
