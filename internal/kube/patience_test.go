package kube

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAViewWithPatienceWaitsOnlyOnceForASlowKind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		kind := Custom[Whole](Spec{Kind: "Slow"}, nil)
		patient := NewView(Info{Name: "far"}, func(*Codec) *Table {
			time.Sleep(time.Minute)
			return NewTable(nil, nil)
		})
		view, began := patient.WithPatience(time.Second), time.Now()
		for range 2 {
			if _, err := kind.In(view); err == nil || err.Error() != "far is still listing Slow" || time.Since(began) != time.Second {
				t.Errorf("after %s: %v", time.Since(began), err)
			}
		}
		patient.Wait()
		if _, err := kind.In(view); err != nil {
			t.Errorf("once it has loaded: %v", err)
		}
	})
}
