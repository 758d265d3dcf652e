# A leap to the back line.
format: 2

resources:
  leaps: {max: 1}
skills:
  leap: {action: cast, range: 12, criterion: furthest, cost: {leaps: 1}, effects: [{jump: behind}]}
archetypes:
  assassin: {skills: [leap, light-punch]}

# A battle that shows it.
characters:
  - {name: Assassin, faction: blue, at: [-4, 0], archetype: assassin}
  - {name: Tank, faction: red, at: [0, 0], control: player}
  - {name: Archer, faction: red, at: [3, 0], hp: 30, control: player}
