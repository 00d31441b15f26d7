import pytest

from arco_tui.journal import housekeeping
from arco_tui.journal.errors import LogError
from arco_tui.journal.verify import verify
from tests.journal.logs import played, tavern


def test_export_copies_or_packs_and_never_overwrites(catalog, tmp_path):
    file, _ = played(tavern(catalog), 3)
    packed = housekeeping.export(file, tmp_path / "shared.arco.gz")
    assert packed.stat().st_size < file.stat().st_size
    assert verify(packed, [catalog]).replayed == 4
    assert housekeeping.export(packed, tmp_path).read_bytes() == file.read_bytes()
    with pytest.raises(LogError, match="already exists"):
        housekeeping.export(file, packed)
    with pytest.raises(LogError, match="cannot be written"):
        housekeeping.export(file, tmp_path / "no" / "folder.arco")
