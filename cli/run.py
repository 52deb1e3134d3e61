"""`antomata run`."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from antomata.cli.output import print_json, watched
from antomata.cli.run_output import as_json, print_tables
from antomata.models import VERSION
from antomata.models.core.errors import Cancelled, InputError, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.inputs import BUNDLED
from antomata.models.experiments.analysis.summary import summarize
from antomata.models.experiments.plan.points import Plan, make_plan
from antomata.models.experiments.report import export_folder
from antomata.models.experiments.run.batch import Batch, Workers
from antomata.models.experiments.run.cluster import Cluster
from antomata.models.experiments.run.threads import Threads
from antomata.models.experiments.store.files import find_experiment, preset_paths
from antomata.models.experiments.store.folder import EXPERIMENT, Folder, compare_with_folder
from antomata.models.experiments.store.results import BatchResults


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "experiment", metavar="PRESET|FILE", help="a preset, an experiment file or a results folder"
    )
    parser.add_argument("--map", help="the map that a transfer experiment draws its cities from")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="write a results folder, or finish the one there"
    )
    parser.add_argument(
        "--per-step", action="store_true", help="with --out: also write every run's curves"
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="compute on the Dask cluster at this address"
    )


def main(arguments: Namespace) -> None:
    if arguments.per_step and not arguments.out:
        raise InputError("--per-step writes into a results folder. Name one with --out.")
    file = _experiment_file(arguments.experiment)
    plan = _read_plan(file, arguments).holding_inputs()
    folder = Folder(arguments.out, plan) if arguments.out else None
    home = Path(file).parent if Path(file).name == EXPERIMENT else None
    is_at_home = bool(folder and home and home.samefile(folder.path))
    batch = Batch(_kept(folder, is_at_home), folder.keep) if folder else Batch(BatchResults(plan))
    workers = Cluster(arguments.scheduler) if arguments.scheduler else Threads(arguments.threads)
    _run(batch, workers, arguments.experiment)
    if folder and batch.results.runs:
        export_folder(folder, summarize(batch.results), arguments.per_step)
        _note(f"Report: {folder.path / 'report.html'}")
    if home and not is_at_home and (comparison := compare_with_folder(batch.results, home)):
        _note(str(comparison))
    results = batch.results if batch.results.complete else _so_far(batch.results, workers)
    if arguments.json:
        stopped = {} if batch.results.complete else {"interrupted": True}
        print_json({"seconds": batch.seconds} | stopped | as_json(results))
    elif results.runs:
        print_tables(results, batch.seconds)


def _kept(folder: Folder, is_named_to_run: bool) -> BatchResults:
    """Return the runs in the folder, but never as the results of code that was since edited."""
    results = folder.results()
    if results.provenance.version == VERSION and not is_named_to_run:
        results = folder.results(ours_only=True)
    if results.runs:
        _note(f"{folder.path} has {results.runs:,} of {results.plan.runs:,} runs already.")
    if caveat := results.provenance.caveat():
        _note(f"{caveat} To compute them again, name a new folder.")
    return results


def _so_far(results: BatchResults, workers: Workers) -> BatchResults:
    """The finished runs or, if there are none, the runs under way as they stand."""
    if not results.runs and (unfinished := workers.unfinished()):
        block, step = unfinished
        _note(f"Interrupted. These results are of the first {step:,} steps.")
        return results.including([block])
    _note(f"Interrupted after {results.runs:,} of {results.plan.runs:,} runs.")
    return results


def _experiment_file(name: str) -> str:
    in_folder = Path(name) / EXPERIMENT
    return str(in_folder) if name not in preset_paths() and in_folder.is_file() else name


def _read_plan(file: str, arguments: Namespace) -> Plan:
    experiment = find_experiment(file)
    if arguments.map:
        experiment = _with_map(experiment, arguments.map)
    with in_file(arguments.experiment):
        if arguments.seed is not None:
            experiment = replace(experiment, seed=arguments.seed)
        plan = make_plan(experiment)
        swept = {axis.key for axis in plan.axes}
        if arguments.seed is not None and "seed" in swept:
            raise InputError("This experiment sweeps the seed. Leave out --seed.")
        if arguments.map and "target.map" in swept:
            raise InputError("This experiment sweeps the map. Leave out --map.")
    if plan.left_out:
        _note(f"{len(plan.left_out):,} pairs of values are left out. {plan.left_out[0]}")
    return plan


def _with_map(experiment: Experiment, name: str) -> Experiment:
    if experiment.kind != "transfer":
        raise InputError("--map is for transfer experiments, and this one has no map.")
    path = name if name.startswith(BUNDLED) else str(Path(name).absolute())
    return cast(Any, experiment).with_map(path)


def _run(batch: Batch, workers: Workers, name: str) -> None:
    with watched() as (progress, _), suppress(Cancelled):
        try:
            batch.run(workers, progress)
        except InputError as error:
            error.file = error.file or (name if error.key else "")
            raise


def _note(text: str) -> None:
    print(text, file=sys.stderr)
