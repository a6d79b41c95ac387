package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"driftline.dev/driftline/internal/kube/manifest"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/ui/markdown"
	"driftline.dev/driftline/internal/ui/terminal"
)

func planCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "plan (-f PATH | -k DIR)",
		Short: "Show how many nodes an edit would replace, for which fields, and what would block them",
		Example: `  driftline plan -f nodepools/
  driftline plan -k prod --fail-on blocked
  kustomize build prod | driftline plan -f - -o markdown
  driftline plan -f examples/plan --snapshot examples/fleet`,
		Args: cobra.NoArgs,
	}
	flags, out := addSourceFlags(cmd), addOutput(cmd, formatTable, formatWide, formatJSON, formatYAML, formatMarkdown, formatMD)
	flags.addWorkloadFlag(cmd)
	paths := cmd.Flags().StringArrayP("filename", "f", nil, "a file, folder or - with the edited manifests; repeatable")
	recursive := cmd.Flags().BoolP("recursive", "R", false, "also read the folders inside a folder")
	dirs := cmd.Flags().StringArrayP("kustomize", "k", nil, "a folder with a kustomization; repeatable")
	failOn := addFailOn(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if len(*paths)+len(*dirs) == 0 {
			return errors.New("give the edited manifests with -f or -k")
		}
		if slices.Contains(*paths, "-") && slices.Contains(flags.snapshots, "-") {
			return errors.New("-f and --snapshot cannot both read standard input")
		}
		options := manifest.Options{Stdin: cmd.InOrStdin(), Recursive: *recursive, AllowEmpty: true}
		input, err := survey.ReadEdits(Managers(), manifestsAndKustomizations(*paths, options, *dirs), flags.chosenNamespace())
		if err != nil {
			return err
		}
		clusters, err := flags.fleet(cmd)
		if err != nil {
			return err
		}
		report, err := surveyOf(clusters).Plan(cmd.Context(), input)
		if err != nil {
			return err
		}
		return printPlan(cmd, out, report, failOn.failures(report))
	}
	return cmd
}

// printPlan prints the report, and returns the exit code for the failures of --fail-on unless something is Unknown.
func printPlan(cmd *cobra.Command, out *output, report *survey.Report, failures []string) error {
	err := out.printListing(cmd, report, &report.Document, func(p *terminal.Printer, wide bool) {
		if out.markdown() {
			p.Raw(markdown.Plan(report))
		} else {
			p.Plan(report, wide)
		}
	})
	if err != nil || len(failures) == 0 {
		return err
	}
	printer(cmd.ErrOrStderr()).Remarks(nil, failures)
	return exitError(exitNo)
}
