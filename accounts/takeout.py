"""All that the site holds on a player, as a ZIP file."""

import json
import tempfile
import zipfile
from typing import IO, Any

from django.core.serializers.json import DjangoJSONEncoder

from .models import Player
from .signals import data_requested


def archive(player: Player) -> IO[bytes]:
    about = {"name": player.name, "avatar": player.avatar, "created_at": player.created_at}
    if user := player.user:
        about |= {"username": user.username, "email": user.email, "last_login": user.last_login}
    sources: list[Any] = [[("player.json", about)]]
    sources += [files for _, files in data_requested.send(Player, player=player)]

    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in (each for files in sources for each in files):
            zipped.writestr(name, content if isinstance(content, str) else _json(content))
    file.seek(0)
    return file


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
