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
		Use:   "plan -f PATH",
		Short: "Show how many nodes an edit would replace, for which fields, and what would block them",
		Example: `  driftline plan -f nodepools/
  kustomize build prod | driftline plan -f - -o markdown
  driftline plan -f examples/plan --snapshot examples/fleet`,
		Args: cobra.NoArgs,
	}
	flags, out := addSourceFlags(cmd), addOutput(cmd, formatTable, formatWide, formatJSON, formatYAML, formatMarkdown, formatMD)
	flags.addWorkloadFlag(cmd)
	paths := cmd.Flags().StringArrayP("filename", "f", nil, "a file, folder or - with the edited manifests; repeatable")
	recursive := cmd.Flags().BoolP("recursive", "R", false, "also read the folders inside a folder")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if len(*paths) == 0 {
			return errors.New("give the edited manifests with -f")
		}
		if slices.Contains(*paths, "-") && slices.Contains(flags.snapshots, "-") {
			return errors.New("-f and --snapshot cannot both read standard input")
		}
		input, err := survey.ReadEdits(Managers(), *paths, manifest.Options{Stdin: cmd.InOrStdin(), Recursive: *recursive, AllowEmpty: true}, flags.chosenNamespace())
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
		return out.printListing(cmd, report, &report.Document, func(p *terminal.Printer, wide bool) {
			if out.markdown() {
				p.Raw(markdown.Plan(report))
			} else {
				p.Plan(report, wide)
			}
		})
	}
	return cmd
}
