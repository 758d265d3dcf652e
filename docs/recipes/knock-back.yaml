# A shove that throws its victim three hexes, or as far as the wall.
board: {radius: 5, blocked: [[4, 0]]}
skills:
  shove: {action: attack, tick_cost: 0, range: 1, damage: 15, push: 3, cooldown: 2}
characters:
  - {name: Giant, faction: blue, at: [0, 0], skills: [shove]}
  - {name: Thug, faction: red, at: [1, 0], skills: [light-punch]}
