"""The command `antomata mark`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from antomata.cli.options import add_number, keywords
from antomata.display import TextTable
from antomata.marks import mark
from antomata.models.core.errors import InputError
from antomata.models.teaching.marking import WARNING
from antomata.watching import Interrupted


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = WARNING
    parser.add_argument("assignment", metavar="ASSIGNMENT", help="a lesson's file, folder or name")
    parser.add_argument(
        "answers", nargs="+", metavar="ANSWER", help="an answer, or a folder of them"
    )
    parser.add_argument("--out", type=Path, metavar="FILE.csv", help="write the table of marks")
    add_number(parser, "seed", "N", "the seed of the problems (default: the teacher's own)")
    add_number(parser, "threads", "N", "how many answers run at once (default: one a core)")


def main(arguments: Namespace) -> None:
    try:
        rows = mark(**keywords(arguments))
    except Interrupted:
        raise InputError("Marking was interrupted, and nothing was written.") from None
    if arguments.json:
        print(json.dumps({"marks": rows}))
        return
    keys = "rank", "student", "file", "method", "error", "predictions_right", "goals_met", "score"
    headings = ["Rank", "Student", "File", "Method", "Failure", "Predictions", "Goals", "Score"]
    print(TextTable(headings, [[_text(row[key]) for key in keys] for row in rows], text_columns=5))
    print(f"\nA lower score is better. Seed {rows[0]['seed']}")


def _text(value: object) -> str:
    """A student's text must not steer the terminal."""
    text = f"{value:.4f}" if isinstance(value, float) else "" if value is None else str(value)
    return "".join(letter if letter.isprintable() else " " for letter in text)[:100]
