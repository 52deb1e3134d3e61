"""On a Dask cluster of real worker processes, on the loopback interface."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import antomata
from antomata.models.core.provenance import Provenance
from antomata.models.experiments.run import cluster as sending
from tests.methods import GREEDY, written
from tools.desktop import started

distributed = pytest.importorskip("distributed")

LONG = f"""
kind = "automata"
runs = 16
steps = 600000
sweep = [{{key = "seed", values = {list(range(12))}}}]
"""


def local_cluster(workers, **options):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        silence_logs=50,
        **options,
    )


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    own = {"ANTOMATA_DATA": str(tmp_path_factory.mktemp("workers"))}
    with local_cluster(2, env=own) as cluster, distributed.Client(cluster) as connected:
        yield connected


@pytest.mark.parametrize("kind", ["automata", "transfer"])
def test_a_cluster_gives_the_numbers_of_one_thread(run, files, client, tmp_path, monkeypatch, kind):
    here = run(files[kind], "--json", "--threads", 1, "--out", tmp_path / "here")
    real = sending.Cluster.begin

    def without_the_files(workers, *arguments):
        """The workers must get by on what they are sent."""
        data = files[kind].parent / "data"
        data.rename(data.with_name("gone"))
        real(workers, *arguments)

    monkeypatch.setattr(sending.Cluster, "begin", without_the_files)
    address = client.scheduler.address
    there = run(files[kind], "--json", "--scheduler", address, "--out", tmp_path / "there")
    assert there.numbers == here.numbers
    for name in ("runs.csv", "steps.csv", "summary.csv"):
        assert (tmp_path / "there" / name).read_bytes() == (tmp_path / "here" / name).read_bytes()


def test_a_user_s_method_is_sent_along(run, write, client, tmp_path):
    words = (
        write('kind = "automata"\nruns = 4\nsteps = 500'),
        "--json",
        "--method",
        written(tmp_path, GREEDY),
    )
    assert run(*words, "--scheduler", client.scheduler.address).numbers == run(*words).numbers


def test_a_worker_killed_mid_run_costs_no_run(run, launch, write, client):
    file = write(LONG)
    process = launch(file, "--json", "--scheduler", client.scheduler.address)

    def computing(dask_worker):
        return any("compute" in str(task.key) for task in dask_worker.state.executing), os.getpid()

    while not (busy := [pid for is_busy, pid in client.run(computing).values() if is_busy]):
        assert process.poll() is None, process.communicate()
        time.sleep(0.01)
    psutil.Process(busy[0]).kill()
    printed = json.loads(process.communicate()[0])
    assert printed["results"] == run(file, "--json").numbers["results"]


def test_a_cluster_compares_across_problems(run, files, client):
    here = run(files["problems"], "--json").numbers
    there = run(files["problems"], "--json", "--scheduler", client.scheduler.address).numbers
    assert there["comparison"] == here["comparison"]
    assert [each["gap"] for each in there["results"]] == [each["gap"] for each in here["results"]]


def test_a_mistake_found_on_a_worker_names_its_place(run, write, client):
    write("x,value\n0,0.5\n1,7\n", "curve.csv")
    file = write('kind = "automata"\n[environment]\nfile = "curve.csv"')
    printed = run(file, "--scheduler", client.scheduler.address)
    assert printed.status == 2
    assert printed.err == run(file).err


def test_a_lost_scheduler_is_explained(launch, write):
    with local_cluster(0) as cluster:
        process = launch(write(LONG), "--scheduler", cluster.scheduler_address)
        while not cluster.scheduler.tasks:
            assert process.poll() is None, process.communicate()
            time.sleep(0.02)
    err = process.communicate()[1]
    assert process.returncode == 2
    assert "The connection to the cluster was lost" in err
    assert "Traceback" not in err


def test_an_address_with_no_scheduler_is_explained(run, write, monkeypatch):
    monkeypatch.setattr(sending, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        printed = run(write(LONG), "--scheduler", address)
    assert printed.status == 2
    assert f'No Dask scheduler answers at "{address}"' in printed.err


def test_a_scheduler_without_antomata_is_explained(run, write, client, monkeypatch):
    def installed_version(name):
        from importlib.metadata import PackageNotFoundError

        import distributed

        if not distributed.Worker._instances:
            raise PackageNotFoundError(name)
        return expected

    expected = sending.VERSION
    monkeypatch.setattr(sending, "version", installed_version)
    printed = run(write(LONG), "--scheduler", client.scheduler.address)
    assert printed.status == 2
    assert "on the scheduler and on every worker" in printed.err


def test_a_worker_with_other_code_computes_nothing(run, write, client, monkeypatch):
    monkeypatch.setattr(sending, "current", lambda: Provenance(sending.VERSION, "edited"))
    printed = run(write(LONG), "--scheduler", client.scheduler.address)
    assert printed.status == 2
    assert "has other code than this computer" in printed.err


def test_the_manuals_three_commands_make_a_cluster_and_use_it(tmp_path):
    root = Path(__file__).parents[2]
    lines = re.findall(
        r"^uv run --extra cluster (.*?)[ &]*$",
        (root / "docs" / "commands.md").read_text("utf-8"),
        re.M,
    )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    scheduler, worker, run = (
        line.replace("8786", port).replace("8787", "0").split() for line in lines
    )
    dask, run = [sys.executable, "-m"], [sys.executable, root / run[0], *run[1:], "--json"]
    with (
        started(*dask, *scheduler, "--port", port, cwd=tmp_path),
        started(*dask, *worker, cwd=tmp_path),
    ):
        distributed.Client(f"tcp://127.0.0.1:{port}", timeout=60).close()
        results = json.loads(subprocess.check_output(run))["results"]
    assert results == antomata.run("sweep-fila-rates", quiet=True).as_dict()["results"]
