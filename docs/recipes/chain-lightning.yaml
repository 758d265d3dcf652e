# Chain lightning.
format: 2

skills:
  lightning:
    action: attack
    range: 4
    damage: 20
    effects: [{damage: amount / 2, to: enemies, around: other, within: 3, most: 2}]

# A battle that shows it.
characters:
  - {name: Mage, faction: blue, at: [-3, 0], skills: [lightning]}
  - {name: First, faction: red, at: [0, 0], control: player}
  - {name: Second, faction: red, at: [1, 0], control: player}
  - {name: Third, faction: red, at: [2, 0], control: player}
  - {name: Fourth, faction: red, at: [3, 0], control: player}
