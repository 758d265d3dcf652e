# A cry that makes the captain and allies within 2 hexes hit half as hard again.
conditions:
  inspired: {damage_mult: 1.5}
skills:
  battle-cry:
    action: heal
    tick_cost: 0
    range: 1
    healing: 0
    area: 2
    target: self
    cooldown: 6
    applies: {condition: inspired, ticks: 3}
    triggers: [{scope: enemy, test: in_range, value: 3}]
characters:
  - {name: Captain, faction: blue, at: [-1, 0], skills: [battle-cry, light-punch]}
  - {name: Soldier, faction: blue, at: [0, 0], skills: [light-punch]}
  - {name: Straggler, faction: blue, at: [-5, 0], skills: [light-punch]}
  - {name: Ogre, faction: red, at: [1, 0], hp: 200, skills: [light-punch]}
