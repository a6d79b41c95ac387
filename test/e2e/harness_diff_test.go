package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// diffResult is the JSON of the diff command.
type diffResult struct {
	Resources     []diffResultResource
	Notes, Errors []string
}

type diffResultResource struct {
	Cluster, APIVersion, Kind, Namespace, Name, State, Message, Placement string
	TargetClusterObservedGeneration                                       int64
	Fields, Ignored                                                       []diffResultField
}

type diffResultField struct {
	Path, Manager, Rule string
	Desired, Live       any
	ChangedAt           time.Time
}

// diffRun runs diff and requires the exit code.
func diffRun(t testing.TB, kubeconfig string, code int, args ...string) (result diffResult) {
	t.Helper()
	must(t, json.Unmarshal([]byte(run(t, kubeconfig, code, append([]string{"diff", "-o", "json"}, args...)...).stdout.String()), &result))
	return result
}

// diffRunFile writes manifests to a file for -f.
func diffRunFile(t testing.TB, manifests string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "desired.yaml")
	must(t, os.WriteFile(path, []byte(manifests), 0o600))
	return path
}

// lines gives a line for each resource, with the path and manager of each field.
func (r diffResult) lines() (lines []string) {
	for _, resource := range r.Resources {
		line := fmt.Sprintf("%s %s/%s", resource.State, resource.Kind, resource.Name)
		for _, field := range resource.Fields {
			line += fmt.Sprintf(" %s@%s", field.Path, field.Manager)
		}
		lines = append(lines, line)
	}
	return lines
}
