import pytest

import huntkit as hk


@pytest.fixture
def host(tmp_path):
    with hk.host(tmp_path / "class", port=0) as running:
        yield running
