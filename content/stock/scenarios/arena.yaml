# An auto-battler: six a side, with mana, abilities, items and traits.
format: 2
name: arena
stock: false # so that none of the stock's duelling conditions applies
max_ticks: 60

board:
  layout: odd_r
  map: |
    . . . . . . . .
     . . . . . . . .
    . . . . . . . .
     . . . . . . . .
    . . . . . . . .

# A stat does nothing until a formula reads it.
stats: {attack: 10, power: 100%, armour: 0}
resources:
  mana: {max: 100, start: 0}
  shield: {max: 100, start: 0, absorbs: true}
rules: {passives: [armour, fighting]}

skills:
  move: {action: move, innate: true}
  # Without homing, an attack strikes the hex that its target stood on as the tick began.
  strike: {action: attack, range: 1, homing: true, damage: "attack + roll(-2, 2)", tags: [basic]}
  shot: {extends: strike, range: 4}

  # An ability comes first in its owner's list, so it is used as soon as the mana is there.
  challenge: {action: cast, range: 1, area: 2, cost: {mana: 80}, effects: [{apply: taunted, ticks: 2}]}
  smite: {action: attack, range: 1, homing: true, damage: attack * 2, cost: {mana: 60}, effects: [{apply: dazed, ticks: 2}]}
  skewer: {action: attack, range: 1, shape: line, area: 3, damage: attack * 1.5, cost: {mana: 60}}
  fireball:
    action: attack
    range: 4
    area: 1
    criterion: most_enemies_nearby
    damage: 15 * power
    cost: {mana: 80}
    effects: [{apply: burning, ticks: 2}]
  lightning:
    action: attack
    range: 4
    homing: true
    damage: 20 * power
    cost: {mana: 60}
    effects: [{damage: amount / 2, to: enemies, around: other, within: 2, most: 2}]
  blessing:
    action: heal
    range: 4
    prefer: 1 - other.hp / other.max_hp
    healing: 15 * power
    cost: {mana: 60}
    effects: [{gain: {shield: 10 * power}}]
  maul: {action: attack, range: 1, homing: true, damage: attack * 2, push: 2, cost: {mana: 60}}
  howl: {action: cast, target: self, range: 0, area: 2, cost: {mana: 80}, effects: [{apply: frenzied, ticks: 3}]}
  tongue: {action: attack, range: 5, homing: true, criterion: furthest, damage: attack, cost: {mana: 80}, effects: [{push: -4}]}
  ambush: {action: cast, range: 9, criterion: lowest_hp, cost: {mana: 80}, effects: [{jump: behind}, {damage: attack}]}
  volley: {action: attack, range: 4, homing: true, damage: attack, strikes: [0.2, 0.4, 0.6], cost: {mana: 80}}
  raise-dead: {action: cast, target: self, range: 0, cost: {mana: 80}, effects: [{spawn: skeleton}]}

conditions:
  # Everyone has these two, by the rules' passives.
  armour: {damage_taken: amount * 100 / (100 + armour)}
  fighting:
    reactions:
      - {event: hit, if: skill.tagged(basic), effects: [{gain: {mana: 20}, to: self}]}
      - {event: struck, effects: [{gain: {mana: 10}, to: self}]}

  # Abilities leave these behind.
  taunted: {taunts: true}
  dazed: {prevents: [attack, heal, cast, move]}
  burning: {hp_per_tick: -4}
  frenzied: {multiplies: {attack: 1.5}}

  # An item is a passive. Two of one add their stats twice, but react only once.
  sword: {adds: {attack: 4}}
  mail: {adds: {armour: 30}}
  belt: {adds: {max_hp: 40}}
  wand: {adds: {power: 30%}}
  gem: {reactions: [{event: start, effects: [{gain: {mana: 40}}]}]}
  thorns: {reactions: [{event: struck, if: distance == 1, effects: [{damage: 5}]}]}
  fang: {reactions: [{event: hit, effects: [{heal: amount * 30%, to: self}]}]}
  # A passive can't be removed, so an item that is used up goes in its owner's conditions.
  feather: {reactions: [{event: dying, effects: [{heal: max_hp * 50%, to: self}, {remove: feather, to: self}]}]}

  # A trait is computed, so it ends when too few are left. allies() doesn't count the one who asks.
  shield-wall: {when: "tagged(knight) and allies(all, knight) >= 2", adds: {armour: 30}}
  pack-fury: {when: "tagged(beast) and allies(all, beast) >= 2", adds: {attack: 4}}
  # A trait with two tiers is two conditions.
  magic: {when: "tagged(mage) and allies(all, mage) >= 1", adds: {power: 20%}}
  high-magic: {when: "tagged(mage) and allies(all, mage) >= 2", adds: {power: 30%}}
  # A critical hit. As a reaction it gets its own line in the story, which a damage_mult wouldn't.
  cunning:
    when: tagged(rogue) and allies(all, rogue) >= 1
    reactions: [{event: hit, chance: 30%, effects: [{damage: attack}]}]

archetypes:
  warden: {hp: 130, tags: [knight], skills: [challenge, strike]}
  paladin: {hp: 110, tags: [knight], skills: [smite, strike]}
  dragoon: {hp: 110, tags: [knight], stats: {attack: 12}, skills: [skewer, strike]}
  pyromancer: {hp: 70, tags: [mage], skills: [fireball, shot]}
  stormcaller: {hp: 70, tags: [mage], skills: [lightning, shot]}
  cleric: {hp: 70, tags: [mage], skills: [blessing, shot]}
  bear: {hp: 150, tags: [beast], stats: {attack: 12}, skills: [maul, strike]}
  wolf: {hp: 120, tags: [beast], skills: [howl, strike]}
  toad: {hp: 130, tags: [beast], skills: [tongue, strike]}
  assassin: {hp: 80, tags: [rogue], resources: {mana: 80}, skills: [ambush, strike]}
  ranger: {hp: 70, tags: [rogue], skills: [volley, shot]}
  necromancer: {hp: 70, skills: [raise-dead, shot]}
  skeleton: {hp: 40, skills: [strike]}

# Blue is a wall of knights in front of three mages. Red is a pack that goes for the back line.
characters:
  - {name: Ada, faction: blue, at: [1, 2], archetype: warden, passives: [mail, thorns]}
  - {name: Bram, faction: blue, at: [1, 1], archetype: paladin, passives: [belt, mail]}
  - {name: Cleo, faction: blue, at: [0, 3], archetype: dragoon, passives: [sword, sword]}
  - {name: Dov, faction: blue, at: [0, 0], archetype: pyromancer, passives: [wand, gem]}
  - {name: Edda, faction: blue, at: [-2, 4], archetype: stormcaller, passives: [wand, wand]}
  - {name: Finn, faction: blue, at: [-1, 2], archetype: cleric, passives: [belt, gem]}
  - {name: Rolf, faction: red, at: [4, 2], archetype: bear, passives: [belt, mail]}
  - {name: Sif, faction: red, at: [5, 1], archetype: wolf, passives: [sword, fang]}
  - {name: Tova, faction: red, at: [4, 3], archetype: toad, passives: [mail, gem]}
  - name: Ulf
    faction: red
    at: [7, 0]
    archetype: assassin
    passives: [sword, fang]
    conditions: [{condition: feather, permanent: true}]
  - {name: Vika, faction: red, at: [6, 2], archetype: ranger, passives: [sword, sword]}
  - {name: Wren, faction: red, at: [5, 4], archetype: necromancer, passives: [belt, gem]}
