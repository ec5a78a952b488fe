import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from django.db import connection

from gallery import process_pool
from tests.support.server import ROOT, wait_until

STUCK_SERVER = """
from tests.operations.test_process_pool import hold_the_gil, process_pool
process_pool.run(hold_the_gil)
"""


def cpu_seconds_left():
    return signal.getitimer(signal.ITIMER_PROF)[0]


def die_of(number):
    os.kill(os.getpid(), number)


def hold_the_gil():
    print(os.getpid(), flush=True)
    sum(range(10**12))


def wait_for_permission(folder):
    with (folder / "started").open("a") as log:
        log.write("once")
    return wait_until((folder / "go").exists, "permission")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_job_past_its_time_is_ended_and_harms_no_other(tmp_path):
    assert 50 < process_pool.run(cpu_seconds_left) < 61
    with ThreadPoolExecutor() as threads:
        beside = threads.submit(process_pool.run, wait_for_permission, tmp_path)
        wait_until((tmp_path / "started").exists, "the other job")
        with pytest.raises(process_pool.TooHeavyError):
            process_pool.run(die_of, signal.SIGPROF)
        (tmp_path / "go").touch()
    assert (beside.result(), (tmp_path / "started").read_text()) == (True, "once")
    assert process_pool.run(abs, -1) == 1


def test_a_job_that_always_kills_its_worker_is_given_up():
    with pytest.raises(process_pool.TooHeavyError):
        process_pool.run(die_of, signal.SIGKILL)


def test_a_jobs_own_error_reaches_its_caller():
    with pytest.raises(FileNotFoundError):
        process_pool.run(os.stat, "no such file")


def test_a_killed_idle_worker_costs_nobody_their_job():
    worker = psutil.Process(process_pool.run(os.getpid))
    worker.kill()
    wait_until(lambda: is_gone(worker), "its end")
    assert process_pool.run(len, b"x" * 10**6) == 10**6


def test_a_busy_worker_dies_with_a_killed_server():
    with subprocess.Popen(
        [sys.executable, "-c", STUCK_SERVER], cwd=ROOT, stdout=subprocess.PIPE
    ) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        spent = worker.cpu_times().user
        wait_until(lambda: worker.cpu_times().user > spent + 0.03, "the call into C")
        server.kill()
    try:
        wait_until(lambda: is_gone(worker), "its end", timeout=15)
    finally:
        if not is_gone(worker):
            worker.kill()


def test_shutting_down_does_not_wait_for_a_job(tmp_path):
    with ThreadPoolExecutor() as threads:
        job = threads.submit(process_pool.run, wait_for_permission, tmp_path)
        wait_until((tmp_path / "started").exists, "the job")
        process_pool.shut_down()
        assert isinstance(job.exception(), process_pool.TooHeavyError)


def test_a_waiting_request_holds_no_database_connection(transactional_db):
    connection.ensure_connection()
    process_pool.run(abs, -1)
    assert connection.connection is None
