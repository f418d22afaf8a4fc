title: Noddy
family: cards
sections: [holme-noddy]
summary: "The elder cousin of cribbage, with three cards and no crib."
players: [2, 4]
