package clusterapi

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/objecttest"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/nodes/survey"
)

// classFixture is a settled Cluster of the ClusterClass "std", with a hosted control plane "cp" and the deployment "web".
// The deployment's template is a clone of the class's "small".
type classFixture struct {
	*fixture
	class, small, large, plane object
}

func classRef(field, kind, name string) string {
	return fmt.Sprintf("%s: {apiVersion: %s/v1, kind: %s, name: %s}", field, infra, kind, name)
}

func clonedFrom(o object, kind, name string) {
	o.Set("metadata: {annotations: {%[1]s/cloned-from-name: %s, %[1]s/cloned-from-groupkind: %[3]s.%s}}", apiGroup, name, kind, infra)
}

func withClass(t *testing.T) *classFixture {
	f := &classFixture{fixture: deployment(t)}
	f.cluster.Set("spec: {topology: {classRef: {name: std}, version: v1.33.1, workers: {machineDeployments: [{name: md, class: worker}]}}}").
		Condition("TopologyReconciled", "True", "observedGeneration: 1")
	f.pool.Set("metadata: {labels: {%[1]sowned: '', %[1]sdeployment-name: md}}", topologyDomain)
	f.plane = f.controlPlane("HostedControlPlane", "cp").
		Set("metadata: {labels: {%sowned: ''}}, status: {externalManagedControlPlane: true, version: v1.33.1}", topologyDomain)
	f.small = f.add(infra+"/v1", "VMTemplate", "small").Set("spec: {template: {spec: {size: small}}}")
	f.large = f.add(infra+"/v1", "VMTemplate", "large").Set("spec: {template: {spec: {size: large}}}")
	clonedFrom(f.old, "VMTemplate", "small")
	f.class = f.add(core, kindClass, "std").Set("metadata: {generation: 2}, status: {observedGeneration: 2}")
	f.worker("small", "")
	return f
}

func (f *classFixture) worker(template, more string) {
	f.class.Set("spec: {workers: {machineDeployments: [{class: worker, infrastructure: {%s}, %s}]}}", classRef("templateRef", "VMTemplate", template), more)
}

func (f *classFixture) assess(v *kube.View, kind, name string) result {
	p := Manager{}.Assess(v, survey.Request{Now: now, Entry: survey.Entry{
		Ref: pool.Ref{Cluster: "prod", Kind: kind, Namespace: "ns", Name: name}, ClusterID: pool.ClusterID{Namespace: "ns", Name: "prod"},
	}})
	return result{Verdict: pool.Judge(p), t: f.t}
}

// planning returns a view in which an object has been edited.
func (f *classFixture) planning(o object, field string, edit func()) *kube.View {
	before := f.view(f.snapshot())
	edit()
	return before.Overlay([]*kube.Edit{{
		GroupKind: schema.GroupKind{Group: apiGroup, Kind: o["kind"].(string)}, Key: kube.Key{Namespace: "ns", Name: o.At("metadata")["name"].(string)},
		JSON: []byte(o.String()), Fields: []string{field},
	}})
}

func eachWithClass(t *testing.T, all map[string]func(*classFixture)) {
	for name, run := range all {
		t.Run(name, func(t *testing.T) { run(withClass(t)) })
	}
}

const (
	workerPath = "Class ClusterClass.spec.workers.machineDeployments[class=worker]."
	newSize    = "Class VMTemplate.spec.template.spec.size: small → large"
	newClone   = workerPath + "infrastructure: small → large"
)

