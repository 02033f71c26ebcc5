name: quickstart
description: A first look at each kind of question, in about a minute
seed: 1
grids:
  # Every starting hand: exact where that is cheap, and otherwise sampled to the margin.
  - kind: equity
    variants: [holdem, shortdeck]
    hands: all
    opponents: 1-9
    margin: 0.1%

  - kind: equity
    variants: holdem
    hands: all
    against: all
    method: exact

  - kind: equity
    variants: omaha
    hands: [AsAhKsKh, AsAhTsTh, JsTs9h8h, As8h8d4s, QsTs2s2h, 2s2h2d2c]
    opponents: 1-9
    margin: 0.1%
