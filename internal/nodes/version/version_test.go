package version

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestParse(t *testing.T) {
	for in, want := range map[string]Version{
		"1.32.0":                  {1, 32, 0, true, "", ""},
		"v1.35":                   {1, 35, 0, false, "", ""},
		"v1.30.2-eks-1552ad0":     {1, 30, 2, true, "", "-eks-1552ad0"},
		"v1.35.1-gke.1396004":     {1, 35, 1, true, "", "-gke.1396004"},
		"v1.31.6-rc1+rke2r1":      {1, 31, 6, true, "rc1", "+rke2r1"},
		"v1.22.8+vmware.1-fips.1": {1, 22, 8, true, "", "+vmware.1-fips.1"},
		"v1.36.0-alpha.2.57+abc":  {1, 36, 0, true, "alpha.2", ".57+abc"},
		"v1.28.3-aliyun.1":        {1, 28, 3, true, "", "-aliyun.1"},
		"v1.28.3-rcloud":          {1, 28, 3, true, "", "-rcloud"},
	} {
		if got, err := Parse(in); err != nil || got != want {
			t.Errorf("Parse(%q) = %+v, %v; want %+v", in, got, err, want)
		}
	}
	for _, in := range []string{"", "fake", "kwok-0.8.0", "1", "v1.21+", "1.2.3.4", "1.2.3-", "1.99999999999999999999.0"} {
		if got, err := Parse(in); err == nil {
			t.Errorf("Parse(%q) = %+v, want an error", in, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range spellings {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, in string) {
		v, err := Parse(in)
		if err != nil {
			return
		}
		if again, err := Parse(v.String()); err != nil || again != v || v.Compare(again) != 0 {
			t.Fatalf("%q is %+v, but its spelling %q is %+v, %v", in, v, v, again, err)
		}
	})
}

func TestSatisfies(t *testing.T) {
	for _, c := range []struct {
		running, declared string
		want              bool
	}{
		{"v1.34.3-eks-113cf36", "1.34.3", true},
		{"v1.33.1+k0s", "v1.33.1+k0s.0", true},
		{"v1.34.3-gke.7", "1.34", true},
		{"v1.36.4", "v1.36.1", false},
		{"v1.36.0-rc.1", "v1.36.0", false},
		{"v1.36.0-rc.1", "v1.36.0-rc.2", false},
	} {
		running, _ := Parse(c.running)
		declared, _ := Parse(c.declared)
		if got := running.Satisfies(declared); got != c.want {
			t.Errorf("%s satisfies %s: got %t", c.running, c.declared, got)
		}
	}
}

func TestAggregateOrder(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2026, 1, n, 0, 0, 0, 0, time.UTC) }
	want := []Count{
		{"v1.9.0", 1, day(9)},
		{"v1.32.0-beta.10", 1, day(9)},
		{"v1.32.0-rc.2", 1, day(9)},
		{"v1.32.0-rc.10", 1, day(1)},
		{"v1.32.0", 3, day(2)},
		{"v1.33.1+rke2r2", 1, day(1)}, // Words have no order, so age decides.
		{"v1.33.1+rke2r1", 1, day(2)},
		{"v1.34.1-gke.9", 1, day(5)}, // Numbers do.
		{"v1.34.1-gke.10", 1, day(1)},
		{"v1.35.0-eks-aaa", 1, day(3)},
		{"v1.35.0-eks-bbb", 1, day(3)},
		{"v1.35.0", 1, day(2)},
		{"v1.35.0+k0s", 1, day(1)},
		{"fake", 1, day(9)},
		{"kwok-0.8.0", 1, day(1)},
	}
	in := append(slices.Clone(want), Count{"1.32.0", 2, day(2)}, Count{"", 4, day(1)})
	in[4] = Count{"v1.32.0", 1, day(7)}
	slices.Reverse(in)
	if got := Aggregate(in); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

var spellings = []string{
	"1.32.0", "v1.32.0", "v1.32", "v1.32.0-rc.1", "v1.32.0-rc1", "v1.32.0+k3s1", "v1.32.0+k3s2", "v1.32.0-gke.9", "v1.32.0-gke.10",
	"v1.32.0-eks-1a", "v1.32.0+1", "v1.32.0+01", "v1.31.9", "v1.33.0", "fake", "kwok-0.8.0",
}

func TestAggregateIgnoresInputOrderAndAddsUp(t *testing.T) {
	count := rapid.Custom(func(t *rapid.T) Count {
		c := Count{Version: rapid.SampledFrom(spellings).Draw(t, "version"), Replicas: rapid.IntRange(1, 5).Draw(t, "replicas")}
		if age := rapid.Int64Range(0, 4).Draw(t, "age"); age > 0 {
			c.Oldest = time.Unix(age, 0)
		}
		return c
	})
	total := func(counts []Count) (n int) {
		for _, c := range counts {
			n += c.Replicas
		}
		return n
	}
	rapid.Check(t, func(t *rapid.T) {
		in := rapid.SliceOfN(count, 0, 30).Draw(t, "counts")
		want := Aggregate(in)
		if total(want) != total(in) {
			t.Fatalf("%d replicas became %d", total(in), total(want))
		}
		shuffled := rapid.Permutation(in).Draw(t, "shuffled")
		cut := rapid.IntRange(0, len(in)).Draw(t, "cut")
		if got := Aggregate(slices.Concat(Aggregate(shuffled[:cut]), Aggregate(shuffled[cut:]))); !reflect.DeepEqual(got, want) {
			t.Fatalf("got  %v\nwant %v", got, want)
		}
	})
}