func TestClassEdits(t *testing.T) {
	eachWithClass(t, map[string]func(*classFixture){
		"settled": func(f *classFixture) { f.judge().settled() },
		"another template": func(f *classFixture) {
			f.worker("large", "")
			f.judge().is(pool.Rolling).changed(newClone, newSize)
			clonedFrom(f.old, "VMTemplate", "large")
			f.judge().settled()
		},
		"another template with the same spec": func(f *classFixture) {
			f.large.Set("spec: {template: {spec: {size: small}}}")
			f.judgeIn(f.planning(f.class, "workers.machineDeployments", func() { f.worker("large", "") })).is(pool.Current)
			f.judge().is(pool.Unknown).changed().says("has not reached it, though VMTemplate large has the same spec as small")
		},
		"a pool of no Machines": func(f *classFixture) {
			f.without("Machine")
			f.pool.Set("spec: {replicas: 0}, status: {replicas: 0}")
			f.worker("large", "")
			f.judge().is(pool.Rolling).changed(newClone, newSize)
		},
		"v1beta1, in another namespace": func(f *classFixture) {
			f.cluster.Set("spec: {topology: {classRef: null, class: std, classNamespace: shared}}")
			f.class.Set("apiVersion: %s/v1beta1, spec: {workers: {machineDeployments: [{class: worker, template: {infrastructure: {%s}}}]}}",
				apiGroup, classRef("ref", "VMTemplate", "large"))
			f.judge().is(pool.Unknown).says("ClusterClass shared/std was not checked")
			for _, o := range []object{f.class, f.small, f.large} {
				o.Set("metadata: {namespace: shared}")
			}
			f.judge().is(pool.Rolling).changed(newClone, newSize)
		},
		"failure domain": func(f *classFixture) {
			f.worker("small", "failureDomain: b")
			f.judge().is(pool.Rolling).changed(workerPath + "failureDomain: (none) → b")
			f.cluster.Set("spec: {topology: {workers: {machineDeployments: [{name: md, class: worker, failureDomain: a}]}}}")
			f.judge().settled()
		},
		"the control plane's template": func(f *classFixture) {
			clonedFrom(f.plane, "HostedControlPlaneTemplate", "one")
			f.class.Set("spec: {controlPlane: {%s}}", classRef("templateRef", "HostedControlPlaneTemplate", "two"))
			f.assess(f.view(f.snapshot()), "HostedControlPlane", "cp").is(pool.Rolling).changed("Class ClusterClass.spec.controlPlane: one → two")
			f.judge().settled()
		},
		"a template edited in place": func(f *classFixture) {
			f.old.Set("spec: {template: {spec: {defaulted: true}}}")
			f.small.Set("metadata: {generation: 2}")
			f.judge().settled()
			f.small.Set("spec: {template: {spec: {size: large, disks: [{gb: 1}]}}}")
			const patch = "spec: {patches: [{definitions: [{selector: {kind: VMTemplate}, jsonPatches: [{path: /spec/template/spec/%s}]}]}]}"
			f.class.Set(patch, "disks/0/gb")
			f.judge().is(pool.Rolling).changed(newSize)
			f.small.Set("spec: {template: {spec: {disks: null}}}")
			f.class.Set(patch, "size")
			f.judge().settled()
			f.class.Set("spec: {patches: [{external: {generatePatchesExtension: x}}]}")
			f.judge().settled().says("only Cluster API can tell")
		},
		"a clone that does not name its template": func(f *classFixture) {
			f.old.Set("metadata: {annotations: null}")
			f.judge().is(pool.Unknown).says("VMTemplate old is not there to read, or does not say")
			f.class.Set("metadata: {generation: 1}")
			f.judge().settled()
		},
		"no longer declared": func(f *classFixture) {
			planned := f.planning(f.cluster, "topology.workers.machineDeployments[name=md].class", func() { f.cluster.Set("spec: {topology: {workers: null}}") })
			if desired := f.judgeIn(planned).is(pool.Current).Desired; desired != 0 {
				f.t.Errorf("the plan leaves it %d nodes", desired)
			}
			f.judge().is(pool.Unknown).says("no longer declares it")
		},
		"unobserved": func(f *classFixture) {
			f.class.Set("metadata: {generation: 3, managedFields: [{time: %s}]}", ago(time.Second))
			f.judge().is(pool.Unknown).says("has not observed generation 3 of ClusterClass ns/std")
			f.class.Set("metadata: {managedFields: [{time: %s}]}", ago(hour))
			f.judge().is(pool.Unknown, "ClassNotReady ns/std").at("", hour)
			f.worker("large", "")
			f.class.Set("metadata: {annotations: {%s: ''}}", pausedAnnotation)
			f.judge().is(pool.Blocked, "Paused ns/std")
		},
		"bad variables": func(f *classFixture) {
			f.class.Condition("VariablesReady", "False", "message: no such extension")
			f.judge().is(pool.Unknown, "ClassNotReady ns/std").says("no such extension")
		},
		"the topology fails": func(f *classFixture) {
			f.worker("large", "")
			f.cluster.Condition("TopologyReconciled", "False", "reason: ReconcileFailed, message: bad patch, "+since(time.Second))
			f.judge().is(pool.Rolling)
			f.cluster.Condition("TopologyReconciled", "False", "reason: ReconcileFailed, message: bad patch, "+since(hour))
			f.judge().is(pool.Blocked, "Topology ns/prod").says("bad patch")
		},
		"planned": func(f *classFixture) {
			f.judgeIn(f.planning(f.class, "workers.machineDeployments", func() { f.worker("large", "") })).is(pool.Rolling).changed(newClone, newSize)
			f.judgeIn(f.planning(f.class, "patches[name=x]", func() { f.worker("small", "") })).
				changed("Class ClusterClass.spec.patches[name=x]: only Cluster API can tell")
		},
	})
}

