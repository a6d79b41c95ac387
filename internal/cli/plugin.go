package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
)

const pluginName = "kubectl driftline"

// adaptToName lets one binary be the CLI, the kubectl plugin and the plugin's completer, by the name it was started under.
// It returns the arguments to run.
func adaptToName(root *cobra.Command, program string, args []string) []string {
	switch strings.TrimSuffix(strings.ToLower(filepath.Base(program)), ".exe") {
	case "kubectl-driftline":
		presentAsPlugin(root)
	case "kubectl_complete-driftline":
		presentAsPlugin(root)
		return append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	return args
}

func presentAsPlugin(root *cobra.Command) {
	root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: pluginName}
	// Hide the completion command: its scripts are for a command named driftline, and kubectl completes its plugins itself.
	root.CompletionOptions.DisableDefaultCmd = true
	renameInExamples(root)
}

func renameInExamples(cmd *cobra.Command) {
	cmd.Example = strings.ReplaceAll(cmd.Example, " driftline ", " "+pluginName+" ")
	for _, child := range cmd.Commands() {
		renameInExamples(child)
	}
}
