title: A made-up book of games
short: Holme
credit: >-
  Written by Ann Author, and typed by Tom Typist.
introduction: >-
  It stands in for the real book.
work:
  author: Author, Ann
  title: The Book of Games
  date: 1688/1905
  transcribers: [Tom Typist]
  caveat: Not collated with the print
sections:
  - id: holme-preface
    heading: The typist's preface
    work:
      author: Typist, Tom
      title: A made-up preface
      kind: web page
    unplayed: {1: description}
    passages:
      1: This copy was
  - id: holme-cards
    heading: The pack
    date: 1688
    unplayed: {1: description}
    passages:
      1: A packe hath
  - id: holme-put
    heading: Put
    date: 1905
    passages:
      1: Put is plaid
      2: He that is bold
      3: If he be seene
      4: The best card
  - id: holme-other-games
    heading: Games only named
    date: 1905
    unplayed: {1: description}
    passages:
      1: There be also
notes:
  - {at: holme-cards-1, found: corvers, read: corners}
  - at: holme-put-3
    found: all and end
    read: all to end
    says: >-
      We prefer this.
