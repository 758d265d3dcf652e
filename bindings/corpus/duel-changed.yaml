# duel.yaml with a stronger, quicker frost.
stats: {attack: 40, hoard: 900000}
resources: {mana: {max: 900000, start: 30, regen: 1.5}, ward: {max: 20, absorbs: true}}
rules: {passives: [vengeful]}
skills:
  frost:
    action: cast
    range: 4
    cooldown: 1
    cost: {mana: 10}
    effects: [{damage: attack}, {apply: stunned, ticks: 2}, {gain: {mana: 500000}, to: self}]
conditions:
  vengeful: {reactions: [{event: struck, effects: [{heal: 2, to: self}]}]}
characters:
  - {name: Åsa, faction: blå, at: [0, 0], archetype: swordsman, control: player, hp: 300}
  - {name: 弁慶, faction: red, at: [1, 0], archetype: spearman, hp: 300}
  - {name: Ice 🧊, faction: blå, at: [-2, 0], skills: [frost, heal], stats: {attack: 20.25}}
  - {faction: red, at: [3, -1], archetype: brawler}
  - {faction: red, at: [4, -1], archetype: archer}
  - {faction: blå, at: [-3, 1], archetype: lancer}
