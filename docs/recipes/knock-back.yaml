# A knock-back, and a hook.
format: 2

skills:
  shove: {action: attack, range: 1, damage: 15, push: 3}
  hook: {action: attack, range: 5, damage: 5, effects: [{push: -4}]}

# A battle that shows it.
board: {radius: 5, blocked: [[4, 0]]}
characters:
  - {name: Giant, faction: blue, at: [0, 0], skills: [shove, hook]}
  - {name: Thug, faction: red, at: [1, 0], control: player}
