package kube

import (
	"errors"
	"testing"
)

func TestATraceNoticesOnlyWhatWasRead(t *testing.T) {
	kind, byNamespace := Custom[Meta](Spec{Kind: "Thing"}, nil), NewIndex(func(m *Meta) string { return m.Namespace })
	put := func(namespace, name string) func(*Table) {
		return func(t *Table) { t.Update(Key{namespace, name}, &Meta{Namespace: namespace, Name: name}) }
	}
	for name, c := range map[string]struct {
		change func(*Table)
		want   bool
	}{
		"an object that was not read": {put("other", "b"), false},
		"one that was":                {put("other", "a"), true},
		"one that was missed":         {put("other", "absent"), true},
		"one in a bucket":             {put("listed", "a"), true},
		"a newcomer to a bucket":      {put("listed", "new"), true},
		"the first of a bucket":       {put("empty", "a"), true},
		"a deletion":                  {func(t *Table) { t.Update(Key{"listed", "a"}, nil) }, true},
		"a failure":                   {func(t *Table) { t.SetErr(errors.New("cut off")) }, true},
		"a fresh list":                {func(t *Table) { t.Replace([]Object{&Meta{Namespace: "listed", Name: "a"}}, nil) }, true},
	} {
		view := NewView(Info{}, func(*Codec) *Table {
			return NewTable([]Object{&Meta{Namespace: "listed", Name: "a"}, &Meta{Namespace: "other", Name: "a"}, &Meta{Namespace: "other", Name: "b"}}, nil)
		})
		traced, trace := view.Traced()
		set, _ := kind.In(traced)
		set.By(byNamespace, "listed")
		set.By(byNamespace, "empty")
		set.Get("other", "a")
		set.Get("other", "absent")
		if trace.Changed() {
			t.Fatal("it has changed before anything has")
		}
		c.change(view.table(kind.c))
		if trace.Changed() != c.want {
			t.Errorf("%s: changed is %t", name, !c.want)
		}
	}
}

func TestATraceNoticesTheEndOfAFailure(t *testing.T) {
	kind := Custom[Meta](Spec{Kind: "Thing"}, nil)
	view := NewView(Info{}, func(*Codec) *Table { return NewTable(nil, errors.New("forbidden")) })
	traced, trace := view.Traced()
	if _, err := kind.In(traced); err == nil || trace.Changed() {
		t.Fatalf("error %v, changed %t", err, trace.Changed())
	}
	view.table(kind.c).Replace(nil, nil)
	if !trace.Changed() {
		t.Error("the kind can be read again, and the trace has not changed")
	}
}
