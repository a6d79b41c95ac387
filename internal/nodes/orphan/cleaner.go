package orphan

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"
)

// World is what a Cleaner reads and acts on.
type World interface {
	// Watched returns what the watches show. Leases are costly to watch, and are asked for only while they matter.
	Watched(l Ledger, leases bool) Facts
	// Fresh lists without any cache: the Nodes first, then their owners, then the Leases.
	Fresh(l Ledger) Facts
	// Save stores the ledger durably.
	Save(l Ledger) error
	// Delete deletes a Node only if it still has that UID and resource version. One that is gone is no error.
	Delete(n Node) error
	Now() time.Time
}

// Cleaner follows one cluster, and deletes its orphans when nothing holds them.
type Cleaner struct {
	Settings Settings
	// Ledger starts as what was last saved.
	Ledger Ledger

	timers  Timers
	unsaved bool
	leases  bool
	// listFailed keeps a refused list in view, which watches that are already open would hide.
	listFailed bool
}

// Step looks once, and deletes what may be deleted. It returns every orphan, and the errors of saving and deleting,
// after which the next Step tries again.
func (c *Cleaner) Step(w World) ([]Orphan, Facts, error) {
	facts := w.Watched(c.Ledger, c.leases)
	var orphans []Orphan
	next := c.Ledger.Witness(&facts, w.Now())
	needsList := c.Ledger.dropsRecordOfNode(next, &facts) || c.listFailed && len(facts.Failures) == 0
	if !needsList {
		orphans = c.judge(&facts, next, w.Now())
	}
	if needsList || slices.ContainsFunc(orphans, func(o Orphan) bool { return o.Deletable }) {
		facts = w.Fresh(c.Ledger)
		c.listFailed = len(facts.Failures) > 0
		orphans = c.judge(&facts, c.Ledger.Witness(&facts, w.Now()), w.Now())
	}
	if len(facts.Failures) == 0 {
		c.leases = slices.ContainsFunc(orphans, func(o Orphan) bool { return o.Evidence != Unowned || len(c.Settings.Only) > 0 })
	}
	c.count(orphans, w.Now())
	// The breaker must know of a delete before it is sent, or a crash would reset it.
	if c.unsaved {
		if err := w.Save(c.Ledger); err != nil {
			return orphans, facts, fmt.Errorf("cannot save the record, so nothing is deleted: %w", err)
		}
		c.unsaved = false
	}
	var failures []error
	for i := range orphans {
		if o := &orphans[i]; o.Deletable {
			err := w.Delete(o.Node)
			o.Deleted = err == nil
			if err != nil {
				failures = append(failures, fmt.Errorf("cannot delete Node %s: %w", o.Name, err))
			}
		}
	}
	return orphans, facts, errors.Join(failures...)
}

// Relisting reports whether the last uncached reading failed, so that the next Step may try another.
func (c *Cleaner) Relisting() bool { return c.listFailed }

func (c *Cleaner) judge(f *Facts, l Ledger, now time.Time) []Orphan {
	c.update(l)
	c.timers.Observe(f, c.Ledger, c.Settings, now)
	return Find(f, c.Ledger, &c.timers, c.Settings, now)
}

func (c *Cleaner) update(l Ledger) {
	c.unsaved, c.Ledger = c.unsaved || !reflect.DeepEqual(l, c.Ledger), l
}

// count enters the deletes that are about to be sent, and with them drops those that no longer count.
func (c *Cleaner) count(orphans []Orphan, now time.Time) {
	l := c.Ledger
	for _, o := range orphans {
		if !o.Deletable {
			continue
		}
		// A delete counts from its last try, since that may be the one that works.
		l.Deletions = slices.DeleteFunc(slices.Clone(l.Deletions), func(d Deletion) bool {
			return d.NodeUID == o.Node.UID || now.Sub(d.At) >= c.Settings.Interval
		})
		l.Deletions = append(l.Deletions, Deletion{o.Node.UID, now.UTC()})
	}
	c.update(l)
}
