"""The host's list of keys."""

import asyncio

import pytest

from arco_tui.engine.errors import ArcoError
from arco_tui.ssh.authorized import AuthorizedKeys
from tests.ssh.hosting import new_key, unruly

ADA, BOB = (new_key().convert_to_public() for _ in range(2))
HERE = "127.0.0.1"


def line(key):
    return key.export_public_key().strip()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "keys"


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"not a key", "holds no public key"),
        (b"\x81\xff\x00\x1b[2J", "holds no public key"),
        (line(BOB)[:-9], "holds a damaged key"),
        (b'from="127.0.0.1 ' + line(BOB), "holds no public key"),
        (b'form="10.0.0.1" ' + line(BOB), "has the unknown option 'form'"),
        (b"from " + line(BOB), "has a bad option"),
        (b'from="127.0.0.1/99" ' + line(BOB), "has a bad option"),
        (b'environment="x" ' + line(BOB), "has a bad option"),
        (b'expiry-time="soon" ' + line(BOB), "has a bad option"),
        (b"cert-authority " + line(BOB), "is for certificates"),
        (b'principals="bob" ' + line(BOB), "is for certificates"),
    ],
    ids=range(11),
)
def test_a_bad_line_is_skipped_and_logged_once(file, caplog, bad, cause):
    file.write_bytes(b"# friends\r\n\r\n" + bad + b"\r\n" + line(ADA))
    keys = AuthorizedKeys(file)
    keys.check()
    assert [keys.accepts(key, HERE) for key in (ADA, BOB, ADA)] == [True, False, True]
    (message,) = caplog.messages
    assert f"line 3 {cause}" in message


@pytest.mark.parametrize(
    ("options", "let_in"),
    [
        ('from="127.0.0.0/8"', True),
        ('from="10.*,127.0.0.?"', True),
        ('from="*,!127.0.0.1"', False),
        ('from="10.0.0.1"', False),
        ('FROM="10.0.0.1"', False),
        ('FROM="127.0.0.1"', True),
        ('from="localhost"', False),
        ('expiry-time="20010101"', False),
        ('expiry-time="29990101"', True),
        (r'restrict,no-X11-forwarding,command="echo \"a, b\" AAAA"', True),
    ],
)
def test_the_options_that_count(file, caplog, options, let_in):
    file.write_bytes(f"{options} ".encode() + line(ADA))
    assert AuthorizedKeys(file).accepts(ADA, HERE) == let_in
    assert caplog.messages == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "shift-jis"])
def test_a_comment_may_be_in_any_encoding(file, encoding):
    file.write_bytes(f"\t{line(ADA).decode()} Ada’s §\r{line(BOB).decode()}".encode(encoding))
    assert AuthorizedKeys(file).accepts(ADA, HERE)
    assert AuthorizedKeys(file).accepts(BOB, HERE)


def test_an_empty_or_missing_file_lets_nobody_in_until_it_is_mended(file, caplog):
    keys = AuthorizedKeys(file)
    with pytest.raises(ArcoError, match="cannot be read"):
        keys.check()
    assert not any(keys.accepts(ADA, HERE) for _ in range(3))
    file.write_text("")
    keys.check()
    assert not any(keys.accepts(ADA, HERE) for _ in range(3))
    file.write_bytes(line(ADA))
    assert keys.accepts(ADA, HERE)
    unread, empty = caplog.messages
    assert ("cannot be read" in unread, "lists no key" in empty) == (True, True)


def test_a_file_of_junk_does_not_flood_the_log(file, caplog):
    file.write_bytes(b"junk\n" * 500 + line(ADA))
    assert AuthorizedKeys(file).accepts(ADA, HERE)
    assert len(caplog.messages) == 21
    assert "480 more lines" in caplog.messages[-1]


async def test_a_running_server_skips_a_bad_line_and_tries_all_of_a_players_keys(file, tmp_path):
    listed, mistyped = new_key(), new_key()
    file.write_bytes(b'restrict,command="help" ' + line(listed) + b"\n")
    with unruly(tmp_path, file) as host:
        file.write_bytes(file.read_bytes() + b"from " + line(mistyped))
        async with host.terminal(listed) as player:
            await player.sees("ready")
        others = []
        for number in range(8):
            new_key().write_private_key(other := tmp_path / f"other-{number}")
            other.chmod(0o600)
            others += ["-i", other]
        refused = await asyncio.to_thread(host.ssh, mistyped, "plain", options=others)
        assert b"is private" in refused.stderr
    assert host.log.count("line 2 has a bad option") == 1
