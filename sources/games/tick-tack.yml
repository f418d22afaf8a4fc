title: Tick-Tack
family: tables
sections: [holme-tick-tack]
summary: "Fill your table without leaving a man to be hit."
players: [2]
