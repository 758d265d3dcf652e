// Prints the CPU time of the fastest of some warm plays of armies, and of reading its 10,000 characters.

import { Battle, Content } from 'fray';

/** @param {() => void} work */
function milliseconds(work) {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

const battle = await Battle.create(await Content.stock('armies'));
let play = Infinity;
let read = Infinity;
let records = battle.characters();
for (let round = 0; round < 8; round++) {
  battle.reset(1);
  read = Math.min(read, milliseconds(() => {
    for (let again = 0; again < 200; again++) records = battle.characters(records);
  }) / 200);
  play = Math.min(play, milliseconds(() => battle.step(100)) / 100);
}
console.log(`JavaScript: ${play.toFixed(3)} ms a tick, ${read.toFixed(3)} ms to read, hash ${battle.hash()}`);
