package cli_test

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"driftline.dev/driftline/internal/cli"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

// The inputs in testdata/cases were written from each platform's source and from public reports, and were not recorded
// from real clusters. The answers that the tests expect of them are model-labelled.

// caseResult is what a command gave for a case.
type caseResult struct {
	t    *testing.T
	Code int
	// Text is standard output and standard error together.
	Text   string
	stdout []byte
}

// runCase runs a command, with -o json, in the folder of a case.
func runCase(t *testing.T, name, command string) caseResult {
	t.Helper()
	args := append(strings.Fields(command), "--now=2026-12-25T12:00:00Z", "-o", "json")
	for i := range len(args) - 1 {
		if args[i] == "--snapshot" || args[i] == "-f" || args[i] == "-k" || args[i] == "--ignore-file" {
			args[i+1] = filepath.Join("testdata", "cases", name, args[i+1])
		}
	}
	var out, errOut bytes.Buffer
	code := cli.Run(t.Context(), args, cli.Streams{In: new(bytes.Buffer), Out: &out, Err: &errOut})
	return caseResult{t, code, out.String() + errOut.String(), out.Bytes()}
}

// Decode reads the JSON document into a result type.
func (r caseResult) Decode(into any) {
	r.t.Helper()
	if err := json.Unmarshal(r.stdout, into); err != nil {
		r.t.Fatalf("%v in the output, with exit code %d:\n%s", err, r.Code, r.Text)
	}
}

// Pool returns the named pool of a PoolList.
func (r caseResult) Pool(name string) survey.PoolStatus {
	r.t.Helper()
	var report survey.Report
	r.Decode(&report)
	for _, p := range report.Pools {
		if p.Name == name {
			return p
		}
	}
	r.t.Fatalf("no pool is named %s:\n%s", name, r.Text)
	return survey.PoolStatus{}
}

// Check returns one check of a pool.
func (r caseResult) Check(poolName string, name pool.CheckName) pool.Check {
	r.t.Helper()
	for _, check := range r.Pool(poolName).Checks {
		if check.Name == name {
			return check
		}
	}
	r.t.Fatalf("%s has no check %s:\n%s", poolName, name, r.Text)
	return pool.Check{}
}
