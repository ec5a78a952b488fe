import contextlib
import signal
import sqlite3
import subprocess
import sys

import pytest

from tests.support.bot import Bot
from tests.support.server import ROOT, Server, SteeredServer, wait_until

from .conftest import dot, wait_for_save


@pytest.fixture
def server(tmp_path, stack):
    """Its rooms' time stands still, so no phase runs out."""
    return stack.enter_context(SteeredServer(tmp_path, time_scale=0))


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
    server.skip(7_000)
    bots = [bot for room in rooms for bot in room]
    for bot in bots * 2:  # The second time round, each has heard of the others' moves too.
        bot.catch_up()
    assert (guess[2].chat()[-1]["kind"], blanks[2].chat()[-1]["text"]) == ("guessed", "hello")

    before = [(bot.view, bot.chat()) for bot in bots]
    server.stop(signal.SIGTERM)
    server.start()
    for bot in bots:
        bot.reconnect()
    wait_until(
        lambda: [(bot.view, bot.chat()) for bot in bots] == before, "the same views and chat"
    )
    assert (guess[2].marks(), together[2].marks()) == ([dot(1), dot(2)], [dot(3)])
    assert guess[2].view["timer"]["ends"] - guess[2].frames[0]["now"] == 73_000
    assert turn["word"] not in server.log.read_text()


def test_kill_9_keeps_a_confirmed_save_a_turns_result_and_all_but_the_last_moments(server, game):
    drawer, guesser = game(server, server)
    (painter,) = game(server, mode="together")
    painter.send(["put", painter.view["page"], dot(1)])
    painter.send(["down", painter.view["page"], *dot(2)[1:]])
    wait_for_save(server, painter)
    guesser.do("say", text=drawer.choose()["word"])
    guesser.until(lambda view: view["game"]["turn"]["phase"] == "reveal")
    scores = [seat["score"] for seat in guesser.view["seats"]]
    (saver,) = game(server, mode="together")
    saver.send(["put", saver.view["page"], dot(3)])
    artwork = saver.saved_copy()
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


def test_backup_and_restore_while_serving(server, game, tmp_path):
    (ann,) = game(server, mode="together")
    ann.send(["put", ann.view["page"], dot(1)])
    wait_for_save(server, ann)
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
    wait_for_save(server, ann)
    server.manage("restore", tmp_path / "site.zip")
    bob = Bot(server.url, "Bob")
    stack.callback(bob.close)
    wait_for_save(server, bob)
    ann.close()
    wait_until(lambda: server.metric("rooms") == 1, "the first room to find that it is gone")
    server.stop(signal.SIGKILL)
    with sqlite3.connect(tmp_path / "data/scribbla.sqlite3") as database:
        ((state,),) = database.execute("SELECT state FROM games_room")
    assert ("Bob" in state, "Ann" in state) == (True, False)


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
    with contextlib.closing(sqlite3.connect(tmp_path / "data/scribbla.sqlite3")) as database:
        applied = database.execute("SELECT name FROM django_migrations WHERE app = 'games'")
        assert applied.fetchall() == [("0001_initial",)]