func TestClassEditStartsTheSettlingTimeAgain(t *testing.T) {
	f := withClass(t)
	revision := func() string {
		return Manager{}.Assess(f.view(f.snapshot()), survey.Request{Now: now, Entry: survey.Entry{
			Ref: pool.Ref{Kind: kindDeployment, Namespace: "ns", Name: "web"}, ClusterID: pool.ClusterID{Namespace: "ns", Name: "prod"},
		}}).Revision
	}
	before := revision()
	f.class.Set("metadata: {generation: 3}, status: {observedGeneration: 3}")
	if revision() == before {
		t.Error("the revision has not changed")
	}
}

func TestUnreadClass(t *testing.T) {
	eachWithClass(t, map[string]func(*classFixture){
		"forbidden": func(f *classFixture) {
			f.forbid(kindClass)
			f.judge().is(pool.Unknown).says("ClusterClass ns/std was not checked: may not list")
		},
		"missing": func(f *classFixture) {
			f.class.Set("metadata: {name: other}")
			f.forbid("")
			f.judge().is(pool.Unknown, "ClassNotReady ns/std").clears(pool.Never)
		},
		"left out of a dump": func(f *classFixture) {
			f.without(kindClass)
			f.judge().is(pool.Unknown).says("add clusterclasses")
		},
		"a snapshot of an earlier release": func(f *classFixture) {
			f.without(kindClass)
			f.forbid("")
			f.judge().is(pool.Unknown).says("the snapshot was taken without this kind")
			f.objects[1].Set("spec: {topology: null}")
			f.judge().settled()
		},
	})
}

func TestSnapshotOfAClass(t *testing.T) {
	f := withClass(t)
	f.worker("large", "")
	f.class.Set(`spec: {variables: [{name: a, schema: {openAPIV3Schema: {default: hunter1}}}], patches: [
		{enabledIf: hunter2, definitions: [{jsonPatches: [{path: /spec/a, value: hunter3}, {path: /spec/b, valueFrom: {template: hunter4}}]}]},
		{external: {settings: {a: hunter5}}}]}, status: {variables: [{definitions: [{schema: {openAPIV3Schema: {default: hunter6}}}]}]}`)
	f.keepsSecret(newClone, newSize)
}

