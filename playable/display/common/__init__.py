"""What the showing of several games shares."""
