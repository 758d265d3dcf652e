package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/content"
	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/sim"
)

// scenarioArgs accepts the one FILE of a command.
var scenarioArgs = oneArgument("FILE: a path, - for standard input, or a name from 'sandbox list'")

// oneArgument accepts exactly one argument, and says what it is if it is missing.
func oneArgument(what string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch len(args) {
		case 0:
			return fmt.Errorf("missing %s", what)
		case 1:
			return nil
		default:
			return fmt.Errorf("unexpected argument %q", args[1])
		}
	}
}

// loadScenario opens a FILE argument, and loads it with the overrides of --set.
func loadScenario(cmd *cobra.Command, argument string, set *overrides) (*source.Source, *content.Set, error) {
	file, err := source.Open(argument, cmd.InOrStdin())
	if err != nil {
		return nil, nil, err
	}
	loaded, err := file.Load(set.options()...)
	return file, loaded, err
}

// completeScenario offers a shell the stock scenarios, besides its files.
func completeScenario(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	names := slices.DeleteFunc(source.StockNames(), func(name string) bool { return !strings.HasPrefix(name, typed) })
	return names, cobra.ShellCompDirectiveDefault
}

// overrides is the value of --set: each PATH=VALUE, as typed.
type overrides []string

// setFlag adds --set to a command.
func setFlag(cmd *cobra.Command) *overrides {
	set := new(overrides)
	cmd.Flags().Var(set, "set", "override a field, as in skills.thrust.damage=25 (repeatable)")
	return set
}

func (o *overrides) String() string { return strings.Join(*o, " ") }
func (o *overrides) Type() string   { return "PATH=VALUE" }

func (o *overrides) Set(text string) error {
	if path, value, _ := strings.Cut(text, "="); path == "" || value == "" {
		return errors.New("want PATH=VALUE, as in skills.thrust.damage=25")
	}
	*o = append(*o, text)
	return nil
}

func (o *overrides) options() []content.Option {
	options := make([]content.Option, len(*o))
	for i, text := range *o {
		path, value, _ := strings.Cut(text, "=")
		options[i] = content.Override(path, value)
	}
	return options
}

// choice is the value of a flag that takes one of a few words.
type choice struct {
	value   string
	allowed []string
}

// choiceFlag adds a flag that takes one of the allowed words.
func choiceFlag(cmd *cobra.Command, name, initial, usage string, allowed ...string) *string {
	flag := &choice{value: initial, allowed: allowed}
	cmd.Flags().Var(flag, name, usage)
	// This fails only for a flag that doesn't exist.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp))
	return &flag.value
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c *choice) Set(text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(c.allowed, text) {
		return fmt.Errorf("want one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = text
	return nil
}

// count is the value of a flag that takes a whole number. Unlike pflag's, it reads 010 as ten.
type count struct{ value, least int }

// countFlag adds a flag that takes a whole number, of least or more.
func countFlag(cmd *cobra.Command, name string, initial, least int, usage string) *int {
	flag := &count{value: initial, least: least}
	cmd.Flags().Var(flag, name, usage)
	return &flag.value
}

func (c *count) String() string { return strconv.Itoa(c.value) }
func (c *count) Type() string   { return "N" }

func (c *count) Set(text string) error {
	value, err := strconv.ParseInt(text, 10, 32)
	if err != nil || int(value) < c.least {
		return fmt.Errorf("want a whole number from %d to %d", c.least, math.MaxInt32)
	}
	c.value = int(value)
	return nil
}

// seed is the value of --seed.
type seed struct {
	value uint64
	given bool
}

// seedFlag adds --seed to a command.
func seedFlag(cmd *cobra.Command, usage string) *seed {
	flag := new(seed)
	cmd.Flags().Var(flag, "seed", usage)
	return flag
}

func (s *seed) options() []sim.Option {
	if !s.given {
		return nil
	}
	return []sim.Option{sim.WithSeed(s.value)}
}

func (s *seed) String() string { return strconv.FormatUint(s.value, 10) }
func (s *seed) Type() string   { return "N" }

func (s *seed) Set(text string) error {
	value, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return fmt.Errorf("want a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	*s = seed{value: value, given: true}
	return nil
}
