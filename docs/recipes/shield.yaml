# A shield that wears off.
format: 2

resources:
  shield: {max: 100, start: 0, absorbs: true}
skills:
  ward:
    action: cast
    range: 3
    target: ally
    cooldown: 9
    effects: [{gain: {shield: 35}}, {apply: warded, ticks: 2}]
conditions:
  warded:
    reactions: [{event: expired, effects: [{gain: {shield: -shield}}]}]

# A battle that shows it.
characters:
  - {name: Priest, faction: blue, at: [-1, 0], skills: [ward, {skill: move, enabled: false}]}
  - {name: Knight, faction: blue, at: [0, 0], control: player}
  - {name: Ogre, faction: red, at: [1, 0], skills: [light-punch]}
