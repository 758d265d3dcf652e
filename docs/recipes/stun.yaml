# A stun.
format: 2

skills:
  sap: {action: attack, range: 1, damage: 5, cooldown: 5, applies: {condition: dazed, ticks: 2}}
conditions:
  dazed: {prevents: [attack, heal, cast, move, charge, interrupt, guard, manoeuvre]}

# A battle that shows it.
characters:
  - {name: Rogue, faction: blue, at: [0, 0], skills: [sap, light-punch]}
  - {name: Ogre, faction: red, at: [1, 0], skills: [heavy-punch, light-punch]}
