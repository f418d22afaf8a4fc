title: Ruffe and Honors
family: cards
sections: [holme-ruffe-and-honors]
summary: "A forerunner of whist, in which the Ace of trumps takes the stock."
players: [2, 4]
