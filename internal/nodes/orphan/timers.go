package orphan

import "time"

// Timers measure, on our own clock, how long each candidate has been silent under the same evidence.
// They are kept only in memory, so a restart or a lost connection starts them again.
type Timers struct {
	interruptions int64
	byNode        map[string]timer
}

type timer struct {
	heartbeat  time.Time
	renewed    time.Time
	host       string
	evidence   Evidence
	stillSince time.Time
}

// Observe shows the timers a reading that ended at now.
func (t *Timers) Observe(f *Facts, l Ledger, s Settings, now time.Time) {
	previous := t.byNode
	if f.Interruptions != t.interruptions {
		previous = nil
	}
	t.interruptions, t.byNode = f.Interruptions, map[string]timer{}
	// After an outage every Lease looks old.
	if len(f.Failures) > 0 || !f.LeasesRead {
		return
	}
	for _, o := range candidates(f, &l, &s) {
		current, known := previous[o.Node.UID]
		moved := !current.heartbeat.Equal(o.Node.Heartbeat) || !current.renewed.Equal(o.Node.Renewed)
		if !known || moved || o.Node.Ready || current.host != o.Node.Host || current.evidence != o.Evidence {
			current = timer{o.Node.Heartbeat, o.Node.Renewed, o.Node.Host, o.Evidence, now}
		}
		t.byNode[o.Node.UID] = current
	}
}
