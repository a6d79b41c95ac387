package kubeconfig

import (
	"slices"
	"testing"
)

func TestMatchNames(t *testing.T) {
	contexts := []string{"arn:aws:eks:eu:1:cluster/prod-a", "dev", "prod.b"}
	if got, err := MatchNames([]string{"prod.b", "*prod*"}, contexts, "context"); err != nil || !slices.Equal(got, []string{contexts[0], contexts[2]}) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := MatchNames([]string{"dev", "d.v"}, contexts, "context"); err == nil {
		t.Errorf("a pattern that matches nothing gave %v", got)
	}
}
