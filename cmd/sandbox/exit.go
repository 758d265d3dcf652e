package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/terminal"
)

const (
	statusSuccess     = 0
	statusFailure     = 1
	statusUsage       = 2
	statusInterrupted = 130 // what a shell reports for Ctrl-C
)

// hangUp is SIGHUP, which not every platform names.
const hangUp = syscall.Signal(1)

// errReported fails a command that has already said why.
var errReported = errors.New("failed")

type usageError struct{ error }

// usagef makes an error with status 2. Any other error that a command returns has status 1.
func usagef(format string, values ...any) error {
	return usageError{fmt.Errorf(format, values...)}
}

// exitStatus reports a command's error, and returns the status that it calls for.
func exitStatus(cmd *cobra.Command, err error) int {
	switch {
	case err == nil, terminal.ClosedPipe(err):
		return statusSuccess
	case errors.Is(err, errReported):
		return statusFailure
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	case errors.As(err, new(usageError)):
		printError(cmd, err)
		notef(cmd, "Run '%s --help' for usage.", cmd.CommandPath())
		return statusUsage
	default:
		printError(cmd, err)
		return statusFailure
	}
}

func printError(cmd *cobra.Command, err error) {
	prefix := "sandbox: "
	if mistakes := (content.Errors{}); errors.As(err, &mistakes) && slices.ContainsFunc(mistakes, isInFile) {
		prefix = "" // editors look for file:line:column at the start of a line
	}
	notef(cmd, "%s%s", prefix, strings.TrimRight(err.Error(), "\n"))
}

func isInFile(mistake content.Problem) bool { return mistake.File != "" }

// notef prints a line on standard error, safe for a terminal.
func notef(cmd *cobra.Command, format string, values ...any) {
	cmd.PrintErrln(terminal.SafeLines(fmt.Sprintf(format, values...)))
}

// interruptible returns a context that Ctrl-C cancels, for a command with work to keep. Before it
// is called, and after the first Ctrl-C, the signal kills the process as usual. A command that
// returns the context's error exits with status 130 and no message.
//
// A hang-up cancels it too. That often comes twice, from the shell and the terminal, so it never kills.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	connected, release := context.WithCancel(cmd.Context())
	if !signal.Ignored(hangUp) { // as it is under nohup
		release()
		connected, release = signal.NotifyContext(cmd.Context(), hangUp)
	}
	ctx, stop := signal.NotifyContext(connected, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, release
}
