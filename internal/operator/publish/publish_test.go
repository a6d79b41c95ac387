package publish

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/operator/operatortest"
)

var epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func TestClipKeepsWholeCharactersWithinTheLimit(t *testing.T) {
	const s = "a池b池池"
	for limit := range len(s) + 2 {
		got := Clip(s, limit)
		if len(got) > limit || !utf8.ValidString(got) || (got == s) != (limit >= len(s)) || !strings.HasPrefix(s, strings.TrimSuffix(got, "…")) {
			t.Errorf("limit %d: got %q", limit, got)
		}
	}
}

func TestAConditionKeepsItsTimeUntilItsStatusChanges(t *testing.T) {
	var conditions []metav1.Condition
	for hour, step := range []struct {
		verdict Verdict
		changed bool
		since   int
	}{{True("A", "one"), true, 0}, {True("A", "one"), false, 0}, {True("B", "two"), true, 0}, {False("B", "two"), true, 3}} {
		changed := Set(&conditions, "Test", step.verdict, 1, epoch.Add(time.Duration(hour)*time.Hour))
		if changed != step.changed || conditions[0].LastTransitionTime.Hour() != step.since {
			t.Errorf("step %d: changed %t, %+v", hour, changed, conditions)
		}
	}
	Set(&conditions, "Test", Verdict{}, 1, epoch)
	if len(conditions) > 0 {
		t.Errorf("the zero Verdict left %+v", conditions)
	}
}

func TestAnObjectThatIsNotReadyIsReconcilingOrStalled(t *testing.T) {
	var status v1alpha1.CommonStatus
	for _, step := range []struct {
		ready   Verdict
		stalled bool
		want    string
	}{{False("A", ""), false, "Reconciling"}, {Unknown("A", ""), true, "Stalled"}, {Unknown("A", ""), false, "Reconciling"}, {True("A", ""), true, "Ready"}} {
		SetReady(&status, 7, step.ready, step.stalled, epoch)
		holding := slices.DeleteFunc(slices.Clone(status.Conditions), func(c metav1.Condition) bool { return c.Status != metav1.ConditionTrue })
		if len(holding) != 1 || holding[0].Type != step.want || status.ObservedGeneration != 7 {
			t.Errorf("want only %s, got %+v", step.want, status)
		}
	}
}

func TestAnEventIsBoundedText(t *testing.T) {
	api := operatortest.NewClient(t, "", nil)
	Event(t.Context(), api, corev1.ObjectReference{Kind: "NodePool", Name: "general"}, corev1.EventTypeWarning, "Test", "\x1b"+strings.Repeat("x", 5000))
	var events corev1.EventList
	operatortest.Must(t, api.List(t.Context(), &events, client.InNamespace(metav1.NamespaceDefault)))
	if len(events.Items) != 1 || len(events.Items[0].Message) > MaxMessage || strings.Contains(events.Items[0].Message, "\x1b") {
		t.Errorf("got %+v", events.Items)
	}
}
