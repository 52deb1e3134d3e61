"""LKH-3 as a peer, through a Python that has the package elkai. Its licence is not free."""

import json
import subprocess

import numpy as np

_CALL = """
import json, sys, time
from elkai import _elkai
parameters, problem = json.load(sys.stdin)
start = time.perf_counter()
tour = _elkai.solve_problem(parameters, problem)
print(json.dumps([time.perf_counter() - start, tour]))
"""


def lkh(python, city_map, **parameters):
    """The seconds of one run, with its set-up, and the length of its tour."""
    head = f"DIMENSION : {len(city_map)}\nEDGE_WEIGHT_TYPE : {city_map.metric.name}\n"
    if city_map.is_one_way:
        head += "TYPE : ATSP\nEDGE_WEIGHT_FORMAT : FULL_MATRIX\nEDGE_WEIGHT_SECTION\n"
        rows = city_map.matrix.astype(int).tolist()
    else:
        head += "TYPE : TSP\nNODE_COORD_SECTION\n"
        rows = [(at, *point) for at, point in enumerate(city_map.points.tolist(), 1)]
    problem = head + "".join(" ".join(map(str, row)) + "\n" for row in rows)
    parameters |= {"RUNS": 1, "PROBLEM_FILE": ":stdin:"}
    texts = json.dumps(["".join(f"{key} = {each}\n" for key, each in parameters.items()), problem])
    printed = subprocess.check_output([python, "-c", _CALL], input=texts, text=True)
    seconds, tour = json.loads(printed.splitlines()[-1])
    return seconds, city_map.length(np.array(tour[: len(city_map)]) - 1)
