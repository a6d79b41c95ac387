package manifest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func BenchmarkJSONList(b *testing.B) { benchmarkList(b, kubectlJSON) }
func BenchmarkYAMLList(b *testing.B) { benchmarkList(b, kubectlYAML) }

func benchmarkList(b *testing.B, format func(rapid.TB, string) string) {
	container := `{"name":"app","image":"registry.example/shop/web:1.4","ports":[{"containerPort":8080,"protocol":"TCP"}],` +
		`"resources":{"limits":{"memory":"1Gi"},"requests":{"cpu":"250m","memory":"512Mi"}},"command":["sh","-c","a && b 2>&1"]}`
	condition := `{"type":"Ready","status":"True","lastProbeTime":null,"lastTransitionTime":"2026-01-02T03:04:05Z"}`
	pods := make([]string, 5000)
	for i := range pods {
		pods[i] = fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"web-%d","namespace":"shop","labels":{"app":"web"}},`+
			`"spec":{"containers":[%s]},"status":{"conditions":[%s]}}`, i,
			strings.Join(slices.Repeat([]string{container}, 4), ","), strings.Join(slices.Repeat([]string{condition}, 5), ","))
	}
	text := format(b, kubectlList(pods))
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		must(b, Decode("in", strings.NewReader(text), Options{}, func(Object) error { return nil }))
	}
}
