# A large battle: squads, reinforcements, turning points and a rout.
format: 2
name: host
stock: false
board: {radius: 30, blocked: [[0, -2], [1, -2], [2, -2]]}
skills:
  volley: {action: attack, range: 30, area: 1, damage: 100, cooldown: 2}
conditions:
  mortal: {reactions: [{event: ally_death, within: 4, effects: [{apply: routed, ticks: 3, to: self}]}]}
  routed: {reactions: [{event: expired, effects: [{leave: true}]}]}
armies:
  - {faction: blue, count: 2, at: [3, -6], width: 2, skills: [volley]}
  - {faction: red, count: 100, at: [-9, 8], width: 10, squad: host, passives: [mortal]}
  - {faction: red, count: 5, at: [-9, 14], width: 5, arrives: 4, passives: [mortal]}
orders: [{tick: 1, squad: host, order: hold}]
