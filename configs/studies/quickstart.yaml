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

  - kind: strategies
    games: [jacks-or-better-9-6, jacks-or-better-8-5, let-it-ride]
    strategies: optimal

  - kind: strategies
    games: jacks-or-better-9-6
    strategies: [simple, keep-a-kicker]

  - kind: strategies
    games: let-it-ride
    strategies: [always-ride, never-ride, paying-hands-only]

  # Dealt a low pair beside a high card, hold the pair alone or the high card too?
  - &low-pair
    kind: strategies
    games: jacks-or-better-9-6
    dealt: [low pair with a high card, no two pair, no three of a kind]
    holds: [low pair, low pair with a high card]

  - <<: *low-pair
    kind: sessions
    sessions: 1000
    hands: 1000
