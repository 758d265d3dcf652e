# A troll that mends 6 HP a tick.
conditions:
  regenerating: {hp_per_tick: 6}
characters:
  - name: Troll
    faction: green
    at: [0, 0]
    conditions: [{condition: regenerating, permanent: true}]
    skills: [light-punch]
  - {name: Hunter, faction: blue, at: [1, 0], skills: [light-punch]}
