import pytest

from arco_tui.hosting.address import Address


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        (" Example.org ", "example.org"),
        ("example.org:22", "example.org"),
        ("example.org:2222", "-p 2222 example.org"),
        ("[2001:db8::1]:2222", "-p 2222 2001:db8::1"),
    ],
)
def test_an_address_is_given_as_ssh_takes_it(written, typed):
    assert Address.read(written).for_ssh == typed


@pytest.mark.parametrize("written", ["", "ssh://a.org", "a b", "-oX", "a;b", "a:0", "a:99999"])
def test_anything_else_is_refused(written):
    with pytest.raises(ValueError, match=r"HOST:PORT|out of range"):
        Address.read(written)
