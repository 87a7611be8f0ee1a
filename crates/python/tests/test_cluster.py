"""The Dask driver, on a real scheduler with worker processes on loopback."""

import os
import signal

import distributed
import numpy
import pytest

import seesaw_swap as seesaw
from seesaw_swap import cluster


@pytest.fixture(scope="module")
def client():
    with (
        cluster.local_cluster(n_workers=3, threads_per_worker=1) as local,
        distributed.Client(local) as client,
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
    knuth, reversal = cluster.survey(12, ["knuth", "123=321 adjacent"], client, memory="40MB")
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


def test_a_local_cluster_is_the_default():
    assert cluster.distances(["314652", "21345"]) == [6, seesaw.LOST]


def test_an_adaptive_cluster_with_no_worker_yet_starts_one():
    with cluster.local_cluster(n_workers=0, processes=False) as local, distributed.Client(local) as client:
        local.adapt(minimum=0, maximum=1, interval="100ms")
        assert cluster.distances(["314652"], client=client) == [6]
