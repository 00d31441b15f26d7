"""Pictures that wear the player's style."""

from typing import ClassVar, Literal, TypeVar

from arco_tui.content.schemas.career import Style
from arco_tui.ui.widgets.picture import Picture

V = TypeVar("V")


class Dressed(Picture[V]):
    WEARS: ClassVar[Literal["dice", "cards"]]

    def depends_on(self) -> object:
        return self.app.outfit

    @property
    def worn(self) -> Style | None:
        """None for the plain look."""
        id = getattr(self.app.outfit, self.WEARS)
        return self.app.catalog.all(Style).get(id) if id else None
