// Sandbox plays, explains and balances Fray battles from the command line.
//
// Run "sandbox help" for its commands. docs/sandbox.md is the reference.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	// A closed pipe must be an error from Write, not sudden death, so that files still get saved.
	signal.Ignore(syscall.SIGPIPE)
	os.Exit(execute(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
