import pytest

from tests.hosting.hall import LocalHall


@pytest.fixture
def hall(tmp_path, catalog):
    hall = LocalHall(tmp_path / "server", catalog)
    yield hall
    hall.close()
