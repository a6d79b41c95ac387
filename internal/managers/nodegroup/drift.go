package nodegroup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
	"driftline.dev/driftline/internal/nodes/version"
	"driftline.dev/driftline/internal/support/text"
)

// launchWindow is how far apart Nodes that were launched together may register.
const launchWindow = time.Minute

// member is a Node of a group.
type member struct {
	*pool.Member
	node *builtin.Node
	// kubelet is set by parsedKubelets.
	kubelet version.Version
}

// comparison compares the members of one group with one another. A group's spec is at its provider, so the members
// are all that shows what it should run.
type comparison struct {
	*pool.Pool
	provider
	members []member
	now     time.Time
}

// launchedLast returns the members that show the group's present spec, which after a rollback has the lower values.
// Those on their way out count only if there are no others, since a rollout that is given up drains its new Nodes.
func launchedLast(members []member) []member {
	staying := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return m.node.Cordoned || m.node.Deleting() })
	if len(staying) == 0 {
		staying = slices.Clone(members)
	}
	last := slices.MaxFunc(staying, byCreation).Created
	return slices.DeleteFunc(staying, func(m member) bool { return last.Sub(m.Created) > launchWindow })
}

func byCreation(a, b member) int { return a.Created.Compare(b.Created) }

// platform is equal for members that can run the same image.
type platform struct {
	os, arch string
	hardware bool
}

func (c *comparison) platformOf(m member) platform {
	labels := m.node.Labels
	return platform{labels[corev1.LabelOSStable], labels[corev1.LabelArchStable], strings.Contains(labels[c.imageLabel], c.hardware)}
}

func (c *comparison) compareTemplates() {
	if labelled := c.withLabel(pool.CheckTemplate, c.templateLabel, "launch template"); len(labelled) > 0 {
		markOtherValues(labelled, c.templateLabel, pool.Change{Cause: pool.CausePool, Path: "launchTemplateVersion"})
	}
}

func (c *comparison) compareImages() {
	byPlatform := map[platform][]member{}
	for _, m := range c.withLabel(pool.CheckImage, c.imageLabel, "image") {
		byPlatform[c.platformOf(m)] = append(byPlatform[c.platformOf(m)], m)
	}
	for _, alike := range byPlatform {
		markOtherValues(alike, c.imageLabel, pool.Change{Cause: pool.CauseProvider, Path: pool.ImagePath})
	}
}

// withLabel returns the members that a label can be compared on, and records the check. A new Node may get its labels late.
func (c *comparison) withLabel(check pool.CheckName, label, what string) (labelled []member) {
	var unlabelled []string
	for _, m := range c.members {
		if m.node.Labels[label] != "" {
			labelled = append(labelled, m)
		} else if c.now.Sub(m.Created) >= pool.JoinTime {
			unlabelled = append(unlabelled, m.Name)
		}
	}
	switch {
	case len(labelled) == 0:
		c.Check(check, pool.NotApplicable, "no label of its Nodes names their %s", what)
	case len(unlabelled) > 0:
		c.Check(check, pool.NotChecked, "the %s of %s is not known, for lack of the label %s", what, text.Some(unlabelled), label)
	default:
		c.Check(check, pool.Passed, "its Nodes were compared with one another by the label %s", label)
	}
	return labelled
}

// markOtherValues gives the change to each member whose label differs from that of the one launched last.
func markOtherValues(members []member, label string, change pool.Change) {
	change.To = slices.MaxFunc(launchedLast(members), func(a, b member) int {
		// Creation times are in whole seconds. A tie goes to the higher number.
		x, y := a.node.Labels[label], b.node.Labels[label]
		return cmp.Or(byCreation(a, b), cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
	}).node.Labels[label]
	for _, m := range members {
		change.From = m.node.Labels[label]
		if change.From != change.To {
			m.Changes = append(m.Changes, change)
		}
	}
}

func (c *comparison) compareKubelets() {
	c.Check(pool.CheckVersion, pool.Passed, "its kubelets were compared with one another")
	if len(c.Versions()) < 2 { // Equal versions need no order, so they need not be parsable.
		if at := slices.IndexFunc(c.members, func(m member) bool { return m.Version == "" && !m.Joining }); at >= 0 {
			c.Check(pool.CheckVersion, pool.NotChecked, "Node %s reports no kubelet version", c.members[at].Name)
		}
		return
	}
	c.markOtherKubelets(c.parsedKubelets())
}

// compareKubeletsWith also compares those that have the wanted version with one another, since a group can roll from one
// patch or build of it to the next.
func (c *comparison) compareKubeletsWith(wanted version.Version) {
	c.Declared = wanted.String()
	survey.CompareKubelets(c.Pool, wanted)
	c.Check(pool.CheckVersion, pool.Passed, "no Node has joined with another version than %s", wanted)
	c.markOtherKubelets(slices.DeleteFunc(c.parsedKubelets(), func(m member) bool { return !m.kubelet.SameBuild(wanted) }))
}

// markOtherKubelets marks the members that do not run the version that the group is moving to.
func (c *comparison) markOtherKubelets(parsed []member) {
	if len(parsed) == 0 {
		return
	}
	// Where Nodes are upgraded in place their age says nothing, and the highest version is the new one.
	candidates := parsed
	if c.replaces {
		candidates = launchedLast(parsed)
	}
	newest := slices.MaxFunc(candidates, func(a, b member) int {
		return cmp.Or(a.kubelet.Compare(b.kubelet), cmp.Compare(c.buildNumber(a), c.buildNumber(b)), byCreation(a, b))
	})
	for _, m := range parsed {
		if m.kubelet.Compare(newest.kubelet) != 0 || c.otherBuild(m, newest) {
			m.Changes = append(m.Changes, pool.Change{Cause: pool.CauseVersion, Path: "kubeletVersion", From: m.kubelet.String(), To: newest.kubelet.String()})
		}
	}
}

// buildNumber is 0 for a kubelet that is not one of the provider's numbered builds.
func (c *comparison) buildNumber(m member) uint64 {
	n, _ := strconv.ParseUint(strings.TrimPrefix(m.kubelet.Suffix, c.build), 10, 32) // It is 0 for anything else.
	return n
}

// otherBuild reports whether two kubelets of one release show a rollout. Suffixes that have no order, such as commit
// hashes, show one only among Nodes that would be launched from one image.
func (c *comparison) otherBuild(a, b member) bool {
	numbered := c.buildNumber(a) > 0 && c.buildNumber(b) > 0
	return a.kubelet.Suffix != b.kubelet.Suffix && (numbered || c.replaces && c.platformOf(a) == c.platformOf(b))
}

// parsedKubelets returns the members whose version can be compared, and adds an error for any other that has joined.
func (c *comparison) parsedKubelets() (parsed []member) {
	for _, m := range c.members {
		var err error
		m.kubelet, err = version.Parse(m.Version)
		if err == nil {
			parsed = append(parsed, m)
		} else if m.Version != "" || !m.Joining {
			c.AddError(fmt.Errorf("a kubelet's version cannot be compared: %w", err))
		}
	}
	return parsed
}
