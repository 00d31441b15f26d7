"""Where a program written for 1.0.0 finds the limits that it gives a `Server`."""

from arco_tui.hosting.limits import MEGABYTE, Limits

__all__ = ["MEGABYTE", "Limits"]
