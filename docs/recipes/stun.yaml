# A blow that costs its victim the next two ticks.
conditions:
  dazed: {prevents: [attack, heal, move, charge, interrupt, guard, manoeuvre]}
skills:
  sap:
    action: attack
    tick_cost: 0
    range: 1
    damage: 5
    cooldown: 5
    applies: {condition: dazed, ticks: 2}
characters:
  - {name: Rogue, faction: blue, at: [0, 0], skills: [sap, light-punch]}
  - {name: Ogre, faction: red, at: [1, 0], skills: [heavy-punch, light-punch]}
