import pytest
from support.server import Hosted


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("server")) as hosted:
        yield hosted


@pytest.fixture
def server(shared_server):
    yield shared_server
    shared_server.hang_up()
