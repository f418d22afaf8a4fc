title: Sice-Ace
family: tables
sections: [holme-sice-ace]
summary: "Sixes bear your men; aces load them on a neighbour."
players: [2, 3, 4, 5]
