package karpenter

import (
	"maps"
	"slices"
	"strings"
)

// A claim mixes its template's labels and annotations with those of Karpenter, its provider and its pods. Its hash
// annotation tells which were the template's: we try the likely selections until one gives that hash.

const (
	// maxWrongGuesses and maxOriginTrials bound the search.
	maxWrongGuesses = 3
	maxOriginTrials = 1500
)

// guess is one part of a claim that may have come from its template.
type guess struct {
	likely bool
	apply  func(*NodeClaimTemplate)
}

// origin returns the template that a claim was made from. exact is false if it is only the best guess.
// search is false to skip the search, for a hash that has already defeated it.
func origin(c *nodeClaim, declared *declaredTemplate, search bool) (template NodeClaimTemplate, exact bool) {
	guesses := guessesFor(c, declared)
	build := func() NodeClaimTemplate {
		t := NodeClaimTemplate{Spec: NodeClaimTemplateSpec{
			Taints: c.Spec.Taints, StartupTaints: c.Spec.StartupTaints, NodeClassRef: c.Spec.NodeClassRef, ExpireAfter: c.Spec.ExpireAfter,
		}}
		for _, g := range guesses {
			if g.likely {
				g.apply(&t)
			}
		}
		return t
	}
	trials := 0
	// flip searches for guesses that give the hash. It keeps them if it finds some, and otherwise restores them.
	var flip func(from, count int) bool
	flip = func(from, count int) bool {
		if count == 0 {
			trials++
			return build().hash() == c.Annotations[hashAnnotation]
		}
		for i := from; i < len(guesses) && trials < maxOriginTrials; i++ {
			guesses[i].likely = !guesses[i].likely
			if flip(i+1, count-1) {
				return true
			}
			guesses[i].likely = !guesses[i].likely
		}
		return false
	}
	for wrong := 0; search && !exact && wrong <= maxWrongGuesses; wrong++ {
		exact = flip(0, wrong)
	}
	if !exact {
		template = build()
		// Without proof, an annotation that the template lacks is as likely to be another controller's.
		maps.DeleteFunc(template.Annotations, func(key, _ string) bool { return !has(declared.Annotations, key) })
		return template, false
	}
	return build(), true
}

func guessesFor(c *nodeClaim, declared *declaredTemplate) []guess {
	var guesses []guess
	for _, key := range slices.Sorted(maps.Keys(c.Labels)) {
		inTemplate := has(declared.Labels, key)
		if key == poolLabel || !inTemplate && !slices.Contains(c.pinned, key) {
			continue
		}
		required := slices.ContainsFunc(declared.constraints, func(r constraint) bool { return r.key == key })
		guesses = append(guesses, guess{inTemplate || !required && !systemKey(key), func(t *NodeClaimTemplate) {
			t.Labels = with(t.Labels, key, c.Labels[key])
		}})
	}
	for _, key := range slices.Sorted(maps.Keys(c.Annotations)) {
		if strings.HasSuffix(strings.TrimSuffix(key, versionSuffix), "-hash") && systemKey(key) {
			continue
		}
		likely := has(declared.Annotations, key) || !systemKey(key)
		guesses = append(guesses, guess{likely, func(t *NodeClaimTemplate) { t.Annotations = with(t.Annotations, key, c.Annotations[key]) }})
	}
	if grace := c.Spec.TerminationGracePeriod; grace != nil {
		// EKS Auto Mode gives every claim a grace period that its pool does not show.
		likely := declared.Spec.TerminationGracePeriod != nil || declared.classRef().Group != "eks.amazonaws.com"
		guesses = append(guesses, guess{likely, func(t *NodeClaimTemplate) { t.Spec.TerminationGracePeriod = grace }})
	}
	// A claim drops an empty map or list, though the hash tells it from an absent one.
	return append(guesses,
		guess{isEmptyMap(declared.Labels), func(t *NodeClaimTemplate) { t.Labels = orEmptyMap(t.Labels) }},
		guess{isEmptyMap(declared.Annotations), func(t *NodeClaimTemplate) { t.Annotations = orEmptyMap(t.Annotations) }},
		guess{isEmptyList(declared.Spec.Taints), func(t *NodeClaimTemplate) { t.Spec.Taints = orEmptyList(t.Spec.Taints) }},
		guess{isEmptyList(declared.Spec.StartupTaints), func(t *NodeClaimTemplate) { t.Spec.StartupTaints = orEmptyList(t.Spec.StartupTaints) }},
	)
}

// systemKey reports whether a key is in a domain of Kubernetes, Karpenter or a provider.
func systemKey(key string) bool {
	domain, _, qualified := strings.Cut(key, "/")
	return qualified && slices.ContainsFunc([]string{"karpenter", "kubernetes.", "k8s.", "amazonaws.com", "google.com"},
		func(part string) bool { return strings.Contains(domain, part) })
}

func has(m map[string]string, key string) bool {
	_, present := m[key]
	return present
}

func with(m map[string]string, key, value string) map[string]string {
	m = orEmptyMap(m)
	m[key] = value
	return m
}

func isEmptyMap(m map[string]string) bool { return m != nil && len(m) == 0 }

func isEmptyList[T any](list []T) bool { return list != nil && len(list) == 0 }

func orEmptyMap(m map[string]string) map[string]string {
	if m == nil {
		return map[string]string{}
	}
	return m
}

func orEmptyList[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
