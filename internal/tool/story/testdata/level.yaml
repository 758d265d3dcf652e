# A wall, a wind-up that is interrupted, a push, poison, healing, a charge and a late arrival.
name: level
max_ticks: 12
board: {radius: 3, blocked: [[0, -1], [0, -2]]}
factions: {blue: {team: us}, green: {team: us}}
skills:
  shove: {name: Shove, action: attack, range: 1, damage: 5, push: 2, cooldown: 9, applies: {condition: poison, ticks: 2}}
conditions:
  poison: {hp_per_tick: -3}
characters:
  - {name: Ada, faction: blue, at: [0, 0], hp: 60, skills: [kick, {skill: shove, triggers: [{scope: self, test: hp_below, value: 0.7}]}, light-punch]}
  - {name: Asa, faction: green, at: [-3, 1], hp: 20, skills: [heal, {skill: move, enabled: false}]}
  - {name: 武蔵, faction: red, at: [1, 0], hp: 70, skills: [heavy-punch, charge, light-punch]}
armies:
  - {faction: red, count: 2, at: [0, 2], width: 2, arrives: 8, hp: 10, skills: [move]}
