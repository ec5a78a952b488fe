"""How much may be stored: by a player in all, and from an address in a day. Sizes are in bytes."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField, Expression, F, Func, QuerySet, Sum
from django.utils.translation import gettext as _

from .limits import Limit
from .models import Player
from .signals import storage_measured

# A drawing from a game is about 20 KB, and the fullest page 5.5 MB.
PLAYER_BYTES = 500 * 10**6
ADDRESS_BYTES_A_DAY = 2 * 10**9
# What a thing costs beyond its content, so that tiny ones can't be stored without end.
ROW_BYTES = 1_000

_BY_ADDRESS = Limit("bytes stored", f"{ADDRESS_BYTES_A_DAY}/day", window="fixed")


class QuotaError(PermissionDenied):
    """Its text is for the player. Left uncaught, it is a 403 that shows that text."""


class ByteLength(Func):
    function = "OCTET_LENGTH"
    output_field = BigIntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **_extra: Any) -> Any:
        return self.as_sql(compiler, connection, template="LENGTH(CAST(%(expressions)s AS BLOB))")


def total(rows: QuerySet[Any], size: Expression | F) -> int:
    """For the receivers of `storage_measured`."""
    return int(rows.aggregate(total=Sum(size + ROW_BYTES))["total"] or 0)


def used_by(player: Player) -> int:
    answers: list[tuple[Any, Any]] = storage_measured.send(Player, player=player)
    return sum(size for _receiver, size in answers)


def charge(player: Player, size: int, address: str = "") -> None:
    """Call this before storing `size` more. What doesn't grow is never refused."""
    require_space(player, size)
    charge_address(address, size)


def require_space(player: Player, size: int) -> None:
    if size > 0 and used_by(player) + size > PLAYER_BYTES:
        raise QuotaError(
            _("Your space on this site is full. Delete some drawings, lists or packs, and retry.")
        )


def charge_address(address: str, size: int) -> None:
    """`address` is as `limits.address_of` gives it, or empty where there is nobody to charge."""
    if address and size > 0 and not _BY_ADDRESS.spend(address, cost=size):
        raise QuotaError(
            _("Your network has stored all it may for today. Try tomorrow, or on another network.")
        )
