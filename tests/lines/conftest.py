from tests.hosting.conftest import hall  # noqa: F401
