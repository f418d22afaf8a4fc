"""Chess, as Holme and Cotton have it."""
