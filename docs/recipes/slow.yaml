# Speed, and slowing.
format: 2

stats: {speed: 2}
skills:
  move: {distance: speed}
  net: {action: attack, range: 6, damage: 1, cooldown: 20, applies: {condition: slowed, ticks: 3}}
conditions:
  slowed: {multiplies: {speed: 0.5}, damage_mult: 0.5}
archetypes:
  wolf: {stats: {speed: 4}, skills: [light-punch]}

# A battle that shows it.
board: {radius: 8}
characters:
  - {name: Hunter, faction: blue, at: [-6, 0], skills: [net, {skill: move, enabled: false}]}
  - {name: Wolf, faction: red, at: [0, 0], archetype: wolf, skills: [{skill: move, target: hex, at: [8, 0]}]}
