"""The ball games, and the rolling that they share."""
