"""The manual's lines for Slurm, on a real Slurm whose one node is this machine."""

import getpass
import os
import re
import socket
import subprocess
import threading
import time
from pathlib import Path

import pytest

import seesaw_swap as seesaw
from seesaw_swap import cluster

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif("SEESAW_ISOLATED" not in os.environ, reason="Slurm runs only under scripts/isolated"),
]

MANUAL = Path(__file__).parents[3] / "docs/python.md"

CONFIGURATION = """
ClusterName=seesaw
SlurmctldHost={host}(127.0.0.1)
SlurmUser={user}
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
MpiDefault=none
KillWait=1
NodeName={host} NodeAddr=127.0.0.1 CPUs=4 RealMemory=8000
PartitionName=all Nodes=ALL Default=YES State=UP
"""


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def slurm(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("slurm")
    host = socket.gethostname().split(".")[0]
    configuration = folder / "slurm.conf"
    configuration.write_text(CONFIGURATION.format(host=host, user=getpass.getuser(), folder=folder))
    monkeypatch.setenv("SLURM_CONF", str(configuration))
    (folder / "munge.key").write_bytes(os.urandom(128))
    munge_files = [f"--{name}-file={folder}/munge.{name}" for name in ("key", "pid", "seed")]
    daemons = []
    try:
        daemons.append(
            subprocess.Popen(
                ["munged", "--foreground", "--force", f"--socket={folder}/munge.socket", *munge_files]
            )
        )
        wait_until((folder / "munge.socket").exists)
        daemons.append(subprocess.Popen(["slurmctld", "-D"]))
        daemons.append(subprocess.Popen(["slurmd", "-D"]))
        wait_until(lambda: output("sinfo", "--noheader", "--format=%T") == "idle")
        yield
        output("scancel", "--partition=all")
        wait_until(lambda: not output("squeue", "--noheader"))
    finally:
        for daemon in reversed(daemons):
            daemon.terminate()
            daemon.wait()


def documented_lines():
    """The manual's example, cut down to this machine."""
    (lines,) = re.findall(r"```python\n(from dask_jobqueue .*?)```", MANUAL.read_text(), re.DOTALL)
    for large, small in {
        '"ib0"': '"lo"',
        "job_cpu=64": "job_cpu=1",
        "threads=64": "threads=1",
        "240GB": "2GB",
        "jobs=16": "jobs=2",
        "pieces=16": "pieces=2",
        "census(15": "census(13",
        "survey(12": "survey(7",
        "/scratch": ".",
    }.items():
        assert large in lines
        lines = lines.replace(large, small)
    return lines


@pytest.mark.usefixtures("slurm")
def test_the_documented_lines_survive_a_job_cancelled_in_mid_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cancelled = []

    def cancel_in_mid_level():
        while not any(tmp_path.glob("table-15/level-6-*")):
            time.sleep(0.01)
        cancelled.append(output("squeue", "--noheader", "--states=R", "--format=%i").split()[0])
        output("scancel", cancelled[0])

    threading.Thread(target=cancel_in_mid_level, daemon=True).start()
    names = {}
    exec(documented_lines(), names)
    with names["nodes"], names["client"] as client:
        assert cancelled[0] not in output("squeue", "--noheader", "--format=%i").split()
        assert client.scheduler.address.startswith("tls://127.0.0.1")
        assert names["census"].counts == seesaw.census(13).counts
        assert names["rows"] == seesaw.survey(7, "fours")

        def hands_after_the_last_job():
            output("scancel", "--partition=all")
            wait_until(lambda: not client.nthreads())
            yield "314652"

        with pytest.raises(TimeoutError, match="no worker"):
            cluster.distances(hands_after_the_last_job(), client=client, patience=3)
