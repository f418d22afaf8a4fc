wit-and-reason:
  title: Wit and Reason
  aliases: [Thirty-one]
  passage: holme-other-games-1
  found: Wit and Reason
  known: Another book gives its rules.
  sources: [cotton 138]
spualine:
  title: Spualine
  passage: holme-other-games-1
  found: Spualine
  known: Nothing is known of it.
