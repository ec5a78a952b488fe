import os
import signal

import pytest
from django.db import connection

from gallery import workshop


def cpu_seconds_left():
    return signal.getitimer(signal.ITIMER_PROF)[0]


def run_out_of_time():
    os.kill(os.getpid(), signal.SIGPROF)


def test_a_job_past_its_time_is_ended_and_the_next_one_runs():
    assert 50 < workshop.run(cpu_seconds_left) < 61
    with pytest.raises(workshop.TooHeavyError):
        workshop.run(run_out_of_time)
    assert workshop.run(abs, -1) == 1


def test_a_waiting_request_holds_no_database_connection(transactional_db):
    connection.ensure_connection()
    workshop.run(abs, -1)
    assert connection.connection is None
