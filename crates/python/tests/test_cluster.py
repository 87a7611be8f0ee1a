"""The Dask driver, on a real scheduler with worker processes on loopback."""

import asyncio
import os
import signal
import subprocess
import sys
import time
import types

import distributed
import numpy
import pytest

import seesaw_swap as seesaw
from seesaw_swap import _dask, cluster


@pytest.fixture(scope="module")
def client():
    with (
        cluster.local_cluster(n_workers=3, threads_per_worker=1) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):
        yield client


def test_bulk_solving_agrees_with_one_machine(client):
    hands = numpy.array([deal.hand for deal in seesaw.deal(9, count=300, seed=1)])
    assert cluster.distances(hands, client=client).tolist() == seesaw.distances(hands).tolist()
    arguments = hands[:20].tolist(), "seesaw", hands[0]
    assert list(cluster.solve_all(*arguments, client=client)) == list(seesaw.solve_all(*arguments))


def test_a_survey_agrees_with_one_machine(client):
    assert cluster.survey(7, client=client) == seesaw.survey(7)


def test_a_rule_that_runs_out_of_memory_loses_no_other(client):
    knuth, reversal = cluster.survey(12, ["knuth", "123=321 adjacent"], client, memory="4MB")
    assert (knuth.terms[-1], knuth.stopped) == (140152, None)
    assert reversal.terms[:6] == [1, 2, 5, 16, 60, 260] and "memory" in reversal.stopped


def test_an_error_on_a_worker_comes_back_as_itself(client, tmp_path):
    with pytest.raises(seesaw.HandError, match="row 1"):
        cluster.distances(numpy.array([[1, 2], [2, 2]]), client=client)
    with pytest.raises(seesaw.TooLargeError):
        cluster.census(11, tmp_path, client, memory="1kB")


def test_a_census_survives_a_worker_killed_in_mid_level(client, tmp_path):
    folder, killed = tmp_path / "table", tmp_path / "killed"

    def arm():
        """The first worker to finish writing a piece of distance 6 dies before it can report."""
        run_task = cluster._engine.run_task

        def run_and_die(task, job):
            report = run_task(task, job)
            if '"distance":6' in task:
                try:
                    killed.mkdir()
                except FileExistsError:
                    return report
                os.kill(os.getpid(), signal.SIGKILL)
            return report

        cluster._engine.run_task = run_and_die

    client.run(arm)
    before = set(client.run(os.getpid).values())
    census = cluster.census(11, folder, client, farthest=3, pieces=6)
    assert len(before - set(client.run(os.getpid, on_error="ignore").values())) == 1
    assert census.counts == seesaw.census(11).counts
    assert seesaw.distances(census.farthest) == [12] * 3
    assert census == seesaw.census(11, farthest=3, checkpoint=folder)


def test_a_wrong_client_is_named(client):
    with pytest.raises(TypeError, match="not a LocalCluster"):
        cluster.survey(5, client=client.cluster)
    closed = distributed.Client(client.cluster, set_as_default=False)
    closed.close()
    with pytest.raises(ValueError, match="closed"):
        cluster.survey(5, client=closed)


def test_a_local_cluster_is_the_default():
    with pytest.raises(ValueError, match="No clients found"):
        distributed.default_client()
    assert cluster.distances(["314652", "21345"]) == [6, seesaw.LOST]


def test_an_adaptive_cluster_with_no_worker_yet_starts_one():
    with (
        cluster.local_cluster(n_workers=0, processes=False) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):
        local.adapt(minimum=0, maximum=1, interval="100ms")
        assert cluster.distances(["314652"], client=client) == [6]


@pytest.fixture
def threaded():
    """A client whose one worker lives in this process, and so sees what a test patches."""
    with (
        cluster.local_cluster(n_workers=1, processes=False) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):
        yield client


def test_a_stranger_cannot_use_the_default_cluster(client):
    address = client.scheduler.address
    assert address.startswith("tls://127.0.0.1:")
    assert all(worker.startswith("tls://") for worker in client.nthreads())
    other_keys = distributed.Security.temporary()
    for stranger, security in (address.replace("tls", "tcp"), None), (address, other_keys):
        with pytest.raises((OSError, distributed.comm.core.FatalCommClosedError)):
            distributed.Client(stranger, security=security, timeout=0.5, set_as_default=False)


def test_a_result_that_is_slow_to_fetch_is_fetched_once(threaded, monkeypatch):
    monkeypatch.setattr(_dask, "LOOK_SECONDS", 0.05)
    gather = threaded._gather
    transfers = []

    async def slow_gather(*args, **keywords):
        transfers.append(args)
        assert len(transfers) == 1
        await asyncio.sleep(0.5)
        return await gather(*args, **keywords)

    monkeypatch.setattr(threaded, "_gather", slow_gather)
    assert cluster.distances(["314652"], client=threaded) == [6]
    assert len(transfers) == 1


