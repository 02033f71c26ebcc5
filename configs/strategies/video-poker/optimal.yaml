description: The hold of the highest value, in any game
holds:
  - optimal
