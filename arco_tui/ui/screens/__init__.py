"""The places of the app. A screen owns the session or the log, and none of the drawing."""
