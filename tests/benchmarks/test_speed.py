import pytest

from benchmarks import speed
from benchmarks.speed import Target

WAIT = Target("Wait", "paint", "figure", " ms", 40, 16, detail="median {median:.0f}")
RATE = Target("Rate", "decisions", "figure", "×", 5, 15, higher_is_better=True)


@pytest.mark.parametrize(
    ("target", "value", "row"),
    [
        (WAIT, 16, "| Wait | 40 ms | 16 ms | 16 ms (median 9) | aim met |"),
        (WAIT, 30, "| Wait | 40 ms | 16 ms | 30 ms (median 9) | must met, aim missed |"),
        (WAIT, 41, "| Wait | 40 ms | 16 ms | 41 ms (median 9) | **missed** |"),
        (RATE, 4.99, "| Rate | 5× | 15× | 4.99× | **missed** |"),
        (RATE, 6, "| Rate | 5× | 15× | 6.00× | must met, aim missed |"),
    ],
)
def test_a_row_says_what_was_missed(target, value, row):
    assert target.row({"figure": value, "median": 9}) == row


@pytest.mark.parametrize(("ratio", "status"), [(2, 1), (4, 0)])
def test_a_missed_must_fails_the_command(monkeypatch, capsys, ratio, status):
    class Benchmark:
        measure = staticmethod(lambda: {"ratio": ratio, "arco_per_second": 1, "peer_per_second": 1})

    monkeypatch.setattr(speed, "import_module", lambda name: Benchmark)
    assert speed.main(["decisions"]) == status
    assert f"| {ratio}.00× " in capsys.readouterr().out
