"""The games within the tables: one board, and the moving and bearing that they share."""
