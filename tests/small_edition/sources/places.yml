holme-put:
  book: III
  pages: 262–263
  inferred: [pages]
  known_from: We made it up.
holme-put-2: {order: 1}
