//go:build promtool

package monitoring

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"driftline.dev/driftline/test/e2e/harness"
)

func promtool(t *testing.T, args ...string) error {
	t.Helper()
	path, err := exec.LookPath("promtool")
	harness.Must(t, err)
	if out, err := exec.CommandContext(t.Context(), path, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("promtool %s: %w\n%s", strings.Join(args, " "), err, out)
	}
	return nil
}

// The file that promtool test rules reads.
type (
	ruleTestFile struct {
		RuleFiles []string   `json:"rule_files,omitempty"`
		Tests     []ruleTest `json:"tests"`
	}
	ruleTest struct {
		Interval string        `json:"interval"`
		Input    []inputSeries `json:"input_series"`
		Exprs    []exprTest    `json:"promql_expr_test"`
	}
	inputSeries struct {
		Series string `json:"series"`
		Values string `json:"values"`
	}
	exprTest struct {
		Expr    string       `json:"expr"`
		At      string       `json:"eval_time"`
		Samples []promSample `json:"exp_samples"`
	}
	promSample struct {
		Labels string  `json:"labels"`
		Value  float64 `json:"value"`
	}
)

// scrapeLasts is how long a scrape's values are repeated, in minutes. It exceeds the "for" of every alert.
const scrapeLasts = 70

// promScrape is what the operator exported at one moment.
type promScrape struct {
	series []inputSeries
	// labels are those of each metric.
	labels map[string][]string
}

func parseScrape(t *testing.T, text string) promScrape {
	t.Helper()
	s := promScrape{labels: map[string][]string{}}
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "driftline_") && !strings.HasPrefix(line, "leader_election_") {
			continue
		}
		end := strings.LastIndexByte(line, ' ')
		value, err := strconv.ParseFloat(strings.TrimSpace(line[end:]), 64)
		harness.Must(t, err)
		metric, labels, _ := strings.Cut(strings.TrimSuffix(line[:end], "}"), "{")
		// The target's labels, as under honor_labels.
		all := []string{`job="driftline"`, `instance="operator"`}
		if !slices.Contains(captures(matcherLabel, labels), "namespace") {
			all = append(all, `namespace="`+harness.ReportsNamespace+`"`)
		}
		labels = strings.Join(append(all, labels), ",")
		s.labels[metric] = append(s.labels[metric], captures(matcherLabel, labels)...)
		s.series = append(s.series, inputSeries{metric + "{" + labels + "}", fmt.Sprintf("%f+0x%d", value, scrapeLasts)})
	}
	return s
}

// evaluate requires each expression to give exactly the label sets, with the value 1.
func (s promScrape) evaluate(t *testing.T, wanted map[string][]string, ruleFiles ...string) error {
	t.Helper()
	test := ruleTest{Interval: "1m", Input: s.series}
	for expr, labelSets := range wanted {
		var samples []promSample
		for _, labels := range labelSets {
			samples = append(samples, promSample{labels, 1})
		}
		test.Exprs = append(test.Exprs, exprTest{expr, fmt.Sprintf("%dm", scrapeLasts), samples})
	}
	content, err := yaml.Marshal(ruleTestFile{ruleFiles, []ruleTest{test}})
	harness.Must(t, err)
	path := filepath.Join(t.TempDir(), "test.yaml")
	harness.Must(t, os.WriteFile(path, content, 0o600))
	return promtool(t, "test", "rules", path)
}

// exports checks the names in a query, since a misspelt one may still give a result, as after "or", "unless" or "by".
func (s promScrape) exports(q promQuery) error {
	var failures []error
	var known []string
	for _, selector := range q.selectors() {
		labels, exported := s.labels[selector.metric]
		if !exported {
			return fmt.Errorf("%s: the metric %s is not exported", q.where, selector.metric)
		}
		known = append(known, labels...)
		for _, label := range captures(matcherLabel, selector.matchers) {
			if !slices.Contains(labels, label) {
				failures = append(failures, fmt.Errorf("%s: %s has no label %s", q.where, selector.metric, label))
			}
		}
	}
	for _, label := range slices.Concat(q.groupingLabels(), q.shown) {
		if !slices.Contains(known, label) {
			failures = append(failures, fmt.Errorf("%s: no metric has the label %s", q.where, label))
		}
	}
	return errors.Join(failures...)
}

// serves requires every selector to match, and each panel to have data with the labels that it shows.
// An alert's whole query need not have any.
func (s promScrape) serves(t *testing.T, panels, alerts []promQuery) error {
	t.Helper()
	var failures []error
	wanted := map[string][]string{}
	for _, q := range slices.Concat(panels, alerts) {
		failures = append(failures, s.exports(q))
		for _, selector := range q.selectors() {
			wanted["group("+selector.metric+selector.matchers+")"] = []string{"{}"}
		}
	}
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for _, q := range panels {
		wanted["group("+q.expr+")"] = []string{"{}"}
		for _, label := range q.shown {
			wanted[fmt.Sprintf(`group by (has) (label_replace(%s, "has", "yes", %q, ".+"))`, q.expr, label)] = []string{`{has="yes"}`}
		}
	}
	return s.evaluate(t, wanted)
}
