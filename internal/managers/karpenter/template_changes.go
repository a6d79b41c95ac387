package karpenter

import (
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/redact"
)

// templateChanges lists the hashed fields in which two templates differ.
func templateChanges(from, to NodeClaimTemplate) []pool.Change {
	var changes []pool.Change
	compare := func(path, old, current string) {
		if old != current {
			changes = append(changes, pool.Change{Cause: pool.CausePool, Path: "template." + path, From: old, To: current})
		}
	}
	compareEntries := func(prefix, suffix string, old, current map[string]string) {
		for _, key := range sets.List(sets.KeySet(old).Union(sets.KeySet(current))) {
			compare(prefix+key+suffix, pool.Value(old[key], has(old, key)), pool.Value(current[key], has(current, key)))
		}
	}
	compareEntries("metadata.labels.", "", from.Labels, to.Labels)
	for _, key := range sets.List(sets.KeySet(from.Annotations).Union(sets.KeySet(to.Annotations))) {
		path := "metadata.annotations." + key
		old, current := pool.Value(from.Annotations[key], has(from.Annotations, key)), pool.Value(to.Annotations[key], has(to.Annotations, key))
		if old != current && (redact.Credential([]string{key}, old) || redact.Credential([]string{key}, current)) {
			changes = append(changes, pool.Change{Cause: pool.CausePool, Path: "template." + path, Detail: "differs (values hidden)"})
		} else {
			compare(path, old, current)
		}
	}
	compareEntries("spec.taints[key=", "]", taintsByKey(from.Spec.Taints), taintsByKey(to.Spec.Taints))
	compareEntries("spec.startupTaints[key=", "]", taintsByKey(from.Spec.StartupTaints), taintsByKey(to.Spec.StartupTaints))
	compare("spec.nodeClassRef.group", from.classRef().Group, to.classRef().Group)
	compare("spec.nodeClassRef.kind", from.classRef().Kind, to.classRef().Kind)
	compare("spec.nodeClassRef.name", from.classRef().Name, to.classRef().Name)
	compare("spec.expireAfter", from.Spec.ExpireAfter.describe(), to.Spec.ExpireAfter.describe())
	compare("spec.terminationGracePeriod", describeGrace(from.Spec.TerminationGracePeriod), describeGrace(to.Spec.TerminationGracePeriod))
	if len(changes) > 0 {
		return changes
	}
	// Nothing else explains the drift, so it is Karpenter's hash telling empty from absent.
	empty := func(is bool, written string) string { return pool.Value(written, is) }
	compare("metadata.labels", empty(isEmptyMap(from.Labels), "{}"), empty(isEmptyMap(to.Labels), "{}"))
	compare("metadata.annotations", empty(isEmptyMap(from.Annotations), "{}"), empty(isEmptyMap(to.Annotations), "{}"))
	compare("spec.taints", empty(isEmptyList(from.Spec.Taints), "[]"), empty(isEmptyList(to.Spec.Taints), "[]"))
	compare("spec.startupTaints", empty(isEmptyList(from.Spec.StartupTaints), "[]"), empty(isEmptyList(to.Spec.StartupTaints), "[]"))
	return changes
}

// taintsByKey spells taints as kubectl does. One key may have several effects, in any order.
func taintsByKey(taints []corev1.Taint) map[string]string {
	spellings := map[string]sets.Set[string]{}
	for _, taint := range taints {
		spellings[taint.Key] = spellings[taint.Key].Union(sets.New(taint.ToString()))
	}
	byKey := make(map[string]string, len(spellings))
	for key, all := range spellings {
		byKey[key] = strings.Join(sets.List(all), ", ")
	}
	return byKey
}

func (d NillableDuration) describe() string {
	if d.Duration == nil {
		return never
	}
	return shortDuration(*d.Duration)
}

func describeGrace(d *metav1.Duration) string {
	if d == nil {
		return pool.Absent
	}
	return shortDuration(d.Duration)
}

// shortDuration writes 720h as users do, not as 720h0m0s.
func shortDuration(d time.Duration) string {
	s := d.String()
	if strings.HasSuffix(s, "m0s") {
		s = strings.TrimSuffix(s, "0s")
	}
	if strings.HasSuffix(s, "h0m") {
		s = strings.TrimSuffix(s, "0m")
	}
	return s
}
