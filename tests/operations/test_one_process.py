import contextlib
import signal
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.bot import Bot
from tests.support.server import ROOT, Server, wait_until

from .conftest import dot


@pytest.fixture
def server(tmp_path, stack):
    return stack.enter_context(Server(tmp_path))


def test_after_sigterm_every_mode_is_back_as_it_was(server, game):
    guess, together, blanks = rooms = [
        game(server, server, server, mode=mode) for mode in ("guess", "together", "blanks")
    ]
    turn = guess[0].choose()
    guess[0].send(["put", turn["canvas"], dot(1)])
    guess[0].send(["down", turn["canvas"], *dot(2)[1:]])
    guess[1].do("say", text=turn["word"])
    together[1].send(["put", together[1].view["page"], dot(3)])
    for bot in blanks:
        bot.do("seen", token=bot.view["token"])
    blanks[1].until(lambda view: view["timer"])
    blanks[1].do("say", text="hello")
    wait_until(
        lambda: (
            blanks[2].chat()[-1].get("text")
            and together[2].marks()
            and guess[2].chat()[-1]["kind"] == "guessed"
        ),
        "the moves",
    )
    time.sleep(0.2)

    def state(bot):
        # The timer's end moves on by the moment for which the room waits for a second player.
        return {**bot.view, "timer": None}, bot.chat()

    before = [state(bot) for room in rooms for bot in room]
    server.stop(signal.SIGTERM)
    server.start()
    for room in rooms:
        for bot in room:
            bot.reconnect()
    wait_until(
        lambda: [state(bot) for room in rooms for bot in room] == before,
        "the same views and chat",
        10,
    )
    assert (guess[2].marks(), together[2].marks()) == ([dot(1), dot(2)], [dot(3)])
    assert 60_000 < guess[2].view["timer"]["ends"] - guess[2].frames[0]["now"] <= 80_000
    assert turn["word"] not in server.log.read_text()


def test_kill_9_keeps_a_confirmed_save_a_turns_result_and_all_but_the_last_moments(server, game):
    drawer, guesser = game(server, server)
    (painter,) = game(server, mode="together")
    painter.send(["put", painter.view["page"], dot(1)])
    painter.send(["down", painter.view["page"], *dot(2)[1:]])
    time.sleep(2.5)
    guesser.do("say", text=drawer.choose()["word"])
    guesser.until(lambda view: view["game"]["turn"]["phase"] == "reveal")
    scores = [seat["score"] for seat in guesser.view["seats"]]
    (saver,) = game(server, mode="together")
    saver.send(["put", saver.view["page"], dot(3)])
    saver.do("save_copy")
    artwork = wait_until(
        lambda: [line["text"] for line in saver.chat() if line["kind"] == "saved"], "the save"
    )[0]
    server.stop(signal.SIGKILL)

    server.start()
    for bot in (painter, guesser):
        bot.reconnect()
    wait_until(lambda: painter.marks() == [dot(1), dot(2)], "the ink")
    assert [seat["score"] for seat in guesser.view["seats"]] == scores
    assert saver.web.open(f"{server.url}/gallery/{artwork}/").status == 200


def test_a_locked_database_freezes_no_game_shows_in_the_health_check_and_loses_nothing(
    server, game, tmp_path
):
    ann, bob = game(server, server, mode="together")
    lock = sqlite3.connect(tmp_path / "data/scribbla.sqlite3")
    lock.execute("BEGIN IMMEDIATE")
    ann.send(["put", ann.view["page"], dot(1)])
    wait_until(lambda: "not been saved" in server.health(), "the health check to fail")
    ann.send(["put", ann.view["page"], dot(2)])
    wait_until(lambda: len(bob.marks()) == 2, "play to go on")
    lock.rollback()
    wait_until(lambda: server.metric("save_lag_seconds") == 0, "the save")
    assert server.health() == "ok"
    server.stop(signal.SIGKILL)
    server.start()
    bob.reconnect()
    wait_until(lambda: bob.marks() == [dot(1), dot(2)], "the ink")


def test_a_database_that_refuses_writes_is_logged_and_retried(server, game, tmp_path):
    (ann,) = game(server, mode="together")
    with sqlite3.connect(tmp_path / "data/scribbla.sqlite3") as database:
        database.execute(
            "CREATE TRIGGER full_disk BEFORE INSERT ON games_ink BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
        )
        ann.send(["put", ann.view["page"], dot(1)])
        ann.do("say", text="a private remark")
        wait_until(lambda: "Could not save" in server.log.read_text(), "the log")
        database.execute("DROP TRIGGER full_disk")
        wait_until(
            lambda: database.execute("SELECT count(*) FROM games_ink").fetchone()[0], "the retry"
        )
    assert "private remark" not in server.log.read_text()


