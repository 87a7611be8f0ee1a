"""Running the engine's tasks on Dask's workers."""

import asyncio
import collections
import functools
import ipaddress
import itertools
import pickle
import threading
import time
import uuid
import warnings
import weakref
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

import distributed

from . import _engine
from ._errors import StorageError
from ._job import Job

T = TypeVar("T")
R = TypeVar("R")

MEMORY_SHARE = 0.5
"""The part of a worker's memory limit that its tasks may use. Dask starts to spill at 0.6."""
LOOK_SECONDS = 2.0
"""How often a call that is waiting looks whether there are workers."""
QUIET_SECONDS = 20.0
"""How long a call waits without workers before it says so."""
RETRY_PAUSES = (1.0, 5.0, 20.0)
"""The seconds before each new try after an error of a shared disk, which often passes."""

_clients_that_had_workers: weakref.WeakSet[Any] = weakref.WeakSet()


class Limits(NamedTuple):
    """What a worker needs to know of the call that a task belongs to."""

    version: str
    time_limit: float | None
    threads: int
    memory: str | None


class Run:
    """One call's use of a cluster. Each task is ``work(job, task, *shared)``."""

    def __init__(self, client: Any, job: Job, patience: float | None) -> None:
        self.client = client
        self.job = job
        warn_if_open(client.scheduler.address)
        self._a_task_finished = threading.Event()
        # A queue may hold the first worker back for days, and an adaptive cluster starts none without a task.
        self.patience = patience if client in _clients_that_had_workers else None
        self._wait([self._watch(client.submit(int, pure=False))])
        _clients_that_had_workers.add(client)
        self.patience = patience

    def slots(self) -> int:
        """How many tasks can run at once."""
        return max(1, int(sum(self.client.nthreads().values())))

    def in_order(
        self, work: Callable[..., R], tasks: Iterable[T], *shared: object, ahead: Callable[[], int]
    ) -> Iterator[R]:
        """Give the results lazily and in order.

        ``ahead`` says how many tasks to keep sent. It is asked again and again, as a cluster may grow.
        """
        futures = (self._submit(work, task, *shared) for task in tasks)
        pending = collections.deque(itertools.islice(futures, ahead()))
        try:
            while pending:
                result = self._result(pending[0])
                pending.popleft().release()
                room = max(0, ahead() - len(pending))
                pending.extend(itertools.islice(futures, room))
                yield result
        finally:
            if pending:
                self.client.cancel(list(pending))

    def as_finished(
        self, stage: str, work: Callable[..., R], tasks: list[T], *shared: object
    ) -> Iterator[tuple[int, R]]:
        """Send every task at once, and give each result as it comes, with the place of its task."""
        places = {self._submit(work, task, *shared): place for place, task in enumerate(tasks)}
        try:
            while places:
                self.job.step(stage, len(tasks) - len(places), len(tasks))
                for future in self._wait(places):
                    result = self._result(future)
                    yield places.pop(future), result
                    future.release()
            self.job.step(stage, len(tasks), len(tasks))
        finally:
            if places:
                self.client.cancel(list(places))

    def _submit(self, work: Callable[..., object], *args: object) -> Any:
        limits = Limits(_engine.VERSION, self.job.time_limit, self.job.threads or 1, self.job.memory)
        sealed = pickle.dumps(functools.partial(on_worker, work, limits, args))

        # The scheduler unpickles what it is sent, and may lack this package. A local function travels
        # whole, and bytes stay bytes.
        def unseal_and_run() -> Any:
            return pickle.loads(sealed)()

        key = f"seesaw{work.__name__}-{uuid.uuid4().hex}"
        return self._watch(self.client.submit(unseal_and_run, key=key))

    def _watch(self, future: Any) -> Any:
        # Dask's own `wait` needs a default client, and leaves a coroutine behind for each pending task.
        future.add_done_callback(lambda _: self._a_task_finished.set())
        return future

    def _result(self, future: Any) -> Any:
        """The result of a task. Its worker may be lost even between finishing it and handing it over."""
        self._wait([future])
        # The transfer may take any time, so it runs on the client's loop while this thread looks for workers.
        fetch = self.client.gather(future, asynchronous=True)
        fetching = self._watch(asyncio.run_coroutine_threadsafe(fetch, self.client.loop.asyncio_loop))
        try:
            self._wait([fetching])
            return fetching.result()
        finally:
            fetching.cancel()

    def _wait(self, futures: Collection[Any]) -> list[Any]:
        """Those of the tasks that have finished, once there are any."""
        last_had_workers = time.monotonic()
        has_warned = False
        while not (finished := [future for future in futures if future.done()]):
            if self._a_task_finished.wait(LOOK_SECONDS) or self.client.nthreads():
                self._a_task_finished.clear()
                last_had_workers = time.monotonic()
                continue
            seconds = time.monotonic() - last_had_workers
            if self.patience is not None and seconds >= self.patience:
                advice = "; the same call resumes from its checkpoint" if self.job.checkpoint else ""
                raise TimeoutError(f"the cluster has had no worker for {seconds:.0f} seconds{advice}")
            if seconds >= QUIET_SECONDS and not has_warned:
                limit = "" if self.patience is None else f", for up to {self.patience:.0f} seconds"
                warnings.warn(f"the cluster has no worker; waiting for one{limit}", stacklevel=1)
                has_warned = True
        return finished


def warn_if_open(address: str) -> None:
    """Warn of a scheduler that takes connections from the network, and asks for no certificate."""
    parts = urlsplit(address)
    if parts.scheme in ("inproc", "tls", "wss") or parts.hostname == "localhost":
        return
    try:
        is_loopback = ipaddress.ip_address(parts.hostname or "").is_loopback
    except ValueError:
        is_loopback = False
    if not is_loopback:
        warnings.warn(
            f"whoever can reach Dask's scheduler at {address} can run programs as you; "
            "start the cluster with security=True",
            stacklevel=1,
        )


def with_retries(action: Callable[[], R], progress: Callable[[], int | None] = lambda: 0) -> R:
    """Do ``action``, and again after a pause if a disk fails it.

    ``progress`` is how far it came, or ``None`` if it must not be tried again. Each place gets its own tries.
    """
    failures: collections.Counter[int] = collections.Counter()
    while True:
        try:
            return action()
        except StorageError as error:
            place = progress()
            if place is None or failures[place] == len(RETRY_PAUSES):
                raise
            pause = RETRY_PAUSES[failures[place]]
            failures[place] += 1
            warnings.warn(f"{error}; trying again in {pause:.0f} s", stacklevel=1)
            time.sleep(pause)


def on_worker(work: Callable[..., R], limits: Limits, args: tuple[Any, ...]) -> R:
    """Run a task, as a worker does."""
    if limits.version != _engine.VERSION:
        raise RuntimeError(f"the client has seesaw-swap {limits.version}, and a worker has {_engine.VERSION}")
    job = Job(limits.time_limit, threads=limits.threads, memory=limits.memory or memory_for_a_task())
    return with_retries(lambda: work(job, *args))


def memory_for_a_task() -> int:
    """One Dask thread's share of this worker's memory. Dask's own limit misses that of a scheduler's job."""
    worker = distributed.get_worker()
    memory = _engine.available_memory()
    if worker.memory_manager.memory_limit:
        memory = min(memory, int(MEMORY_SHARE * worker.memory_manager.memory_limit))
    return int(memory // worker.state.nthreads)
