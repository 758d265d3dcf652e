# Ammunition.
format: 2

resources:
  javelins: {max: 2}
skills:
  throw: {action: attack, range: 4, damage: 20, cost: {javelins: 1}}
archetypes:
  legionary: {skills: [throw, light-punch]}

# A battle that shows it.
characters:
  - {name: Legionary, faction: red, at: [0, 0], archetype: legionary}
  - {name: Gaul, faction: blue, at: [3, 0], control: player}
