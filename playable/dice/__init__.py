"""The games of dice and sticks."""
