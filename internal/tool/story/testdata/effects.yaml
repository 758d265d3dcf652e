# Reactions, absorption, stacks, a summons, a death that sets off more, and a flight.
format: 2
name: effects
stock: false
board: {radius: 2}
max_ticks: 6
resources:
  shield: {max: 50, start: 0, absorbs: true}
  morale: {max: 100}
skills:
  bite: {action: attack, range: 1, damage: 20, effects: [{apply: rage, ticks: 2, to: self}]}
  bluff: {action: cast, range: 4, cooldown: 9, effects: [{damage: 5, if: tick > 9}]}
  flee: {action: cast, range: 0, target: self, if: morale < 50, effects: [{leave: true}]}
conditions:
  rage: {max_stacks: 2, damage_mult: 1.5}
  thorns: {reactions: [{event: struck, effects: [{damage: 6}]}]}
  lifesteal: {reactions: [{event: hit, effects: [{heal: amount * 10%, to: self}]}]}
  second-life: {reactions: [{event: dying, effects: [{heal: 10, to: self}, {remove: second-life, to: self}]}]}
  brood: {reactions: [{event: death, effects: [{spawn: grub, to: self}]}]}
  timid: {reactions: [{event: ally_death, within: 3, effects: [{gain: {morale: -60}, to: self}]}]}
archetypes: {grub: {hp: 5}}
characters:
  - {name: Ada, faction: blue, at: [0, 0], hp: 50, max_hp: 100, passives: [lifesteal], skills: [bite]}
  - name: Bo
    faction: red
    at: [1, 0]
    hp: 30
    resources: {shield: 25}
    passives: [thorns, brood]
    conditions: [{condition: second-life, permanent: true}]
  - {name: Cy, faction: red, at: [2, 0], passives: [timid], skills: [flee, bluff]}
