"""What a screen shows of a game besides its view: names, worths, stages, talk and payments.

A game's module here defines SHOWING. No engine, opponent or record depends on any of it.
"""
