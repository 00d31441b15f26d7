import pytest


@pytest.fixture(autouse=True)
def sprites(true_colour):
    """The arena is tested as most players see it."""
