"""The time by which things expire. It is not deceived by a clock that leaps ahead.

A leap looks just like a time for which the site was switched off. So neither counts until the
site has run on several more days, by when a wrong clock has probably been set right.
"""

from datetime import datetime, timedelta
from itertools import pairwise

from django.db import models
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

_DAY = timedelta(days=1)
_LEAP = 2 * _DAY
_DAYS_OF_DOUBT = 5


class ClockReading(models.Model):
    """What the clock said on one of the last days that the site ran. The ids give the order."""

    time = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.time)


def note_the_day() -> None:
    now, last = timezone.now(), ClockReading.objects.last()
    if last is None or abs(now - last.time) >= _DAY:
        ClockReading.objects.create(time=now)
        for old in ClockReading.objects.order_by("-pk")[_DAYS_OF_DOUBT + 1 :]:
            old.delete()


def trusted_now() -> datetime:
    """Now, less the leaps that are still in doubt."""
    now = timezone.now()
    readings = list(ClockReading.objects.order_by("pk").values_list("time", flat=True))
    if len(readings) <= _DAYS_OF_DOUBT:
        # The site's first migration is the earliest reading that there is.
        readings.insert(0, MigrationRecorder.Migration.objects.earliest("pk").applied)
    gaps = (later - earlier for earlier, later in pairwise([*readings, now]))
    return now - sum((gap for gap in gaps if gap > _LEAP), timedelta())
