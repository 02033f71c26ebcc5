name: matchups
description: Every hold'em and short-deck starting hand against every other, exactly
grids:
  - kind: equity
    variants: [holdem, shortdeck, shortdeck-trips]
    hands: all
    against: all
    method: exact
