package clusterapi

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/nodes/pool"
)

// clone is an object of a pool that the topology controller makes from a template of the ClusterClass.
type clone struct {
	// path is where the class refers to the template.
	path     string
	template ref
	object   ref
}

// checkClusterClass returns the edits of the ClusterClass that have not reached the pool. Such an edit raises no
// generation of the Cluster, so the Cluster's conditions say nothing about it.
func (a *assessment) checkClusterClass() (changes []pool.Change) {
	if a.cluster.classKey().Name == "" {
		return nil
	}
	class, err := a.class(a.cluster)
	if err != nil {
		a.Check(pool.CheckClass, pool.NotChecked, "%v", err)
		return nil
	}
	a.Revision += fmt.Sprint(" ", class.UID, "/", class.Generation)
	if why := a.classUnready(class); why != "" {
		a.Check(pool.CheckObserved, pool.NotChecked, "%s", why)
	}
	edit := a.findEditIn(class.Namespace, ref{APIGroup: apiGroup, Kind: kindClass, Name: class.Name})
	a.suspectPatches(edit)
	clones, changes := a.clones(class)
	for _, c := range clones {
		if c.template.defined() {
			changes = append(changes, a.cloneChanges(class, c, edit.Changed() || a.planned.cluster.Changed())...)
		}
	}
	if len(changes) == 0 {
		a.passClassCheck(class)
		return nil
	}
	pending := fmt.Sprintf("an edit of ClusterClass %s has not reached it", class.Key())
	a.Check(pool.CheckClass, pool.Failed, "%s", pending)
	a.GateHolds = append(a.GateHolds, pending)
	return changes
}

// passClassCheck adds the ClusterClass to the evidence of the Class check, which also compares the Machines with the pool.
func (a *assessment) passClassCheck(class *clusterClass) {
	evidence := fmt.Sprintf("its templates come from those that ClusterClass %s names", class.Key())
	if at := slices.IndexFunc(a.Checks, func(c pool.Check) bool { return c.Name == pool.CheckClass && c.Result == pool.Passed }); at >= 0 {
		a.Checks[at].Detail += ", and " + evidence
	}
	a.Check(pool.CheckClass, pool.Passed, "%s", evidence)
}

// classUnready says why the topology controller refuses to apply a class, if it does.
func (a *assessment) classUnready(class *clusterClass) string {
	if edit := a.view.Edit(apiGroup, kindClass, class.Key()); edit != nil && edit.New {
		return "" // No controller can have seen a class that is only planned.
	}
	if variables := class.variablesReady(); variables.False() {
		return fmt.Sprintf("the variables of ClusterClass %s are not ready: %s", class.Key(), oneLine(variables))
	}
	if class.Status.ObservedGeneration < class.Generation {
		return fmt.Sprintf("Cluster API has not observed generation %d of ClusterClass %s", class.Generation, class.Key())
	}
	return ""
}

func (c *clusterClass) variablesReady() kube.Condition {
	return c.Status.condition("VariablesReady", "VariablesReconciled")
}

// suspectPatches adds a possible change for each planned edit of a class's patches or variables.
func (a *assessment) suspectPatches(edit *kube.Edit) {
	if edit == nil {
		return
	}
	for _, field := range edit.Fields {
		if strings.HasPrefix(field, "patches") || strings.HasPrefix(field, "variables") {
			a.suspect(pool.CauseClass, "ClusterClass.spec."+field, "only Cluster API can tell")
		}
	}
}

// clones returns the pool's objects that come from templates of the class, and any change in the fields that the class
// sets on the pool itself.
func (a *assessment) clones(class *clusterClass) (clones []clone, changes []pool.Change) {
	if a.ControlPlane {
		cp, err := a.readControlPlane()
		if err != nil {
			a.AddError(err)
			return nil, nil
		}
		return []clone{
			{"controlPlane", class.Spec.ControlPlane.template(), a.controlPlaneRef(a.ClusterID)},
			{"controlPlane.machineInfrastructure", class.Spec.ControlPlane.MachineInfrastructure.template(), cp.infrastructureTemplate()},
		}, nil
	}
	entries, at := a.topologyEntries()
	group := a.groups(a.Kind).Get(a.Namespace, a.Name)
	if at < 0 || group == nil {
		a.markUndeclared()
		return nil, nil
	}
	entry, have := entries[at], group.template()
	worker := class.workerClass(a.Kind, entry.Class)
	if worker == nil {
		a.Check(pool.CheckClass, pool.NotChecked, "ClusterClass %s has no %s class %q", class.Key(), a.Kind, entry.Class)
		return nil, nil
	}
	path := fmt.Sprintf("workers.machine%ss[class=%s].", strings.TrimPrefix(a.Kind, "Machine"), worker.Class)
	// The Cluster's own failure domain overrides the class's.
	if entry.FailureDomain == "" && worker.FailureDomain != "" && worker.FailureDomain != have.FailureDomain {
		changes = []pool.Change{{
			Cause: pool.CauseClass, Path: "ClusterClass.spec." + path + "failureDomain", From: pool.Value(have.FailureDomain, have.FailureDomain != ""), To: worker.FailureDomain,
		}}
	}
	templates := cmp.Or(worker.workerTemplates, worker.Template)
	return []clone{
		{path + "infrastructure", templates.Infrastructure.template(), have.InfrastructureRef},
		{path + "bootstrap", templates.Bootstrap.template(), have.Bootstrap.ConfigRef},
	}, changes
}

// markUndeclared records that the pool has been taken out of the topology. A plan shows that as removing all its nodes.
func (a *assessment) markUndeclared() {
	const why = "the Cluster's topology no longer declares it, so Cluster API is to delete it"
	if a.planned.cluster.Changed() {
		a.Desired, a.planned.possible = 0, nil
		a.Note(why)
	} else {
		a.Check(pool.CheckClass, pool.NotChecked, why)
	}
}

