# Several strikes, and first strike.
format: 2

skills:
  spear: {action: attack, range: 1, damage: 7, strikes: [0, 0.2, 0.4]}
  sword: {action: attack, range: 1, damage: 5, strikes: [0.1, 0.3, 0.5, 0.7]}

# A battle that shows it.
characters:
  - {name: Spearman, faction: blue, at: [0, 0], hp: 36, skills: [spear]}
  - {name: Swordsman, faction: red, at: [1, 0], hp: 14, skills: [sword]}
