# Every field of stats, formulas, effects and reactions, each with a value that isn't its default.
stats: {attack: 10, armour: 0, Spell-Power: 1.5, crit: 25%}
resources:
  mana: {max: 50 + spell_power * 10, start: 0, regen: 2.5}
  shield: {max: 500, start: 0, regen: -shield / 2, absorbs: true}
rules: {resolution: by_beat, passives: [armoured]}

skills:
  cut:
    action: attack
    tags: [Blade]
    range: 1 + stacks(rage)
    tick_cost: if(has(chilled), 1, 0)
    cooldown: floor(tick / 10)
    hit: 80% - other.stacks(rage) * 5%
    damage: attack + roll(0, 4)
    strikes: [0, 0.5]
    applies: {condition: rage, ticks: 2, stacks: 2}
  reckless-cut: {extends: cut, damage: 30, hit: null, effects: [{damage: amount / 4, to: self}]}
  mend: {action: heal, range: 3, healing: other.max_hp * 20%, if: mana >= 5, where: other.hp < other.max_hp, prefer: -other.hp}
  stride: {action: move, distance: 1 + stacks(rage), if: "enemies(1) == 0"}
  frost:
    action: cast
    range: 4
    area: 3
    shape: cone
    cost: {mana: 40}
    effects:
      - {apply: chilled, ticks: 1 + spell_power, stacks: 1, chance: 50%}
      - {apply: goaded, permanent: true, if: not other.tagged(boss)}
      - {push: -2}
      - {heal: 5, to: allies, within: 2, around: other, most: 3}
      - {remove: {tagged: Curse}, to: self}
      - {gain: {Shield: 20, stamina: -1}, to: self}

conditions:
  armoured: {damage_taken: amount * 100 / (100 + armour)}
  rage: {max_stacks: 5, adds: {attack: 2, max_hp: 10}, multiplies: {armour: 0.9}}
  chilled: {tags: [curse], prevents_tagged: [blade], hp_per_tick: -source.spell_power, exposed: distance * 5%}
  goaded: {extends: chilled, taunts: true, prevents_tagged: null}
  led: {when: "allies(1, boss) > 0", to_hit: allies(all) * 1%, guard_mult: 1 + balance, damage_mult: 1 + moved / 10}
  hidden: {if: engagements == 0, untargetable: true, damage_taken_mult: "if(skill.tagged(blade), 2, 1)"}
  brood:
    reactions:
      - {event: death, effects: [{spawn: whelp, count: 2, to: self}]}
      - {event: enemy_moved, within: 1, if: amount > 1, chance: crit, cooldown: 2, effects: [{use: cut}, {jump: behind}]}
      - {event: ally_death, within: 3, effects: [{leave: true, to: self}, {remove: rage, stacks: 1, to: self}]}

archetypes:
  whelp: {hp: 10, price: 3, skills: [cut]}
  knight: {stats: {attack: 14, armour: 40}, resources: {mana: 10}, passives: [rage], skills: [frost, mend, reckless-cut, stride]}
  queen: {extends: knight, tags: [boss], stats: {attack: 20}, resources: {shield: 30}, passives: [brood, rage]}

characters:
  - {name: Ada, faction: blue, at: [0, 0], archetype: queen, wounds: 5, stats: {ARMOUR: 0}, passives: [hidden]}
  - {name: Bo, faction: red, at: [3, 0], conditions: [{condition: rage, ticks: 3, stacks: 5}], skills: [{skill: mend, if: hp > 1}]}
