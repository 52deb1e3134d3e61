"""The command `antomata presets`."""

import json
from argparse import Namespace

from antomata.display import TextTable
from antomata.models.experiments.store.files import preset_tables


def main(arguments: Namespace) -> None:
    keys = ("kind", "title", "description")
    rows = [
        {"name": name} | {key: table.get(key, "") for key in keys}
        for name, table in preset_tables().items()
    ]
    if arguments.json:
        print(json.dumps({"presets": rows}))
    else:
        table = [[row["name"], row["kind"], row["title"]] for row in rows]
        print(TextTable(["Preset", "Kind", "Title"], table, text_columns=3))
