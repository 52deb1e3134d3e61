"""The command `antomata tune`."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from antomata.models.core.errors import Cancelled, InputError
from antomata.models.tuner.driving import Effort, check_command, drive
from antomata.models.tuner.study import Design, TuningStudy, new_folder
from antomata.models.tuner.words import sentences
from antomata.watching import note, watched


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "example: antomata tune --param rate=0.001:1:log -- python train.py {rate}"
    parser.add_argument(
        "words", nargs="+", metavar="COMMAND", help="after --, with {NAME} for each value"
    )
    parser.add_argument(
        "--param",
        action="append",
        required=True,
        metavar="NAME=LOW:HIGH[:log|:int]",
        help="a parameter (may be repeated)",
    )
    parser.add_argument(
        "--trials", type=int, default=Effort.trials, metavar="N", help="trials in all (default: 60)"
    )
    parser.add_argument("--minimize", action="store_true", help="less is better")
    parser.add_argument(
        "--binary", action="store_true", help="the result is whether it exits with 0"
    )
    parser.add_argument(
        "--time", action="store_true", help="the result is its wall time, and less is better"
    )
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="run so many at once")
    parser.add_argument(
        "--timeout",
        type=float,
        default=Effort.timeout,
        metavar="S",
        help="stop a trial after so long (default: 3600)",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the seed")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="keep the study there, or resume it"
    )


def main(arguments: Namespace) -> None:
    given = vars(arguments)
    effort = Effort(**{key: given[key] for key in ("trials", "jobs", "timeout")})
    design = Design(
        parameters=arguments.param,
        command=arguments.words,
        **{key: given[key] for key in ("minimize", "binary", "time", "seed")},
    )
    check_command(design, design.command)
    study = TuningStudy(
        design, arguments.out or new_folder(" ".join(each.name for each in design.ranges))
    )
    study.set_command(design.command)
    note(f"Trials so far: {len(study.trials):,}. They are kept in {study.trials_file}")
    with watched(quiet=False) as (progress, pressed), suppress(Cancelled):
        drive(study, effort, progress)
    errors = [each.error for each in study.trials if each.result is None]
    if not (adviser := study.adviser()):
        raise InputError("No trial has a result. {cause}", cause="".join(errors[-1:]))
    about = asdict(adviser.advice)
    if arguments.json:
        counts = {"trials": len(study.trials), "failed": len(errors), "folder": str(study.folder)}
        flags = {"interrupted": True} if pressed.is_set() else {}
        print(json.dumps({"best": about.pop("setting")} | about | counts | flags))
        return
    print(*sentences(adviser.advice, design.binary), sep="\n")
    print(f"Trials: {len(study.trials):,}")
    if errors:
        print(f"Failed: {len(errors):,}. The last: {errors[-1]}")
