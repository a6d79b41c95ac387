package cli

import (
	"github.com/spf13/cobra"
)

func snapshotCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "snapshot",
		Short: "Write the objects that Driftline reads, less sensitive fields",
		Long: `Write the objects that Driftline reads to standard output, for a bug report or for use with --snapshot.
Pod environments and commands, user data and last-applied annotations are left out. Names, labels and addresses stay.`,
		Example: `  driftline snapshot > prod.yaml
  driftline status --snapshot prod.yaml`,
		Args: cobra.NoArgs,
	}
	flags, out := addSourceFlags(cmd), addOutput(cmd, formatYAML, formatJSON)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		clusters, err := flags.fleet(cmd)
		if err != nil {
			return err
		}
		var failures []string
		for _, snapshot := range surveyOf(clusters).Snapshot(cmd.Context()) {
			write := snapshot.WriteYAML
			if out.format == formatJSON {
				write = snapshot.WriteJSON
			}
			if err := write(cmd.OutOrStdout()); err != nil {
				return err
			}
			for _, failure := range snapshot.Failures() {
				failures = append(failures, snapshot.Name()+": "+failure)
			}
		}
		if len(failures) == 0 {
			return nil
		}
		printer(cmd.ErrOrStderr()).Remarks(nil, failures)
		return exitError(exitUnknown)
	}
	return cmd
}
