"""Long calls: the GIL, Ctrl-C, progress, and work that is too large."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time

import numpy
import pytest

import seesaw_swap as seesaw

# Each takes minutes, and little memory.
LONG_CALLS = {
    "census": lambda: seesaw.census(12, "12=21 adjacent"),
    "classes": lambda: seesaw.classes(11, "baxter"),
    "survey": lambda: seesaw.survey(11, "fours", memory="500MB"),
    "solve": lambda: seesaw.solve(range(30, 0, -1), "12=21 adjacent", time_limit=None, memory="2GB"),
    "distances": lambda: seesaw.distances(numpy.broadcast_to(seesaw.deal(200, seed=1).hand, (10**8, 200))),
}


@pytest.fixture
def listening():
    """A shell starts a background job with Ctrl-C ignored, and Python leaves it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("listening")
@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_a_call_and_leaves_the_interpreter_usable(name):
    # The timer's thread can send the signal only if the call has released the GIL.
    timer = threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            LONG_CALLS[name]()
    finally:
        timer.cancel()
    before = time.process_time()
    time.sleep(0.1)
    assert time.process_time() - before < 0.05, "the work goes on in the background"
    assert seesaw.solve("314652").length == 6


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: seesaw.census(13, memory="10MB"), "needs .* of memory"),
        (lambda: seesaw.census(40), "at most 16 cards"),
        (lambda: seesaw.classes(10**9), "at most"),
        (lambda: seesaw.Partition(18, "baxter"), "memory"),
        (lambda: seesaw.graph(12), "at most 8"),
        (lambda: seesaw.deal(10**12), "cards"),
        (lambda: seesaw.solve(range(100), "knuth"), "limit"),
    ],
)
def test_a_job_that_is_too_large_says_so(call, cause):
    with pytest.raises(seesaw.TooLargeError, match=cause):
        call()


def test_the_terms_before_one_that_is_too_large_are_kept():
    with pytest.raises(MemoryError) as caught:
        seesaw.classes(range(1, 20), "123=321 adjacent", memory="5MB")
    assert [count.classes for count in caught.value.partial][:6] == [1, 2, 5, 16, 60, 260]


@pytest.mark.parametrize("options", [{"threads": 0}, {"memory": "lots"}, {"time_limit": -1}])
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        seesaw.solve("312", **options)


def test_a_bar_shows_only_when_asked_for(capsys):
    seesaw.census(10)
    assert capsys.readouterr() == ("", "")
    seesaw.census(10, progress=True)
    assert "distance" in capsys.readouterr().err


def test_a_checkpoint_serves_one_job(tmp_path):
    assert seesaw.census(10, checkpoint=tmp_path) == seesaw.census(10, checkpoint=str(tmp_path))
    with pytest.raises(seesaw.StorageError):
        seesaw.census(11, checkpoint=tmp_path)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_process_can_use_threads_after_its_parent_has():
    expected = seesaw.census(10)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(seesaw.census, [10]).get(60) == expected


HOLDER = """
import os, sys
import seesaw_swap as seesaw

held = seesaw._engine.Survey((1, 5), ["knuth"], "classes").saved_rows(seesaw._job.Job(None, sys.argv[1]))
if os.fork() == 0:
    sys.stdin.read()
os._exit(0)
"""


def test_a_forked_child_does_not_keep_the_lock(tmp_path):
    with subprocess.Popen([sys.executable, "-c", HOLDER, tmp_path], stdin=subprocess.PIPE) as parent:
        assert parent.wait() == 0
        assert seesaw.survey(5, ["knuth"], checkpoint=tmp_path)[0].terms == [1, 2, 4, 10, 26]


def test_two_calls_of_one_process_do_not_share_a_folder(tmp_path):
    held = seesaw._engine.Survey((1, 5), ["knuth"], "classes").saved_rows(seesaw._job.Job(None, tmp_path))
    with pytest.raises(seesaw.StorageError, match="another run"):
        seesaw.survey(5, ["knuth"], checkpoint=tmp_path)
    # The refusal has not let go of the lock.
    with pytest.raises(ValueError, match="another run"):
        seesaw.command("survey", 5, "--rule", "knuth", "--checkpoint", tmp_path)
    held.close()
    assert seesaw.survey(5, ["knuth"], checkpoint=tmp_path)


def test_a_diameter_keeps_a_folder_for_each_size(tmp_path):
    assert seesaw.diameter(range(5, 7), checkpoint=tmp_path) == seesaw.diameter(range(5, 7))
    assert (tmp_path / "6-cards" / "diameter").exists()


def test_one_size_resumes_from_a_range_and_a_range_warns_of_one_size(tmp_path):
    censuses = seesaw.census(range(5, 7), checkpoint=tmp_path / "range")
    assert seesaw.census(6, checkpoint=tmp_path / "range") == censuses[1]
    seesaw.census(6, checkpoint=tmp_path / "one")
    with pytest.warns(UserWarning, match="one size"):
        assert seesaw.census(range(5, 7), checkpoint=tmp_path / "one") == censuses
