// Package components has the plain data of a battle: the ids, enums and fixed-point number that a game
// reads it by, and the Arche components that the engine keeps it in, with a file for each.
//
// Every enum is a string that holds the name used in files and events. Enums are open: a later
// release may add values, so give each switch a default. The empty string means "not given".
//
// No battle hands out or takes a component, so their fields and methods are the engine's own, and may
// change. Read a battle through package sim. Components hold no pointers, since Arche moves rows as raw
// bytes. They refer to characters by row, and their fractions are in ten-thousandths, as in [Fixed].
package components
