package cli

import (
	"reflect"
	"testing"

	"driftline.dev/driftline/api/v1alpha1"
)

func TestEveryFieldOfABaselinesSourceIsInTheList(t *testing.T) {
	for field := range reflect.TypeFor[v1alpha1.BaselineSource]().Fields() {
		var spec v1alpha1.BaselineSource
		value := reflect.ValueOf(&spec).Elem().FieldByIndex(field.Index)
		if field.Type.Kind() == reflect.Slice {
			value.Set(reflect.MakeSlice(field.Type, 1, 1))
		} else {
			value.Set(reflect.New(field.Type.Elem()))
		}
		if _, err := baselineSource("fleet", spec); err != nil {
			t.Errorf("%s: %v", field.Name, err)
		}
	}
}

func TestABaselineNeedsExactlyOneKnownSource(t *testing.T) {
	for _, spec := range []v1alpha1.BaselineSource{{}, {Helm: new(v1alpha1.HelmSource), KubeFleet: new(v1alpha1.KubeFleetSource)}} {
		if found, err := baselineSource("fleet", spec); err == nil {
			t.Errorf("%+v gave the source %T", spec, found)
		}
	}
}
