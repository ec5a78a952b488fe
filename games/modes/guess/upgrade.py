from typing import Any


def upgrade(room: dict[str, Any]) -> None:
    if not (game := room["game"]):
        return
    game["rota"] = {"round": game["round"], "have_drawn": game["have_drawn"]}
    game["phase"] = phase = game["turn"]
    phase["actor"] = phase["drawer"]
    if "offers" in phase:
        phase["offers"] = list(phase["offers"].values())
