// Package components has the plain data of a battle: the Arche components, and the ids, enums and
// fixed-point number that a game reads them by.
//
// Every enum is a string that holds the name used in files and events. Enums are open: a later
// release may add values, so give each switch a default. The empty string means "not given".
package components