def test_a_survey_resumes_from_its_folder_and_so_does_one_machine(threaded, tmp_path, monkeypatch):
    expected = seesaw.survey(6)
    assert cluster.survey(6, client=threaded, checkpoint=tmp_path) == expected
    (tmp_path / "rule-2").unlink()
    tasks = []
    monkeypatch.setattr(_dask, "memory_for_a_task", lambda: tasks.append(1) or 10**8)
    assert cluster.survey(6, client=threaded, checkpoint=tmp_path) == expected
    assert len(tasks) == 1
    assert seesaw.survey(6, checkpoint=tmp_path) == expected


def test_a_call_whose_workers_have_gone_says_so_and_gives_up(threaded, monkeypatch):
    monkeypatch.setattr(_dask, "LOOK_SECONDS", 0.05)
    monkeypatch.setattr(_dask, "QUIET_SECONDS", 0.1)

    def hands():
        threaded.cluster.scale(0)
        while threaded.nthreads():
            pass
        yield "314652"

    with pytest.warns(UserWarning, match="no worker"), pytest.raises(TimeoutError, match="no worker"):
        cluster.distances(hands(), client=threaded, patience=1)
    with pytest.warns(UserWarning, match="no worker"), pytest.raises(TimeoutError, match="no worker"):
        cluster.survey(6, client=threaded, patience=0.3)


@pytest.mark.filterwarnings("ignore:.*trying again")
def test_work_that_comes_further_gets_new_tries(monkeypatch):
    monkeypatch.setattr(_dask, "RETRY_PAUSES", (0, 0))
    places = iter([1, 1, 2, 2, 3, 3, 3, 4])

    def fail():
        raise seesaw.StorageError("the disk is away")

    with pytest.raises(seesaw.StorageError):
        _dask.with_retries(fail, progress=lambda: next(places))
    assert list(places) == [4]


@pytest.mark.parametrize("side", ["worker", "client"])
def test_a_passing_disk_error_does_not_end_a_census(threaded, tmp_path, monkeypatch, side):
    run_task = cluster._engine.run_task
    obstacle = tmp_path / ("level-4-piece-0" if side == "worker" else "ledger")
    aside = tmp_path / "aside"
    failures = []

    def run_after_blocking(task, job):
        if '"distance":4' in task and not failures:
            failures.append(task)
            if obstacle.exists():
                obstacle.rename(aside)
            obstacle.mkdir()
        return run_task(task, job)

    def unblock(_seconds):
        obstacle.rmdir()
        if aside.exists():
            aside.rename(obstacle)

    monkeypatch.setattr(cluster._engine, "run_task", run_after_blocking)
    monkeypatch.setattr(_dask, "time", types.SimpleNamespace(sleep=unblock, monotonic=time.monotonic))
    with pytest.warns(UserWarning, match="trying again"):
        assert cluster.census(10, tmp_path, threaded).counts == seesaw.census(10).counts


def test_a_task_keeps_to_the_limit_that_the_engine_sees(threaded, monkeypatch):
    monkeypatch.setattr(cluster._engine, "available_memory", lambda: 10**6)
    (row,) = cluster.survey(11, ["123=321 adjacent"], threaded)
    assert "memory" in row.stopped


@pytest.mark.filterwarnings("error")
def test_a_scheduler_that_is_open_to_the_network_is_named():
    for address in [
        "tcp://127.0.0.1:8786",
        "tcp://[::1]:8786",
        "tls://192.0.2.1:8786",
        "inproc://192.0.2.1/1/1",
    ]:
        _dask.warn_if_open(address)
    for address in ["tcp://192.0.2.1:8786", "tcp://login-node:8786"]:
        with pytest.warns(UserWarning, match="security=True"):
            _dask.warn_if_open(address)


SCHEDULER = """
import sys
sys.modules["seesaw_swap"] = None
import distributed
settings = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
with distributed.LocalCluster(n_workers=0, scheduler_kwargs={"dashboard": False}, **settings) as local:
    print(local.scheduler_address, flush=True)
    sys.stdin.read()
"""


def test_the_scheduler_does_not_need_this_package():
    async def solve_through(address):
        async with distributed.Worker(address, host="127.0.0.1", dashboard_address="127.0.0.1:0"):
            return await asyncio.to_thread(solve_as_client, address)

    def solve_as_client(address):
        with distributed.Client(address, set_as_default=False) as client:
            return list(cluster.solve_all(["314652"], client=client))

    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", SCHEDULER], stdin=pipe, stdout=pipe, text=True) as scheduler:
        assert asyncio.run(solve_through(scheduler.stdout.readline().strip())) == [seesaw.solve("314652")]
