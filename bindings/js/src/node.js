// The entry for Node, whose fetch can't read a file.

import { readFile } from 'node:fs/promises';
import { host } from './engine.js';

host.read = (url) => (url.protocol === 'file:' ? readFile(url) : fetch(url));

export * from './index.js';