// cloneChanges compares a clone with the template that the class names now. planned says that a plan edits the class or
// the Cluster.
func (a *assessment) cloneChanges(class *clusterClass, c clone, planned bool) []pool.Change {
	edit := a.findEditIn(class.Namespace, c.template)
	origin := a.originOf(c)
	if !origin.defined() {
		// For a class that was never edited, the Cluster's TopologyReconciled condition is evidence enough.
		if class.Generation > 1 || planned {
			a.Check(pool.CheckClass, pool.NotChecked, "%s is not there to read, or does not say which template of ClusterClass %s it came from", c.object, class.Key())
		}
		return nil
	}
	if !origin.same(c.template) {
		return a.templateSwitch(class, c, origin, planned)
	}
	template := a.templateOfClass(class, c.template)
	if template == nil || template.Generation <= 1 && !edit.Changed() {
		return nil
	}
	a.Revision += fmt.Sprint(" ", template.UID, "/", template.Generation)
	return a.editsInPlace(class, c, template)
}

// templateSwitch returns the changes of a clone that came from another template than the class names now.
func (a *assessment) templateSwitch(class *clusterClass, c clone, origin ref, planned bool) []pool.Change {
	changes := []pool.Change{{Cause: pool.CauseClass, Path: "ClusterClass.spec." + c.path, From: origin.Name, To: c.template.Name}}
	old, wanted := a.templateOfClass(class, origin), a.templateOfClass(class, c.template)
	compared := old != nil && wanted != nil && origin.Kind == c.template.Kind
	if compared {
		fields := fieldChanges(c.template.Kind+".spec", fieldsOf(&old.Meta, "spec", old.Spec), fieldsOf(&wanted.Meta, "spec", wanted.Spec))
		if len(fields) == 0 {
			// Cluster API will only change the clone's annotation, and replace no Machine.
			if !planned {
				a.Check(pool.CheckClass, pool.NotChecked, "an edit of ClusterClass %s has not reached it, though %s has the same spec as %s", class.Key(), c.template, origin.Name)
			}
			return nil
		}
		changes = append(changes, fields...)
	}
	// Only a provider can tell what an edit does to an object that is updated in place, such as a control plane.
	if planned && (!compared || c.object.Kind != c.template.Kind) {
		for i := range changes {
			changes[i].Possible = true
		}
	}
	return changes
}

// originOf returns the template that a clone says it came from, or the zero ref.
func (a *assessment) originOf(c clone) ref {
	if a.ControlPlane && c.object.same(a.controlPlaneRef(a.ClusterID)) {
		return (&providerObject{Meta: *a.object}).clonedFrom()
	}
	if object, _ := a.provider(c.object); object != nil {
		return object.clonedFrom()
	}
	return ref{}
}

// templateOfClass returns a template in the namespace of a class, or nil if it cannot be read.
func (a *assessment) templateOfClass(class *clusterClass, r ref) *providerObject {
	found, err := providerObjects(r).Peek(a.view)
	template := found.Get(class.Namespace, r.Name)
	if err != nil || template == nil && class.Namespace != a.Namespace {
		a.Note("%s of ClusterClass %s was not read, so its fields were not compared", r, class.Key())
	}
	return template
}

// editsInPlace finds the fields that were edited in a class's template and have not reached its clone. Cluster API does
// not watch those templates, so that can take until its next resync.
func (a *assessment) editsInPlace(class *clusterClass, c clone, template *providerObject) []pool.Change {
	patched, known := class.patchedFields(c.template.Kind)
	object, _ := a.provider(c.object)
	if !known || object == nil {
		a.Note("%s of ClusterClass %s was edited in place, and only Cluster API can tell whether that has reached the pool", c.template, class.Key())
		return nil
	}
	have, want := fieldsOf(&object.Meta, "spec", object.Spec), fieldsOf(&template.Meta, "spec", template.Spec)
	if c.object.Kind != c.template.Kind {
		// The clone is an object made from the template, and no copy of it.
		nested := map[string]field{}
		for path, value := range have {
			nested[".template.spec"+path] = value
		}
		have = nested
	}
	maps.DeleteFunc(want, func(path string, _ field) bool {
		outer, _, _ := strings.Cut(path, "[")
		return inPlace(path) || slices.ContainsFunc(patched, func(p string) bool { return strings.HasPrefix(outer+".", p+".") || strings.HasPrefix(p+".", outer+".") })
	})
	// A field that only the clone has may be a default.
	maps.DeleteFunc(have, func(path string, _ field) bool {
		_, declared := want[path]
		return !declared
	})
	return fieldChanges(c.template.Kind+".spec", have, want)
}

// listItem matches a JSON pointer from its first step into a list.
var listItem = regexp.MustCompile(`/(-|\d+)(/.*)?$`)

// patchedFields returns the paths under spec that the class's patches may write in a kind of template. They are not
// known if a runtime extension makes patches.
func (c *clusterClass) patchedFields(kind string) (paths []string, known bool) {
	toPath := strings.NewReplacer("/", ".", "~1", "/", "~0", "~")
	for _, patch := range c.Spec.Patches {
		if patch.External != nil {
			return nil, false
		}
		for _, definition := range patch.Definitions {
			if definition.Selector.Kind != kind {
				continue
			}
			for _, operation := range definition.JSONPatches {
				paths = append(paths, toPath.Replace(listItem.ReplaceAllString(strings.TrimPrefix(operation.Path, "/spec"), "")))
			}
		}
	}
	return paths, true
}
