"""The paper's own map, att532, which is not ours to ship."""

import hashlib
import ssl
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import truststore

from antomata.models.core.errors import InputError
from antomata.models.core.storage import data_folder, write_file
from antomata.models.tabular.formats import unpack

ATT532_ADDRESS = "https://comopt.ifi.uni-heidelberg.de/software/TSPLIB95/tsp/att532.tsp.gz"
ATT532_SHA256 = "ac1707613da7f07e65604dbfb52bdbcfe572747f01e776cc82d39659b52b18fc"
"""The checksum of the unpacked file."""

_MAX_BYTES = 2**20
_SECONDS = 10


def fetch_att532(address: str, checksum: str) -> Path:
    """The file in the data folder, which is downloaded unless a sound copy is there."""
    path = data_folder() / "maps" / "att532.tsp"
    if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == checksum:
        return path
    # A frozen Python has no certificates of its own.
    system = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(address, timeout=_SECONDS, context=system) as answer:
            content = unpack(answer.read(_MAX_BYTES), _MAX_BYTES)
    except (OSError, HTTPException, InputError) as error:
        raise InputError(
            "att532 could not be downloaded ({reason}). If this computer is offline, get "
            "{address} on another one, and open that file here.",
            reason=getattr(error, "reason", error),
            address=address,
        ) from error
    if hashlib.sha256(content).hexdigest() != checksum:
        raise InputError(
            "What came back is not att532: its checksum is wrong, so it was not kept. A sign-in "
            "page may be in the way. Get {address} in a browser, and open that file here.",
            address=address,
        )
    write_file(path, content)
    return path
