title: Bone-Ace
family: cards
sections: [holme-bone-ace]
summary: "One stake for the best card showing, and another for thirty-one."
players: [2, 3, 4, 5, 6, 7, 8, 9, 10]
