# A battle cry.
format: 2

skills:
  battle-cry:
    action: cast
    range: 0
    target: self
    area: 2
    cooldown: 6
    if: enemies(3) > 0
    applies: {condition: inspired, ticks: 3}
conditions:
  inspired: {damage_mult: 1.5}

# A battle that shows it.
characters:
  - {name: Captain, faction: blue, at: [-1, 0], skills: [battle-cry, light-punch]}
  - {name: Soldier, faction: blue, at: [0, 0], skills: [light-punch]}
  - {name: Straggler, faction: blue, at: [-5, 0], skills: [light-punch]}
  - {name: Ogre, faction: red, at: [1, 0], hp: 200, skills: [light-punch]}
