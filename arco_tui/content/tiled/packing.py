"""Unpacking tile data. `pytiled-parser` would unpack any amount, so it only gets plain data."""

import base64
import binascii
import sys
import zlib

from arco_tui.engine.errors import ArcoError
from arco_tui.engine.text import unknown

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_BYTES_A_TILE = 4
_EITHER_HEADER = zlib.MAX_WBITS | 32


def unpacked(text: str, compression: str, tiles: int) -> str:
    """Base64 without its compression. No more is ever unpacked than the tiles can hold."""
    size = tiles * _BYTES_A_TILE
    if compression not in ("", "zlib", "gzip", "zstd"):
        raise ArcoError(f"has an {unknown('compression', compression, ['zlib', 'gzip', 'zstd'])}")
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
        if compression:
            is_zstd = compression == "zstd"
            packed = zstd.ZstdDecompressor() if is_zstd else zlib.decompressobj(_EITHER_HEADER)
            data = packed.decompress(data, size + 1)
            if len(data) == size and not packed.eof:
                raise EOFError
    except (binascii.Error, ValueError, EOFError, zlib.error, zstd.ZstdError):
        raise ArcoError(f"has damaged {compression or 'base64'} data") from None
    if len(data) != size:
        more = "more" if len(data) > size else "less"
        raise ArcoError(f"has {more} data than its {tiles} cells need")
    return base64.b64encode(data).decode()
