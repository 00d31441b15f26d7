"""The plain mode's menu, from which all that the full screen offers can be done by ear."""
