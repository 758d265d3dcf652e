# A feint that costs focus.
format: 2

resources:
  focus: {max: 3, regen: 1}
skills:
  feint:
    action: cast
    time: 0.2
    channels: [weapon]
    range: 1
    cost: {focus: 3}
    applies: {condition: deceived, ticks: 1}
conditions:
  deceived: {guard_mult: 0}
archetypes:
  fencer: {skills: [{skill: thrust, where: other.has(deceived)}, feint, hold]}

# A battle that shows it.
characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: fencer}
  - {name: Bo, faction: red, at: [1, 0], skills: [block]}
engagements:
  - {between: [Ada, Bo], range: sabre}
