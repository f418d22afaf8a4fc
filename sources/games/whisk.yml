title: Whisk
family: cards
sections: [holme-whisk]
summary: "The earliest whist: twelve tricks, and game at ten."
players: [2, 4]
