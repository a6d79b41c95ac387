package clusterapi

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
	"driftline.dev/driftline/test/lab"
)

func TestManyContexts(t *testing.T) {
	t.Parallel()
	cluster := harness.CreateSharedCAPICluster(t, "contexts")
	pool := harness.MachineDeployment("workers", 1)
	cluster.BringUp(pool)
	cluster.AwaitGate(pool)

	closedPort, err := lab.FreePort()
	harness.Must(t, err)
	dead, refused := cluster.Management.Context("test-dead"), cluster.Management.Context("test-refused")
	dead.Address = fmt.Sprintf("127.0.0.1:%d", closedPort)
	refused.Token = "expired"
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	harness.Must(t, lab.WriteKubeconfig(kubeconfig, dead, refused, cluster.Management.Context("prod-eu"), cluster.Management.Context("prod-us")))

	for name, c := range map[string]struct {
		flags        []string
		read, failed []string
	}{
		"one":      {flags: []string{"--context", "prod-us"}, read: []string{"prod-us"}},
		"glob":     {flags: []string{"--context", "prod-*"}, read: []string{"prod-eu", "prod-us"}},
		"repeated": {flags: []string{"--context", "prod-eu", "--context", "test-dead"}, read: []string{"prod-eu"}, failed: []string{"test-dead"}},
		"all":      {flags: []string{"--all-contexts"}, read: []string{"prod-eu", "prod-us"}, failed: []string{"test-dead", "test-refused"}},
	} {
		t.Run(name, func(t *testing.T) {
			code := harness.ExitYes
			if len(c.failed) > 0 {
				code = harness.ExitUnknown
			}
			flags := append([]string{"-n", cluster.Namespace}, c.flags...)
			var read, failed []string
			for _, row := range harness.Run(t, kubeconfig, code, append([]string{"status", "-o", "json"}, flags...)...).Pools().Pools {
				switch {
				case row.State == harness.StateUnknown && len(row.Errors) > 0:
					failed = append(failed, row.Context)
				case row.Name == pool.Name && row.State == harness.StateCurrent:
					read = append(read, row.Context)
				case strings.HasPrefix(row.Context, "test-"):
					t.Errorf("a cluster that was not read has the row %+v", row)
				}
			}
			if !slices.Equal(read, c.read) || !slices.Equal(failed, c.failed) {
				t.Errorf("want the pool from %v and one Unknown row for each of %v, got %v and %v", c.read, c.failed, read, failed)
			}
			for _, command := range [][]string{{"status"}, {"versions"}, {"upgrade-check", "--to", "1.37"}} {
				harness.Run(t, kubeconfig, code, append(command, flags...)...).ExpectOutput(append([]string{cluster.Name}, c.failed...)...)
			}
		})
	}
}
