"""The Ruins: tactics on a grid."""