func TestSnapshotKeepsWhatHoldsAnUpgrade(t *testing.T) {
	f := withClass(t)
	throughSnapshot := func() *kube.View { return f.view(f.snapshot().Take(func(v *kube.View) { f.judgeIn(v) })) }
	f.cluster.Set("metadata: {annotations: {before-upgrade.hook.cluster.%s/backup: ''}}, spec: {topology: {version: v1.34.0}}", apiGroup)
	f.judgeIn(throughSnapshot()).is(pool.Blocked, "Hook ns/prod").says("/backup")
	f.cluster.Set("spec: {topology: {workers: {machineDeployments: [{name: md, class: worker, metadata: {annotations: {%sdefer-upgrade: ''}}}]}}}", topologyDomain)
	f.judgeIn(throughSnapshot()).is(pool.Blocked, "Topology ns/prod").clears(pool.Never)
	f.cluster.Set("metadata: {annotations: {runtime.%s/pending-hooks: AfterClusterUpgrade, unsafe.%sdisable-update-version-check: ''}}", apiGroup, topologyDomain)
	if rules := (Manager{}).Clusters(throughSnapshot())[0].VersionRules; rules.Unfinished == "" || rules.Declared != "" {
		t.Errorf("got %+v", rules)
	}
}

func TestNoTopologyReadsNoClass(t *testing.T) {
	f := deployment(t)
	var out bytes.Buffer
	err := f.snapshot().Take(func(v *kube.View) {
		v.Prefetch(Manager{}.Info().Kinds...)
		_, _ = Manager{}.List(v, survey.ListOptions{})
		f.judgeIn(v)
	}).WriteYAML(&out)
	if err != nil || strings.Contains(out.String(), kindClass) {
		t.Errorf("error %v, snapshot:\n%s", err, &out)
	}
	f.judgeIn(f.view(objecttest.ReadSnapshot(t, out.Bytes()))).settled()
}

