"""What a seat has been told, put into words only if a stage shows it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import overload

from arco_tui.ui.legacy.sight import Sight


class Transcript(Sequence[str]):
    def __init__(self, sights: Iterable[Sight]) -> None:
        self._sights = tuple(sights)

    @cached_property
    def _sentences(self) -> list[str]:
        return [sentence for sight in self._sights for sentence in sight.told]

    def __len__(self) -> int:
        return len(self._sentences)

    @overload
    def __getitem__(self, at: int) -> str: ...

    @overload
    def __getitem__(self, at: slice) -> list[str]: ...

    def __getitem__(self, at: int | slice) -> str | list[str]:
        return self._sentences[at]
