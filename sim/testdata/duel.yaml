# The scenario of the package's examples. Ada takes commands, and Bo fights by his list.
format: 2
name: duel
characters:
  - {name: Ada, faction: blue, at: [0, 0], control: player, skills: [thrust, block, heavy-punch]}
  - name: Bo
    faction: red
    at: [1, 0]
    hp: 60
    skills:
      - {skill: heal, target: self, triggers: [{scope: self, test: hp_below, value: 0.3}]}
      - thrust
      - block
      - light-punch
engagements:
  - {between: [Ada, Bo], range: longsword}
