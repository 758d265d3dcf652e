# Plate that takes 40% off every blow.
conditions:
  plated: {damage_taken_mult: 0.6}
characters:
  - name: Knight
    faction: blue
    at: [0, 0]
    conditions: [{condition: plated, permanent: true}]
    skills: [light-punch]
  - {name: Thug, faction: red, at: [1, 0], skills: [light-punch]}