@pytest.mark.parametrize("kind", ["uvicorn", "daphne"])
def test_a_viewer_that_stops_reading_delays_nobody_and_costs_no_memory(tmp_path, stack, game, kind):
    server = stack.enter_context(Server(tmp_path, kind))
    bots = game(*[server] * 6, mode="together")
    stalled = stack.enter_context(
        connect(
            bots[0].address(),
            origin=server.url,
            additional_headers={"Cookie": bots[0].cookies},
            max_queue=1,
            proxy=None,
            close_timeout=0,
        )
    )
    memory = psutil.Process(server.process.pid).memory_info().rss
    for _ in range(15):
        with contextlib.suppress(ConnectionClosed):
            stalled.send(
                '{"t":"ack","frames":0}'
            )  # It keeps talking, so only the window can catch it.
        for bot in bots:
            bot.send(["put", bot.view["page"], ["stroke", "#000000", 6, [1000, 1001] * 5000]])
        time.sleep(0.2)
    wait_until(lambda: all(len(bot.marks()) == 90 for bot in bots), "everyone else's ink")
    assert (server.metric("dropped_viewers_total"), server.metric("sockets")) == (1, 6)
    assert psutil.Process(server.process.pid).memory_info().rss - memory < 80 * 2**20


def test_backup_and_restore_while_serving(server, game, tmp_path):
    (ann,) = game(server, mode="together")
    ann.send(["put", ann.view["page"], dot(1)])
    wait_until(lambda: ann.marks() and server.metric("save_lag_seconds") == 0, "the save")
    server.manage("backup", tmp_path / "site.zip")
    ann.send(["put", ann.view["page"], dot(2)])
    server.manage("restore", tmp_path / "site.zip")
    ann.do("say", text="still there?")
    wait_until(lambda: ann.closed, "the server to notice")
    ann.reconnect()
    wait_until(lambda: ann.marks() == [dot(1)], "the restored page")
    assert list((tmp_path / "data").glob("before-restore-*.zip"))


def test_a_restore_that_rewinds_the_ids_mixes_no_rooms_up(server, stack, tmp_path):
    server.manage("backup", tmp_path / "site.zip")
    ann = Bot(server.url, "Ann")
    ann.do("say", text="in the first room")
    wait_until(lambda: len(ann.chat()) == 2 and server.metric("save_lag_seconds") == 0, "the save")
    server.manage("restore", tmp_path / "site.zip")
    bob = Bot(server.url, "Bob")
    stack.callback(bob.close)
    wait_until(lambda: server.metric("save_lag_seconds") == 0, "the new room's save")
    ann.close()
    wait_until(lambda: server.metric("rooms") == 1, "the first room to find that it is gone", 10)
    server.stop(signal.SIGKILL)
    with sqlite3.connect(tmp_path / "data/scribbla.sqlite3") as database:
        ((state,),) = database.execute("SELECT state FROM games_room")
    assert ("Bob" in state, "Ann" in state) == (True, False)


def test_metrics_are_private_and_forwarded_addresses_are_not_trusted(server):
    def status(path, **headers):
        try:
            return urllib.request.urlopen(
                urllib.request.Request(server.url + path, headers=headers)
            ).status
        except urllib.error.HTTPError as error:
            return error.code

    assert status("/metrics") == status("/metrics", Authorization="Bearer wrong") == 404
    assert 429 in {status("/r/AAAAAA/", **{"X-Forwarded-For": f"127.0.1.{n}"}) for n in range(130)}


def test_workers_without_redis_are_refused(tmp_path):
    command = [sys.executable, "manage.py", "serve", "--workers", "2"]
    refused = subprocess.run(
        command, cwd=ROOT, env=Server(tmp_path).env, capture_output=True, text=True
    )
    assert (refused.returncode, "needs REDIS_URL" in refused.stderr) == (1, True)


def test_check_deploy_is_clean(tmp_path):
    server = Server(tmp_path, SCRIBBLA_URL="https://play.example.org/draw")
    assert "no issues" in server.manage("check", "--deploy", "--fail-level=WARNING")


def test_a_backup_says_when_it_finds_no_site_and_never_migrates_one(tmp_path):
    server = Server(tmp_path)
    command = [sys.executable, "manage.py", "backup", tmp_path / "empty.zip"]
    done = subprocess.run(command, cwd=ROOT, env=server.env, capture_output=True, text=True)
    assert "There was no site" in done.stderr

    server.manage("migrate", "games", "0001")
    assert str(tmp_path / "data") in server.manage("backup", tmp_path / "old.zip")
    assert "[ ] 0002" in server.manage("showmigrations", "games")
