package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/cli"
	"driftline.dev/driftline/internal/resources/compare"
)

func TestResourceCases(t *testing.T) {
	const (
		fleet, helm, files = "diff --kubefleet --snapshot live.yaml", "diff --helm --snapshot live.yaml", "diff -f desired.yaml --snapshot live.yaml"
		password           = "Drifted Deployment shop/api .spec.template.spec.containers[name=app].env[name=DB_PASSWORD].value "
	)
	for _, test := range []struct {
		name, command string
		code          int
		// rows are the starts of the rows.
		rows []string
	}{
		{"kubefleet-dead-member", fleet, 2, []string{"Unknown ConfigMap shop/web the agent of MemberCluster west has stopped sending heartbeats"}},
		{"kubefleet-selection-failed", fleet, 2, []string{
			"Unknown ConfigMap shop/web the hub has stopped updating the placement: ClusterResourcePlacementScheduled is False (InvalidResourceSelectors",
		}},
		{"kubefleet-external-rollout", fleet, 2, []string{
			"Unknown ConfigMap shop/web the external rollout is not finished: this cluster has resource index 0, and the hub's latest is 1",
		}},
		{"helm-flux-storage-namespace", helm, 0, []string{"InSync ConfigMap shop/web"}},
		{"helm-duplicate-key", helm, 0, []string{"InSync ConfigMap shop/web"}},
		{"keda-scaled-to-zero", files, 0, []string{
			"InSync Deployment jobs/pinned", "InSync Deployment jobs/worker", "InSync ScaledObject jobs/pinned", "InSync ScaledObject jobs/worker",
		}},
		{"rancher-public-endpoints", files, 0, []string{"InSync Deployment edge/on-downstream", "InSync Deployment edge/on-local"}},
		{"cluster-info-dump", "diff -f desired.yaml --snapshot cluster-dump", 0, []string{"InSync Deployment kube-system/dns"}},
		{"cluster-info-dump", "diff -f ../password-in-env/desired.json --snapshot cluster-dump", 2, []string{
			"Unknown Deployment shop/api the dump left out the Deployment objects of namespace shop",
		}},
		{"password-in-env", "diff -f desired.json --snapshot live.json", 1, []string{password + "(hidden) (hidden)"}},
		{"password-in-env", "diff -f desired.json --snapshot live.json --show-values", 1, []string{password + "x CANARY-1"}},
	} {
		result := runCase(t, test.name, test.command)
		var report compare.Report
		result.Decode(&report)
		var rows []string
		for _, r := range report.Resources {
			row := fmt.Sprintf("%s %s %s/%s %s", r.State, r.Kind, r.Namespace, r.Name, r.Message)
			for _, f := range r.Fields {
				row += fmt.Sprintf("%s %v %v", f.Path, f.Desired, f.Live)
			}
			rows = append(rows, row)
		}
		if result.Code != test.code || !slices.EqualFunc(rows, test.rows, strings.HasPrefix) {
			t.Errorf("%s: %s: exit code %d, and\n%q\nwant %d, and\n%q", test.name, test.command, result.Code, rows, test.code, test.rows)
		}
	}
}

func TestAClusterInfoDumpHasItsNodes(t *testing.T) {
	if result := runCase(t, "cluster-info-dump", "versions --snapshot cluster-dump"); !strings.Contains(result.Text, "v1.33.5") ||
		!strings.Contains(result.Text, "covers only these namespaces: kube-system") {
		t.Errorf("exit code %d:\n%s", result.Code, result.Text)
	}
}

func TestSnapshotCases(t *testing.T) {
	for name, kept := range map[string]string{"k0s-snapshot-keeps-config": `"cluster.x-k8s.io/cloned-from-name": "cp-t"`, "class-values-in-snapshot": `"role": "r"`} {
		result := runCase(t, name, "snapshot --snapshot live.yaml")
		if result.Code != 0 || strings.Contains(result.Text, "CANARY") || !strings.Contains(result.Text, kept) {
			t.Errorf("%s: exit code %d:\n%s", name, result.Code, result.Text)
		}
	}
}

// This guards the allow-lists of package redact: a verdict that reads what a snapshot leaves out fails here.
func TestASnapshotGivesTheVerdictsOfItsDump(t *testing.T) {
	var dumps []string
	for _, pattern := range []string{"testdata/samples/*", "testdata/cases/*/live.*", "testdata/cases/*/cluster-dump", "../../examples/fleet/*"} {
		found, err := filepath.Glob(pattern)
		if err != nil || len(found) == 0 {
			t.Fatalf("%s matches nothing: %v", pattern, err)
		}
		dumps = append(dumps, found...)
	}
	for _, dump := range dumps {
		t.Run(dump, func(t *testing.T) {
			t.Parallel()
			_, snapshot := runOnSnapshot(t, dump, nil, "snapshot")
			commands := []string{"status", "versions", "upgrade-check --to 1.35", "orphans", "diff --kubefleet"}
			var status struct{ Pools []struct{ Name string } }
			if _, out := runOnSnapshot(t, dump, nil, "status"); json.Unmarshal(out, &status) != nil {
				t.Fatalf("status gave %s", out)
			}
			for _, p := range status.Pools {
				commands = append(commands, "explain "+p.Name)
			}
			for _, command := range commands {
				want, got := verdictsIn(runOnSnapshot(t, dump, nil, command)), verdictsIn(runOnSnapshot(t, "-", snapshot, command))
				if !slices.Equal(got, want) {
					at := 0
					for at < min(len(got), len(want)) && got[at] == want[at] {
						at++
					}
					t.Errorf("%s: from line %d, the snapshot gives\n%q\nand the dump\n%q", command, at, got[at:min(at+4, len(got))], want[at:min(at+4, len(want))])
				}
			}
		})
	}
}

func runOnSnapshot(t *testing.T, path string, stdin []byte, command string) (code int, stdout []byte) {
	var out bytes.Buffer
	args := append(strings.Fields(command), "--snapshot", path, "--now=2026-12-25T12:00:00Z", "-ojson")
	return cli.Run(t.Context(), args, cli.Streams{In: bytes.NewReader(stdin), Out: &out, Err: new(bytes.Buffer)}), out.Bytes()
}

// verdictsIn returns the lines of a document, and the exit code. It leaves out the notes, which say what the input was.
func verdictsIn(code int, stdout []byte) []string {
	var document map[string]json.RawMessage
	if json.Unmarshal(stdout, &document) == nil {
		delete(document, "notes")
		stdout, _ = json.MarshalIndent(document, "", " ") // It came from JSON.
	}
	return append(strings.Split(string(stdout), "\n"), fmt.Sprint("exit code ", code))
}
