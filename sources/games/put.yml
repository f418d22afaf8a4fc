title: Put
family: cards
sections: [holme-put]
summary: "Three cards each, and a challenge for the whole game."
players: [2]
