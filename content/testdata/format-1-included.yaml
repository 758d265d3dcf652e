conditions:
  blessed: {damage_taken_mult: 0.5}
skills:
  cut: {action: attack, damage: 1, stamina: 3}
characters:
  - {name: Иван, faction: red, at: [-3, 0], skills: [rush, trip]}
