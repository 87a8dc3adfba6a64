import pytest

from tests.support.checkout import copy_of


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """A copy with nothing built at first. Tests share it, so that each thing is built once."""
    return copy_of(tmp_path_factory.mktemp("a checkout"))
