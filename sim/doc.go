// Package sim plays battles. It is what a game imports.
//
//   - Create: [New], from a [content.Set], with [Option]s. [Battle.Reset] plays it again.
//   - Play: [Battle.Step], until [Battle.Outcome] is no longer [Active].
//   - Read: [Battle.Characters], [Battle.Engagements], [Battle.Cards] and [Battle.Events], none of
//     which allocates. Look up with [Battle.Character], [Battle.Named] and [Battle.At].
//   - Command: [Battle.Do], with any [Command]. [EncodeCommand] makes one fit for a network.
//   - Ask, which changes nothing: [Battle.Explain], [Battle.Check], [Battle.Playable], [Battle.Targets],
//     [Battle.Beats], [Battle.Assignable], [Battle.Preview] and [Battle.Account].
//   - Roll back and look ahead: [Battle.Checkpoint], [Battle.Rollback] and [Battle.Fork].
//   - Compare: [Battle.Hash] and [Diff].
//   - Store: [Battle.WriteSnapshot], [ReadSnapshot], [Battle.Record] and [ReadReplay].
//   - Change the rules in play: [Battle.Reload].
//   - Extend: [System] and [Component].
//   - Measure: [Battle.Tally] and [Battle.Timings].
//
// The body of a loop over one of a battle's iterators may give commands, but must not step, reset,
// reload or roll back the battle. docs/embedding.md is the guide, and examples/ has whole programs.
//
// The same content, seed and commands give the same battle on every platform and with any number of
// workers. A Battle is for one goroutine at a time, even to read. Different battles need no locks,
// though they share content.
//
// Enums are open, and structs may gain fields: give each switch a default, and name the fields of a literal.
package sim
