package configmaps

import (
	"encoding/base64"
	"errors"
	"fmt"
	"testing"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/resources/source/sourcetest"
)

func TestRead(t *testing.T) {
	holder := func(name, content string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: fleet, name: %s}, %s}", name, content)
	}
	binary := base64.StdEncoding.EncodeToString([]byte(sourcetest.ConfigMap("shop", "a", "x")))
	cluster := sourcetest.New(
		holder("app", fmt.Sprintf("data: {b: %q, c: ''}, binaryData: {a: %q}", sourcetest.ConfigMap("", "b", "x"), binary)),
		holder("blank", "data: {a: '# nothing'}"),
	)
	read := func(configMaps ...v1alpha1.ConfigMapSource) string {
		return sourcetest.Summary(FromBaseline("fleet", v1alpha1.BaselineSource{ConfigMaps: configMaps}).Read(t.Context(), cluster.Named("hub")))
	}
	for want, configMaps := range map[string][]v1alpha1.ConfigMapSource{
		"ConfigMap shop/a; ConfigMap fleet/b":          {{Name: "app"}},
		"ConfigMap shop/a; ConfigMap other/b":          {{Name: "app", DefaultNamespace: "other"}},
		"error: ConfigMap blank: it holds no manifest": {{Name: "app"}, {Name: "blank"}},
		"error: ConfigMap gone: it does not exist":     {{Name: "app"}, {Name: "gone"}},
	} {
		if got := read(configMaps...); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	cluster.Fail("ConfigMap", errors.New("forbidden"))
	if got := read(v1alpha1.ConfigMapSource{Name: "app"}); got != "error: ConfigMap app: forbidden" {
		t.Errorf("got %q", got)
	}
}
