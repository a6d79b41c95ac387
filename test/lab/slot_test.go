package lab

import (
	"context"
	"errors"
	"testing"
)

func TestTakeSlotGivesOutNoMoreThanCount(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	// With a context that has ended, it tries each slot once.
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	take := func(name string) func() {
		t.Helper()
		release, err := TakeSlot(ended, name, 2)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(release)
		return release
	}

	release := take("work")
	take("work")
	if _, err := TakeSlot(ended, "work", 2); !errors.Is(err, context.Canceled) {
		t.Fatalf("a third slot of two gives %v", err)
	}
	take("other")
	release()
	take("work")
}
