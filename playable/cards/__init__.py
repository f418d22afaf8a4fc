"""The card games, and the dealing, tricks and betting that they share."""
