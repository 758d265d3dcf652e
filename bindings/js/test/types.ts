// tsc checks this against the installed package. Each expected error shows that a type isn't "any".

import { Battle, type Command } from 'fray';

const battle = await Battle.create('format: 2', { seed: 7n, events: ['death'] });
const order: Command = { type: 'give_order', squad: 'van', order: 'move', at: [1, 2] };
battle.do(order);
export const words: string[] = [battle.hash(), battle.explain(1).slots[0].text, ...Array.from(battle.characters(), (one) => one.faction)];

// @ts-expect-error no such event
battle.setEvents(['deth']);
// @ts-expect-error the amount is missing
battle.do({ type: 'damage', character: 1 });
// @ts-expect-error no such field
battle.cards().at(0)?.hp;
// @ts-expect-error it may be dead
battle.character(1).hp;
