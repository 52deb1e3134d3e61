import gzip
import hashlib

import pytest

from antomata.models.core.errors import InputError
from antomata.models.core.storage import data_folder
from antomata.models.tsp.io.download import ATT532_SHA256, fetch_att532

CONTENT = b"x,y\n1,2\n"
CHECKSUM = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def site(tmp_path, local_site):
    (tmp_path / "map.gz").write_bytes(gzip.compress(CONTENT))
    (tmp_path / "cut.gz").write_bytes(gzip.compress(CONTENT)[:-9])
    (tmp_path / "portal").write_text("<html>Please sign in")
    return local_site


def test_a_download_is_kept_and_a_damaged_copy_replaced(site):
    path = fetch_att532(f"{site}/map.gz", CHECKSUM)
    assert fetch_att532(f"{site}/gone", CHECKSUM).read_bytes() == CONTENT
    path.write_text("damaged")
    assert fetch_att532(f"{site}/map.gz", CHECKSUM).read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("page", "cause"), [("portal", "checksum"), ("gone", "offline"), ("cut.gz", "cut short")]
)
def test_a_failure_says_what_to_do_and_keeps_nothing(site, page, cause):
    with pytest.raises(InputError, match=f"{cause}.*open that file here"):
        fetch_att532(f"{site}/{page}", CHECKSUM)
    assert not list(data_folder().rglob("*.tsp"))


def test_the_checksum_is_that_of_att532(shared_maps):
    content = (shared_maps / "tsplib" / "att532.tsp").read_bytes()
    assert hashlib.sha256(content).hexdigest() == ATT532_SHA256
