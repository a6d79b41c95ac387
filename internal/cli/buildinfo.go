package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"driftline.dev/driftline/internal/support/buildinfo"
)

func versionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Print the version of Driftline itself",
		Example: `  driftline version
  driftline version -o json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	out := addOutput(cmd, "text", formatJSON, formatYAML)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		info := buildinfo.Read()
		switch out.format {
		case formatJSON:
			return writeJSON(cmd.OutOrStdout(), info)
		case formatYAML:
			return writeYAML(cmd.OutOrStdout(), info)
		}
		details := info.GoVersion + ", " + info.Platform
		if info.Commit != "" {
			details = fmt.Sprintf("commit %.12s, %s", info.Commit, details)
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "driftline %s (%s)\n", info.Version, details)
		return err
	}
	return cmd
}
