"""Parallel work, time-outs, crashes and Ctrl-C."""

import json
import os
import signal
import subprocess
from collections import Counter
from itertools import count, islice

import psutil
import pytest
from commands.support import KEY, UNCOUNTABLE, UNIQUE, WRONG
from support import joined, run

from batches.support import ENDLESS, grinding, has_ended, started, sudokus, timeless, until, workers_of
from gpasp.apps.batch.jobs import Job, Task
from gpasp.apps.batch.schedule import in_order
from gpasp.apps.progress import Progress


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "endless.lp").write_text(ENDLESS)
    (tmp_path / "one.yaml").write_text(UNCOUNTABLE)
    (tmp_path / "three.yaml").write_text(joined(UNIQUE, UNCOUNTABLE, UNIQUE))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("command", ["solve", "count"])
def test_jobs_change_neither_results_nor_their_order(command):
    stdin = joined(sudokus(12), WRONG, UNIQUE)
    alone, together = (run(command, "-", "--json", "--jobs", jobs, stdin=stdin).records for jobs in (1, 3))
    assert timeless(together) == timeless(alone)
    assert [record["index"] for record in together] == list(range(1, 15))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("command", ["solve", "check"])
def test_a_time_out_in_grounding_costs_only_its_puzzle(folder, command):
    outcome = run(command, "three.yaml", "--json", "--rules", "endless.lp", "--timeout", 1)
    assert [(record["status"], record["answer"]) for record in outcome.records] == [
        ("unique", KEY),
        ("timeout", None),
        ("unique", KEY),
    ]
    assert outcome.status == 3


def test_a_count_that_times_out_keeps_its_lower_bound(folder):
    outcome = run("count", "one.yaml", "--json", "--timeout", 1)
    (record,) = outcome.records
    assert (outcome.status, record["status"], record["complete"], record["count"] > 0) == (3, "timeout", False, True)


def test_a_killed_worker_costs_only_its_puzzle(folder):
    with started("solve", "three.yaml", "--json", "--rules", "endless.lp", cwd=folder) as process:
        first = process.stdout.readline()
        until(lambda: grinding(process))[0].kill()
        records = [json.loads(line) for line in (first, *process.stdout)]
        assert [record["status"] for record in records] == ["unique", "error", "unique"]
        assert "three.yaml, puzzle 2: the worker crashed" in process.stderr.read()
        assert process.wait() == 2


def misbehave(how, _limits):
    if how == "freeze":
        os.kill(os.getpid(), signal.SIGSTOP)
    if how == "exit":
        os._exit(7)
    return 1 / 0 if how == "raise" else how


@pytest.mark.thorough
def test_each_way_to_fail_is_reported_in_its_place():
    ways = ["freeze", "a", "exit", "b", "raise", "c"]
    jobs = (Job(how, Task(misbehave, (how,), timeout=0.5)) for how in ways)
    results = [job.result for job in in_order(jobs, Progress(lambda: None), processes=2)]
    assert results[1::2] == ["a", "b", "c"]
    assert [failure.cause[:40] for failure in results[::2]] == [
        "timed out",
        "the worker crashed with exit code 7",
        "internal error: ZeroDivisionError('divis",
    ]


def process_id(_limits):
    return os.getpid()


@pytest.mark.thorough
def test_a_worker_retires_before_it_grows(monkeypatch):
    monkeypatch.setattr("gpasp.apps.batch.processes._MOST_TASKS", 3)
    ordered = in_order((Job(n, Task(process_id, ())) for n in range(7)), Progress(lambda: None))
    assert list(Counter(job.result for job in ordered).values()) == [3, 3, 1]


def test_only_a_few_jobs_are_read_ahead():
    numbers = count()
    ordered = in_order((Job(n, Task(misbehave, (str(n),))) for n in numbers), Progress(lambda: None))
    assert [job.result for job in islice(ordered, 50)] == list(map(str, range(50)))
    ordered.close()
    assert next(numbers) < 55


@pytest.mark.sampled(1)
@pytest.mark.parametrize("command", ["solve --rules endless.lp", "count --jobs 2"])
def test_ctrl_c_keeps_what_was_printed_and_leaves_no_process(folder, command):
    with started(*command.split(), "three.yaml", "--json", cwd=folder) as process:
        assert json.loads(process.stdout.readline())["status"] == "unique"
        until(lambda: grinding(process))
        workers = workers_of(process)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
        assert all(map(has_ended, workers))
        assert "Traceback" not in process.stderr.read()


def test_ctrl_c_ends_the_grounding_of_a_single_puzzle(folder):
    with started("solve", "one.yaml", "--rules", "endless.lp", cwd=folder) as process:
        until(lambda: process.num_threads() > 1)
        assert not process.children()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


def test_workers_end_with_a_killed_run(folder):
    with started("solve", "one.yaml", "one.yaml", "--rules", "endless.lp", "--jobs", 2, cwd=folder) as process:
        until(lambda: len(grinding(process, 0.1)) == 2)
        workers = process.children()
        process.kill()
        assert until(lambda: all(map(has_ended, workers)))


@pytest.mark.thorough
def test_the_death_of_an_idle_worker_costs_nothing(folder):
    with started("solve", "-", "--json", cwd=folder, stdin=subprocess.PIPE) as process:
        # The run waits for the end of the last puzzle.
        process.stdin.write(joined(UNIQUE, UNIQUE, UNIQUE))
        process.stdin.flush()
        lines = [process.stdout.readline() for _ in range(2)]
        (worker,) = workers_of(process)
        until(lambda: worker.status() == psutil.STATUS_SLEEPING)
        worker.kill()
        until(lambda: not worker.is_running() and process.num_threads() < 3)
        process.stdin.close()
        assert [json.loads(line)["status"] for line in (*lines, *process.stdout)] == ["unique"] * 3


@pytest.mark.thorough
def test_more_jobs_than_windows_can_wait_for_at_once():
    outcome = run("solve", "-", "--json", "--jobs", 64, stdin=joined(*[UNIQUE] * 65))
    assert (outcome.status, len(outcome.records)) == (0, 65)
