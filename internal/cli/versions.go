package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/ui/terminal"
)

func versionsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "versions [CLUSTER...]",
		Short: "Show which Kubernetes versions each cluster and pool runs",
		Example: `  driftline versions --all-contexts
  driftline versions prod -o json`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags, out := addPoolFlags(cmd), addOutput(cmd, formatTable, formatWide, formatJSON, formatYAML)
	flags.addSelector(cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		clusters, selection, err := flags.resolve(cmd, nil)
		if err != nil {
			return err
		}
		result, err := surveyOf(clusters).Versions(cmd.Context(), names, selection)
		if err != nil {
			return err
		}
		return out.printListing(cmd, result, &result.Document, func(p *terminal.Printer, wide bool) { p.Versions(result.Clusters, wide) })
	}
	return cmd
}

func upgradeCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "upgrade-check --to VERSION [CLUSTER...]",
		Short: "Say whether clusters may be upgraded, and in which steps",
		Long: `Say whether each cluster's control plane may go to a version now, and list the steps that reach it.

Exit codes: 0 safe; 1 not safe; 2 something is Unknown.`,
		Example: `  driftline upgrade-check --to 1.35
  driftline upgrade-check --to 1.35 prod --workload-context prod=prod-admin`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags, out := addPoolFlags(cmd), addOutput(cmd, formatTable, formatWide, formatJSON, formatYAML)
	to := cmd.Flags().String("to", "", "the `version` to upgrade to, such as 1.35 or v1.35.2")
	cobra.CheckErr(cmd.MarkFlagRequired("to"))
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		target, err := version.Parse(*to)
		if err != nil {
			return fmt.Errorf("--to: %w", err)
		}
		clusters, selection, err := flags.resolve(cmd, nil)
		if err != nil {
			return err
		}
		result, err := surveyOf(clusters).CheckUpgrade(cmd.Context(), names, selection, target)
		if err != nil {
			return err
		}
		err = out.printListing(cmd, result, &result.Document, func(p *terminal.Printer, _ bool) { p.UpgradeCheck(result.Clusters) })
		if err == nil && slices.ContainsFunc(result.Clusters, func(c survey.ClusterCheck) bool { return !c.Safe }) {
			return exitError(exitNo)
		}
		return err
	}
	return cmd
}
