package cli

import (
	"slices"
	"testing"

	"github.com/spf13/cobra"
)

func TestTheProgramsNameDecidesItsRole(t *testing.T) {
	for program, want := range map[string][]string{
		"driftline.exe":                  {"driftline", "status"},
		"kubectl-driftline/driftline":    {"driftline", "status"},
		"bin/kubectl-driftline":          {pluginName, "status"},
		"kubectl-driftline.exe":          {pluginName, "status"},
		"KUBECTL-DRIFTLINE.EXE":          {pluginName, "status"},
		"kubectl_complete-driftline.exe": {pluginName, "__complete", "status"},
	} {
		root := &cobra.Command{Use: "driftline"}
		args := adaptToName(root, program, []string{"status"})
		if got := append([]string{root.DisplayName()}, args...); !slices.Equal(got, want) {
			t.Errorf("%s runs as %q, want %q", program, got, want)
		}
	}
}
