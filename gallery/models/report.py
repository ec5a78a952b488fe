from datetime import datetime, timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Player

from .artwork import MAX_TITLE_LENGTH, Artwork, Marks

KEPT_AFTER_DECISION = timedelta(days=90)


class ReportQuerySet(models.QuerySet["Report"]):
    def expired(self, now: datetime) -> "ReportQuerySet":
        return self.filter(decided_at__lt=now - KEPT_AFTER_DECISION)


class Report(models.Model):
    """It holds the drawing as it was reported, so that its author can't change the evidence."""

    class Status(models.TextChoices):
        OPEN = "open", _("Undecided")
        UPHELD = "upheld", _("Upheld")
        DISMISSED = "dismissed", _("Dismissed")

    artwork = models.ForeignKey(
        Artwork, models.SET_NULL, null=True, related_name="reports", verbose_name=_("drawing")
    )
    owner = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+", verbose_name=_("player")
    )
    title = models.CharField(_("title"), max_length=MAX_TITLE_LENGTH)
    artist = models.CharField(_("artist"), max_length=40, blank=True)
    marks = models.ForeignKey(Marks, models.PROTECT, related_name="reports", editable=False)

    reporter = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="reports", verbose_name=_("reported by")
    )
    reason = models.CharField(_("reason"), max_length=300, blank=True)
    status = models.CharField(
        _("status"), max_length=10, choices=Status, default=Status.OPEN, db_index=True
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    decided_at = models.DateTimeField(null=True, editable=False)

    objects = ReportQuerySet.as_manager()

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")

    def __str__(self) -> str:
        return self.title
