"""A damaged file is read or refused with a message, and never raises anything else."""

import random
from contextlib import suppress
from functools import partial

import pytest

from antomata.models.automata.environments.formula import parse_formula
from antomata.models.core.errors import InputError
from antomata.models.experiments.store.files import parse_experiment
from antomata.models.tsp.io.files import parse_content
from antomata.models.tuner.space import parse_parameter
from antomata.models.tuner.table import parse_trials

MAPS = [
    "name,lat,lon\nKiel,54.3,10.1\nBonn,50.7,7.1\nUlm,48.4,9.9\n",
    ";A;B;C\nA;0;1,5;2\nB;3;0;\nC;4;5;0\n",
    "from,to,km\nA,B,1\nB,C,2\nC,A,3\n",
    "TYPE: ATSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\n"
    "EDGE_WEIGHT_SECTION\n0 1 2\n3 0 4\n5 6 0\nFIXED_EDGES_SECTION\n1 2\n-1\nEOF\n",
    '{"type": "FeatureCollection", "features": [{"properties": {"name": "a"}, '
    '"geometry": {"type": "MultiPoint", "coordinates": [[1, 2], [3, 4], [5, 7]]}}]}',
    '{"durations": [[0, 1, 2], [3, 0, null], [4, 5, 0]], "sources": [{"location": [1, 2]}]}',
    '<gpx><wpt lat="1" lon="2"><name>a</name></wpt>'
    '<wpt lat="3" lon="4"/><wpt lat="5" lon="7"/></gpx>',
    "<kml><Placemark><LineString><coordinates>1,2,0 3,4,0 5,7</coordinates></LineString>"
    "</Placemark></kml>",
    "MULTIPOINT ((1 2), (3 4), (5 7))",
]
RANGES = [parse_parameter("rate=1:9:log"), parse_parameter("n=1:9:int")]
SAMPLES = [
    *((lambda text: parse_content(text.encode(), "map"), each) for each in MAPS),
    (partial(parse_trials, ranges=RANGES, is_binary=True), "rate,n,result\n1.5,2,yes\n3,4,0\n"),
    (parse_parameter, "rate=0.5:10:log"),
    (parse_formula, "=IF(x>0.5, 2x(1-|y|), np.exp(-n/2))"),
    (parse_experiment, 'kind="automata"\nsteps=9\n[environment]\nformula="y"\ny_range=[0,1]'),
]
JUNK = [
    *'0-.,;:"[]{}()<>=\n\t\0 e²北',
    "nan",
    "inf",
    "1e999",
    "null",
    "true",
    "9" * 30,
    "[]",
    '""',
    "",
]


@pytest.mark.parametrize(("read", "text"), SAMPLES, ids=range(len(SAMPLES)))
def test_random_damage(read, text):
    assert read(text) is not None
    chance = random.Random(1)
    for _ in range(1500):
        damaged = text
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(damaged) + 1)
            damaged = (
                damaged[:at] + chance.choice(JUNK) + damaged[at + chance.choice([0, 1, 1, 6]) :]
            )
        with suppress(InputError):
            read(damaged)
