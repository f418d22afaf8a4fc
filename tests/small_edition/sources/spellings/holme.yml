packe: pack
plaid: played
poynt: point
seene: seen
winne: win
