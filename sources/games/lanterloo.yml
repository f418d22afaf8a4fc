title: Lanterloo
family: cards
sections: [holme-lanterloo]
summary: "Take a trick or be loo'd."
players: [3, 4, 5, 6, 7, 8, 9, 10]
