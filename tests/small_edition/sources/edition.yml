address:
editor:
contact:
