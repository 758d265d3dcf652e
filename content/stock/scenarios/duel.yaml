# A swordsman against a spearman, already face to face.
name: duel
board: {radius: 3}
max_ticks: 200
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: swordsman}
  - {name: Bo, faction: red, at: [1, 0], archetype: spearman}
