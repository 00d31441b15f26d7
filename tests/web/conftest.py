from itertools import count

import pytest

from tests.web.site import PUBLIC, Site

_ADDRESSES = count(1)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for every test, as if behind a proxy on this machine."""
    flags = ["--trusted-proxy", "127.0.0.1", "--public-url", PUBLIC, "--max-new-accounts", 2]
    with Site(tmp_path_factory.mktemp("site"), *flags) as site:
        yield site


@pytest.fixture
def visit(site):
    """Opens a browser. Those of one test share an address that no other test has."""
    address = f"192.0.2.{next(_ADDRESSES)}"
    return lambda token="": site.browser(token, X_Forwarded_For=address)
