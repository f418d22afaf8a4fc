title: Penneech
family: cards
sections: [holme-penneech]
summary: "Seven tricks, with a new trump for every one."
players: [2]
