"""The nearest of the 256 colours that most terminals have.

Rich rounds each channel by itself, and the darkest step is a long one: sand would be blood red.
"""

from functools import lru_cache

_STEPS = (0, 95, 135, 175, 215, 255)
_GREYS = range(8, 239, 10)

Rgb = tuple[int, int, int]


@lru_cache(maxsize=4096)
def nearest_of_256(colour: str) -> str:
    """Both are `#rrggbb`. The first 16 are left out, as each terminal has its own."""
    red, green, blue = wanted = tuple(bytes.fromhex(colour[1:]))
    near = [sorted(_STEPS, key=lambda step: abs(step - level))[:2] for level in wanted]
    cube = [(r, g, b) for r in near[0] for g in near[1] for b in near[2]]

    def distance(other: Rgb) -> int:
        """Weighted as the eye weighs them."""
        return 3 * (red - other[0]) ** 2 + 4 * (green - other[1]) ** 2 + 2 * (blue - other[2]) ** 2

    return f"#{bytes(min([*cube, *((grey,) * 3 for grey in _GREYS)], key=distance)).hex()}"
