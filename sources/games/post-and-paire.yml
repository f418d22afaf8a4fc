title: Post and Paire
family: cards
sections: [holme-post-and-paire]
summary: "Three cards and three stakes."
players: [2, 3, 4, 5, 6]
