package kube

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	// A watch that the server has not ended by watchPeriod plus watchSlack has stalled silently.
	watchPeriod = 30 * time.Second
	watchSlack  = 10 * time.Second
	// minWatchGap stops a proxy that ends every watch at once from making us spin.
	minWatchGap = 250 * time.Millisecond
	// installPoll is how often to ask for a kind that is not installed, where nobody calls KindsChanged.
	installPoll = 30 * time.Second
	// removalDoubt is how long a kind that has gone counts as unreadable, before it counts as not installed.
	removalDoubt = time.Minute
)

// Watch returns a view that follows the cluster until ctx ends, and calls changed after every change to it.
// changed must not block. While a kind is cut off, reading it fails: stale objects are never passed off as current.
// client-go's reflector would hide that state, which is why it is not used here.
func (c *Client) Watch(ctx context.Context, changed func()) *View {
	return newView(c.info, c.now, func(kind *codec, t *table) {
		f := &follower{client: c, kind: kind, table: t, changed: changed}
		listed, err := f.relist(ctx)
		go f.run(ctx, listed, err)
	})
}

// KindsChanged makes the watches ask at once for the kinds that were not installed.
func (c *Client) KindsChanged() { c.kindsChanged.send() }

// broadcast wakes all who wait. Its zero value is ready.
type broadcast struct {
	mu      sync.Mutex
	waiting chan struct{}
}

func (b *broadcast) next() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.waiting == nil {
		b.waiting = make(chan struct{})
	}
	return b.waiting
}

func (b *broadcast) send() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.waiting != nil {
		close(b.waiting)
		b.waiting = nil
	}
}

// follower keeps one table in step with the API server.
type follower struct {
	client  *Client
	kind    *codec
	table   *table
	changed func()
	served  bool
	// goneSince is when a kind that was served was first found not to be.
	goneSince time.Time
	// refused is the error of a watch that was forbidden, which a successful list does not cure.
	refused error
}

func newBackoff() wait.Backoff {
	return wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: math.MaxInt, Cap: 5 * time.Second}
}

func (f *follower) run(ctx context.Context, listed listing[Object], err error) {
	backoff, kindsChanged := newBackoff(), f.client.kindsChanged.next()
	for {
		if err == nil {
			started := time.Now()
			err = f.follow(ctx, listed.endpoint, listed.resourceVersion)
			if time.Since(started) > watchPeriod {
				backoff = newBackoff()
			}
			f.client.interruptions.Add(1)
			f.table.fail(readError("watch", listed.endpoint, err))
			if apierrors.IsForbidden(err) {
				f.refused = f.table.failure()
			}
			f.changed()
		}
		delay := backoff.Step()
		if errors.Is(err, ErrNotInstalled) && delay >= backoff.Cap {
			delay = installPoll
		}
		select {
		case <-ctx.Done():
			return
		case <-kindsChanged:
			backoff = newBackoff() // Discovery can lag behind the CRD.
		case <-time.After(delay):
		}
		before := fmt.Sprint(f.table.failure())
		kindsChanged = f.client.kindsChanged.next()
		if listed, err = f.relist(ctx); err == nil || err.Error() != before {
			f.changed()
		}
	}
}

func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

func (f *follower) relist(ctx context.Context) (listing[Object], error) {
	listed, err := list(ctx, f.client, f.kind.Spec, f.kind.decoders())
	if errors.Is(err, ErrNotInstalled) && f.served {
		// Its objects vanishing must not at once read as a cluster that never had any.
		if f.goneSince = cmp.Or(f.goneSince, time.Now()); time.Since(f.goneSince) < removalDoubt {
			err = fmt.Errorf("the cluster no longer serves %s", f.kind.displayName())
		}
	}
	if err != nil {
		f.table.fail(err)
		return listed, err
	}
	f.served, f.goneSince = true, time.Time{}
	f.table.replace(listed.items, f.refused)
	listed.items = nil
	return listed, nil
}

// follow applies events until they can no longer be trusted to be complete.
func (f *follower) follow(ctx context.Context, e endpoint, resourceVersion string) error {
	for {
		started := time.Now()
		err := f.watchOnce(ctx, e, &resourceVersion)
		if expired(err) {
			// Routine for a quiet kind without bookmarks, so it is mended without reporting a fault.
			var listed listing[Object]
			listed, err = f.relist(ctx)
			resourceVersion = listed.resourceVersion
			f.changed()
		}
		if err != nil {
			return err
		}
		if !sleep(ctx, minWatchGap-time.Since(started)) {
			return ctx.Err()
		}
	}
}

func (f *follower) watchOnce(ctx context.Context, e endpoint, resourceVersion *string) error {
	ctx, cancel := context.WithTimeout(ctx, watchPeriod+watchSlack)
	defer cancel()
	stream, err := f.client.request(e, f.kind.fromProto != nil).
		Param("watch", "true").Param("allowWatchBookmarks", "true").Param("resourceVersion", *resourceVersion).
		Param("timeoutSeconds", strconv.Itoa(int(watchPeriod.Seconds()))).Stream(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = stream.Close() }()
	f.client.noteContact()
	if f.refused != nil {
		f.refused = nil
		f.table.fail(nil)
		f.changed()
	}
	for next := eventReader(stream); ; {
		event, err := next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		f.client.noteContact()
		if err := f.apply(event, resourceVersion); err != nil {
			return err
		}
	}
}

func (f *follower) apply(event watchEvent, resourceVersion *string) error {
	if event.eventType == watch.Error {
		return event.status()
	}
	meta, err := event.metadata()
	if err != nil {
		return err
	}
	*resourceVersion = meta.ResourceVersion
	if event.eventType == watch.Bookmark {
		return nil
	}
	var object Object
	if event.eventType != watch.Deleted {
		if object, err = event.decode(f.kind); err != nil {
			return err
		}
	}
	key := Key{meta.Namespace, meta.Name}
	old := f.table.get(key)
	if old == nil && object == nil {
		return nil
	}
	if old != nil && object != nil {
		f.dateEdit(old.Metadata(), object.Metadata())
	}
	f.table.update(key, object)
	f.changed()
	return nil
}

// dateEdit records when we saw the generation change, since removing a field leaves no time in managedFields.
func (f *follower) dateEdit(old, current *Meta) {
	edited := old.EditedAt()
	if old.Generation != current.Generation {
		edited = f.client.now()
	}
	if edited.After(current.EditedAt()) {
		current.Writes = append(current.Writes, Write{Time: edited})
	}
}
