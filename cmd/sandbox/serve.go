package main

import (
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/fraysim/fray/internal/tool/source"
	"github.com/fraysim/fray/internal/tool/workbench"
)

const serveAddress = "127.0.0.1:7464"

func init() { register(serveCommand) }

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "serve [FILE]",
		GroupID: groupWrite,
		Short:   "Open the workbench: change a rule, and see what it does and why",
		Long: `Serve the workbench, and print its address for a browser.

FILE is a scenario or a replay. Saving it, or a file that it includes, replays
the battle under the new rules. Without FILE, the page offers the stock scenarios.
Save on the page writes FILE or its includes, and no other file. It is off unless
the address is a loopback one. Ctrl-C stops the workbench.`,
		Example: `  sandbox serve
  sandbox serve ambush.yaml
  sandbox serve siege --addr 127.0.0.1:8080`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeScenario,
	}
	address := cmd.Flags().String("addr", serveAddress, "listen on `HOST:PORT`; port 0 picks a free one, as does the default if it is taken")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return serve(cmd, args, *address) }
	return cmd
}

func serve(cmd *cobra.Command, args []string, address string) error {
	host, port, err := net.SplitHostPort(address)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return usagef("--addr %q: want HOST:PORT, as in %s", address, serveAddress)
	}
	if host == "" {
		host = "127.0.0.1" // ":8080" would otherwise mean every network
	}
	options := workbench.Options{Host: host}
	if len(args) == 1 {
		if options.File, err = serveFile(cmd, args[0]); err != nil {
			return err
		}
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && !cmd.Flags().Changed("addr") {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	ctx, stop := interruptible(cmd)
	defer stop()
	serveAnnounce(cmd, *listener.Addr().(*net.TCPAddr))
	return workbench.Serve(ctx, listener, options)
}

func serveFile(cmd *cobra.Command, argument string) (*workbench.File, error) {
	from, err := source.Open(argument, cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	return workbench.OpenFile(from)
}

func serveAnnounce(cmd *cobra.Command, address net.TCPAddr) {
	if !address.IP.IsLoopback() {
		notef(cmd, "warning: the workbench has no password, and anyone who can reach %s can use it; saving is off", &address)
	}
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "http://%s/\n", &address)
	notef(cmd, "The workbench is running. Open that address in a browser. Ctrl-C stops it.")
}
