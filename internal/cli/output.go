package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/internal/kube/fleet"
	"driftline.dev/driftline/internal/ui/terminal"
)

const (
	formatTable    = "table"
	formatWide     = "wide"
	formatJSON     = "json"
	formatYAML     = "yaml"
	formatMarkdown = "markdown"
	formatMD       = "md"
)

// output is the -o flag.
type output struct {
	format  string
	formats []string
}

// addOutput adds the -o flag. The first format is the default.
func addOutput(cmd *cobra.Command, formats ...string) *output {
	o := &output{formats[0], formats}
	cmd.Flags().VarP(o, "output", "o", "output format: "+strings.Join(formats, ", "))
	completeWith(cmd, "output", formats...)
	return o
}

func completeWith(cmd *cobra.Command, flag string, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func (o *output) markdown() bool { return o.format == formatMarkdown || o.format == formatMD }

func (o *output) forScripts() bool { return o.format == formatJSON || o.format == formatYAML }

func (o *output) String() string { return o.format }

func (o *output) Type() string { return "format" }

func (o *output) Set(format string) error {
	if !slices.Contains(o.formats, format) {
		return fmt.Errorf("use one of %s", strings.Join(o.formats, ", "))
	}
	o.format = format
	return nil
}

// print writes the result to stdout, and its errors to stderr. Notes go to stderr too, unless they are in the JSON or YAML.
func (o *output) print(cmd *cobra.Command, result any, remarks *fleet.Document, forPeople func(p *terminal.Printer, wide bool)) error {
	var err error
	notes := remarks.Notes
	out := cmd.OutOrStdout()
	switch o.format {
	case formatJSON:
		notes, err = nil, writeJSON(out, result)
	case formatYAML:
		notes, err = nil, writeYAML(out, result)
	default:
		p := printer(out)
		forPeople(p, o.format == formatWide)
		err = p.Err()
	}
	printer(cmd.ErrOrStderr()).Remarks(notes, remarks.Errors)
	return err
}

// printListing is print for a command that exits with 0, or with 2 if its answer is incomplete.
func (o *output) printListing(cmd *cobra.Command, result any, remarks *fleet.Document, forPeople func(p *terminal.Printer, wide bool)) error {
	if err := o.print(cmd, result, remarks, forPeople); err != nil || len(remarks.Errors) == 0 {
		return err
	}
	return exitError(exitUnknown)
}

func writeJSON(out io.Writer, result any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

func writeYAML(out io.Writer, result any) error {
	data, err := yaml.Marshal(result)
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}
