description: The simple strategy, with the folk habit of keeping a high card beside a pair
holds:
  - four of a kind or better
  - 4 to a royal
  - three of a kind, straight, flush or full house
  - 4 to a straight flush
  - two pair
  - high pair with a high card
  - high pair
  - 3 to a royal
  - 4 to a flush
  - low pair with a high card
  - low pair
  - 4 to an open straight
  - 2 suited high cards
  - 3 to a straight flush
  - 2 unsuited high cards
  - suited JT, QT or KT
  - 1 high card
  - nothing
