package kube

// Trace is what one computation has read from a View, so that it need be repeated only when that has changed.
// It is for one goroutine at a time.
type Trace struct {
	tables map[*table]*tableReads
}

type tableReads struct {
	// version is that of the table when the rest was last known to hold.
	version uint64
	// failed is set if the table could not be read. Any change to it then counts.
	failed  bool
	objects map[Key]Object
	buckets map[bucketID][]Object
}

type bucketID struct {
	index *indexFunc
	value string
}

// Traced returns the same objects through a view that notes what is read.
func (v *View) Traced() (*View, *Trace) {
	traced := *v
	traced.trace = &Trace{tables: map[*table]*tableReads{}}
	return &traced, traced.trace
}

// TracedAs returns the view with the other's trace, for a computation that reads two.
func (v *View) TracedAs(other *View) *View {
	traced := *v
	traced.trace = other.trace
	return &traced
}

// Untraced is for a read whose changes need not be noticed at once.
func (v *View) Untraced() *View {
	untraced := *v
	untraced.trace = nil
	return &untraced
}

// open returns nil for a nil Trace.
func (t *Trace) open(of *table, version uint64, err error) *tableReads {
	if t == nil {
		return nil
	}
	reads := t.tables[of]
	if reads == nil {
		reads = &tableReads{version: version, objects: map[Key]Object{}, buckets: map[bucketID][]Object{}}
		t.tables[of] = reads
	}
	reads.failed = reads.failed || err != nil
	return reads
}

// The first read counts: if a later one differs, the table has changed since.
func keepFirst[K comparable, V any](read map[K]V, key K, value V) {
	if _, known := read[key]; !known {
		read[key] = value
	}
}

// Changed reports whether any read would now give something else. It looks into only the tables that have changed.
func (t *Trace) Changed() bool {
	for of, reads := range t.tables {
		version, err := of.state()
		if version == reads.version {
			continue
		}
		if err != nil || reads.failed || reads.differFrom(of) {
			return true
		}
		reads.version = version
	}
	return false
}

func (r *tableReads) differFrom(t *table) bool {
	for key, object := range r.objects {
		if t.get(key) != object {
			return true
		}
	}
	for id, bucket := range r.buckets {
		// A bucket is replaced whenever one of its objects is.
		if current := t.lookup(id.index, id.value); len(current) != len(bucket) || len(bucket) > 0 && &current[0] != &bucket[0] {
			return true
		}
	}
	return false
}
