kind: let-it-ride
description: "Let It Ride: the usual paytable, and a bonus bet of $1"
base bet: 5  # dollars on each of the three bets, to weigh the bonus against

# To 1, on each bet that is still out. Any other hand loses them.
pays:
  royal flush: 1000
  straight flush: 200
  four of a kind: 50
  full house: 11
  flush: 8
  straight: 5
  three of a kind: 3
  two pair: 2
  tens or better: 1

# Dollars for the bonus bet. Leave this block out for a table that has none.
bonus pays:
  royal flush: 20000
  straight flush: 1000
  four of a kind: 100
  full house: 75
  flush: 50
  straight: 25
  three of a kind: 4
  two pair: 3
  tens or better: 1
