"""Maps made in Tiled. Importing this is cheap: the parser is loaded when a map is first read."""

from arco_tui.content.tiled.maps import Survey, find_map, is_map, map_id, map_ids, survey

__all__ = ["Survey", "find_map", "is_map", "map_id", "map_ids", "survey"]
