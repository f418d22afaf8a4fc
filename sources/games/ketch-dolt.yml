title: Ketch-dolt
family: tables
sections: [holme-ketch-dolt]
summary: "A game of attention, which Holme only names."
players: [2]
