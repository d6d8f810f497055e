import pytest
from machines import machines


@pytest.fixture
def pair(tmp_path):
    return machines(tmp_path)
