title: A made-up post
short: Journal
credit: >-
  A post by nobody.
introduction: >-
  It stands in for the real post.
work:
  title: A post about sticks
  date: 2014-10-08
  kind: blog post
  url: https://example.org/sticks
sections:
  - id: journal-preface
    heading: The writer's preface
    unplayed: {1: description}
    passages:
      1: A made-up post
  - id: journal-snake-game
    heading: Sticks
    unplayed: {3: manners}
    passages:
      1: Toss four sticks
      2: Whoever has
      3: Be gracious
