name: hand-odds
description: The exact chance of each category, with any 5 or 7 cards and for each starting hand by street
grids:
  - kind: hand-odds
    variants: [holdem, shortdeck, shortdeck-trips]
    cards: [5, 7]

  - kind: hand-odds
    variants: [holdem, shortdeck, shortdeck-trips]
    hands: [random, all]

  - kind: hand-odds
    variants: omaha
    hands: random
