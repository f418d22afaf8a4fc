# The owner's three settings. See docs/manual/owner.md.

# Where the site is published, such as https://example.org/tib-and-tom/
# Each version is served below it, at its own number.
address:

# Who answers for the edition, as "Family name, Given names".
editor:

# An email address, or a web page, for corrections.
contact:
