import os
import signal

import pytest
from django.db import connection

from gallery import process_pool


def cpu_seconds_left():
    return signal.getitimer(signal.ITIMER_PROF)[0]


def run_out_of_time():
    os.kill(os.getpid(), signal.SIGPROF)


def test_a_job_past_its_time_is_ended_and_the_next_one_runs():
    assert 50 < process_pool.run(cpu_seconds_left) < 61
    with pytest.raises(process_pool.TooHeavyError):
        process_pool.run(run_out_of_time)
    assert process_pool.run(abs, -1) == 1


def test_a_waiting_request_holds_no_database_connection(transactional_db):
    connection.ensure_connection()
    process_pool.run(abs, -1)
    assert connection.connection is None
