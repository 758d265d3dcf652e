# A burn that stacks.
format: 2

skills:
  ember: {action: attack, range: 3, damage: 1, applies: {condition: burning, ticks: 2}}
conditions:
  burning: {hp_per_tick: -2, max_stacks: 3}

# A battle that shows it.
characters:
  - {name: Imp, faction: red, at: [0, 0], skills: [ember]}
  - {name: Knight, faction: blue, at: [2, 0], control: player}
