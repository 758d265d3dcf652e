package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"
)

// The headings of the help, for a command's GroupID.
const (
	groupPlay    = "play"
	groupWrite   = "write"
	groupBalance = "balance"
)

// commands holds constructors, so that each execution gets fresh flags.
var commands []func() *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(command func() *cobra.Command) {
	commands = append(commands, command)
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sandbox",
		Short: "Play, explain and balance Fray battles",
		Long: `Play, explain and balance Fray battles.

FILE is a path, - for standard input, or the name of a stock scenario.
The exit status is 0 for success (whoever wins), 1 for bad input or a failed
check, and 2 for wrong usage.`,
		Example: `  sandbox run duel       tell a small battle, blow by blow
  sandbox run armies     play 10,000 agents to the end
  sandbox init           write a scenario of your own
  sandbox serve          open the workbench`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("sandbox {{.Version}}\n")
	root.AddGroup(
		&cobra.Group{ID: groupPlay, Title: "Play:"},
		&cobra.Group{ID: groupWrite, Title: "Write scenarios:"},
		&cobra.Group{ID: groupBalance, Title: "Balance:"},
	)
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}

// addBuiltins adds cobra's help and completion, which left to themselves succeed on any argument.
func addBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			command.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

// execute runs one command line, and returns its exit status.
func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addBuiltins(root)

	// Cobra's own errors all come before a command starts, and are all about usage.
	started := false
	for _, command := range root.Commands() {
		if run := command.RunE; run != nil {
			command.RunE = func(cmd *cobra.Command, args []string) error {
				started = true
				return run(cmd, args)
			}
		}
	}
	command, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		err = usageError{err}
	}
	return exitStatus(command, err)
}
