# A hardy swordsman, flanked by three cutthroats.
name: outnumbered
board: {radius: 4}
max_ticks: 200
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: swordsman, hp: 700}
  - {name: Bo, faction: red, at: [2, 0], archetype: cutthroat, hp: 50}
  - {name: Cy, faction: red, at: [-2, 2], archetype: cutthroat, hp: 50}
  - {name: Di, faction: red, at: [0, -2], archetype: cutthroat, hp: 50}
