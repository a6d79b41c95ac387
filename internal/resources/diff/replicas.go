package diff

import "fmt"

const ruleAutoscaled = "set by an autoscaler"

// Autoscaled says whether an autoscaler targets an object. With toZero, it must be one that may scale the object to 0.
type Autoscaled func(id Identity, toZero bool) (bool, error)

// autoscaledWithoutOwner reports whether an autoscaler explains replicas that have no owner and would be drift.
// Scaling to 0 takes the owner away, and no later scaling records a new one.
func (j *judge) autoscaledWithoutOwner(d difference) bool {
	toZero := d.live == int64(0)
	if j.Autoscaled == nil || !d.path.startsWith("spec", "replicas") || d.live == nil || !toZero && (d.added() || !j.live.Tracked()) {
		return false
	}
	autoscaled, err := j.Autoscaled(j.live.Identity, toZero)
	if err != nil {
		j.hint = fmt.Sprintf("an autoscaler may have set its replicas: %v", err)
	}
	return autoscaled
}

// unrecordedScaling returns the rule that hides undeclared replicas which have no owner. Scaling records no manager
// when the replicas had none, so only the presence of an autoscaler tells it from kubectl scale.
func (j *judge) unrecordedScaling() string {
	if j.Autoscaled != nil {
		if autoscaled, err := j.Autoscaled(j.live.Identity, false); autoscaled {
			return ruleAutoscaled
		} else if err == nil {
			return ""
		}
	}
	j.hint = "its replicas were not checked: none are declared, the server did not record who scaled it, and HPAs could not be read"
	return "scaled by an unrecorded manager"
}
