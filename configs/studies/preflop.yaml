name: preflop
description: Every hold'em and short-deck starting hand against 1-9 random hands
seed: 1
grids:
  - kind: equity
    variants: [holdem, shortdeck, shortdeck-trips]
    hands: all
    opponents: 1-3
    method: exact

  - kind: equity
    variants: [holdem, shortdeck, shortdeck-trips]
    hands: all
    opponents: 4-9
    margin: 0.05%
