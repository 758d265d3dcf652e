// Package content loads and checks what a battle is made of: rules, skills, conditions, archetypes and who stands where.
//
//   - To read a file, use [LoadFile], [Load] for an fs.FS, or [Parse] for text. docs/formats.md describes the format.
//   - To make content in Go, fill in a [Scenario] and [Build] it.
//   - To change one field while loading, pass an [Override].
//   - To edit loaded content, change the copy that [Set.Scenario] returns and Build it, or write it with [Scenario.YAML].
//   - To report mistakes, print the error, or unwrap it to [Errors]. [Set.Warnings] has what is legal but surely wrong.
//
// The result is a [Set], which never changes and which any number of battles can share.
package content
