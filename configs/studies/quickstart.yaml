name: quickstart
description: Every hold'em and short-deck starting hand, and some Omaha hands, against 1-9 opponents
seed: 1
grids:
  - kind: equity
    variants: [holdem, shortdeck]
    hands: all
    opponents: 1-9
    margin: 0.1%

  - kind: equity
    variants: omaha
    hands: [AsAhKsKh, AsAhTsTh, JsTs9h8h, As8h8d4s, QsTs2s2h, 2s2h2d2c]
    opponents: 1-9
    margin: 0.1%