func TestUnmadePools(t *testing.T) {
	f := withClass(t)
	declare := func() {
		f.cluster.Set(`spec: {controlPlaneRef: null, topology: {workers: {
			machineDeployments: [{name: md, class: worker}, {name: gpu, class: worker, replicas: 4}], machinePools: [{name: md}]}}}`)
	}
	f.assess(f.planning(f.cluster, "topology.workers", declare), kindDeployment, "prod-gpu").is(pool.Current)
	f.cluster.Condition("TopologyReconciled", "False", "reason: ClusterCreating, message: 'Following hooks are blocking: BeforeClusterCreate'")
	v := f.view(f.snapshot())
	listing, err := Manager{}.List(v, survey.ListOptions{})
	var got []string
	for _, entry := range listing.Pools {
		got = append(got, entry.Kind+"/"+entry.Name)
		if entry.Name != "web" {
			f.assess(v, entry.Kind, entry.Name).is(pool.Unknown, "Hook ns/prod").says("has not made it: Following hooks are blocking: BeforeClusterCreate")
		}
	}
	if want := []string{"ControlPlane/prod", "MachineDeployment/prod-gpu", "MachinePool/prod-md", "MachineDeployment/web"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if desired := f.assess(v, kindDeployment, "prod-gpu").Desired; desired != 4 {
		t.Errorf("it asks for %d nodes", desired)
	}
}

func TestWaitingItsTurn(t *testing.T) {
	upgrade := func(f *classFixture, running string) {
		f.cluster.Set("spec: {topology: {version: v1.34.0}}").Condition("TopologyReconciled", "False", "reason: ClusterUpgrading, "+since(hour))
		f.plane.Set("spec: {version: v1.34.0}, status: {version: %s}", running)
	}
	eachWithClass(t, map[string]func(*classFixture){
		"behind the control plane": func(f *classFixture) {
			upgrade(f, "v1.33.1")
			f.judge().is(pool.Rolling).says("waits its turn behind HostedControlPlane cp")
			f.plane.Set("metadata: {annotations: {%s: ''}}", pausedAnnotation)
			f.judge().is(pool.Blocked, "Topology ns/prod").says("waits for HostedControlPlane cp, which is blocked")
		},
		"behind another deployment": func(f *classFixture) {
			upgrade(f, "v1.34.0")
			first := f.group(kindDeployment, "first").Set("metadata: {labels: {%sowned: ''}}, spec: {template: {spec: {version: v1.34.0}}}", topologyDomain)
			f.machine("c", own(f.group(kindSet, "first-1"), first))
			f.judge().is(pool.Rolling).says("behind MachineDeployment first")
			first.Set("spec: {paused: true}")
			f.judge().is(pool.Blocked, "Topology ns/prod").says("MachineDeployment first, which is blocked")
		},
		"between two pools": func(f *classFixture) {
			upgrade(f, "v1.34.0")
			f.plane.Condition("RollingOut", "False", since(time.Second))
			f.judge().is(pool.Rolling)
			f.plane.Condition("RollingOut", "False", since(hour))
			f.judge().is(pool.Blocked, "Topology ns/prod")
		},
		"an edit that the controller has not seen": func(f *classFixture) {
			f.cluster.Set("metadata: {generation: 2, managedFields: [{time: %s}]}, spec: {topology: {version: v1.34.0}}", ago(time.Second))
			f.judge().is(pool.Rolling)
			f.cluster.Set("metadata: {managedFields: [{time: %s}]}", ago(hour))
			f.judge().is(pool.Blocked, "ControllerDown ns/prod")
		},
		"a failing replacement within a chained upgrade": func(f *classFixture) {
			f.cluster.Set("spec: {topology: {version: v1.38.0}}")
			f.template("version: v1.34.0")
			replacement(f.fixture, hour)
			f.judge().is(pool.Blocked, "ReplacementFailing ns/c@c")
		},
	})
}

func TestPlannedClusterVersion(t *testing.T) {
	const unsafe = "metadata: {annotations: {unsafe.topology.cluster.x-k8s.io/disable-update-version-check: ''}}"
	listed := func(f *classFixture) { f.class.Set("spec: {kubernetesVersions: [v1.33.1, v1.34.2, v1.35.3]}") }
	for name, c := range map[string]struct {
		setup       func(*classFixture)
		to, refusal string
	}{
		"the next minor":     {nil, "v1.34.0", ""},
		"back":               {nil, "v1.33.0", "cannot go back"},
		"back, unchecked":    {func(f *classFixture) { f.cluster.Set(unsafe) }, "v1.33.0", ""},
		"two minors":         {nil, "v1.35.0", "cannot skip"},
		"two listed minors":  {listed, "v1.35.3", ""},
		"an extension":       {func(f *classFixture) { f.class.Set("spec: {upgrade: {external: {generateUpgradePlanExtension: x}}}") }, "v1.36.0", ""},
		"unlisted":           {listed, "v1.34.1", "not among the versions that ClusterClass ns/std allows: v1.35.3, v1.34.2"},
		"unlisted unchecked": {func(f *classFixture) { listed(f); f.cluster.Set(unsafe) }, "v1.34.1", "not among"},
		"a pending hook": {func(f *classFixture) {
			f.cluster.Set("metadata: {annotations: {runtime.cluster.x-k8s.io/pending-hooks: AfterClusterUpgrade}}")
		}, "v1.34.0", "AfterClusterUpgrade"},
		"an unfinished pool": {func(f *classFixture) { f.plane.Set("status: {version: v1.32.0}") }, "v1.34.0", "HostedControlPlane cp has not finished"},
	} {
		t.Run(name, func(t *testing.T) {
			f := withClass(t)
			if c.setup != nil {
				c.setup(f)
			}
			r := f.judgeIn(f.planning(f.cluster, "topology.version", func() { f.cluster.Set("spec: {topology: {version: %s}}", c.to) }))
			if c.refusal == "" {
				r.is(pool.Rolling)
			} else {
				r.is(pool.Unknown).says(c.refusal)
			}
		})
	}
}
